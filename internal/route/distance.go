package route

import "github.com/skirmish/skirmish/internal/grid"

// A Unit is what a distance counts.
type Unit uint8

// The units. The zero Unit is for a range of any length.
const (
	Squares Unit = iota + 1
	Tiles
)

// A Range is a distance. The zero Range holds all to which floor leads.
type Range struct {
	N    int
	Unit Unit
}

// Farthest is more steps than any route takes.
const Farthest = 1 << 22

// Radius returns the most columns or rows away that a square inside a range can be.
func (m *Map) Radius(r Range) int {
	switch r.Unit {
	case Squares:
		return r.N
	case Tiles:
		return int(min(int64(r.N+1)*int64(m.TileSize)-1, Farthest))
	}
	return Farthest
}

// Distance returns the fewest steps between two bodies, or the tile joins between their
// squares At. It is quickest if b is the end that stays from one question to the next.
func (f *Finder) Distance(unit Unit, a, b grid.Body, limit Cost) Cost {
	if unit == Tiles {
		return f.Joins(f.Tile(a.At), f.Tile(b.At), limit)
	}
	return f.stepsTo(a, b, 0, limit)
}

// stepsTo returns the steps between two bodies or, if those are at most enough, perhaps more that are.
func (f *Finder) stepsTo(a, b grid.Body, enough, limit Cost) Cost {
	if a.Size == 1 {
		return f.steps.count(f.Map, a.At, At(b), limit)
	}
	open := Cost(f.StepsBetween(a, b))
	across := Cost(2 * a.Spread())
	if open > limit {
		return open
	}
	enough = max(enough, open)
	least := f.steps.count(f.Map, f.Layout.Nearest(a, b), At(b), min(limit+across, Any))
	switch {
	case least <= enough || least >= Never:
	case least-across > limit:
		return least - across
	default:
		f.Any(a, func(p grid.Point) bool {
			least = min(least, f.steps.count(f.Map, p, At(b), min(limit, least-1)))
			return least <= enough
		})
	}
	return least
}

// Joins returns the joins between two tiles.
func (f *Finder) Joins(a, b grid.Point, limit Cost) Cost {
	if least := Cost(grid.NoSqueeze.OpenSteps(a, b)); least > limit {
		return least // and an edited map need not work out its tiles
	}
	return f.joins.count(f.Tiles(), a, At(grid.One(b)), limit)
}

// Connected reports whether floor leads from one square to another.
func (f *Finder) Connected(a, b grid.Point) bool {
	if f.index.regions.Load() != nil {
		return !f.knownApart(f.Cell(a), f.Cell(b))
	}
	return f.steps.count(f.Map, a, At(grid.One(b)), Any) < Never
}

// IsWithin reports whether a place is inside a range from a body.
func (f *Finder) IsWithin(r Range, a grid.Body, b Place) bool {
	switch n := Cost(r.N); {
	case r.Unit == Squares && b.Patch == nil:
		return f.stepsTo(a, b.Body, n, n) <= n
	case r.Unit == Squares && b.Size == 1 && f.StepsToOffsets(a, b.At, b.Patch.Box) > r.N:
		return false
	case r.Unit == Squares:
		return f.Any(a, func(p grid.Point) bool { return f.steps.count(f.Map, p, b, n) <= n })
	case b.Patch != nil:
		return b.any(f.Map, func(p grid.Point) bool { return f.IsWithin(r, grid.One(p), At(a)) })
	case r.Unit == Tiles:
		return f.Distance(Tiles, a, b.Body, n) <= n && f.Connected(a.At, b.At) || n >= 1 && f.Distance(Squares, a, b.Body, 1) == 1
	}
	return f.Connected(a.At, b.At)
}
