package route

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/rng"
)

func TestBodiesAreAsNearAndAsSeenAsTheirSquares(t *testing.T) {
	box, dice := grid.Box{Max: grid.Point{X: 19, Y: 19}}, rng.New(1)
	for n := range 28 {
		m := NewMap(grid.New(grid.Layout(n%7), n%4 == 0, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
			box.All(func(p grid.Point) bool { return yield(p, grid.Symbol(min(dice.IntN(5+n/2), 1))) })
		}), 4)
		f, single := &Finder{Map: m}, &Finder{Map: m}
		body := func() (b grid.Body) {
			for b.Size == 0 || !m.Fits(b) {
				b = grid.Body{At: grid.Point{X: dice.IntN(20), Y: dice.IntN(20)}, Size: 1 + dice.IntN(4)}
			}
			return b
		}
		for range 8 {
			b := body()
			for range 100 {
				a, steps, open, seen := body(), Never, Farthest, false
				m.AnyPair(a, b, func(p, q grid.Point) bool {
					steps, open = min(steps, single.Distance(Squares, grid.One(p), grid.One(q), Any)), min(open, m.OpenSteps(p, q))
					seen = seen || m.Sees(p, q)
					return false
				})
				limit := Cost(open + dice.IntN(3))
				got, within := f.Distance(Squares, a, b, limit), f.IsWithin(Range{int(limit), Squares}, a, At(b))
				if got > steps || got < min(steps, limit+1) || within != (steps <= limit) || m.StepsBetween(a, b) != open || f.SeesAny(a, b) != seen {
					t.Fatalf("on map %d, %v and %v are %d steps apart, %d in the open, and seen %v; with a limit of %d got %d", n, a, b, steps, open, seen, limit, got)
				}
			}
		}
	}
}
