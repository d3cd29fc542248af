package playtest_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var update = flag.Bool("update", false, "rewrite the golden games")

// dealtWorld draws a map, and puts on it two heroes and four kinds of testdata/deck.json.
func dealtWorld(dice rng.Source) (w *monster.World, drawing string) {
	for range 7 {
		for range 10 {
			drawing += pickWith(dice, strings.Split("..................##~^o=", ""))
		}
		drawing += "\n"
	}
	w = Must(monster.ParseWorld([]byte(File("testdata/deck.json"))))
	var err error
	w.Dungeon, _, err = monster.ParseDungeon(drawing, monster.DungeonConfig{
		Grid: pickWith(dice, []monster.Grid{monster.GridSquare, monster.GridSquare, monster.GridOddQ, monster.GridEvenR}),
		Terrain: map[string]monster.Terrain{
			"~": {Name: "water", Cost: 2}, "^": {Name: "fire", Damage: 2},
			"o": {Name: "pit", Obstacle: true}, "=": {Name: "rubble", Condition: "cover"},
		},
	})
	floor := Must(w.Dungeon, err).Floor()
	for _, id := range []string{"ash", "wren"} {
		at := Must(w.SpawnPositions(pickWith(dice, floor)))[0]
		w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 20, MaxHP: 20, AC: 13, Position: at, Saves: map[string]int{"str": 1, "dex": 2}})
	}
	for i := range 4 {
		kind, goal := pickWith(dice, w.Bestiary.Kinds()), pickWith(dice, floor)
		squares := Must(Must(monster.NewPlanner(w)).SpawnPositionsFor(kind.ID, pickWith(dice, floor)))
		w.Monsters = append(w.Monsters, &monster.Monster{
			ID: fmt.Sprint(kind.ID, "-", i+1), Kind: kind.ID, HP: rng.Roll(dice, kind.HP), Position: squares[0], Goal: &goal,
			ControllerID: pickWith(dice, []string{"", "ash", "wren"}),
		})
	}
	return w, drawing
}

// A change of the rules shows here: read the difference, and keep it with -update.
func TestGoldenDungeonGames(t *testing.T) {
	var log strings.Builder
	tellFigures := func(w *monster.World) {
		for _, h := range w.Heroes {
			fmt.Fprintln(&log, " ", h.ID, h.Position, h.HP, "HP", h.Conditions)
		}
		for _, m := range w.Monsters {
			fmt.Fprintln(&log, " ", m.ID, m.Position, m.HP, "HP", m.Conditions)
		}
	}
	for seed := range uint64(30) {
		dice := rng.New(seed)
		w, drawing := dealtWorld(dice)
		fmt.Fprintf(&log, "== game %d, %s\n%s", seed, w.Dungeon.Config().Grid, drawing)
		tellFigures(w)
		g := Must(villain.NewGame(w, villain.Config{}))
		for range 4 {
			fmt.Fprintln(&log, "-- turn", g.Turn(), g.ActiveHeroID())
			OK(t, g.StartVillainPhase())
			for _, step := range Must(g.RunWith(dice, g.Straightest)) {
				switch {
				case len(step.Path) > 0:
					fmt.Fprintln(&log, step, step.Path)
				case step.Type != villain.MonsterActivation && step.Type != villain.PhaseComplete:
					fmt.Fprintln(&log, step)
				}
			}
		}
		tellFigures(g.World())
	}
	const path = "testdata/games.txt"
	if *update {
		OK(t, os.WriteFile(path, []byte(log.String()), 0o644))
	}
	NoDiff(t, cmp.Diff(File(path), log.String()))
}
