package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// Reachable returns the squares on which a mover can stop within some moves, which must
// come first for it. They hold until the next call.
func (f *Finder) Reachable(from grid.Point, mover Mover, moves int) *grid.View {
	rates := f.moveCosts(*f.leaving(from, &mover))
	f.flood.start(rates, from)
	f.view.Reset(&f.Map.Map, from, moves)
	for p, _, ok := f.flood.nextWithin(moves); ok; p, _, ok = f.flood.nextWithin(moves) {
		if rates.land(f.Cell(p)) < Never {
			f.view.Add(p)
		}
	}
	return &f.view
}

// Spent returns what it costs to stop on a square that Reachable has just given.
func (f *Finder) Spent(p grid.Point) (moves int, damage int64) {
	rates, c := &f.flood.rates, f.Cell(p)
	return rates.split(f.flood.costs.Get(c) - 1 + rates.land(c))
}

// Nearest returns the squares that pass a test and are the fewest steps from a floor
// square, by Y and then X.
func (f *Finder) Nearest(from grid.Point, passes func(grid.Point) bool) (nearest []grid.Point) {
	f.flood.start(f.moveCosts(Mover{}), from)
	for limit := Farthest; ; {
		p, steps, ok := f.flood.nextWithin(limit)
		if !ok {
			slices.SortFunc(nearest, grid.Point.Compare)
			return nearest
		}
		if passes(p) {
			nearest, limit = append(nearest, p), steps
		}
	}
}

// AppendWithin appends the floor within some steps of a floor square, by Y and then X.
func (f *Finder) AppendWithin(squares []grid.Point, from grid.Point, steps int) []grid.Point {
	f.FillWithin(&f.view, from, steps)
	squares = slices.Grow(squares, f.view.Len())
	for p := range f.view.All { // slices.AppendSeq would allocate
		squares = append(squares, p)
	}
	return squares
}
