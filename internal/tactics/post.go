package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// An Aim is all that decides from where a tactic can attack. It must never change, as
// searches are kept by its address.
type Aim struct {
	Reach      route.Range
	AlsoWithin route.Range // a range in tiles, for one that stands still and has a reach too
	Sight      bool
	Shape      *grid.Shape // may be nil
	ShapeOnly  bool        // whether reach alone will not serve
}

// Allows reports whether one body is on a post for another.
func (a *Aim) Allows(f *route.Finder, from, target grid.Body) bool {
	return !f.Overlap(from, target) && (a.reaches(f, from, target) || a.covers(f, from, target))
}

// reaches reports whether a body can be attacked without the shape.
func (a *Aim) reaches(f *route.Finder, from, target grid.Body) bool {
	return !a.ShapeOnly && a.isInRange(f, a.Reach, from, route.At(target))
}

// isInRange reports whether some square of one body has some square of another both inside
// a range and, with Sight, seen. With a patch, it is that round the square that must be inside.
func (a *Aim) isInRange(f *route.Finder, r route.Range, from grid.Body, target route.Place) bool {
	if a.AlsoWithin != anywhere && target.Patch == nil && !f.IsWithin(a.AlsoWithin, from, target) {
		return false
	}
	if a.Sight && from.Size == 1 && target.Size == 1 {
		return f.IsSeenWithin(r, from.At, target)
	}
	if inside := f.IsWithin(r, from, target); !inside || !a.Sight {
		return inside
	}
	return f.AnySeenPair(from, target.Body, func(p, q grid.Point) bool {
		return r.Unit != route.Squares || f.IsWithin(r, grid.One(p), route.Place{Body: grid.One(q), Patch: target.Patch})
	})
}

// covers reports whether the shape can be laid over a body.
func (a *Aim) covers(f *route.Finder, from, target grid.Body) bool {
	switch {
	case a.Shape == nil:
		return false
	case a.isLaidWithinReach() && a.Reach.Unit == route.Tiles: // each square has a tile of its own
		return f.Any(target, func(q grid.Point) bool { return a.isInRange(f, a.Reach, from, a.place(f, grid.One(q))) })
	case a.isLaidWithinReach():
		return a.isInRange(f, a.Reach, from, a.place(f, target))
	case a.Shape.Form == grid.Anchored:
		span := a.Shape.On(f.Layout).Span
		touched := span.Touched(f.Layout, target.Size)
		if inside := f.Any(from, func(p grid.Point) bool { return touched.Holds(f.Offset(p, target.At)) }); !inside || !a.Sight {
			return inside
		}
		return f.AnySeenPair(from, target, func(p, q grid.Point) bool { return span.Holds(f.Offset(p, q)) })
	}
	return f.StepsBetween(from, target) <= a.Shape.Length && f.AnySeenPair(from, target, func(p, q grid.Point) bool { return a.canPoint(f, p, q) })
}

// isLaidWithinReach reports whether the shape, if any, needs no more than that some square
// is within reach.
func (a *Aim) isLaidWithinReach() bool {
	return a.Shape == nil || a.Shape.Form == grid.Loose || a.Shape.Form == grid.Burst
}

// isNamed reports whether the shape is one that is aimed at a square.
func (a *Aim) isNamed() bool { return a.Shape != nil && a.Shape.Length > 0 }

// isPointed reports whether the shape is a line or a cone.
func (a *Aim) isPointed() bool { return a.isNamed() && a.Shape.Form != grid.Burst }

// needsSight reports whether the shape hits only what the actor sees.
func (a *Aim) needsSight() bool { return a.isPointed() || a.Sight && !a.isNamed() }

// reachSteps returns the most open steps to a square within reach.
func (a *Aim) reachSteps() int {
	if a.Reach.Unit == route.Squares {
		return a.Reach.N
	}
	return route.Farthest
}

// place returns the squares of which one must then be within reach.
func (a *Aim) place(f *route.Finder, target grid.Body) route.Place {
	if a.Shape != nil && a.Shape.Form == grid.Loose {
		return route.Place{Body: target, Patch: a.Shape.On(f.Layout).Span}
	}
	return route.At(target)
}

// canPoint reports whether a line or a cone can be aimed from one square at another.
func (a *Aim) canPoint(f *route.Finder, from, aim grid.Point) bool {
	return f.OpenSteps(from, aim) <= a.Shape.Length && f.Sees(from, aim)
}

// span returns the most columns or rows from the square that the shape is aimed at, or laid over or from,
// to another under it.
func (a *Aim) span(l grid.Layout) int {
	if a.isNamed() {
		return a.Shape.Length
	}
	return a.Shape.On(l).Span.Radius
}

// mayCoverBoth reports whether a loose shape could be laid over two bodies at once, or a burst aimed at
// the first could hold the second.
func (a *Aim) mayCoverBoth(l grid.Layout, first, second grid.Body) bool {
	if inside := l.StepsBetween(first, second) <= a.span(l); !inside || a.isNamed() {
		return inside
	}
	touched := a.Shape.On(l).Span.Touched(l, second.Size)
	return l.Any(first, func(p grid.Point) bool { return touched.Holds(l.Offset(p, second.At)) })
}

// radius returns the most columns or rows between a figure on a post and any that it hits.
func (a *Aim) radius(m *route.Map) int {
	reach := m.Radius(a.Reach)
	if a.Shape == nil {
		return reach
	}
	length := a.span(m.Layout)
	switch {
	case a.isLaidWithinReach():
		return reach + length
	case a.ShapeOnly:
		return length
	}
	return max(reach, length)
}

func (t *Turn) isPost(p grid.Point, f *Figure) bool {
	return f == t.actor || t.tactic.Aim.Allows(t.finder, t.actor.On(p), f.Body)
}

// postsOf returns the posts of a figure, until the next call.
func (t *Turn) postsOf(f *Figure) *route.Goal {
	t.posts.Place.Body = f.Body
	return &t.posts
}

// setPosts makes a goal the posts of no figure yet, for a tactic that moves.
func (a *Aim) setPosts(goal *route.Goal, f *route.Finder) {
	goal.Place = a.place(f, grid.Body{})
	goal.Rule = a
	if a.isLaidWithinReach() {
		goal.Radius, goal.Steps = a.Reach.N, a.Reach.N
		goal.Whole = *a == Aim{Reach: a.Reach, Shape: a.Shape, ShapeOnly: a.ShapeOnly} // any other field may rule out a post
		return
	}
	goal.Radius, goal.Steps = a.radius(f.Map), route.Farthest // it may go through walls
	goal.Whole = false
	if a.Shape.Form != grid.Anchored {
		goal.Steps = 2 * goal.Radius // a line of sight crosses no more squares than that
	}
}

// shortOfKeep returns by how many steps the actor, on a square, is nearer to a figure than
// the tactic likes.
func (t *Turn) shortOfKeep(p grid.Point, f *Figure) int64 {
	keep := route.Cost(t.tactic.Keep)
	if keep <= 1 || f == t.actor || t.finder.StepsBetween(t.actor.On(p), f.Body) >= t.tactic.Keep {
		return 0
	}
	return int64(max(keep-t.finder.Distance(route.Squares, t.actor.On(p), f.Body, keep-1), 0))
}

// everywhere is the rule of the posts from which a figure can aid itself.
type everywhere struct{}

func (everywhere) Allows(*route.Finder, grid.Body, grid.Body) bool { return true }

// bodyOf returns a figure's body while the actor is on the post that is being weighed.
func (t *Turn) bodyOf(f *Figure) grid.Body {
	if f == t.actor {
		return f.On(t.post)
	}
	return f.Body
}
