package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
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
	value, err = parse(data)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, err
}

// writing is held while a file is half written.
var writing sync.Mutex

// stopBetweenWrites makes Ctrl-C, and signals like it, wait for a file that is
// being written before they end the program.
func stopBetweenWrites() {
	caught := make(chan os.Signal, 1)
	for _, s := range stopSignals {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(caught, s)
		}
	}
	go func() {
		s := <-caught
		writing.Lock()
		signal.Stop(caught)
		if canRedraw(os.Stdout) {
			fmt.Print(clearBelow) // the prompt's tip
		}
		// To die of the signal tells a shell to stop its script too. Windows cannot.
		if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(s) != nil {
			os.Exit(1)
		}
	}()
}

// writeBackup writes to the first of path.old, path.old.2 and so on that it can create, so that
// no two programs take the same.
func writeBackup(path string, data []byte) (backup string, err error) {
	backup = path + ".old"
	for n := 2; ; n++ {
		f, err := os.OpenFile(backup, os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			f.Close()
			err = replaceFile(backup, path, data)
			if err != nil {
				os.Remove(backup)
			}
		}
		if !errors.Is(err, fs.ErrExist) {
			return backup, err
		}
		backup = fmt.Sprint(path, ".old.", n)
	}
}

// replaceFile writes beside a file and then renames, so that a failed write
// leaves the old file whole. On Unix the rename is atomic, so a crash does too;
// other systems do not promise that. The file takes the mode of the original, if that exists.
func replaceFile(path, original string, data []byte) error {
	writing.Lock()
	defer writing.Unlock()
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err == nil {
		defer os.Remove(f.Name())
		if info, err := os.Stat(original); err == nil {
			_ = f.Chmod(info.Mode().Perm()) // some file systems have no modes
		}
		_, err = f.Write(data)
		err = errors.Join(err, f.Sync(), f.Close())
	}
	if failure := new(fs.PathError); errors.As(err, &failure) {
		return failure.Err // without a name that the player never typed
	}
	if err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
