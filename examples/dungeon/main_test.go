package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

var app = consoletest.App{Name: "dungeon", Program: run}

const (
	devils = `[{"id": "legion-devil", "name": "Legion Devil", "ac": 16, "hp": 1, "count": 3}]`
	eater  = `[{"id": "bone-archer", "name": "Eater", "ac": 1, "hp": 1, "tactics": [{"targets": "monsters", "move": 1, "attack": {}}]}]`
	ogre   = `[{"id": "ogre", "name": "Ogre", "ac": 30, "hp": 9, "tactics": [{"move": 9, "attack": {"bonus": 20, "damage": 9}}]}]`
)

func TestTranscripts(t *testing.T) {
	for _, c := range []struct{ name, level, bestiary, turns, input, shows string }{
		{"hero-then-square", "Q......k......V\n###.........###", "[]", "9", "e x 3 2 b 1 2",
			"which hero the monster should target|where the monster should move|not a number from 1 to 2"},
		{"adjacent-heroes", "QkV", "[]", "9", "e 2", "which hero the monster should attack|Kobold attacks Vistra"},
		{"monster-hunts-monster", "Q....ks\n#####a", eater, "9", "e 2", "which monster the monster should target|Eater attacks Snake"},
		{"devils-one-by-one", "Q.....\n....X.", devils, "9", "e 4 1", "exploration phase|where the monster should appear|Legion Devil 2 appears"},
		{"area-attack", "QV..m", "[]", "9", "e 2,0 e", "Q* V*|Q V dazed"},
		{"archer", "Q.......a", "[]", "9", "e", "Bone Archer attacks Quinn"},
		{"win", "Q..s", "[]", "9", "9,9 go 2,0 1,0 f", "not a free square|not in the menu|moves once|You win"},
		{"party-down", "H.o", ogre, "9", "e", "Haskan HP: 0/6|every hero is down"},
		{"torches-out", "Q.....k", "[]", "1", "e", "the torches have burnt out"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := app.Play(t, c.input, "-seed", "1", "-turns", c.turns, "-map", consoletest.Write(t, c.level), "-bestiary", consoletest.Write(t, c.bestiary))
			Mentions(t, got, strings.Split(c.shows, "|")...)
			consoletest.Transcript(t, c.name, got)
		})
	}
}

func TestTheDefaultDungeon(t *testing.T) {
	consoletest.Transcript(t, "first-decision", app.Play(t, "m e", "-seed", "2"))
}

func TestTheLastLairMustBeFought(t *testing.T) {
	got := app.Play(t, "e", "-map", consoletest.Write(t, "Q.X"), "-bestiary", consoletest.Write(t, ogre))
	Mentions(t, got, "Ogre appears at (2,0)", "every hero is down")
}

func TestTheNearestLairOpens(t *testing.T) {
	Mentions(t, app.Play(t, "e", "-map", consoletest.Write(t, "...X\n....\nQX..")), "disturbs the lair at (1,2)")
	Mentions(t, app.Play(t, "e", "-map", consoletest.Write(t, "X#..\n.#Q.\n...X\n....")), "disturbs the lair at (3,2)")
}

func TestAHugeCrowdIsDrawnAndPlannedInPart(t *testing.T) {
	rows := strings.Repeat(strings.Repeat(".", 400)+"\n", 395) + strings.Repeat(strings.Repeat("k", 400)+"\n", 5)
	got := app.Play(t, "", "-map", consoletest.Write(t, "Q"+rows[1:]))
	Mentions(t, got, "End the turn ?")
	Equal(t, strings.Count(got, "\n") < 100, true)
}

func TestEachKindHasALetterInEitherCase(t *testing.T) {
	play := func(level, bestiary string) string {
		return app.Play(t, "", "-seed", "1", "-map", consoletest.Write(t, level), "-bestiary", consoletest.Write(t, bestiary))
	}
	Equal(t, play("q.K.x", "[]"), play("Q.k.X", "[]"))
	clashing := `[{"id": "giant-spider", "ac": 1, "hp": 1}, {"id": "Troll", "ac": 1, "hp": 1}, {"id": "rat", "ac": 1, "hp": 1}, {"id": "竜", "ac": 1, "hp": 1}]`
	Mentions(t, play("Tspref", clashing), "s Snake", "p giant-spider", "r Troll", "e rat", "f 竜")
}

func TestADazedHeroIsSlowForATurn(t *testing.T) {
	stunner := consoletest.Write(t, Replace(ogre, `"damage": 9`, `"condition": "dazed"`))
	got := app.Play(t, "e 0,0 e", "-map", consoletest.Write(t, "....Qo"), "-bestiary", stunner)
	Mentions(t, got, "Q dazed (-3 moves)", "within 2 moves", "is no longer dazed")
}

func TestTheBotWinsSomeAndLosesSome(t *testing.T) {
	withoutDanger(t)
	var all string
	for seed := range 12 {
		out := app.Play(t, "", "-auto", "-seed", fmt.Sprint(seed))
		all += out[strings.LastIndex(out, "You "):]
	}
	Equal(t, strings.Count(all, "You win") > 6, true)
	Mentions(t, all, "every hero is down")
}

func TestNamesSendNoControlCodes(t *testing.T) {
	bestiary := Replace(Replace(ogre, `"Ogre"`, `"O\u001b[2J\r"`), `"damage": 9`, `"condition": "c\u0007"`)
	got := app.Play(t, "e", "-map", consoletest.Write(t, "Qo"), "-bestiary", consoletest.Write(t, bestiary))
	Mentions(t, got, "O?[2J? attacks", "Q c?")
	Equal(t, strings.ContainsAny(got, "\x1b\r\a"), false)
}

func TestSavesWorkAtEveryPrompt(t *testing.T) {
	withoutDanger(t)
	app.ResumesAtEveryPrompt(t, "-seed", "2", "-turns", "4")
}

// The save is never regenerated.
func TestGoldenSave(t *testing.T) {
	Mentions(t, app.Play(t, "1", "-load", "testdata/save-v1.json"),
		"Lairs (X): 7   Torches: 40", "Kobold: Select where", "Kobold attacks Quinn! Roll: 4 + 5 = 9 vs AC 17")
}

// Earlier versions wrote null for a map that never had a lair.
func TestASaveWithNoLairsLoads(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "", "-map", consoletest.Write(t, "Q..k"), "-save", path)
	old := consoletest.Write(t, Replace(File(path), `"lairsOpened"`, `"lairsLeft": null, "lairsOpened"`))
	app.Play(t, "", "-load", old, "-save", old)
	Equal(t, File(old), File(path))
}

func TestGoingBackAsksAfresh(t *testing.T) {
	path := consoletest.Write(t, "")
	app.Play(t, "e 1", "-map", consoletest.Write(t, "Q......k......V\n###.........###"), "-save", path)
	checkText(t, app.Play(t, "", "-load", path), "where the monster should move", "which hero")
	Mentions(t, app.Play(t, "b", "-load", path), "which hero")
}

func TestEveryScreenFits(t *testing.T) {
	app.Screens(t, 80, 24, "help\n\n\n1\nnonsense\nmore", "-seed", "2")
	app.Screens(t, 80, 24, "", "-seed", "2", "-auto")
	app.Screens(t, 40, 12, "", "-seed", "2", "-auto", "-turns", "2")

	floor := strings.Repeat(strings.Repeat(".", 60)+"\n", 40)
	crowd := consoletest.Write(t, floor+strings.Repeat(".", 50)+"ksc\n"+strings.Repeat(".", 50)+"bQm\n"+strings.Repeat(".", 50)+"daw")
	Mentions(t, app.Screens(t, 80, 24, "", "-map", crowd)[0], "Turn 1", "Q†", "\n41", "f8) Attack", "e) End", "look up")
}

func TestBadInputIsRefused(t *testing.T) {
	file := func(text string) string { return consoletest.Write(t, text) }
	app.Refuses(t, "line 2, column 2", "-map", file("Q.k\n.?"))
	app.Refuses(t, `"z" on (2,0)`, "-map", file("Q.z"))
	app.Refuses(t, "lair on (3,0)", "-map", file("Qk#X"))
	app.Refuses(t, "no hero", "-map", file("..k"))
	app.Refuses(t, "no monster", "-map", file("Q.."))
	app.Refuses(t, "Quinn is on both (0,0) and (1,0)", "-map", file("QQk"))
	app.Refuses(t, `unknown key "hits"`, "-bestiary", file(`[{"hits": 1}]`))
	app.Refuses(t, "-turns 0", "-turns", "0")
	save := Compact(File("testdata/save-v1.json"))
	app.Refuses(t, "-1 lairs opened", "-load", file(Replace(save, `"lairsOpened":1`, `"lairsOpened":-1`)))
	app.Refuses(t, "(4,0), which is a wall", "-load", file(Replace(save, `"lairsLeft":[`, `"lairsLeft":[{"x":4,"y":0},`)))
}

// withoutDanger spares a test the time of the danger map, at which the bot never looks.
func withoutDanger(t *testing.T) {
	dangerLimit = 0
	t.Cleanup(func() { dangerLimit = crowd })
}

// answersIn returns what was typed in a transcript.
func answersIn(transcript string) (answers []string) {
	for _, match := range regexp.MustCompile(`(?m)^\w+> (.+)$`).FindAllStringSubmatch(transcript, -1) {
		answers = append(answers, match[1])
	}
	return answers
}

func TestALairWithNoRoomSaysSo(t *testing.T) {
	Mentions(t, app.Play(t, "e", "-map", consoletest.Write(t, "QX"), "-bestiary", consoletest.Write(t, devils)), "Legion Devil has no room")
}
