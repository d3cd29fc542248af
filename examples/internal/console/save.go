package console

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// saveVersion is the format that is written. Earlier ones only lack some of its keys.
const saveVersion = 4

type saveFile[G Game] struct {
	Program string    `json:"program"`
	Version int       `json:"version"`
	Dice    *rng.Rand `json:"dice"`
	State   G         `json:"state"`
}

func decodeSave[G Game](data []byte, program string) (s saveFile[G], err error) {
	// Another program's save is refused as that, and not for its keys or version.
	var head struct{ Program string }
	if json.Unmarshal(data, &head) == nil && head.Program != program && head.Program != "" {
		return s, fmt.Errorf("not a %s save, but one of %s", program, strict.Quote(head.Program))
	}
	s, err = strict.Decode[saveFile[G]](data, strict.Format{Version: saveVersion})
	if err != nil {
		return s, fmt.Errorf("not a valid %s save: %w", program, err)
	}
	return s, s.State.Check()
}

// A saver keeps a game in a file.
type saver struct {
	path, loaded string // to save to and loaded from, or ""
	encode       func() ([]byte, error)
	recognise    func([]byte) ([]byte, error) // refuses all but this program's saves
}

func (s *saver) save(path string) error {
	if path == "" {
		return nil
	}
	data, err := s.encode()
	if err == nil {
		err = replaceFile(path, path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return nil
}

// saveAs makes path the file to save to, unless saving there fails. Another game that
// is in it is first copied to a new backup, and any other content is refused.
func (c *Console) saveAs(path string) error {
	switch info, err := os.Stat(path); {
	case path == "":
		return errors.New("name a file, as in: save game.json")
	case err != nil: // writing will say what is wrong, if anything is
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot save to %s, which is not an ordinary file", path)
	case info.Size() > 0:
		old, err := Read(path, c.file.recognise)
		if err != nil {
			return fmt.Errorf("will not overwrite %w", err)
		}
		if !isFile(c.file.loaded, info) && !isFile(c.file.path, info) {
			backup, err := writeBackup(path, old)
			if err != nil {
				return fmt.Errorf("cannot back up the game in %s: %w", path, err)
			}
			c.Say(Yellow.Span("The game that was in %s is now in %s.", path, backup))
		}
	}
	err := c.file.save(path)
	if err == nil {
		c.file.path = path
	}
	return err
}

func isFile(path string, file os.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}

// quote returns a file's name as one word of a command line.
func quote(name string) string {
	switch {
	case regexp.MustCompile(`^[\pL\pN_./-]*$`).MatchString(name):
		return name
	case runtime.GOOS == "windows": // where no name holds a "
		return `"` + name + `"`
	}
	return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
}
