package console

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/skirmish/skirmish/rng"
)

const maxFileSize = 256 << 20

// Read parses a file, and names the file in any error.
func Read[T any](path string, parse func([]byte) (T, error)) (value T, err error) {
	f, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return value, err
	}
	if len(data) > maxFileSize {
		return value, fmt.Errorf("%s: the file is larger than %d MiB", path, maxFileSize>>20)
	}
	if value, err = parse(data); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, err
}

const saveVersion = 1

type saveFile[G Game] struct {
	Program string    `json:"program"`
	Version int       `json:"version"`
	Dice    *rng.Rand `json:"dice"`
	State   G         `json:"state"`
}

func readSave[G Game](path, program string) (saveFile[G], error) {
	return Read(path, func(data []byte) (s saveFile[G], err error) {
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
	})
}

// checkReplaceable keeps a mistyped -save from destroying some other file.
func checkReplaceable[G Game](path, program string) error {
	switch info, err := os.Stat(path); {
	case err != nil: // writing will say what is wrong, if anything is
		return nil
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot save to %s, which is not an ordinary file", path)
	case info.Size() == 0:
		return nil
	}
	if _, err := readSave[G](path, program); err != nil {
		return fmt.Errorf("will not overwrite %w", err)
	}
	return nil
}

func (s saveFile[G]) write(path string) error {
	data, err := json.MarshalIndent(s, "", "\t")
	if err == nil {
		err = replaceFile(path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", path, err)
	}
	return nil
}

// replaceFile writes beside a file and then renames, so that the file is always
// whole: either the old one or the new.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
