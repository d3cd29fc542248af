package console_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestASaveIsOneWholeFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.json")
	Mentions(t, app.Play(t, "go save", "-save", path), "Saved to "+path, "Go on with -load")
	Equal(t, len(Must(os.ReadDir(dir))), 1)
	Mentions(t, Compact(File(path)), `"made":1`)
	Mentions(t, app.Play(t, "", "-load", path, "-seed", "4"), "[-seed] made no difference")
}

func TestSavingFromThePrompt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "My Game.json")
	var out strings.Builder
	typed := "help\ngo\nsave " + t.TempDir() + "\nSave  " + path + "\ngo\n"
	Equal(t, app.Program.Run("rolls", nil, console.Streams{In: strings.NewReader(typed), Out: &out}), 0)
	Mentions(t, out.String(), "Roll thrice.", "not an ordinary file")
	Mentions(t, Compact(File(path)), `"made":2`)

	app.Play(t, "save go", "-load", path)
	Mentions(t, Compact(File(path)), `"made":3`)
	Equal(t, len(Must(os.ReadDir(filepath.Dir(path)))), 1)
}

func TestANewGameKeepsTheOneThatItReplaces(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "go", "-save", path)
	first := File(path)
	Mentions(t, app.Play(t, "", "-save", path), "is now in "+path+".old")
	Equal(t, File(path+".old"), first)

	second := File(path)
	OK(t, os.WriteFile(path+".old.2", []byte("my notes"), 0o666))
	Mentions(t, app.Play(t, "", "-save", path), "is now in "+path+".old.3")
	Equal(t, File(path+".old"), first)
	Equal(t, File(path+".old.2"), "my notes")
	Equal(t, File(path+".old.3"), second)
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
		"ends before":                            good[:len(good)/2],
		"trailing data":                          good + "{}",
		`not a rolls save, but one of "dungeon"`: Replace(good, `"rolls"`, `"dungeon"`),
		`missing "state"`:                        Replace(good, `{"made":0}`, `null`),
		`missing "made"`:                         Replace(good, `"made":0`, ``),
		"version 5":                              Replace(good, `"version":4`, `"version":5,"new":1`),
		"rng: invalid":                           Replace(good, `pcg:`, ``),
		`missing "dice"`:                         `{"program": "rolls", "version": 1, "state": {"made": 0}}`,
		"line 6, column 3":                       Replace(File(path), `"made"`, `"mode"`),
		"too few rolls":                          Replace(good, `"made":0`, `"made":-1`),
	} {
		app.Refuses(t, detail, "-load", consoletest.Write(t, text))
	}
	app.Refuses(t, "-pause -1s", "-pause", "-1s")
	app.Refuses(t, "a?b", "-load", "a\nb")
	app.Refuses(t, `"game.json" is not a flag`, "game.json")
}

func TestEveryVersionLoadsAndIsSavedAsTheNewest(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "go", "-save", path)
	for _, version := range []string{"1", "2", "3", "4"} {
		old := consoletest.Write(t, Replace(File(path), `"version": 4`, `"version": `+version))
		app.Play(t, "", "-load", old, "-save", old)
		Equal(t, File(old), File(path))
	}
}
