package route

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// Routes are a mover's best routes from one square. A route costs the same in both
// directions but for its two ends, so one field toward that square serves.
type Routes struct {
	finder *Finder
	from   grid.Point
	back   field
}

// RoutesFrom returns a mover's routes from a floor square. They hold until the next call.
func (f *Finder) RoutesFrom(from grid.Point, mover Mover) *Routes {
	r := &f.routes
	r.finder, r.from = f, from
	r.back.start(f.moveCosts(mover), Square(from), f, &f.astar)
	r.back.centerCostsOne = true
	return r
}

func (r *Routes) drop() { r.back.drop() }

// To returns the cost of going to a floor square and stopping there.
func (r *Routes) To(p grid.Point, limit Cost) Cost {
	if p == r.from {
		return 0
	}
	rates := &r.back.rates
	last := rates.enter(rates.Cell(p), p) + rates.land(rates.Cell(p))
	if last >= Never {
		return Never
	}
	last -= rates.move
	open := rates.OpenSteps(p, r.from)
	if least := Cost(open)*rates.move + last; least > limit || rates.isOpenLine(p, r.from, open) {
		return least
	}
	return min(r.back.cost(p, limit-last)+last, Never)
}

// AppendPath appends the squares of the best route to p, without the start. There must
// be one. Going back from p, it takes among equals the first in the order of the exits.
func (r *Routes) AppendPath(path []grid.Point, p grid.Point) []grid.Point {
	if p == r.from {
		return path
	}
	rates, start := &r.back.rates, len(path)
	path = append(path, p)
	for left := r.back.cost(p, Any); !rates.Adjacent(p, r.from); path = append(path, p) {
		for exits := rates.ExitsOf(p); ; exits &= exits - 1 {
			before := p.Add(grid.Steps[grid.FirstExit(exits)])
			if Cost(rates.OpenSteps(before, r.from)+1)*rates.move > left {
				continue
			}
			if rest := left - rates.enter(rates.Cell(before), before); rest >= 0 && r.back.cost(before, rest) == rest {
				p, left = before, rest
				break
			}
		}
	}
	slices.Reverse(path[start:])
	return path
}
