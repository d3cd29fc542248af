package bench_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// A hero in the middle of a 64×64 map with 20 monsters, against a textbook flood of that map.
func BenchmarkAims(b *testing.B) {
	for _, c := range []struct {
		name   string
		tactic monster.Tactic
	}{
		{"burst-4-within-30", monster.Tactic{Within: monster.Squares(30), Shape: []string{"burst 4"}, Attack: spear}},
		{"burst-4-within-30-in-sight", monster.Tactic{Within: monster.Squares(30), Sight: true, Shape: []string{"burst 4"}, Attack: spear}},
		{"cone-12", monster.Tactic{Shape: []string{"cone 12"}, Attack: spear}},
	} {
		for _, ground := range []string{"open", "terrain"} {
			b.Run(c.name+"/"+ground, func(b *testing.B) {
				w := battle{monsters: 20, heroes: 1, side: 64, terrain: ground == "terrain", tactic: flankingArcher}.world()
				hero := w.Heroes[0]
				hero.Position = Must(w.SpawnPositions(square{X: 32, Y: 32}))[0]
				versus(b, 5, func(int) { Must(w.Aims(hero.ID, c.tactic)) }, textbookFlood(w))
				b.ReportMetric(float64(len(Must(w.Aims(hero.ID, c.tactic)))), "aims")
			})
		}
	}
}
