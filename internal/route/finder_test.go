package route

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

func openMap(side int) *Map {
	box := grid.Box{Max: grid.Point{X: side - 1, Y: side - 1}}
	return NewMap(grid.New(grid.NoSqueeze, false, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
		box.All(func(p grid.Point) bool { return yield(p, 1) })
	}), 4)
}

// Sharing changes no result, so only this test and the benchmarks would miss it.
func TestTurnsShareTheStepsToASquare(t *testing.T) {
	f := &Finder{Map: openMap(200)}
	for x := range 200 {
		f.NewTurn(false)
		f.Distance(Squares, grid.One(grid.Point{X: x, Y: 199}), grid.One(grid.Point{}), Any)
	}
	// No one search is long enough to pay for a count from every square.
	if s := f.steps.counts.find(grid.Point{}, At(grid.One(grid.Point{}))); s == nil || !s.byTable {
		t.Fatal("the finder has no table of the steps from each square")
	}
}
