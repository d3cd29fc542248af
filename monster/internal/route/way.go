package route

import "github.com/skirmish/skirmish/monster/internal/grid"

// A Goal is the squares near a place on which a mover may end a route.
type Goal struct {
	Place Place
	// Rule says which squares count. If it is nil, those of the place do.
	Rule Rule
	// Radius is the most steps between the place and the mover on any of them, were nothing
	// in the way. Steps is the most over the floor, or Farthest.
	Radius, Steps int
	// Whole promises that the rule allows all within those steps, or at least all that can
	// be the first of them on a route.
	Whole bool
}

// A Rule tells the squares of a goal. It must be comparable, and never change.
type Rule interface {
	Allows(f *Finder, mover, place grid.Body) bool
}

// Square returns the goal that is just one square.
func Square(p grid.Point) Goal { return Goal{Place: At(grid.One(p))} }

// has reports whether a mover could end a route to the goal on a square.
func (g *Goal) has(f *Finder, r *moveCosts, p grid.Point) bool {
	if g.Rule == nil {
		return g.Place.has(r.Map, p) && (g.Place.Patch == nil || r.IsFloor(p))
	}
	return r.IsFloor(p) && (r.Crowd == nil || r.Crowd.IsFree(p)) && g.Rule.Allows(f, grid.Body{At: p, Size: max(r.Size, 1)}, g.Place.Body)
}

// box returns a box that holds all within some steps of a mover's goal.
func (g *Goal) box(r *moveCosts, steps int) grid.Box {
	return grid.Around(g.Place.At, steps+g.Radius+g.Place.spread()+max(r.Size-1, 0)).Overlap(r.Box)
}

type wayKey struct {
	goal  Goal
	mover Mover
}

// A Way tells what it costs a mover to go from any square to a goal. It holds until the
// finder is asked for another.
type Way struct {
	finder *Finder
	goal   Goal
	search *search // nil if the cost is just the steps to the place, less the goal's
}

// WayTo returns a mover's way to a goal. With a crowd it leads to the free squares alone.
func (f *Finder) WayTo(goal Goal, mover Mover) Way {
	if goal.Whole && mover.Crowd == nil && mover.Size <= 1 && f.onlyCounts(mover) {
		return Way{f, goal, nil}
	}
	ways, key := &f.ways, wayKey{goal, mover}
	if mover.Crowd != nil {
		ways = &f.waysRound
	}
	s := ways.find(key)
	if s == nil {
		s = ways.add(key)
		s.start(f.moveCosts(mover), goal, f, &f.astar)
	}
	return Way{f, goal, s}
}

// Cost returns the cost of the best route from a square.
func (w *Way) Cost(from grid.Point, limit Cost) Cost {
	if w.search != nil {
		return w.search.cost(from, limit)
	}
	short := Cost(w.goal.Steps)
	steps := w.finder.steps.count(w.finder.Map, from, w.goal.Place, min(limit+short, Any))
	if steps == Never {
		return steps
	}
	return max(steps-short, 0)
}

// Leads reports whether there is a route from a square.
func (w *Way) Leads(from grid.Point) bool {
	if w.search != nil {
		return w.Cost(from, Any) < Never
	}
	return w.finder.IsWithin(Range{}, grid.One(from), w.goal.Place)
}

// mayBeWithin reports, without a search, whether a square's cost could be within a limit.
func (w *Way) mayBeWithin(from grid.Point, limit Cost) bool {
	if w.search != nil {
		return w.search.mayBeWithin(from, limit)
	}
	return w.finder.steps.mayBeWithin(w.finder.Map, from, w.goal.Place, limit.Moves()+w.goal.Steps)
}
