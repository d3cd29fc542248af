package route

import "github.com/skirmish/skirmish/monster/internal/grid"

// A Goal is some squares near a center.
type Goal struct {
	Center grid.Point
	// Rule says which squares count. If it is nil, the center alone does.
	Rule Rule
	// Radius is the most steps from the center to any of them: over the floor or,
	// with ThroughWalls, were nothing in the way.
	Radius       int
	ThroughWalls bool
	// Whole promises that the rule allows each square within the radius but the center.
	Whole bool
}

// A Rule tells the squares of a goal. It must be comparable, and never change.
type Rule interface {
	Allows(f *Finder, square, center grid.Point) bool
}

// has reports whether a mover could end a route to the goal on a square.
func (g *Goal) has(f *Finder, crowd Crowd, p grid.Point) bool {
	if g.Rule == nil {
		return p == g.Center
	}
	return f.IsFloor(p) && (crowd == nil || crowd.IsFree(p)) && g.Rule.Allows(f, p, g.Center)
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
	field  *field // nil if the cost is just the steps less the radius
}

// WayTo returns a mover's way to a goal. With a crowd it leads to the free squares alone.
func (f *Finder) WayTo(goal Goal, mover Mover) Way {
	if goal.Whole && mover.Crowd == nil && (mover.Gait == Fly || !f.Rough) {
		return Way{f, goal, nil}
	}
	ways, key := &f.ways, wayKey{goal, mover}
	if mover.Crowd != nil {
		ways = &f.waysRound
	}
	field := ways.find(key)
	if field == nil {
		field = ways.add(key)
		field.start(f.moveCosts(mover), goal, f, &f.astar)
	}
	return Way{f, goal, field}
}

// Cost returns the cost of the best route from a square.
func (w *Way) Cost(from grid.Point, limit Cost) Cost {
	if w.field != nil {
		return w.field.cost(from, limit)
	}
	radius := Cost(w.goal.Radius)
	steps := w.finder.Distance(Squares, from, w.goal.Center, min(limit+radius, Any))
	if steps == Never {
		return steps
	}
	return max(steps-radius, 0)
}

// Leads reports whether there is a route from a square.
func (w *Way) Leads(from grid.Point) bool {
	if w.field != nil {
		return w.Cost(from, Any) < Never
	}
	return w.finder.Connected(from, w.goal.Center)
}

// mayBeWithin reports, without a search, whether a square's cost could be within a limit.
func (w *Way) mayBeWithin(from grid.Point, limit Cost) bool {
	if w.field != nil {
		return w.field.cost(from, -1) <= limit
	}
	return w.finder.steps.mayBeWithin(w.finder.Map, from, w.goal.Center, limit.Moves()+w.goal.Radius)
}
