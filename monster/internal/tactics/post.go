package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// An Aim is all that decides from where a tactic can attack. It must never change, as
// searches are kept by its address.
type Aim struct {
	Reach     route.Range
	Sight     bool
	Shape     *grid.Shape // may be nil
	ShapeOnly bool        // whether reach alone will not serve
}

// Allows reports whether a floor square is a post for a figure on another.
func (a *Aim) Allows(f *route.Finder, from, target grid.Point) bool {
	return from != target && (a.reaches(f, from, target) || a.covers(f, from, target)) && a.sees(f, from, target)
}

func (a *Aim) sees(f *route.Finder, from, target grid.Point) bool {
	return !a.Sight || f.Sees(from, target)
}

// reaches reports whether a square can be attacked without the shape.
func (a *Aim) reaches(f *route.Finder, from, target grid.Point) bool {
	return !a.ShapeOnly && f.IsWithin(a.Reach, from, target)
}

// covers reports whether the shape can be laid over a square.
func (a *Aim) covers(f *route.Finder, from, target grid.Point) bool {
	switch {
	case a.Shape == nil:
		return false
	case a.Shape.Anchored:
		return grid.Holds(a.Shape.On(f.Layout).Span, f.Offset(from, target))
	}
	return a.reachesAny(f, from, target, a.Shape.On(f.Layout).Span)
}

// reachesAny reports whether a floor square at one of some offsets is within reach.
func (a *Aim) reachesAny(f *route.Finder, from, base grid.Point, offsets []grid.Point) bool {
	return slices.ContainsFunc(offsets, func(offset grid.Point) bool {
		p := f.Shift(base, offset)
		return f.IsFloor(p) && f.IsWithin(a.Reach, p, from)
	})
}

// radius returns the most columns or rows between a post and its target. If the tactic
// moves, it is also the most steps, were nothing in the way.
func (a *Aim) radius(m *route.Map) int {
	switch reach := m.Radius(a.Reach); {
	case a.Shape == nil:
		return reach
	case !a.Shape.Anchored:
		return reach + a.Shape.On(m.Layout).Radius
	case a.ShapeOnly:
		return a.Shape.On(m.Layout).Radius
	default:
		return max(reach, a.Shape.On(m.Layout).Radius)
	}
}

func (t *Turn) isPost(p grid.Point, f *Figure) bool { return t.tactic.Aim.Allows(t.finder, p, f.At) }

// posts returns the posts of a figure, for a tactic that moves.
func (t *Turn) posts(f *Figure) route.Goal {
	a := t.tactic.Aim
	return route.Goal{Center: f.At, Rule: a, Radius: a.radius(t.finder.Map), ThroughWalls: a.Shape != nil, Whole: *a == Aim{Reach: a.Reach}}
}

// shortOfKeep returns by how many steps a square is nearer to a figure than the tactic likes.
func (t *Turn) shortOfKeep(p grid.Point, f *Figure) int64 {
	keep := route.Cost(t.tactic.Keep)
	return int64(max(keep-t.finder.Distance(route.Squares, p, f.At, keep-1), 0))
}
