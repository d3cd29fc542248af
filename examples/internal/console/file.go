package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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

// replaceFile writes beside a file and then renames, so that the file is always
// whole: either the old one or the new.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if failure := new(fs.PathError); errors.As(err, &failure) {
		return failure.Err // without a name that the player never typed
	}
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
