package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// An aim tells from where a tactic can attack a square. It knows no figures.
type aim struct {
	searches *searches
	tactic   *Tactic
	reach    Range
	shape    *grid.Pattern // nil if there is none
}

func newAim(s *searches, t *Tactic) aim { return aim{s, t, t.reach(), s.shape(t)} }

// isPost reports whether a figure on one floor square can be attacked from another.
func (a *aim) isPost(from, target grid.Point) bool {
	return from != target && (a.reaches(from, target) || a.covers(from, target)) && a.sees(from, target)
}

func (a *aim) sees(from, target grid.Point) bool {
	return !a.tactic.Sight || a.searches.dungeon.sees(from, target)
}

// reaches reports whether a square can be attacked without the shape.
func (a *aim) reaches(from, target grid.Point) bool {
	return (a.shape == nil || a.tactic.ExtraTargets > 0) && a.searches.isWithin(a.reach, from, target)
}

// covers reports whether the shape can be laid over a square.
func (a *aim) covers(from, target grid.Point) bool {
	switch {
	case a.shape == nil:
		return false
	case a.shape.Anchored:
		return grid.Holds(a.shape.Span, a.searches.dungeon.squares.Offset(from, target))
	}
	return a.reachesAny(from, target, a.shape.Span)
}

// reachesAny reports whether a floor square at one of some offsets is within reach.
func (a *aim) reachesAny(from, base grid.Point, offsets []grid.Point) bool {
	squares := a.searches.dungeon.squares
	return slices.ContainsFunc(offsets, func(offset grid.Point) bool {
		p := squares.Shift(base, offset)
		return squares.IsFloor(p) && a.searches.isWithin(a.reach, p, from)
	})
}

// radius returns the most columns or rows between a post and its target. If the tactic
// moves, it is also the most steps, were nothing in the way.
func (a *aim) radius() int {
	reach := a.reach.radius(a.searches.dungeon)
	switch {
	case a.shape == nil:
		return reach
	case !a.shape.Anchored:
		return reach + a.shape.Radius
	case a.tactic.ExtraTargets > 0:
		return max(reach, a.shape.Radius)
	}
	return a.shape.Radius
}

// shortOfKeep returns by how many steps a square is nearer than the tactic likes.
func (a *aim) shortOfKeep(from, target grid.Point) int {
	keep := grid.Cost(a.tactic.Keep)
	return int(max(keep-a.searches.steps.Steps(from, target, keep-1), 0))
}
