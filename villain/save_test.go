package villain_test

import (
	"encoding/json"
	"fmt"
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

// The golden files are a promise to every saved game. They are never rewritten.
func TestGoldenSave(t *testing.T) {
	saved := File("testdata/save-v1.json")
	s := Load[session](saved)
	Equal(t, JSON(s), Compact(saved))
	NoDiff(t, cmp.Diff(File("testdata/save-v1.txt"), playOn(&s.Game, &s.Dice, 4)))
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
	_, answer, _ := strings.Cut(good, `"answers":[`)
	answer, _, _ = strings.Cut(answer, `],"pendingDecision"`)
	noHeroes := JSON(game("Q"))
	noHeroes = noHeroes[:strings.Index(noHeroes, `"heroes":`)] + noHeroes[strings.Index(noHeroes, `"bestiary":`):]
	const square = `{"position":{"x":7,"y":0}},`
	for detail, bad := range map[string]string{
		"version 3":                   Replace(good, `"version":1`, `"version":3`),
		`missing "turn"`:              Replace(good, `"turn":1,`, ""),
		`unknown key "round"`:         Replace(good, `"turn"`, `"round"`),
		"null":                        "null",
		"at least one hero":           noHeroes,
		"which is a wall":             Replace(good, `"x":10`, `"x":9`),
		"turn 0":                      Replace(good, `"turn":1`, `"turn":0`),
		"turn 1000000000":             Replace(good, `"turn":1`, `"turn":1000000000`),
		"turn 100000000 is":           Replace(good, `"turn":1`, `"turn":100000000`),
		`phase "night"`:               Replace(good, `"phase":"villain"`, `"phase":"night"`),
		"to act in the hero phase":    Replace(good, `"phase":"villain"`, `"phase":"hero"`),
		`round, the ID ""`:            Replace(good, `"activeHero":"quinn"`, `"activeHero":""`),
		`act, the ID "K"`:             Replace(good, `["L"]`, `["K"]`),
		`"L", whose turn it is not`:   Replace(good, `"monsterId":"K"`, `"monsterId":"L"`),
		`last one raised is "decisio`: Replace(good, `"decisionsRaised":2`, `"decisionsRaised":1`),
		"haskan is not among":         Replace(good, `"choice":{"targetId":"vistra"`, `"choice":{"targetId":"haskan"`),
		"more than two questions":     Replace(good, answer, answer+","+answer),
		`unknown type "choose"`:       Replace(good, `"choose-move-destination"`, `"choose"`),
		`the context "spawn"`:         Replace(good, `"movement"`, `"spawn"`),
		`the context "dance"`:         Replace(good, `"movement"`, `"dance"`),
		"fewer than two options":      Replace(good, square, ""),
		"wrong sort":                  Replace(good, square, `{"targetId":"quinn","position":{"x":7,"y":0}},`),
		"has 0 figures":               Replace(spawning, `"figuresLeft":2`, `"figuresLeft":0`),
		"has 1001 figures":            Replace(spawning, `"figuresLeft":2`, `"figuresLeft":1001`),
		"kinds in lastIds":            Replace(spawning, `"lastIds":[`, `"lastIds":[{"kind":"legion-devil","number":0},`),
		`devil-2", whose turn it is`:  Replace(spawning, `"phase":"hero"`, `"phase":"villain","actingMonster":"K"`),
	} {
		Refused(t, g.UnmarshalJSON([]byte(bad)), villain.ErrInvalidSave, detail)
		Equal(t, JSON(g), good)
	}
	Refused(t, (*villain.Game)(nil).UnmarshalJSON([]byte(good)), villain.ErrInvalidSave)
}

func FuzzGameUnmarshalJSON(f *testing.F) {
	f.Add([]byte(JSON(Load[session](File("testdata/save-v1.json")).Game)))
	small := world("K.Q.\n....")
	small.Bestiary = Must(monster.NewBestiary(monster.DefaultBestiary().Kinds()[0]))
	g := Must(villain.NewGame(small, villain.Config{}))
	Must(g, g.Spawn("kobold", at(2, 0), "quinn"))
	Must(g.Run(nil))
	f.Add([]byte(JSON(g)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var g villain.Game
		if err := g.UnmarshalJSON(data); err != nil {
			Refused(t, err, villain.ErrInvalidSave)
			return
		}
		Equal(t, playOn(Reload(&g), rng.New(1), 2), playOn(&g, rng.New(1), 2))
		Equal(t, JSON(Reload(&g)), JSON(g))
	})
}
