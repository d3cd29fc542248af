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
		{"hint", "-seed 102" + lane, "retreat hint e hint retreat", "no fight to retreat|97.38% best|Fire at Bridge|You break off, and your roll is spent|Pool: 1/6"},
		{"harsh", "-seed 4 -chance 0.7 -harsh -difficulty 9", "hint", "71.07% best|in its line of fire|a  A's line of fire|F← enemy-6 3 HP"},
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
	Mentions(t, before, "@   g1  G←  .   T")
	Mentions(t, after, "@   .   .   .   T")
}

func TestEachEnemyKeepsALetterOfItsOwn(t *testing.T) {
	Mentions(t, app.Play(t, "", "-level", "gauntlet.json"), "P↖ picket 3 HP", "C← corvette 5 HP", "D← dreadnought 9 HP")
	level := consoletest.Write(t, `{"vertices": ["0,0", "1,0", "2,0", "3,0", "4,0", "5,0", "6,0"], "start": "0,0", "target": "6,0", "movementPool": 9, "enemies": [
		{"id": "enemy-1", "vertex": "2,0", "facing": "west", "range": 1}, {"id": "argo", "vertex": "3,0", "facing": "west"},
		{"id": "titan", "vertex": "4,0", "facing": "west"}, {"id": "竜", "vertex": "5,0", "facing": "west"}]}`)
	saved := consoletest.Write(t, "")
	Mentions(t, app.Play(t, "e 3", "-seed", "102", "-level", level, "-save", saved), "A←  B←  C←  D←  T", "Victory!")
	Mentions(t, app.Play(t, "", "-load", saved), "  B←  C←  D←  T")
}

// refitted is the lane with a guard whose weapon always hits.
func refitted(t *testing.T) string {
	ship := `"range": 1, "ship": {"components": [
		{"name": "Lance", "maxHp": 1, "role": "weapons", "hitThreshold": 1, "power": 2}, {"name": "Helm", "maxHp": 2, "role": "bridge"}]}`
	return consoletest.Write(t, Replace(Replace(File("testdata/lane.json"), `"range": 1`, ship), `"movementPool": 6`, `"movementPool": 20`))
}

func TestHarshGamesTellOfTheirRules(t *testing.T) {
	var all string
	for seed := range 30 {
		all += app.Play(t, "", "-auto", "-harsh", "-seed", fmt.Sprint(seed), "-level", refitted(t))
	}
	Mentions(t, all, "1/1  Weapons  hits on 1  deals 2\n", "needing 1. HIT", "You have no working Weapons", ", unarmed", ", slow",
		"you hold your ground", "Your ship is lost")
	Mentions(t, app.Play(t, "nw 1 retreat", "-seed", "106", "-level", "gauntlet.json", "-harsh"),
		"from the rear", "needing 3.", "the steps that you flew are spent", "Pool: 43/45")
}

func TestADisarmedEnemyHasNoLineOfFire(t *testing.T) {
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"range": 1`, `"range": 1, "ship": {"components": [{"name": "Bridge", "maxHp": 1}]}`))
	Mentions(t, app.Play(t, "", "-level", level, "-harsh"), "@   .1  G←")
	Mentions(t, app.Play(t, "", "-level", "testdata/lane.json", "-harsh"), "@   g1  G←")
}

func TestPercentRoundsToNoCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0.00%", 1e-9: "<0.01%", 0.5: "50.00%", 0.999999: ">99.99%", 1: "100.00%"} {
		Equal(t, percent(chance), want)
	}
}

func TestTheBotWinsAsOftenAsAsked(t *testing.T) {
	wins := 0
	for seed := range 60 {
		wins += strings.Count(app.Play(t, "", "-auto", "-seed", fmt.Sprint(seed), "-chance", "0.8", "-cols", "4", "-rows", "3", "-difficulty", "10"), "You win")
	}
	Equal(t, wins > 40 && wins < 56, true)
}

func TestTheBotFollowsTheHint(t *testing.T) {
	for seed := range 10 {
		args := []string{"-seed", fmt.Sprint(seed), "-level", "gauntlet.json"}
		_, hint, _ := strings.Cut(app.Play(t, "hint", args...), "\nFly ")
		direction, _, _ := strings.Cut(hint, ".")
		_, flown, _ := strings.Cut(app.Play(t, "", append(args, "-auto")...), "\nYou ")
		Mentions(t, flown[:20], " "+direction+",")
	}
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
	Mentions(t, app.Play(t, "", "-cols", "12"), "   @  you, at ", "\n  !  zone round an enemy   ")
}

func TestTheBotMostlyWinsABoardTooLargeToSolve(t *testing.T) {
	wins := 0
	for seed := range 10 {
		wins += strings.Count(app.Play(t, "", "-auto", "-seed", fmt.Sprint(seed), "-cols", "14", "-rows", "12", "-difficulty", "10"), "You win")
	}
	Equal(t, wins >= 9, true)
}

func TestAFightTooLargeForOddsIsStillPlayed(t *testing.T) {
	ship := `"range": 1, "ship": {"components": [{"name": "Weapons", "maxHp": 900}, {"name": "Engines", "maxHp": 900}, {"name": "Bridge", "maxHp": 900}]}`
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"range": 1`, ship))
	Mentions(t, app.Play(t, "hint e 3", "-level", level, "-turns", "900"), "Try east. This game is too large", "too large a fight for odds", "You fire at the enemy's Bridge")
}

func TestNamesSendNoControlCodes(t *testing.T) {
	level := consoletest.Write(t, Replace(File("testdata/lane.json"), `"guard"`, `"a\u001b[2J\n\u009b\u202e", "ship": {"name": "b\u0007"}`))
	Mentions(t, app.Play(t, "e", "-level", level), "Fight with a?[2J??? (A),", "\nb?\n")
}

func TestSavesWorkAtEveryPrompt(t *testing.T) {
	app.ResumesAtEveryPrompt(t, "-seed", "62", "-level", "gauntlet.json", "-lasting-damage")
	app.ResumesAtEveryPrompt(t, "-seed", "1", "-cols", "4", "-rows", "3", "-difficulty", "10", "-chance", "0.8", "-harsh")
}

// The save is never regenerated.
func TestGoldenSave(t *testing.T) {
	Mentions(t, app.Play(t, "3", "-load", "testdata/save-v1.json"), "Bonus Attack!", "Victory! picket is gone", "Pool: 45/45")
	again := consoletest.Write(t, "")
	app.Play(t, "", "-load", "testdata/save-v1.json", "-save", again)
	Equal(t, app.Play(t, "1 1 1", "-load", again), app.Play(t, "1 1 1", "-load", "testdata/save-v1.json"))
	placesMisspeltKeys(t, "testdata/save-v1.json")
}

func TestEveryScreenFits(t *testing.T) {
	large := strings.Fields("-seed 3 -cols 9 -rows 8 -difficulty 10")
	Mentions(t, app.Screens(t, 80, 24, "help\n\nnonsense", large...)[0], "Pool: ", "target, at 0,-1", `\7`, ".   @ ", "Direction for")
	app.Screens(t, 80, 24, "", append(large, "-auto", "-difficulty", "6")...) // 10 is slow to solve
	app.Screens(t, 40, 12, "", append(large, "-auto", "-difficulty", "6")...)
	app.Screens(t, 80, 24, "hint\n4\nhint\nretreat", "-seed", "4", "-chance", "0.7", "-harsh", "-difficulty", "9")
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
	app.Refuses(t, "leave it or -level out", "-chance", "0.5", "-level", "gauntlet.json")
	app.Refuses(t, "no board", "-chance", "0.5", "-cols", "1", "-rows", "1")
	app.Refuses(t, "-cols 0", "-cols", "0")
	app.Refuses(t, `missing "game"`, "-load", file(`{"program": "starship", "version": 1, "dice": `+JSON(zeroDice)+`, "state": {}}`))
}

const zeroDice = "pcg:00000000000000000000000000000000"

// placesMisspeltKeys misspells each key of an indented save in turn.
// The error must give its line.
func placesMisspeltKeys(t *testing.T, path string) {
	t.Helper()
	lines, tried := strings.Split(File(path), "\n"), map[string]bool{}
	for i, line := range lines {
		if key, _, isKey := strings.Cut(line, `": `); isKey && !tried[key] {
			tried[key], lines[i] = true, strings.Replace(line, `"`, `"misspelt`, 1)
			app.Refuses(t, fmt.Sprintf("line %d,", i+1), "-load", consoletest.Write(t, strings.Join(lines, "\n")))
			lines[i] = line
		}
	}
	if len(tried) == 0 {
		t.Fatalf("%s has no keys", path)
	}
}
