package villain_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// playOn finishes some villain phases with random answers, and tells all that
// came of them.
func playOn(g *villain.Game, dice rng.Source, phases int) string {
	var log strings.Builder
	for phases > 0 && g.Turn() < villain.MaxTurns {
		if d, paused := g.PendingDecision(); paused {
			fmt.Fprintln(&log, d.ID, d.ControllerID, d.Type, d.MonsterID, d.Options)
			Must(g, g.Select(d.ID, d.Options[dice.IntN(len(d.Options))]))
		} else if id, a, ok := g.HeldAction(); ok {
			steps, err := g.Resolve(id, a)
			if err != nil { // the world was edited during the hold
				steps = Must(g.Resolve(id, monster.Action{}))
			}
			fmt.Fprintln(&log, id, a.Type, brief(steps))
		} else if g.Phase() != villain.PhaseVillain {
			Must(g, g.StartVillainPhase())
			fmt.Fprintln(&log, status(g))
		}
		for _, s := range Must(g.Run(dice)) {
			fmt.Fprintln(&log, brief([]villain.Step{s}))
			if s.Type == villain.PhaseComplete {
				phases--
			}
		}
	}
	return log.String()
}

type session struct {
	Dice rng.Rand     `json:"dice"`
	Game villain.Game `json:"game"`
}

var update = flag.Bool("update", false, "rewrite how the golden saves play on")

// The golden saves are a promise to every saved game, and are never rewritten. How they play on
// changes with the rules: read the difference, and keep it with -update.
func TestGoldenSave(t *testing.T) {
	for _, name := range goldenSaves {
		saved := File(name + ".json")
		s := Load[session](saved)
		Equal(t, JSON(Reload(s)), JSON(s))
		played := playOn(&s.Game, &s.Dice, 4)
		if *update {
			OK(t, os.WriteFile(name+".txt", []byte(played), 0o644))
		}
		NoDiff(t, cmp.Diff(File(name+".txt"), played))
	}
}

var goldenSaves = []string{
	"testdata/save-v1", "testdata/save-v2",
	"testdata/save-v3", "testdata/save-v3-shapes", "testdata/save-v3-no-heroes",
}

func TestBadSavesOfAHeldActionAreRefused(t *testing.T) {
	g := atAHold(t)
	good, tied := JSON(g), JSON(atFirstTie(t))
	between := func(text, from, to string) string { return text[strings.Index(text, from):strings.Index(text, to)] }
	action, question := between(good, `"heldAction"`, `"decisionsRaised"`), between(tied, `"pendingDecision"`, `"decisionsRaised"`)
	path, attacks := between(good, `"path"`, `"attacks":`), between(good, `"attacks":`, `},"decisionsRaised"`)
	all := Replace(good, `"hold":"attacks"`, `"hold":"all"`)
	for detail, bad := range map[string]string{
		`hold "moves"`:                   Replace(good, `"hold":"attacks"`, `"hold":"moves"`),
		`the hold "events" holds`:        Replace(good, `"hold":"attacks"`, `"hold":"events"`),
		`the hold "" holds`:              Replace(good, `,"hold":"attacks"`, ""),
		`for "L", whose turn`:            Replace(good, `"monsterId":"K"`, `"monsterId":"L"`),
		`for "K", whose turn`:            Replace(good, `{"do":"act","id":"K"},`, ""),
		`for "", whose turn`:             Replace(Replace(good, `{"do":"act","id":"K"},`, ""), `"monsterId":"K"`, `"monsterId":""`),
		"held while a question":          Replace(good, action, question+action),
		"while a question is open":       Replace(good, path, Replace(question, "pendingDecision", "decision")+path),
		`type "needs-choice"`:            Replace(good, `"move-and-attack"`, `"needs-choice"`),
		`type "attack" has 2`:            Replace(good, `"move-and-attack"`, `"attack"`),
		`type "move" has 2`:              Replace(good, `"move-and-attack"`, `"move"`),
		"has 0 squares":                  Replace(good, path, ""),
		"and 0 attacks":                  Replace(all, attacks, `"attacks":[]`),
		`type "none" has 2`:              Replace(Replace(all, attacks, `"attacks":[]`), `"move-and-attack"`, `"none"`),
		"tactic -2":                      Replace(good, `"tactic":0`, `"tactic":-2`),
		"tactic 64":                      Replace(good, `"tactic":0`, `"tactic":64`),
		`attack on ""`:                   Replace(good, `[{"targetId":"quinn"`, `[{"targetId":""`),
		"roll 21":                        Replace(good, `"roll":15`, `"roll":21`),
		"roll -1":                        Replace(good, `"roll":15`, `"roll":-1`),
		"damage -1":                      Replace(good, `"damage":1`, `"damage":-1`),
		"damage 1000001":                 Replace(good, `"damage":1`, `"damage":1000001`),
		`missing "isHit"`:                Replace(good, `"isHit":true,`, ""),
		`monsters to act, the ID "" is `: Replace(good, `["L"]`, `["L",""]`),
	} {
		Refused(t, g.UnmarshalJSON([]byte(bad)), villain.ErrInvalidSave, detail)
		Equal(t, JSON(g), good)
	}

	// The host may have edited the world before saving, so these load, and lock nothing.
	for _, stale := range []string{
		Replace(good, `{"x":1,"y":0}`, `{"x":-2000000000,"y":2000000000}`),
		Replace(good, `[{"targetId":"quinn"`, `[{"targetId":"nobody"`),
	} {
		g := Load[villain.Game](stale)
		Refused(t, Err(g.Resolve(held(g))), monster.ErrStaleAction)
		Mentions(t, playOn(g, rng.New(1), 1), "end")
	}
}

func midSpawn(t *testing.T) *villain.Game {
	g := game("....\n.Q..")
	OK(t, g.Spawn("legion-devil", at(1, 1), "quinn"))
	run(t, g)
	place(t, g, 2, 0)
	Equal(t, brief(Must(g.Next(nil))), "legion-devil-1 on (2,0)")
	return g
}

// moments are those at which a save is hardest to get right.
var moments = map[string]func(*testing.T) *villain.Game{
	"with a decision open":           atFirstTie,
	"between two answers":            atSecondTie,
	"between two figures of a spawn": midSpawn,
	"with an action held":            atAHold,
	"between two parts":              betweenParts,
	"with a later part held":         atAHeldPart,
	"with a later part's tie open":   atAPartsTie,
	"before the hero's turn ends":    beforeTheHerosEnd,
	"before a monster's turn ends":   beforeAMonstersEnd,
	"after the last answer": func(t *testing.T) *villain.Game {
		g := atSecondTie(t)
		place(t, g, 7, 1)
		return g
	},
	"after cancelling": func(t *testing.T) *villain.Game {
		g := atSecondTie(t)
		return Must(g, g.CancelMonsterDecision())
	},
	"with a spawn's decision open": func(t *testing.T) *villain.Game {
		g := midSpawn(t)
		run(t, g)
		return g
	},
}

func TestSavesAndClonesPlayOnAlike(t *testing.T) {
	for name, moment := range moments {
		t.Run(name, func(t *testing.T) {
			g := moment(t)
			saved, want := JSON(*g), playOn(moment(t), rng.New(1), 3)
			Equal(t, playOn(Load[villain.Game](saved), rng.New(1), 3), want)
			Equal(t, playOn(g.Clone(), rng.New(1), 3), want)
			Equal(t, JSON(g), saved)
		})
	}
}

func TestASaveAfterSeveralRollsContinuesTheDice(t *testing.T) {
	s := session{*rng.New(3), *game("KQL")}
	first := playOn(&s.Game, &s.Dice, 3)
	loaded := Reload(&s)
	rest := playOn(&s.Game, &s.Dice, 3)
	Equal(t, playOn(&loaded.Game, &loaded.Dice, 3), rest)
	Equal(t, playOn(game("KQL"), rng.New(3), 6), first+rest)
}

func TestUndoAndRedoGiveTheSameRolls(t *testing.T) {
	g, dice := atSecondTie(t), rng.New(5)
	undo, undoDice := g.Clone(), dice.Clone()
	Equal(t, playOn(g, dice, 4), playOn(undo, undoDice, 4))
	Equal(t, JSON(g), JSON(undo))
}

func TestLoadIntoAGameInUse(t *testing.T) {
	for _, moment := range moments {
		used, fresh := moment(t), game("S.H")
		OK(t, json.Unmarshal([]byte(JSON(fresh)), used))
		Equal(t, JSON(used), JSON(fresh))
		Equal(t, playOn(used, rng.New(1), 2), playOn(fresh, rng.New(1), 2))
	}
}

func TestAGameOfFortyTilesSavesSmall(t *testing.T) {
	g := game("HQV" + strings.Repeat(".", 29) + strings.Repeat("\n"+strings.Repeat(".", 32), 19))
	for i := range 40 {
		OK(t, g.Spawn(monster.DefaultBestiary().Kinds()[i%6].ID, at(i%8*4+1, i/8*4+1), "quinn"))
	}
	playOn(g, rng.New(1), 2)
	if size := len(JSON(g)); size >= 16_000 || len(g.World().Monsters) < 40 {
		t.Fatalf("the save takes %d bytes for %d monsters", size, len(g.World().Monsters))
	}
}

func TestTheLastTurn(t *testing.T) {
	g := Load[villain.Game](Replace(JSON(game("Q")), `"turn":1`, `"turn":99999999`))
	round(g)
	Refused(t, Reload(g).StartVillainPhase(), monster.ErrTooLarge, "turn 100000000")
}

func TestAFaultInTheWorldOfASaveIsPlacedOnce(t *testing.T) {
	bad := Replace(JSON(game("QK")), `"heroes"`, "\n \"heros\"")
	err := new(villain.Game).UnmarshalJSON([]byte(bad))
	Refused(t, err, villain.ErrInvalidSave, "(line 2, column 2)")
	Equal(t, strings.Count(err.Error(), "(line"), 1)
}

func TestBadSavesAreRefused(t *testing.T) {
	g := atSecondTie(t)
	good, spawning := JSON(g), JSON(moments["with a spawn's decision open"](t))
	noHeroes := JSON(game("Q"))
	noHeroes = noHeroes[:strings.Index(noHeroes, `"heroes":`)] + noHeroes[strings.Index(noHeroes, `"bestiary":`):]
	const square = `{"position":{"x":7,"y":0}},`
	for detail, bad := range map[string]string{
		"version 5":                   Replace(good, `"version":4`, `"version":5`),
		`missing "turn"`:              Replace(good, `"turn":1,`, ""),
		`unknown key "bout"`:          Replace(good, `"turn"`, `"bout"`),
		"null":                        "null",
		"at least one hero":           noHeroes,
		"which is a wall":             Replace(good, `"x":10`, `"x":9`),
		"turn 0":                      Replace(good, `"turn":1`, `"turn":0`),
		"turn 1000000000":             Replace(good, `"turn":1`, `"turn":1000000000`),
		"turn 100000000 is":           Replace(good, `"turn":1`, `"turn":100000000`),
		`phase "night"`:               Replace(good, `"phase":"villain"`, `"phase":"night"`),
		"to act in the hero phase":    Replace(good, `"phase":"villain"`, `"phase":"hero"`),
		`"L", whose turn it is not`:   Replace(good, `"monsterId":"K"`, `"monsterId":"L"`),
		`last one raised is "decisio`: Replace(good, `"decisionsRaised":2`, `"decisionsRaised":1`),
		"haskan is not among":         Replace(good, `"choice":{"targetId":"vistra"`, `"choice":{"targetId":"haskan"`),
		`unknown type "choose"`:       Replace(good, `"choose-move-destination"`, `"choose"`),
		`the context "spawn"`:         Replace(good, `"movement"`, `"spawn"`),
		`the context "dance"`:         Replace(good, `"movement"`, `"dance"`),
		"fewer than two options":      Replace(good, square, ""),
		"wrong sort":                  Replace(good, square, `{"targetId":"quinn","position":{"x":7,"y":0}},`),
		"has 0 figures":               Replace(spawning, `"figuresLeft":2`, `"figuresLeft":0`),
		"has 1001 figures":            Replace(spawning, `"figuresLeft":2`, `"figuresLeft":1001`),
		"kinds in lastIds":            Replace(spawning, `"lastIds":[`, `"lastIds":[{"kind":"legion-devil","number":0},`),
		`devil-2", whose turn it is`:  Replace(spawning, `"phase":"hero"`, `"phase":"villain","tasks":[{"do":"act","id":"K"}]`),
	} {
		Refused(t, g.UnmarshalJSON([]byte(bad)), villain.ErrInvalidSave, detail)
		Equal(t, JSON(g), good)
	}
	Refused(t, (*villain.Game)(nil).UnmarshalJSON([]byte(good)), villain.ErrInvalidSave)
}

func FuzzGameUnmarshalJSON(f *testing.F) {
	seeds := map[string]bool{}
	for _, name := range goldenSaves {
		seeds[JSON(Load[session](File(name+".json")).Game)] = true
	}
	small := world("K.Q.\n....")
	small.Bestiary = Must(monster.NewBestiary(monster.DefaultBestiary().Kinds()[0]))
	spawning, charging := Must(villain.NewGame(small, villain.Config{})), holding(villain.HoldAll, small)
	Must(spawning, spawning.Spawn("kobold", at(2, 0), "quinn"))
	Must(spawning.Run(nil))
	Must(charging.RunWith(misses, villain.FirstOption))
	seeds[JSON(spawning)], seeds[JSON(charging)] = true, true
	ending := holding(villain.HoldAll, withEffects(small, "quinn poisoned", "K slowed"))
	seeds[JSON(ending)] = true
	Must(ending.RunWith(misses, villain.FirstOption))
	Must(ending.Resolve(held(ending)))
	seeds[JSON(ending)] = true
	for _, seed := range slices.Sorted(maps.Keys(seeds)) {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var g villain.Game
		if err := g.UnmarshalJSON(data); err != nil {
			if seeds[string(data)] {
				t.Fatalf("a seed is refused: %v", err)
			}
			Refused(t, err, villain.ErrInvalidSave)
			return
		}
		Equal(t, playOn(Reload(&g), rng.New(1), 2), playOn(&g, rng.New(1), 2))
		Equal(t, JSON(Reload(&g)), JSON(g))
	})
}

func TestACloneKeepsItsAnswers(t *testing.T) {
	g := started("QKV")
	run(t, g)
	pick(t, g, "quinn")
	clone, saved := g.Clone(), JSON(g)
	run(t, g)
	round(g)
	Equal(t, JSON(clone), saved)
}

func TestTheListsOfAHoldAndAnOrderAreLimited(t *testing.T) {
	good := JSON(atAHold(t))
	for key, limit := range map[string]int{"monstersToAct": villain.MaxOrder, "attacks": monster.MaxFigures, "path": monster.MaxSquares} {
		long := Replace(good, `"`+key+`":[`, `"`+key+`":[`+strings.Repeat("0,", limit))
		Refused(t, new(villain.Game).UnmarshalJSON([]byte(long)), monster.ErrTooLarge, key)
	}
}
