package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// ends are some cells that a search is bound for, with what the map's index says of them.
type ends struct {
	cells []grid.Cell

	regions []int32 // that hold any of them; empty until the map's are known
	marks   *landmarks
	lo, hi  landmarkDistances // the least and the most of each, over the cells
}

func (e *ends) reset() {
	e.cells = e.cells[:0]
	e.regions = e.regions[:0]
	e.marks = nil
}

// knownApart reports whether the index shows that no route leads from a cell to any end.
func (e *ends) knownApart(m *Map, c grid.Cell) bool {
	regions := m.index.regions.Load()
	if regions == nil {
		return len(e.cells) == 0
	}
	if len(e.regions) == 0 {
		for _, end := range e.cells {
			if r := (*regions)[end]; !slices.Contains(e.regions, r) {
				e.regions = append(e.regions, r)
			}
		}
	}
	return !slices.Contains(e.regions, (*regions)[c])
}

// use takes in a map's landmarks, which may be nil.
func (e *ends) use(marks *landmarks) {
	if marks == e.marks || len(e.cells) == 0 {
		return
	}
	e.marks, e.lo, e.hi = marks, (*marks)[e.cells[0]], (*marks)[e.cells[0]]
	for _, c := range e.cells[1:] {
		for i, n := range (*marks)[c] {
			e.lo[i], e.hi[i] = e.lo[i]+n-largest(e.lo[i], n), largest(e.hi[i], n)
		}
	}
}

// fewToList is the most squares of which it is worth asking a rule about each.
const fewToList = 400

// listsByRule reports whether listEnds asks the goal's rule about each square near it. That
// is for a small goal whose place says little of the routes to it.
func (f *field) listsByRule() bool {
	g := &f.goal
	return g.Rule != nil && (f.rates.Size > 1 || g.Steps >= Farthest) && g.box(&f.rates, 0).Area() <= fewToList
}

// listEnds returns the squares of the goal or else, if that tells anything, those of its
// place, and sets f.short to the steps by which a route may stop short of them. Otherwise
// it returns nil.
func (f *field) listEnds() *ends {
	g, m, e := &f.goal, f.rates.Map, &f.ends
	switch {
	case f.listed:
		return e
	case f.listsByRule():
		for p := range g.box(&f.rates, 0).All {
			if f.openSteps(p) <= 0 && g.has(f.finder, &f.rates, p) {
				e.cells = append(e.cells, m.Cell(p))
			}
		}
	case g.Rule == nil || f.rates.Size <= 1 && g.Steps < Farthest:
		f.short = g.Steps
		g.Place.any(m, func(p grid.Point) bool {
			e.cells = append(e.cells, m.Cell(p))
			return false
		})
	default:
		return nil
	}
	f.listed = true
	return e
}
