package consoletest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
)

// A terminal records what is written to it, and the console takes it for a screen.
type terminal struct {
	strings.Builder
	columns, rows int
}

func (t *terminal) Size() (columns, rows int) { return t.columns, t.rows }

// OnTerminal types the input, as it is, into a run that must succeed on a terminal
// of a size. It returns the output with its ANSI codes. The run has -pause 0 unless
// args say otherwise.
func (a App) OnTerminal(t *testing.T, columns, rows int, input string, args ...string) string {
	t.Helper()
	t.Setenv("TERM", "xterm")
	return a.mustRun(t, &terminal{columns: columns, rows: rows}, input, append([]string{"-pause", "0"}, args...))
}

var (
	ansiCode     = regexp.MustCompile("\x1b\\[[0-9;?]*[a-zA-Z]")
	tipAndPrompt = regexp.MustCompile("\n(.*)\r\x1b\\[A(.*)\n") // the tip is written first, a row lower
)

// Screens is OnTerminal that returns the text of each screen in turn. It fails if
// one does not fit.
func (a App) Screens(t *testing.T, columns, rows int, input string, args ...string) []string {
	t.Helper()
	screens := strings.Split(a.OnTerminal(t, columns, rows, input, args...), "\x1b[H\x1b[2J")[1:]
	if len(screens) == 0 {
		t.Fatalf("%v never drew a screen", args)
	}
	for i, raw := range screens {
		screens[i] = ansiCode.ReplaceAllString(tipAndPrompt.ReplaceAllString(raw, "$2\n$1"), "")
		for y, line := range strings.Split(screens[i], "\n") {
			if y >= rows || console.Width(line) > columns {
				t.Fatalf("%v: row %d of this screen is outside %dx%d:\n%s", args, y+1, columns, rows, screens[i])
			}
		}
	}
	return screens
}
