package bench_test

import (
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var flankingArcher = monster.Tactic{
	Move: 4, Reach: 5, Keep: 2, Flank: true, Sight: true, ExtraTargets: 1, Attack: spear,
	Prefer: []monster.Preference{monster.PreferEasiest, monster.PreferClosest},
}

// inACorner returns a placing that keeps the figures, but not the terrain, to 32×32 squares.
func inACorner(floor []square) {
	open := floor[:len(floor)*4/5]
	slices.SortStableFunc(open, func(a, b square) int { return max(a.X, a.Y)/32 - max(b.X, b.Y)/32 })
}

// eachTurn returns work that plans the turn of one monster after another, to its first tie.
func eachTurn(w *monster.World) func(int) {
	return func(i int) { Must(monster.ExecuteMonsterTurn(nil, w, w.Monsters[i%len(w.Monsters)].ID)) }
}

func textbookFlood(w *monster.World) func(int) {
	return func(int) { textbook(w.Dungeon, w.Heroes[0].Position, func(square) bool { return false }) }
}

func BenchmarkFlankingArcher(b *testing.B) {
	on := func(side int) *monster.World {
		return battle{monsters: 10, heroes: 5, side: side, terrain: true, tactic: flankingArcher, place: inACorner}.world()
	}
	b.Run("against-a-flood", func(b *testing.B) { versus(b, 100, eachTurn(on(32)), textbookFlood(on(32))) })
	b.Run("512-against-64", func(b *testing.B) { versus(b, 100, eachTurn(on(512)), eachTurn(on(64))) })
}

// Each of the questions in turn, against a textbook flood of the 32×32 map.
func BenchmarkTwentyTargetsOfForty(b *testing.B) {
	w := battle{monsters: 1, heroes: 40, side: 32, tactic: monster.Tactic{Move: 4, Reach: 40, ExtraTargets: 20, Attack: spear}}.world()
	var answers []monster.Choice
	ask := func(n int) *monster.Decision {
		return Must(monster.ExecuteMonsterTurn(nil, w, "m0", answers[:n]...)).Decision
	}
	for d := ask(0); d != nil; d = ask(len(answers)) {
		answers = append(answers, d.Options[0])
	}
	versus(b, len(answers), func(i int) { ask(i % len(answers)) }, textbookFlood(w))
}

// attacks reports whether some way of breaking a monster's ties attacks a hero.
func attacks(w *monster.World, monsterID, heroID string, answers ...monster.Choice) bool {
	a := Must(monster.PlanMonsterTurn(w, monsterID, answers...))
	if a.Decision == nil {
		return slices.ContainsFunc(a.Attacks, func(r monster.AttackResult) bool { return r.TargetID == heroID })
	}
	return slices.ContainsFunc(a.Decision.Options, func(c monster.Choice) bool {
		return attacks(w, monsterID, heroID, append(slices.Clip(answers), c)...)
	})
}

// 100 squares and 8 monsters, against standing the hero on each and trying every answer.
func BenchmarkThreats(b *testing.B) {
	for name, side := range map[string]int{"on-32x32": 32, "on-12x12": 12} {
		b.Run(name, func(b *testing.B) {
			w := battle{monsters: 8, heroes: 3, side: side, tactic: monster.Tactic{Move: 4, Attack: spear}}.world()
			hero := w.Heroes[0]
			squares := Must(w.Reachable(hero.ID, 12))[:100]
			versus(b, 1, func(int) { Must(w.Threats(hero.ID, squares)) }, func(int) {
				for _, hero.Position = range squares {
					for _, m := range w.Monsters {
						attacks(w, m.ID, hero.ID)
					}
				}
			})
		})
	}
}
