package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// The saves are those of earlier releases, and are never regenerated.
func TestEveryOldSavePlaysToItsEnd(t *testing.T) {
	withoutDanger(t)
	for _, path := range Must(filepath.Glob("testdata/save-v*.json")) {
		again := consoletest.Write(t, "")
		app.Play(t, "", "-load", path, "-save", again)
		whole, rest := app.Play(t, "", "-load", path, "-auto"), app.Play(t, "", "-load", again, "-auto")
		checkText(t, whole, "\nYou ", "burnt out")
		Equal(t, strings.HasSuffix(whole, rest), true)
	}
}

func TestAnOldSaveLoadsWhole(t *testing.T) {
	load := func(name, input string) string { return app.Play(t, input, "-load", "testdata/save-"+name+".json") }
	checkText(t, load("v2", ""), "Roll: 10 + 7 = 17 vs AC 16. HIT! Quinn takes 2 damage|Turn 2", "")
	checkText(t, load("v3", "4,3 u e"), "in sight|moves once|u) Undo|T spent|Guard moves", "Dragon")

	upgraded := func(name string) *delve {
		d := Load[struct{ State *delve }](File("testdata/save-" + name + ".json")).State
		OK(t, d.Check())
		return d
	}
	crypt := upgraded("v2").world()
	for symbol, becomes := range map[string]string{"+": ".", "^": ".", "~": ""} {
		Equal(t, crypt.Dungeon.Config().Terrain[symbol].Becomes, becomes)
	}
	Equal(t, crypt.Effects["dazed"].Move, -3)
	var powers []string
	for _, tactic := range upgraded("v3").Undo.World().Hero("tarak").Tactics {
		powers = append(powers, nameOf(tactic))
	}
	Equal(t, list(powers...), "Bow, Open, Flask")
	Mentions(t, JSON(upgraded("v2-caverns").world().Heroes), `"conditions":["reacted"]`)
}

func TestOldEventsStillHappen(t *testing.T) {
	d := Load[struct{ State *delve }](File("testdata/save-v2.json")).State
	OK(t, d.Check())
	g, lich := d.Game, d.world().Monster("lich")
	lich.Inactive = false
	for g.Phase() == villain.PhaseVillain {
		Must(resolveHeld(g))
		Must(g.RunWith(rng.New(1), g.Straightest))
	}
	Equal(t, list(lich.Conditions...), "bones")
	Equal(t, g.World().Monster("skeleton-3") != nil, true)

	// The drake's fire is held, and its event has yet to happen.
	got := app.Play(t, "", "-load", "testdata/save-v2-caverns.json")
	Mentions(t, got, "Drake attacks", "is no longer smoking")
}
