// Package consoletest drives the example programs in their tests.
package consoletest

import (
	"flag"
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

func (a App) run(input string, args []string) (out, errOut string, code int) {
	var stdout, stderr strings.Builder
	code = a.Program.Run(a.Name, args, console.Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), code
}

// Play types each word of the input as a line, and returns the output of a run
// that must succeed.
func (a App) Play(t *testing.T, input string, args ...string) string {
	t.Helper()
	out, errOut, code := a.run(strings.ReplaceAll(input, " ", "\n"), args)
	if code != 0 || errOut != "" {
		t.Fatalf("%v exited with %d: %s", args, code, errOut)
	}
	return out
}

// Refuses fails unless the program exits with 1 and one line that holds the detail.
func (a App) Refuses(t *testing.T, detail string, args ...string) {
	t.Helper()
	_, errOut, code := a.run("", args)
	if code != 1 || strings.Count(errOut, "\n") != 1 || !strings.Contains(errOut, detail) {
		t.Errorf("%v exited with %d and %q; want 1 and one line with %q", args, code, errOut, detail)
	}
}

// ResumesAtEveryPrompt plays a game with the bot, and again with a new process
// for each of the bot's answers. Both must end in the same save.
func (a App) ResumesAtEveryPrompt(t *testing.T, args ...string) {
	t.Helper()
	whole, stepped := filepath.Join(t.TempDir(), "whole.json"), filepath.Join(t.TempDir(), "stepped.json")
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

// KeepsSave fails unless a save, loaded and saved again, plays on as it did.
func (a App) KeepsSave(t *testing.T, path string) {
	t.Helper()
	again := Write(t, "")
	a.Play(t, "", "-load", path, "-save", again)
	testkit.Equal(t, a.Play(t, "1 1 1", "-load", again), a.Play(t, "1 1 1", "-load", path))
}

// Transcript compares text with testdata/<name>.txt, which -update rewrites.
func Transcript(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		testkit.OK(t, os.WriteFile(path, []byte(got), 0o666))
	}
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(testkit.File(path)+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d:\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}

// Write returns the path of a new file that holds the text.
func Write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	testkit.OK(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}
