package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

var app = consoletest.App{Name: "starship", Program: run}

func TestTranscripts(t *testing.T) {
	const lane = " -level testdata/lane.json"
	for _, c := range []struct{ name, args, input, shows string }{
		{"first-screen", "-seed 3", "", "Pool: 65/65   Roll: 2"},
		{"victory", "-seed 102" + lane, "north 3 E hull 0 Bridge 3 east", "Victory!|You win|is not the number or name"},
		{"enemy-flees", "-seed 10" + lane, "1 1 1 2 2", "-) Weapons (destroyed)|already destroyed|no working Weapons|Retreat!"},
		{"out-of-turns", "-seed 105 -turns 1" + lane, "1 3", "Retreat!|the pool ran out"},
		{"destroyed", "-seed 125 -hp 1" + lane, "1 3 3 3", "Destroyed!|your ship was destroyed"},
		{"black-hole", "-seed 1" + lane, "w", "you flew into a black hole"},
		{"bonus-attack", "-seed 106 -level gauntlet.json", "nw 3 3 quit", "from the rear (98.4% to win)|Bonus Attack!"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := app.Play(t, c.input, strings.Fields(c.args)...)
			Mentions(t, got, strings.Split(c.shows, "|")...)
			consoletest.Transcript(t, c.name, got)
		})
	}
}

func TestADestroyedEnemyLeavesNoTrace(t *testing.T) {
	before, after, _ := strings.Cut(app.Play(t, "e 3 3", "-seed", "102", "-level", "testdata/lane.json"), "Victory!")
	Mentions(t, before, "@   !1  E←  .   T")
	Mentions(t, after, "@   .   .   .   T")
}

func TestATrappedShip(t *testing.T) {
	level := consoletest.Write(t, `{"vertices": ["0,0", "5,5"], "start": "0,0", "target": "5,5", "movementPool": 9}`)
	Mentions(t, app.Play(t, "", "-level", level), "No route leads to the target", "no way out of the start")
}

func TestOnlyTheNearPartOfAHugeLevelIsDrawn(t *testing.T) {
	level := consoletest.Write(t, `{"vertices": ["0,0", "1,0", "0,900000"], "start": "0,0", "target": "0,900000", "movementPool": 1}`)
	Equal(t, len(app.Play(t, "e", "-level", level)) < 2000, true)
}

func TestAWideBoardHasItsLegendBelow(t *testing.T) {
	Mentions(t, app.Play(t, "", "-cols", "12"), "\n@  you   T  target   ")
}

func TestTheBotMostlyWins(t *testing.T) {
	wins := 0
	for seed := range 30 {
		wins += strings.Count(app.Play(t, "", "-auto", "-seed", fmt.Sprint(seed), "-difficulty", "10"), "You win")
	}
	Equal(t, wins >= 27, true)
}

func TestAFightTooLargeForOddsIsStillPlayed(t *testing.T) {
	ship := `"range": 1, "ship": {"components": [{"name": "Weapons", "maxHp": 900}, {"name": "Engines", "maxHp": 900}, {"name": "Bridge", "maxHp": 900}]}`
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"range": 1`, ship))
	Mentions(t, app.Play(t, "e 3", "-level", level, "-turns", "900"), "too large a fight for odds", "You fire at the enemy's Bridge")
}

func TestNamesSendNoControlCodes(t *testing.T) {
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"guard"`, `"a\u001b[2J\n\u009b\u202e", "ship": {"name": "b\u0007"}`))
	Mentions(t, app.Play(t, "e", "-level", level), "Fight with a?[2J???,", "\nb?\n")
}

func TestSavesWorkAtEveryPrompt(t *testing.T) {
	app.ResumesAtEveryPrompt(t, "-seed", "62", "-level", "gauntlet.json", "-lasting-damage")
}

// The save is never regenerated.
func TestGoldenSave(t *testing.T) {
	Mentions(t, app.Play(t, "3", "-load", "testdata/save-v1.json"), "Bonus Attack!", "Victory! picket is gone", "Pool: 45/45")
	app.KeepsSave(t, "testdata/save-v1.json")
	app.PlacesMisspeltKeys(t, "testdata/save-v1.json")
}

func TestEveryScreenFits(t *testing.T) {
	large := strings.Fields("-seed 3 -cols 9 -rows 8 -difficulty 10")
	Mentions(t, app.Screens(t, 80, 24, "help\n\nnonsense", large...)[0], "Pool: ", "\n  T ", ".   @\n", "Direction for")
	app.Screens(t, 80, 24, "", append(large, "-auto")...)
	app.Screens(t, 40, 12, "", append(large, "-auto")...)
	for _, screen := range app.Screens(t, 80, 24, "", "-seed", "3", "-cols", "25", "-rows", "20", "-auto") {
		if !strings.Contains(screen, "Fight with") {
			Mentions(t, screen, "Pool: ", "@")
		}
	}
}

func TestBarsLineUpBesideNamesOfAnyScript(t *testing.T) {
	ship := `"guard", "ship": {"components": [{"name": "a\u200db", "maxHp": 1}, {"name": "竜", "maxHp": 1}, {"name": "Bridge", "maxHp": 1}]}`
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"guard"`, ship))
	Mentions(t, app.Play(t, "e", "-level", level), "  a\u200db         █", "  竜         █", "  Bridge     █")
}

func TestBadInputIsRefused(t *testing.T) {
	file := func(text string) string { return consoletest.Write(t, text) }
	app.Refuses(t, "nowhere.json", "-level", "nowhere.json")
	app.Refuses(t, `unknown key "obstacle"`, "-level", file(`{"obstacle": []}`))
	app.Refuses(t, "a game needs a start", "-level", file(`{"vertices": ["0,0"]}`))
	app.Refuses(t, "difficulty 11", "-difficulty", "11")
	app.Refuses(t, "-cols 0", "-cols", "0")
	app.Refuses(t, `missing "game"`, "-load", file(`{"program": "starship", "version": 1, "dice": `+JSON(zeroDice)+`, "state": {}}`))
}

const zeroDice = "pcg:00000000000000000000000000000000"
