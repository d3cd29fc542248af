package tactics

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

// Two sides that have changed equally often still have different foes.
func TestOnlyAlliesShareTheirBars(t *testing.T) {
	box := grid.Box{Max: grid.Point{X: 3}}
	var r Roster
	r.Reset(grid.New(grid.NoSqueeze, false, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
		box.All(func(p grid.Point) bool { return yield(p, 1) })
	}))
	var figures []*Figure
	for x, side := range []int32{1, 1, 2, 2} {
		figures = append(figures, &Figure{Body: grid.One(grid.Point{X: x}), Side: side})
		r.Add(figures[x])
	}
	for _, f := range figures {
		if got, want := r.barsFor(f) == r.barsFor(figures[0]), f.Side == 1; got != want {
			t.Errorf("the figure on %v shares the bars of the first: %v, want %v", f.At, got, want)
		}
	}
}
