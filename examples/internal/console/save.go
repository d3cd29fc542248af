package console

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/skirmish/skirmish/rng"
)

const saveVersion = 1

type saveFile[G Game] struct {
	Program string    `json:"program"`
	Version int       `json:"version"`
	Dice    *rng.Rand `json:"dice"`
	State   G         `json:"state"`
}

func (s saveFile[G]) encode() ([]byte, error) {
	data, err := json.MarshalIndent(s, "", "\t")
	return append(data, '\n'), err
}

func decodeSave[G Game](data []byte, program string) (s saveFile[G], err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var head struct {
		Program string
		Version int
		State   *struct{}
	}
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return s, fmt.Errorf("not a %s save: %w", program, err)
	case head.Program != program || head.State == nil:
		return s, fmt.Errorf("not a %s save", program)
	case head.Version != saveVersion:
		return s, fmt.Errorf("the save has version %d, and this program reads version %d", head.Version, saveVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return s, err
	}
	if s.Dice == nil {
		return s, errors.New("the save has no dice")
	}
	return s, s.State.Check()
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
// backup, and any other content is refused.
func (s *saver) backUp(path string) (backup string, err error) {
	old, err := s.gameIn(path)
	if old == nil || sameFile(path, s.loaded) || sameFile(path, s.path) {
		return "", err
	}
	backup = path + ".old"
	if _, err := s.gameIn(backup); err != nil {
		return "", err
	}
	return backup, replaceFile(backup, old)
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
