package console_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// rolls is a game of three rolls, each made by answering "go".
type rolls struct{ Made int }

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
	return console.Host(flags, args, std, "Roll thrice.\n", func(*rng.Rand) (*rolls, error) { return new(rolls), nil })
}}

func TestAnswers(t *testing.T) {
	got := app.Play(t, "stop \tGO\r save q go", "-seed", "0")
	Equal(t, got, `Seed 0. Type help for the rules, or quit.
Roll> stop
Try again, or type help: say go.
Roll> GO
Rolled 694
Roll> save
Try again, or type help: name a file, as in: save game.json.
Roll> q
`)
}

func TestAGameWithNoSeedTellsTheOneItTook(t *testing.T) {
	got := app.Play(t, "", "-auto")
	Equal(t, app.Play(t, "", "-auto", "-seed", strings.TrimSuffix(strings.Fields(got)[1], ".")), got)
}

func TestASaveIsOneWholeFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.json")
	Mentions(t, app.Play(t, "go save", "-save", path), "Saved to "+path, "Go on with -load")
	Equal(t, len(Must(os.ReadDir(dir))), 1)
	Mentions(t, Compact(File(path)), `"Made":1`)
	Mentions(t, app.Play(t, "", "-load", path, "-seed", "4"), "[-seed] made no difference")
}

func TestSavingFromThePrompt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "My Game.json")
	var out strings.Builder
	typed := "help\ngo\nsave " + t.TempDir() + "\nSave  " + path + "\ngo\n"
	Equal(t, app.Program.Run("rolls", nil, console.Streams{In: strings.NewReader(typed), Out: &out}), 0)
	Mentions(t, out.String(), "Roll thrice.", "not an ordinary file")
	Mentions(t, Compact(File(path)), `"Made":2`)

	app.Play(t, "save go", "-load", path)
	Mentions(t, Compact(File(path)), `"Made":3`)
	Equal(t, len(Must(os.ReadDir(filepath.Dir(path)))), 1)
}

func TestANewGameKeepsTheOneThatItReplaces(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "go", "-save", path)
	first := File(path)
	Mentions(t, app.Play(t, "", "-save", path), "is now in "+path+".old")
	Equal(t, File(path+".old"), first)

	OK(t, os.WriteFile(path+".old", []byte("my notes"), 0o666))
	app.Refuses(t, "will not overwrite "+path+".old", "-save", path)
}

func TestSavingDestroysNoOtherFile(t *testing.T) {
	notes := consoletest.Write(t, "my notes")
	app.Refuses(t, "will not overwrite", "-save", notes)
	Equal(t, File(notes), "my notes")
	app.Refuses(t, "not an ordinary file", "-save", t.TempDir())
	app.Refuses(t, "cannot save to", "-save", filepath.Join(t.TempDir(), "missing", "game.json"))
}

func TestBadSavesAreRefused(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "", "-save", path)
	good := Compact(File(path))
	for detail, text := range map[string]string{
		"unexpected end":   good[:len(good)/2],
		"after top-level":  good + "{}",
		"not a rolls save": Replace(good, `"rolls"`, `"dungeon"`),
		"rolls save\n":     Replace(good, `{"Made":0}`, `null`),
		"has version 2":    Replace(good, `"version":1`, `"version":2,"new":1`),
		"rng: invalid":     Replace(good, `pcg:`, ``),
		"no dice":          `{"program": "rolls", "version": 1, "state": {}}`,
		`"Mode"`:           Replace(good, `"Made"`, `"Mode"`),
		"too few rolls":    Replace(good, `"Made":0`, `"Made":-1`),
	} {
		app.Refuses(t, detail, "-load", consoletest.Write(t, text))
	}
	app.Refuses(t, "a?b", "-load", "a\nb")
	app.Refuses(t, `"game.json" is not a flag`, "game.json")
}

func TestExitCodesOfFlags(t *testing.T) {
	var out strings.Builder
	std := console.Streams{In: strings.NewReader(""), Out: &out, Err: &out}
	Equal(t, app.Program.Run("rolls", []string{"-h"}, std), 0)
	Equal(t, app.Program.Run("rolls", []string{"-sede"}, std), 2)
	Mentions(t, out.String(), "Roll thrice.", "-load FILE", "not defined: -sede")
}

func TestFilesAreNoTerminals(t *testing.T) {
	for _, path := range []string{os.DevNull, consoletest.Write(t, "")} {
		f := Must(os.Open(path))
		defer f.Close()
		Equal(t, console.IsTerminal(f), false)
	}
}
