package route

import "github.com/skirmish/skirmish/internal/grid"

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

// holdsStart reports whether a mover is on a goal already. Even a jumper then pays nothing, as
// it need not land.
func (g *Goal) holdsStart(f *Finder, from grid.Point, mover *Mover) bool {
	return g.Rule.Allows(f, grid.Body{At: from, Size: max(mover.Size, 1)}, g.Place.Body)
}

// box returns a box that holds all within some steps of a mover's goal.
func (g *Goal) box(r *moveCosts, steps int) grid.Box {
	return grid.Around(g.Place.At, steps+g.radius(r)).Overlap(r.Box)
}

// radius returns the most columns or rows between the place and a mover on the goal.
func (g *Goal) radius(r *moveCosts) int { return g.Radius + g.Place.spread() + max(r.Size-1, 0) }

// isSmall reports whether a goal has so few squares that each may have a search of its own.
func (g *Goal) isSmall(mover *Mover) bool {
	return g.Place.isSquare() && g.Radius <= 1 && mover.Size <= 1
}

type wayKey struct {
	goal  Goal
	mover Mover
}

// costIsSteps reports whether the cost to a goal follows from the steps to its place.
func (f *Finder) costIsSteps(goal *Goal, mover *Mover) bool {
	return mover.Crowd == nil && goal.Whole && mover.Size <= 1 && f.paysOnlySteps(mover)
}

// searchFor returns the search toward a goal, which holds until the next call.
func (f *Finder) searchFor(goal *Goal, mover *Mover) *search {
	ways, most := &f.ways, mostRecent
	switch {
	case mover.Crowd != nil && goal.Rule != nil:
		ways = &f.waysToFree
	case mover.Crowd != nil:
		ways, most = &f.waysRound, mostRecentRound
	}
	key := wayKey{*goal, *mover}
	s := ways.find(goal.Place.At, key)
	if s == nil {
		s = ways.add(goal.Place.At, key, most)
		s.start(f.moveCosts(*mover), goal, f, &f.astar)
	}
	return s
}

// A way tells the cost from many squares to one goal.
type way struct {
	search *search  // nil until one is needed for the steps to the goal's place
	row    chartRow // of those, if the map has a chart
	short  Cost     // by which a route to the goal stops short of the search's own
}

// wayTo returns the way to a goal, which holds until the next call.
func (f *Finder) wayTo(goal *Goal, mover *Mover) way {
	if !f.costIsSteps(goal, mover) {
		return way{search: f.searchFor(goal, mover)}
	}
	w := way{search: f.steps.counts.find(goal.Place.At, goal.Place), short: Cost(goal.Steps)}
	if goal.Place.isSquare() {
		w.row = f.steps.row(f.Map, goal.Place.At, 8)
	}
	return w
}

func (w *way) cost(f *Finder, from grid.Point, goal *Goal, limit Cost) (cost Cost) {
	limit = min(limit+w.short, Any)
	switch {
	case w.row != nil:
		cost = w.row.steps(f.Cell(from))
	case w.search != nil:
		cost = w.search.cost(from, limit)
	default:
		cost = f.steps.count(f.Map, from, goal.Place, limit)
	}
	if cost >= Never {
		return Never
	}
	return max(cost-w.short, 0)
}

// mayBeWithin reports, without searching, whether a square's cost could be within a limit.
func (w *way) mayBeWithin(f *Finder, from grid.Point, goal *Goal, limit Cost) bool {
	if w.row != nil {
		return w.row.steps(f.Cell(from)) <= limit+w.short
	}
	if w.search != nil {
		return w.search.mayBeWithin(from, limit+w.short)
	}
	return Cost(f.OpenSteps(from, goal.Place.At)-2*goal.Place.spread()) <= limit+w.short
}

// CostTo returns the cost of a mover's best route from a square to a goal that has a rule. With a
// crowd, only the goal's free squares count.
func (f *Finder) CostTo(from grid.Point, goal *Goal, mover *Mover, limit Cost) (cost Cost) {
	if least := Cost(f.OpenSteps(from, goal.Place.At) - goal.Radius - 2*(goal.Place.spread()+max(mover.Size-1, 0))); least > limit {
		return least
	}
	mover = f.leaving(from, mover)
	switch last := &f.lastCost; {
	case last.from == from && last.key.goal.Place.At == goal.Place.At && last.key.goal == *goal && last.key.mover == *mover:
		return last.cost
	case f.costIsSteps(goal, mover):
		cost = (&way{short: Cost(goal.Steps)}).cost(f, from, goal, limit)
	case goal.holdsStart(f, from, mover):
	case limit < 1:
		return 1
	case mover.Crowd != nil && goal.isSmall(mover):
		cost = f.ownRoutes(from, mover).toNearest(goal, limit)
	default:
		cost = f.searchFor(goal, mover).cost(from, limit)
	}
	if cost <= limit {
		last := &f.lastCost
		last.key.goal = *goal
		last.key.mover = *mover
		last.from = from
		last.cost = cost
	}
	return cost
}

// lastCost is the last exact answer of CostTo. A turn asks again for that of the target it picks.
type lastCost struct {
	key  wayKey
	from grid.Point
	cost Cost
}

// Leads reports whether [Finder.CostTo] would find a route.
func (f *Finder) Leads(from grid.Point, goal *Goal, mover *Mover) bool {
	if f.costIsSteps(goal, mover) {
		return f.IsWithin(Range{}, grid.One(from), goal.Place)
	}
	return f.CostTo(from, goal, mover, Any) < Never
}
