package bench_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// withEffects gives a world n effects, for the conditions of a battle and then for others.
// None changes a plan, or ends.
func withEffects(w *monster.World, n int) *monster.World {
	w.Effects = map[string]monster.Effect{}
	for i := range n {
		w.Effects[fmt.Sprint("condition ", i)] = monster.Effect{Bonus: 1, Turns: monster.MaxStat}
	}
	return w
}

// phaseIn is battle.phase, through RunWith, for any world.
func phaseIn(w *monster.World) func(int) {
	start := Must(villain.NewGame(w, villain.Config{}))
	return func(int) {
		g := start.Clone()
		byRunWith(Must(g, g.StartVillainPhase()), rng.New(1))
	}
}

// withClaws is a charge with some further attacks.
func withClaws(n int) monster.Tactic {
	return monster.Tactic{Move: 4, Attack: spear, Then: slices.Repeat([]monster.Tactic{{Attack: spear}}, n)}
}

// The baseline of each is the same world, in which the conditions have no effects.
func BenchmarkEffects(b *testing.B) {
	horde := battle{monsters: 1000, heroes: 5, conditions: 2, tactic: withClaws(0)}
	b.Run("phase-of-1000", func(b *testing.B) { versus(b, 1, phaseIn(withEffects(horde.world(), 20)), phaseIn(horde.world())) })

	few := battle{monsters: 10, heroes: 5, conditions: 2, tactic: withClaws(0)}
	for _, n := range []int{20, monster.MaxEffects} {
		b.Run(fmt.Sprint("turn-with-", n), func(b *testing.B) { versus(b, 100, eachTurn(withEffects(few.world(), n)), eachTurn(few.world())) })
	}
}

func BenchmarkParts(b *testing.B) {
	b.Run("phase-with-3-against-1", func(b *testing.B) {
		melee := func(claws int) battle { return battle{monsters: 500, heroes: 500, side: 64, tactic: withClaws(claws)} }
		compare(b, melee(2), melee(0))
	})
	threats := func(claws int) func(int) {
		w := battle{monsters: 8, heroes: 3, side: 12, tactic: withClaws(claws)}.world()
		squares := Must(w.Reachable("hero-0", 12))[:100]
		return func(int) { Must(w.Threats("hero-0", squares)) }
	}
	b.Run("threats-with-3-against-1", func(b *testing.B) { versus(b, 1, threats(2), threats(0)) })
	b.Run("threats-with-60-against-6", func(b *testing.B) { versus(b, 1, threats(59), threats(5)) })
}
