package route

import (
	"math"

	"github.com/skirmish/skirmish/internal/grid"
)

// A field tells what it costs a mover to get from any square to a goal.
//
// It keeps a lower bound for each square, at first a guess from the map's shape.
// A question follows the bounds downhill, which in the open leads straight to the
// goal. Failing that, a search guided by them raises those that were too low. Either
// way the squares on the route become exact, so later questions end sooner.
//
// Guided searches can be slow, as when the goal is shut in. So once they have run
// for a while, a flood from the goal runs beside them. All questions together then
// never cost more than a few times what that flood alone would.
type field struct {
	rates  moveCosts
	finder *Finder // for the goal's rule
	goal   Goal
	center grid.Cell
	hull   grid.Hull // holds every square on which the mover would meet the goal's place

	centerCostsOne bool // whether a step onto the center costs one move, whatever is there

	known grid.Table[Cost] // a lower bound or, if negative, the complement of the exact cost

	// See listEnds.
	ends   ends
	short  int
	listed bool

	search   *astar
	budget   int // squares that may still be visited
	credit   int // squares that may be searched before the flood's next turn
	flood    *flood
	flooding bool
	frontier Cost // the flood has visited all that costs less
}

// start forgets all, and sets the goal. Fields may share working memory, unless one of
// them is asked by the rule of another.
func (f *field) start(rates moveCosts, goal *Goal, finder *Finder, s *astar) {
	f.rates = rates
	f.finder = finder
	f.goal = *goal
	f.center = rates.Cell(goal.Place.At)
	f.centerCostsOne = false
	if goal.Rule != nil && rates.Size > 1 {
		f.hull = rates.Touched(goal.Place.hull(finder.Map), rates.Size) // the mover need not fit on the place
	} else {
		f.hull = goal.Place.hull(rates.Map)
	}
	f.known.Reset()
	f.ends.reset()
	f.short, f.listed = 0, false
	f.search = s
	f.credit = searchTurn + goal.box(&rates, 0).Area()
	f.flooding = false
	f.budget = unlimited
}

// drop lets go of the map and the goal, but keeps the field's own memory.
func (f *field) drop() {
	f.rates, f.goal, f.ends.marks = moveCosts{}, Goal{}, nil
	if f.flood != nil {
		f.flood.drop()
	}
}

// A field with a budget has no flood. Once it is spent, cost may return gaveUp.
const (
	unlimited      = math.MaxInt
	gaveUp    Cost = -1
)

// cost returns the cost of the best route from a square of the box to the goal.
func (f *field) cost(from grid.Point, limit Cost) Cost {
	m := f.rates.Map
	c := m.Cell(from)
	if marks := m.index.landmarks.Load(); (marks != nil && f.budget == unlimited || !f.listsByRule()) && f.listEnds() != nil {
		if f.ends.knownApart(m, c) {
			return Never
		}
		f.ends.use(marks)
	}
	switch bound, exact := f.bound(c, from); {
	case exact || bound > limit:
		return bound
	case f.budget < 0:
		return gaveUp
	case f.descend(c, from, bound):
		return bound
	default:
		return f.searchFrom(c, from, bound, limit)
	}
}

func (f *field) enter(c grid.Cell, p grid.Point) Cost {
	if f.centerCostsOne && c == f.center {
		return f.rates.move
	}
	return f.rates.enter(c, p)
}

// end returns the cost of ending a route on a square: Never unless it is in the goal.
func (f *field) end(c grid.Cell, p grid.Point) Cost {
	switch {
	case f.centerCostsOne && c == f.center:
		return 0
	case f.goal.has(f.finder, &f.rates, p):
		return f.rates.land(c)
	}
	return Never
}

// openSteps returns the fewest steps to the goal, were nothing in the way.
func (f *field) openSteps(p grid.Point) int {
	return f.rates.StepsTo(p, &f.hull) - f.goal.Radius
}

// bound returns the least that a square's route can cost, and whether it does.
func (f *field) bound(c grid.Cell, p grid.Point) (bound Cost, exact bool) {
	known := f.known.Get(c)
	if known < 0 {
		return ^known, true
	}
	steps := f.openSteps(p)
	if e := &f.ends; e.marks != nil {
		steps = max(steps, (*e.marks)[c].apart(&e.lo, &e.hi)-f.short)
	}
	if steps <= 0 && known == 0 {
		if f.end(c, p) == 0 {
			*f.known.At(c) = ^0
			return 0, true
		}
		known = f.rates.move
		*f.known.At(c) = known
	}
	guess := Cost(max(steps, 0)) * f.rates.move
	if f.flooding {
		guess, exact = f.floodBound(c, p, guess)
		if exact {
			return guess, true
		}
	}
	return max(known, guess), false
}

// descend tries to show that a square's bound is exact, by stepping to neighbours
// whose bounds are less by just the cost of the step until one is exact.
func (f *field) descend(c grid.Cell, p grid.Point, bound Cost) bool {
	m, trail := f.rates.Map, f.search.trail[:0]
	for exact := false; !exact; {
		trail = append(trail, entry{bound, c})
		f.search.trail = trail
		for exits := m.Exits[c]; ; exits &= exits - 1 {
			if exits == 0 {
				return false
			}
			i := grid.FirstExit(exits)
			to, at := c+m.Offsets[i], p.Add(grid.Steps[i])
			if Cost(f.openSteps(at)+1)*f.rates.move > bound {
				continue
			}
			if left := bound - f.enter(to, at) - f.rates.step(c, to); left >= 0 {
				if next, isExact := f.bound(to, at); next == left {
					c, p, bound, exact = to, at, left, isExact
					break
				}
			}
		}
	}
	if f.budget != unlimited {
		f.budget -= len(trail)
	}
	for _, e := range trail {
		*f.known.At(e.cell) = ^e.cost
	}
	return true
}

// size returns about how many bytes the field holds.
func (f *field) size() int {
	if f.flood == nil {
		return f.known.Size(8) + 4*cap(f.ends.cells)
	}
	return f.known.Size(8) + 4*cap(f.ends.cells) + f.flood.size()
}
