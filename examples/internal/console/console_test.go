package console_test

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// rolls is a game of three rolls, each made by answering "go".
type rolls struct {
	Made int    `json:"made"`
	Note string `json:"note,omitempty"`
}

func (r *rolls) Check() error {
	if r.Made < 0 {
		return errors.New("too few rolls")
	}
	return nil
}

func (r *rolls) Play(c *console.Console, dice *rng.Rand) (err error) {
	for r.Made < 3 && err == nil {
		err = c.Ask("Roll", func() string { return "go" }, func(answer string) error {
			if answer != "go" {
				return errors.New("say go")
			}
			r.Made++
			c.Say(console.Red.Span("Rolled %d", rng.Roll(dice, 1000)))
			return nil
		})
	}
	return err
}

var app = consoletest.App{Name: "rolls", Program: func(flags *flag.FlagSet, args []string, std console.Streams) error {
	note := flags.String("note", "", "")
	return console.Host(flags, args, std, "Roll thrice.\n", func(*rng.Rand) (*rolls, error) { return &rolls{Note: *note}, nil })
}}

func TestAnswers(t *testing.T) {
	got := app.Play(t, "stop \tGO\r save Q quit go", "-seed", "0")
	Equal(t, got, `Seed 0. Type help for the rules, or quit.
Roll> stop
Try again, or type help: say go.
Roll> GO
Rolled 694
Roll> save
Try again, or type help: name a file, as in: save game.json.
Roll> Q
Try again, or type help: say go.
Roll> quit
`)
}

func TestAGameWithNoSeedTellsTheOneItTook(t *testing.T) {
	got := app.Play(t, "", "-auto")
	Equal(t, app.Play(t, "", "-auto", "-seed", strings.TrimSuffix(strings.Fields(got)[1], ".")), got)
}

func TestExitCodesOfFlags(t *testing.T) {
	var out strings.Builder
	std := console.Streams{In: strings.NewReader(""), Out: &out, Err: &out}
	Equal(t, app.Program.Run("rolls", []string{"-h"}, std), 0)
	Equal(t, app.Program.Run("rolls", []string{"-sede"}, std), 2)
	Mentions(t, out.String(), "Roll thrice.", "-load FILE", "-pause time", "NO_COLOR", "not defined: -sede")
}

func TestFilesAreNoTerminals(t *testing.T) {
	for _, path := range []string{os.DevNull, consoletest.Write(t, "")} {
		f := Must(os.Open(path))
		defer f.Close()
		Equal(t, console.IsTerminal(f), false)
	}
}

// A fullDisk takes some bytes, and then fails.
type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, errors.New("the disk is full")
	}
	return len(data), nil
}

func TestOutputThatFailsAnywhereIsAnError(t *testing.T) {
	for _, args := range [][]string{{"-seed", "1"}, {"-seed", "1", "-auto"}} {
		for room := range len(app.Play(t, "go go go", args...)) {
			var errOut strings.Builder
			Equal(t, app.Program.Run("rolls", args, console.Streams{In: strings.NewReader("go\ngo\ngo"), Out: &fullDisk{room}, Err: &errOut}), 1)
			Equal(t, errOut.String(), "rolls: the disk is full\n")
		}
	}
}

func TestWidthsAreThoseOfUnicode(t *testing.T) {
	for symbols, want := range map[string]int{"⚡⌛⭐⛪🀄🐉🔥🧙竜한！￥︰": 2, "🗡🛡🕷🌡🏔🜁🠀⚔☠→█ｱ": 1} {
		for _, c := range symbols {
			if got := console.Width(string(c)); got != want {
				t.Errorf("%c takes %d columns, want %d", c, got, want)
			}
		}
	}
}

func TestNamesKeepTheirJoinersButNoControls(t *testing.T) {
	for name, width := range map[string]int{"می\u200cرود": 5, "a\u200db": 2, "e\u0301": 1, "竜王": 4, "a\u00a0b": 3} {
		Equal(t, console.Clean(name), name)
		Equal(t, console.Width(name), width)
	}
	Equal(t, console.Clean("a\x1b\r\u009b\u202e\u2028b"), "a?????b")
}
