package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A laying is one way to lay the shape. The zero laying is for not using it.
type laying struct {
	isLaid   bool
	from, at grid.Point  // the actor's square that it is laid from, and its aim or its base
	turn     *grid.Patch // of a drawn shape
	group    *group      // in place of at and turn, any of those layings that is within reach
}

// eachLaying offers each way to lay the shape from a post that the actor may take. If it has
// a target and no extra ones, they are those over that.
func (t *Turn) eachLaying(post grid.Point, offer func(laying)) {
	f, a, actor := t.finder, t.tactic.Aim, t.actor.On(post)
	switch {
	case a.Shape == nil:
	case a.Shape.Form == grid.Anchored:
		f.Each(actor, func(from grid.Point) {
			for _, turn := range a.Shape.On(f.Layout).Turns {
				offer(laying{isLaid: true, from: from, at: from, turn: turn})
			}
		})
	case a.Shape.Form == grid.Loose:
		for _, c := range t.inRange {
			if c.Figure == t.target || c.isPrey && (!a.ShapeOnly || t.target == nil) {
				t.eachGroupLaying(actor, c.Figure, offer)
			}
		}
	default:
		f.Each(t.bodyOf(t.target), func(aim grid.Point) { t.eachLayingAt(actor, aim, offer) })
	}
}

// eachLayingAt offers each way to aim a line, a cone or a burst at a square.
func (t *Turn) eachLayingAt(actor grid.Body, aim grid.Point, offer func(laying)) {
	f, a := t.finder, t.tactic.Aim
	if a.Shape.Form != grid.Burst {
		f.Each(actor, func(from grid.Point) {
			if a.canPoint(f, from, aim) {
				offer(laying{isLaid: true, from: from, at: aim})
			}
		})
	} else if a.isInRange(f, a.Reach, actor, route.At(grid.One(aim))) {
		offer(laying{isLaid: true, at: aim})
	}
}

// hits reports whether a laying hits a figure.
func (t *Turn) hits(l laying, figure *Figure) bool {
	f, a := t.finder, t.tactic.Aim
	switch {
	case !l.isLaid:
		return false
	case a.Shape.Form == grid.Burst:
		return f.IsWithin(route.Range{N: a.Shape.Length, Unit: route.Squares}, t.bodyOf(figure), route.At(grid.One(l.at)))
	case l.group != nil:
		l.at, l.turn = l.group.layings[0].at, l.group.layings[0].turn
	}
	return f.Any(t.bodyOf(figure), func(p grid.Point) bool {
		if l.turn != nil {
			return l.turn.Holds(f.Offset(l.at, p)) && a.sees(f, l.from, p)
		}
		return a.Shape.Holds(f.Layout, l.from, l.at, p) && f.Sees(l.from, p)
	})
}

// squares returns the floor under a laying from a post, by Y and then X. Of a group it takes
// the laying whose squares come first.
func (t *Turn) squares(l laying, post grid.Point) (squares []grid.Point) {
	f, a := t.finder, t.tactic.Aim
	switch {
	case !l.isLaid:
	case l.group != nil:
		var next []grid.Point
		for _, one := range l.group.layings {
			next = t.appendDrawn(next[:0], one)
			if (squares == nil || compareSquares(next, squares) < 0) && t.reachesAny(t.actor.On(post), l.from, next) {
				squares, next = next, squares
			}
		}
	case l.turn != nil:
		return t.appendDrawn(nil, l)
	case a.Shape.Form == grid.Burst:
		return f.AppendWithin(nil, l.at, a.Shape.Length)
	default:
		return a.Shape.AppendAimed(nil, &f.Map.Map, f.Visible(l.from, a.Shape.Length), l.from, l.at)
	}
	return squares
}

func (t *Turn) appendDrawn(squares []grid.Point, l laying) []grid.Point {
	for _, offset := range l.turn.Offsets {
		if p := t.finder.Shift(l.at, offset); t.finder.IsFloor(p) {
			squares = append(squares, p)
		}
	}
	slices.SortFunc(squares, grid.Point.Compare)
	return squares
}

func compareSquares(a, b []grid.Point) int { return slices.CompareFunc(a, b, grid.Point.Compare) }

// reachesAny reports whether any of some floor squares is within reach of one of the actor's.
func (t *Turn) reachesAny(actor grid.Body, from grid.Point, squares []grid.Point) bool {
	return slices.ContainsFunc(squares, func(p grid.Point) bool {
		return t.finder.IsWithin(t.tactic.Aim.Reach, grid.One(p), route.At(t.origin(actor, from)))
	})
}

// origin returns what the reach of a shape is measured from, if it is laid from one of the
// actor's squares. Tiles go by the body as a whole.
func (t *Turn) origin(actor grid.Body, from grid.Point) grid.Body {
	if t.tactic.Aim.Reach.Unit == route.Tiles {
		return actor
	}
	return grid.One(from)
}
