package grid

import "math"

// A Goal is some squares near a center.
type Goal struct {
	Center Point
	// Squares says which squares count. If it is nil, the center alone does.
	Squares Set
	// Radius is the most steps from the center to any of them: over the floor or,
	// with ThroughWalls, were nothing in the way.
	Radius       int
	ThroughWalls bool
}

// A Field tells what it costs a mover to get from any square to a goal.
//
// It keeps a lower bound for each square, at first a guess from the map's shape.
// A question follows the bounds downhill, which in the open leads straight to the
// goal. Failing that, a search guided by them raises those that were too low. Either
// way the squares on the route become exact, so later questions end sooner.
//
// Guided searches can be slow, as when the goal is shut in. So once they have run
// for a while, a flood from the goal runs beside them. All questions together then
// never cost more than a few times what that flood alone would.
type Field struct {
	fare   fare
	goal   Goal
	center cell
	home   bool // whether a step onto the center costs one move, whatever is there

	known table[Cost] // a lower bound or, if negative, the complement of the exact cost
	marks *landmarks

	search   *Search
	budget   int // squares that may still be visited
	credit   int // squares that may be searched before the flood's next turn
	flood    *Flood
	flooding bool
	frontier Cost // the flood has visited all that costs less
}

// Start forgets all, and sets the goal. Fields may share a Search, unless one of
// them is asked from the Set of another.
func (f *Field) Start(m *Map, mover Mover, goal Goal, s *Search) {
	f.fare, f.goal, f.center, f.home = m.fare(mover), goal, m.cell(goal.Center), false
	f.known.reset()
	f.search, f.credit, f.flooding, f.marks = s, searchTurn+f.goalBox().Area(), false, nil
	f.budget = unlimited
}

// Drop lets go of the map and the goal, but keeps the field's own memory.
func (f *Field) Drop() {
	f.fare, f.goal, f.marks = fare{}, Goal{}, nil
	if f.flood != nil {
		f.flood.Drop()
	}
}

// A field with a budget has no flood. Once it is spent, Cost may return gaveUp.
const (
	unlimited      = math.MaxInt
	gaveUp    Cost = -1
)

func (f *Field) goalBox() Box { return Around(f.goal.Center, f.goal.Radius).Overlap(f.fare.Box) }

// Cost returns the cost of the best route from a square of the box to the goal, if that
// is at most limit. Otherwise it returns a lower bound that is more than limit,
// which is Never if there is sure to be no route.
func (f *Field) Cost(from Point, limit Cost) Cost {
	m := f.fare.Map
	c := m.cell(from)
	if !f.goal.ThroughWalls {
		if m.knownApart(c, f.center) {
			return Never
		}
		f.marks = m.survey.landmarks.Load()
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

func (f *Field) enter(c cell, p Point) Cost {
	if f.home && c == f.center {
		return f.fare.move
	}
	return f.fare.enter(c, p)
}

// end returns the cost of ending a route on a square: Never unless it is in the goal.
func (f *Field) end(c cell, p Point) Cost {
	switch {
	case f.home && c == f.center:
		return 0
	case f.goal.Squares == nil && c == f.center, f.goal.Squares != nil && f.fare.IsFloor(p) && f.goal.Squares.Has(p):
		return f.fare.land(c)
	}
	return Never
}

// openSteps returns the fewest steps to the goal, were nothing in the way.
func (f *Field) openSteps(p Point) int { return f.fare.OpenSteps(p, f.goal.Center) - f.goal.Radius }

// bound returns the least that a square's route can cost, and whether it does.
func (f *Field) bound(c cell, p Point) (bound Cost, exact bool) {
	known := f.known.get(c)
	if known < 0 {
		return ^known, true
	}
	steps := f.openSteps(p)
	if f.marks != nil {
		steps = max(steps, (*f.marks)[c].apart(&(*f.marks)[f.center])-f.goal.Radius)
	}
	if steps <= 0 && known == 0 {
		if f.end(c, p) == 0 {
			*f.known.at(c) = ^0
			return 0, true
		}
		known = f.fare.move
		*f.known.at(c) = known
	}
	guess := Cost(max(steps, 0)) * f.fare.move
	if f.flooding {
		if guess, exact = f.floodBound(c, p, guess); exact {
			return guess, true
		}
	}
	return max(known, guess), false
}

// descend tries to show that a square's bound is exact, by stepping to neighbours
// whose bounds are less by just the cost of the step until one is exact.
func (f *Field) descend(c cell, p Point, bound Cost) bool {
	m, trail := f.fare.Map, f.search.trail[:0]
	for exact := false; !exact; {
		trail = append(trail, entry{bound, c})
		f.search.trail = trail
		for exits := m.exits[c]; ; exits &= exits - 1 {
			if exits == 0 {
				return false
			}
			i := firstExit(exits)
			to, at := c+m.offsets[i], p.Add(steps[i])
			if Cost(f.openSteps(at)+1)*f.fare.move > bound {
				continue
			}
			if left := bound - f.enter(to, at); left >= 0 {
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
		*f.known.at(e.cell) = ^e.cost
	}
	return true
}

// Size returns about how many bytes the field holds.
func (f *Field) Size() int {
	if f.flood == nil {
		return f.known.size(8)
	}
	return f.known.size(8) + f.flood.Size()
}
