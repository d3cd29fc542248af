package console

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// newestVersion is the highest that a Game may give as its Version.
const newestVersion = 3

type saveFile[G Game] struct {
	Program string    `json:"program"`
	Version int       `json:"version"`
	Dice    *rng.Rand `json:"dice"`
	State   G         `json:"state"`
}

func (s saveFile[G]) encode() ([]byte, error) {
	if s.Version = s.State.Version(); s.Version < 1 || s.Version > newestVersion {
		return nil, fmt.Errorf("version %d could not be loaded again", s.Version)
	}
	data, err := json.MarshalIndent(s, "", "\t")
	return append(data, '\n'), err
}

func decodeSave[G Game](data []byte, program string) (s saveFile[G], err error) {
	text, err := strict.Text(string(data))
	if err != nil {
		return s, fmt.Errorf("not a %s save: %w", program, err)
	}
	// Another program's save is refused as that, and not for its keys or version.
	var head struct{ Program *string }
	named := json.Unmarshal([]byte(text), &head) == nil && head.Program != nil
	if named && *head.Program != program {
		return s, fmt.Errorf("not a %s save, but one of %s", program, strict.Quote(*head.Program))
	}
	switch s, err = strict.Decode[saveFile[G]](data, strict.Format{Version: newestVersion}); {
	case err == nil:
		return s, s.State.Check()
	case !named:
		return s, fmt.Errorf("not a %s save: %w", program, err)
	}
	return s, err
}

// A saver keeps a game in a file.
type saver struct {
	path, loaded string // to save to and loaded from, or ""
	encode       func() ([]byte, error)
	recognise    func([]byte) error // refuses all but this program's saves
}

func (s *saver) save() error { return s.saveTo(s.path) }

func (s *saver) saveTo(path string) error {
	if path == "" {
		return nil
	}
	data, err := s.encode()
	if err == nil {
		err = replaceFile(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return nil
}

// backUp readies a file to be saved to. Another game that is in it is copied to a
// new backup, and any other content is refused.
func (s *saver) backUp(path string) (backup string, err error) {
	old, err := s.gameIn(path)
	if old == nil || sameFile(path, s.loaded) || sameFile(path, s.path) {
		return "", err
	}
	if backup, err = writeBackup(path, old); err != nil {
		return "", fmt.Errorf("cannot back up the game in %s: %w", path, err)
	}
	return backup, nil
}

// gameIn returns the save in a file, or nil if the file is missing or empty.
func (s *saver) gameIn(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil: // writing will say what is wrong, if anything is
		return nil, nil
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("cannot save to %s, which is not an ordinary file", path)
	case info.Size() == 0:
		return nil, nil
	}
	data, err := Read(path, func(data []byte) ([]byte, error) { return data, s.recognise(data) })
	if err != nil {
		return nil, fmt.Errorf("will not overwrite %w", err)
	}
	return data, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
