// Package bench_test times the library beside baselines, and counts what it
// allocates. See docs/performance.md.
package bench_test

import (
	"testing"
	"time"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// versus times work and a baseline in alternating batches, so that a machine that
// slows down slows both. It reports the work's time, and that over the baseline's.
func versus(b *testing.B, batch int, work, baseline func(i int)) {
	timed := func(f func(int), from int) time.Duration {
		start := time.Now()
		for i := range batch {
			f(from + i)
		}
		return time.Since(start)
	}
	var workTime, baseTime time.Duration
	done := 0
	for b.Loop() {
		workTime += timed(work, done)
		baseTime += timed(baseline, done)
		done += batch
	}
	b.ReportMetric(float64(workTime)/float64(done), "ns/op")
	b.ReportMetric(float64(baseTime)/float64(done), "baseline-ns/op")
	b.ReportMetric(float64(workTime)/float64(baseTime), "×baseline")
}

// textbook is the breadth-first search that a game would write for itself, under
// the default rule for diagonals. It returns the steps to the first square at
// which found is true, or to the farthest if there is none.
func textbook(d *monster.Dungeon, from monster.Position, found func(monster.Position) bool) (steps int) {
	distance := map[monster.Position]int{from: 0}
	for queue := []monster.Position{from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if steps = distance[p]; found(p) {
			break
		}
		for dy := -1; dy <= 1; dy++ {
			for dx := -1; dx <= 1; dx++ {
				next := monster.Position{X: p.X + dx, Y: p.Y + dy}
				if !d.IsFloor(next) || !d.IsFloor(monster.Position{X: next.X, Y: p.Y}) && !d.IsFloor(monster.Position{X: p.X, Y: next.Y}) {
					continue
				}
				if _, seen := distance[next]; !seen {
					distance[next] = steps + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return steps
}

func closestHero(w *monster.World) int {
	return textbook(w.Dungeon, w.Monsters[0].Position, func(p monster.Position) bool {
		for _, h := range w.Heroes {
			if h.Position == p {
				return true
			}
		}
		return false
	})
}

// bareFight makes the rolls of a fight in which the player shoots at the Bridge,
// and keeps nothing but hit points. It returns the number of attacks.
func bareFight(dice rng.Source, hp [3]int, bridge, turns int) (attacks int) {
	alive := len(hp)
	for range turns {
		attacks++
		if dice.IntN(6) >= 3 {
			if bridge--; bridge == 0 {
				break
			}
		}
		attacks++
		if target := dice.IntN(alive); dice.IntN(6) >= 3 {
			if hp[target]--; hp[target] == 0 {
				copy(hp[target:], hp[target+1:])
				if alive--; alive == 0 {
					break
				}
			}
		}
	}
	return attacks
}
