package route

import (
	"sync"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Place is some floor to measure to: a body or, with a Patch, the floor at those offsets
// from any of its squares.
type Place struct {
	grid.Body
	Patch *grid.Patch
}

// At returns the place of a body.
func At(b grid.Body) Place { return Place{Body: b} }

func (p *Place) isSquare() bool { return p.Size == 1 && p.Patch == nil }

// spread returns the most columns or rows from At to any of its squares.
func (p *Place) spread() int {
	if p.Patch == nil {
		return p.Spread()
	}
	return p.Spread() + p.Patch.Radius
}

// any reports whether some square of a place passes a test. It may try one twice.
func (p *Place) any(m *Map, test func(grid.Point) bool) bool {
	if p.Patch == nil {
		return m.Any(p.Body, test)
	}
	return m.Any(p.Body, func(base grid.Point) bool {
		for _, offset := range p.Patch.Offsets {
			if q := m.Shift(base, offset); m.IsFloor(q) && test(q) {
				return true
			}
		}
		return false
	})
}

// has reports whether a floor square is in a place.
func (p *Place) has(m *Map, q grid.Point) bool {
	if p.Patch == nil {
		return m.Overlap(p.Body, grid.One(q))
	}
	return m.Any(p.Body, func(base grid.Point) bool { return p.Patch.Holds(m.Offset(base, q)) })
}

// hull returns a hull that holds a place.
func (p *Place) hull(m *Map) grid.Hull {
	if p.Patch == nil {
		return m.HullOf(p.Body)
	}
	return m.HullOf(p.Body).Shifted(p.Patch.Box)
}

// bodyMaps are the maps that big bodies move on, by size.
type bodyMaps [grid.MaxSize + 1]struct {
	once sync.Once
	m    *Map
}

// For returns the map that a body of some size moves on. It is made at the first call.
func (m *Map) For(size int) *Map {
	if size <= 1 {
		return m
	}
	return m.forBig(size)
}

func (m *Map) forBig(size int) *Map {
	b := &m.bodies[size]
	b.once.Do(func() { b.m = &Map{Map: *m.ForBody(size)} })
	return b.m
}
