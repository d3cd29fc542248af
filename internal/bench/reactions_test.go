package bench_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// barrelChain returns the work of setting off the first of some barrels, which stand in rows of a width.
func barrelChain(b *testing.B, barrels, width int) func(int) {
	blast := monster.Tactic{On: monster.OnFall, Area: true, Within: monster.Squares(1), Targets: monster.TargetMonsters, Attack: &monster.Attack{NoRoll: true, Damage: 1}}
	w := &monster.World{Bestiary: Must(monster.NewBestiary(monster.Kind{ID: "barrel", HP: 1, Reactions: []monster.Tactic{blast}}))}
	floor := make([]square, barrels)
	for i := range floor {
		floor[i] = square{X: i % width, Y: i / width}
		w.Monsters = append(w.Monsters, &monster.Monster{ID: fmt.Sprint("barrel-", i), Kind: "barrel", HP: 1, Position: floor[i]})
	}
	w.Dungeon = Must(monster.NewDungeon(floor, monster.DungeonConfig{}))
	start := Must(villain.NewGame(w, villain.Config{}))
	return func(int) {
		g := start.Clone()
		OK(b, g.Damage("barrel-0", 1))
		Must(g.Run(rng.New(1)))
		Equal(b, len(g.World().Monsters), 0)
	}
}

// BenchmarkBarrels times a chain of 10,000 against one of 1,000.
func BenchmarkBarrels(b *testing.B) {
	for _, width := range []int{1, 100} {
		b.Run(fmt.Sprint("width=", width), func(b *testing.B) { versus(b, 1, barrelChain(b, 10_000, width), barrelChain(b, 1_000, width)) })
	}
}

// reactingPhase returns the work of a phase in which two factions fight, and every monster has reactions.
func reactingPhase(b *testing.B, monsters int) func(int) {
	w := battle{monsters: monsters, heroes: 4, factions: 2, hp: 2, tactic: monster.Tactic{Targets: monster.TargetFoes, Move: 6, Attack: spear}}.world()
	kinds := w.Bestiary.Kinds()
	for i := range kinds {
		kinds[i].Reactions = []monster.Tactic{
			{On: monster.OnLeave, Targets: monster.TargetFoes, Attack: spear},
			{On: monster.OnMove, Targets: monster.TargetFoes, Reach: 3, Attack: spear},
			{On: monster.OnMiss, Targets: monster.TargetFoes, Attack: spear},
			{On: monster.OnFall, Targets: monster.TargetFoes, Area: true, Within: monster.Squares(1), Attack: spear},
		}
	}
	w.Bestiary = Must(monster.NewBestiary(kinds...))
	start := Must(villain.NewGame(w, villain.Config{}))
	return func(int) {
		g := start.Clone()
		OK(b, g.StartVillainPhase())
		Must(g.RunWith(rng.New(1), g.Straightest))
	}
}

// BenchmarkReactions times a phase against one with a tenth of the figures.
func BenchmarkReactions(b *testing.B) {
	for _, monsters := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint("monsters=", monsters), func(b *testing.B) { versus(b, 1, reactingPhase(b, monsters), reactingPhase(b, monsters/10)) })
	}
}
