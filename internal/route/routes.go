package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// Routes are a mover's best routes from one square. One field, which searches backward toward
// that square, serves for them all.
type Routes struct {
	finder  *Finder
	from    grid.Point
	rates   moveCosts
	back    field
	row     chartRow // of the steps to the start, or nil
	trail   []grid.Point
	started bool // whether back has been
}

// RoutesFrom returns a mover's routes from a floor square. They hold until the next call for
// another, or the next turn.
func (f *Finder) RoutesFrom(from grid.Point, mover Mover) *Routes {
	return f.routes.start(f, from, f.leaving(from, &mover))
}

// ownRoutes is RoutesFrom for the finder's own use. It leaves alone those that it has given out.
func (f *Finder) ownRoutes(from grid.Point, mover *Mover) *Routes {
	if f.routes.finder == nil || f.routes.are(from, mover) {
		return f.routes.start(f, from, mover)
	}
	return f.spareRoutes.start(f, from, mover)
}

func (r *Routes) are(from grid.Point, mover *Mover) bool {
	return r.finder != nil && r.from == from && r.rates.Mover == *mover
}

func (r *Routes) start(f *Finder, from grid.Point, mover *Mover) *Routes {
	if !r.are(from, mover) {
		r.finder = f
		r.from = from
		r.rates.set(f.Map, mover)
		r.rates.backward = true
		r.started = false
		r.row = nil
		if mover.Size <= 1 {
			r.row = f.steps.row(f.Map, from, 2)
		}
	}
	return r
}

func (r *Routes) drop() {
	if r.finder != nil {
		r.finder, r.rates = nil, moveCosts{}
	}
	if r.back.rates.Map != nil {
		r.back.drop()
	}
}

// backFrom returns the cost from a floor square to the start, if the last step costs one move.
func (r *Routes) backFrom(p grid.Point, limit Cost) Cost {
	if !r.started {
		start := Square(r.from)
		r.back.start(r.rates, &start, r.finder, &r.finder.astar)
		r.back.centerCostsOne, r.started = true, true
	}
	return r.back.cost(p, limit)
}

// To returns the cost of going to a floor square and stopping there.
func (r *Routes) To(p grid.Point, limit Cost) Cost {
	if p == r.from {
		return 0
	}
	rates := &r.rates
	last := rates.enter(rates.Cell(p), p) + rates.land(rates.Cell(p))
	if last >= Never {
		return Never
	}
	last -= rates.move
	open := rates.OpenSteps(p, r.from)
	if least := Cost(open)*rates.move + last; least > limit || (open <= shortLine || !r.started) && rates.isOpenLine(p, r.from, open, rates) {
		return least
	}
	if r.row != nil {
		if least := min(Cost(r.fewestSteps(p))*rates.move+last, Never); least > limit || r.isPlain(p) {
			return least
		}
	}
	return min(r.backFrom(p, limit-last)+last, Never)
}

// fewestSteps returns a lower bound on the steps to a floor square, which takes no search.
func (r *Routes) fewestSteps(p grid.Point) int {
	if r.row != nil {
		return int(r.row[r.rates.Cell(p)])
	}
	return r.rates.OpenSteps(p, r.from)
}

// ToOneOfFew is To for a square that is one of few to be asked about. If it is far off, it takes
// the search toward the square, which others who are bound there can share.
func (r *Routes) ToOneOfFew(p grid.Point, limit Cost) Cost {
	if open := r.rates.OpenSteps(p, r.from); open <= shortLine || Cost(open) > limit {
		return r.To(p, limit)
	}
	post := Square(p)
	return r.finder.searchFor(&post, &r.rates.Mover).cost(r.from, limit)
}

// toNearest returns the cost of the best route to any free square of a small goal.
func (r *Routes) toNearest(goal *Goal, limit Cost) Cost {
	least := Never
	for p := range (grid.Rings{Box: goal.box(&r.rates, 0), Center: r.from}).All {
		if !grid.Around(r.from, int(min(least, MostMoves))-1).Contains(p) {
			break
		}
		if goal.has(r.finder, &r.rates, p) {
			least = min(least, r.ToOneOfFew(p, min(limit, least-1)))
		}
	}
	return least
}

// backTo is backFrom, but needs no search where the way is plain.
func (r *Routes) backTo(p grid.Point, limit Cost) Cost {
	if open := r.rates.OpenSteps(p, r.from); !r.started && open <= shortLine && r.rates.isOpenLine(p, r.from, open, &r.rates) {
		return Cost(open) * r.rates.move
	}
	return r.backFrom(p, limit)
}

// AppendPath appends the squares of the best route to p, without the start. There must
// be one. Going back from p, it takes among equals the first in the order of the exits.
func (r *Routes) AppendPath(path []grid.Point, p grid.Point) []grid.Point {
	start := len(path)
	path, ok := r.appendPlainly(path, p)
	if ok {
		slices.Reverse(path[start:])
		return path
	}
	path = path[:start]
	for left := r.backTo(p, Any); p != r.from; {
		path = append(path, p)
		r.eachBefore(p, left, func(before grid.Point, rest Cost) bool {
			p, left = before, rest
			return false
		})
	}
	slices.Reverse(path[start:])
	return path
}

// isPlain reports whether appendPlainly finds the route to p.
func (r *Routes) isPlain(p grid.Point) (ok bool) {
	r.trail, ok = r.appendPlainly(r.trail[:0], p)
	return ok
}

// appendPlainly appends the route of AppendPath backward, without a search. It is not ok unless always taking the first
// exit that leads nearer to the start, at one move, gets there.
func (r *Routes) appendPlainly(path []grid.Point, p grid.Point) (_ []grid.Point, ok bool) {
	rates := &r.rates
	for open := r.fewestSteps(p); open > 0; open-- {
		path = append(path, p)
		c := rates.Cell(p)
		for exits := rates.Exits[c]; ; exits &= exits - 1 {
			if exits == 0 {
				return path, false
			}
			i := grid.FirstExit(exits)
			before, back := p.Add(grid.Steps[i]), c+rates.Offsets[i]
			if r.fewestSteps(before) < open && (open == 1 || rates.enter(back, before) == rates.move) && rates.step(c, back) == 0 {
				p = before
				break
			}
		}
	}
	return path, true
}

// eachBefore yields each square that comes just before p on a best route, with its backTo, given p's.
func (r *Routes) eachBefore(p grid.Point, left Cost, yield func(grid.Point, Cost) bool) {
	rates := &r.rates
	if rates.Adjacent(p, r.from) && left >= rates.step(rates.Cell(p), rates.Cell(r.from)) {
		yield(r.from, 0)
		return
	}
	for exits := rates.ExitsOf(p); exits != 0; exits &= exits - 1 {
		before := p.Add(grid.Steps[grid.FirstExit(exits)])
		if Cost(rates.OpenSteps(before, r.from)+1)*rates.move > left || before == r.from {
			continue
		}
		c := rates.Cell(before)
		if rest := left - rates.enter(c, before) - rates.step(rates.Cell(p), c); rest >= 0 && r.backTo(before, rest) == rest && !yield(before, rest) {
			return
		}
	}
}
