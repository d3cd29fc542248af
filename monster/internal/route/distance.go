package route

import "github.com/skirmish/skirmish/monster/internal/grid"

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

// Distance returns the steps or tile joins between two floor squares. It is quickest if
// b is the end that stays from one question to the next.
func (f *Finder) Distance(unit Unit, a, b grid.Point, limit Cost) Cost {
	if unit == Tiles {
		return f.Joins(f.Tile(a), f.Tile(b), limit)
	}
	return f.steps.count(f.Map, a, b, limit)
}

// Joins returns the joins between two tiles.
func (f *Finder) Joins(a, b grid.Point, limit Cost) Cost {
	return f.joins.count(f.Tiles(), a, b, limit)
}

// Connected reports whether floor leads from one square to another.
func (f *Finder) Connected(a, b grid.Point) bool {
	if f.index.regions.Load() != nil {
		return !f.knownApart(f.Cell(a), f.Cell(b))
	}
	return f.Distance(Squares, a, b, Any) < Never
}

// IsWithin reports whether a floor square is inside a range from another.
func (f *Finder) IsWithin(r Range, a, b grid.Point) bool {
	switch n := Cost(r.N); r.Unit {
	case Squares:
		return f.steps.count(f.Map, a, b, n) <= n
	case Tiles:
		return f.Distance(Tiles, a, b, n) <= n && f.Connected(a, b) || n >= 1 && f.Adjacent(a, b)
	}
	return f.Connected(a, b)
}
