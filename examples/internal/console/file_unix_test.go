//go:build unix

package console_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

// TestMain lets a test start this binary as the game.
func TestMain(m *testing.M) {
	if os.Getenv("PLAY_ROLLS") != "" {
		app.Program.Main(app.Name)
	}
	m.Run()
}

func TestASaveIsReplacedAndNotWrittenOver(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "", "-save", path)
	before, reader := File(path), Must(os.Open(path))
	defer reader.Close()
	app.Play(t, "go", "-load", path, "-save", path)
	Mentions(t, File(path), `"made": 1`)
	Equal(t, string(Must(io.ReadAll(reader))), before)
}

func TestASaveAndItsBackupKeepTheFilesMode(t *testing.T) {
	path, link := consoletest.Write(t, ""), filepath.Join(t.TempDir(), "link")
	OK(t, os.Chmod(path, 0o664))
	OK(t, os.Symlink(path, link))
	app.Play(t, "", "-save", link)
	app.Play(t, "", "-save", path)
	Equal(t, Must(os.Stat(path)).Mode(), 0o664)
	Equal(t, Must(os.Stat(path+".old")).Mode(), 0o664)
	Equal(t, Must(os.Readlink(link)), path)
}

func TestASignalLeavesNoHalfWrittenFile(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		dir := t.TempDir()
		halfWritten := func() int { return len(Must(filepath.Glob(filepath.Join(dir, ".saving-*")))) }
		game := exec.CommandContext(t.Context(), Must(os.Executable()), "-save", filepath.Join(dir, "game"), "-note", strings.Repeat("<", 100_000))
		game.Env, game.Stdin = append(os.Environ(), "PLAY_ROLLS=1"), strings.NewReader(strings.Repeat("save\n", 100_000))
		OK(t, game.Start())
		for start := time.Now(); halfWritten() == 0; {
			if time.Since(start) > 20*time.Second {
				t.Fatal("no save was seen being written")
			}
		}
		OK(t, game.Process.Signal(signal))
		Equal(t, game.Wait() != nil, true)
		Equal(t, game.ProcessState.Sys().(syscall.WaitStatus).Signal(), signal)
		Equal(t, halfWritten(), 0)
	}
}

func TestTheHintAfterSavingRunsInAShell(t *testing.T) {
	t.Chdir(t.TempDir())
	for typed, name := range map[string]string{
		"my game.json": "my game.json", `"a  b"`: "a  b", "'c d'": "c d", "“e f”": "e f",
		"Quinn's": "Quinn's", "$5 (new) *": "$5 (new) *", "-g": "-g",
	} {
		var out strings.Builder
		Equal(t, app.Program.Run("rolls", nil, console.Streams{In: strings.NewReader("save " + typed), Out: &out}), 0)
		Mentions(t, File(name), `"rolls"`)
		_, hint, _ := strings.Cut(out.String(), "Go on with ")
		words := Must(exec.Command("sh", "-c", "printf '%s|' "+hint).Output())
		Equal(t, string(words), "-load|"+name+"|-save|"+name+"|")
	}
}

func TestGamesThatSaveAtOnceShareNoBackup(t *testing.T) {
	const games = 16
	path, done := consoletest.Write(t, ""), make(chan int)
	app.Play(t, "", "-save", path)
	for range games {
		go func() {
			done <- app.Program.Run("rolls", []string{"-save", path}, console.Streams{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard})
		}()
	}
	for range games {
		Equal(t, <-done, 0)
	}
	Equal(t, len(Must(filepath.Glob(path+".old*"))), games)
}
