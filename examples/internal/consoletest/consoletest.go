// Package consoletest drives the example programs in their tests.
package consoletest

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

// An App is a program under test.
type App struct {
	Name    string
	Program console.Program
}

// Play types each word of the input as a line, and returns the output of a run
// that must succeed.
func (a App) Play(t *testing.T, input string, args ...string) string {
	t.Helper()
	return a.mustRun(t, new(strings.Builder), strings.ReplaceAll(input, " ", "\n"), args)
}

// A recorder keeps a program's output.
type recorder interface {
	io.Writer
	fmt.Stringer
}

func (a App) mustRun(t *testing.T, out recorder, input string, args []string) string {
	t.Helper()
	if errOut, code := a.run(out, input, args); code != 0 || errOut != "" {
		t.Fatalf("%v exited with %d: %s", args, code, errOut)
	}
	return out.String()
}

func (a App) run(out io.Writer, input string, args []string) (errOut string, code int) {
	var stderr strings.Builder
	code = a.Program.Run(a.Name, args, console.Streams{In: strings.NewReader(input), Out: out, Err: &stderr})
	return stderr.String(), code
}

// Refuses fails unless the program exits with 1 and one line that holds the detail.
func (a App) Refuses(t *testing.T, detail string, args ...string) {
	t.Helper()
	errOut, code := a.run(io.Discard, "", args)
	if code != 1 || strings.Count(errOut, "\n") != 1 || !strings.Contains(errOut, detail) {
		t.Errorf("%v exited with %d and %q; want 1 and one line with %q", args, code, errOut, detail)
	}
}

// ResumesAtEveryPrompt plays a game with the bot, and again with a new process
// for each of the bot's answers. Both must end in the same save.
func (a App) ResumesAtEveryPrompt(t *testing.T, args ...string) {
	t.Helper()
	whole, stepped := Write(t, ""), Write(t, "")
	transcript := a.Play(t, "", append(args, "-auto", "-save", whole)...)
	a.Play(t, "", append(args, "-save", stepped)...)
	answers := 0
	for line := range strings.Lines(transcript) {
		if _, answer, isPrompt := strings.Cut(line, "> "); isPrompt {
			testkit.Mentions(t, a.Play(t, answer, "-load", stepped, "-save", stepped), line)
			answers++
		}
	}
	if answers < 5 {
		t.Fatalf("the game has only %d prompts", answers)
	}
	testkit.Equal(t, testkit.File(stepped), testkit.File(whole))
}

// Transcript compares text with testdata/<name>.txt, which -update rewrites.
func Transcript(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		testkit.OK(t, os.WriteFile(path, []byte(got), 0o666))
	}
	want := testkit.File(path)
	for line := range strings.Lines(got) { // to name the first that differs
		rest, isNext := strings.CutPrefix(want, line)
		if !isNext {
			t.Fatalf("%s:\n got %s\nwant %.100s", path, line, want)
		}
		want = rest
	}
	testkit.Equal(t, "", want)
}

// Write returns the path of a new file that holds the text.
func Write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	testkit.OK(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}
