package route

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/grid"
)

// A stepCounter counts the steps between the floor squares of one map. It keeps what it learns
// about the last few places that it has measured to.
type stepCounter struct {
	counts recent[Place, search]
	astar  astar

	chart chart   // of the map; nil until a row is needed
	asked []uint8 // by cell, the questions that its row of the chart would have answered
	bfs   bfs
}

func (r *stepCounter) reset() {
	r.counts.reset((*search).drop)
	r.chart, r.bfs.m = nil, nil
}

func (r *stepCounter) size() int { return r.astar.size() + r.counts.size((*search).size) }

func (r *stepCounter) count(m *Map, a grid.Point, to Place, limit Cost) Cost {
	if r.chart != nil && to.isSquare() {
		if row := r.chart[m.Cell(to.At)].Load(); row != nil {
			return row.steps(m.Cell(a))
		}
	}
	b := to.At
	if to.Size > 1 && to.Patch == nil {
		b = m.Layout.Nearest(to.Body, grid.One(a))
	}
	open := m.OpenSteps(a, b)
	if to.Patch == nil && (Cost(open) > limit || open <= 1 && (a == b || m.Adjacent(a, b))) {
		return Cost(open)
	}
	if to.isSquare() {
		r.row(m, b, 1)
	}
	s := r.counts.find(to.At, to)
	if s == nil && to.Patch == nil {
		if open <= shortLine && m.isOpenLine(a, b, open, nil) {
			return Cost(open)
		}
		if m.knownApart(m.Cell(a), m.Cell(b)) {
			return Never
		}
	}
	if s == nil {
		if least := Cost(open - 2*to.spread()); least > limit {
			return least
		}
		s = r.counts.add(to.At, to, mostRecent)
		s.start(m.moveCosts(Mover{}), &Goal{Place: to}, nil, &r.astar)
	}
	return s.cost(a, limit)
}

// shortLine is the longest line that it is quicker to walk than to remember.
const shortLine = 24

// isOpenLine reports whether heading straight for b gets there in the open steps, at one
// move each by some costs, unless those are nil. It may miss a route that does.
func (m *Map) isOpenLine(a, b grid.Point, open int, rates *moveCosts) bool {
	for c := m.Cell(a); open > 0; {
		i, length := m.heading(m.Exits[c], a, b, open)
		if length == 0 {
			return false
		}
		for step, offset := grid.Steps[i], m.Offsets[i]; length > 0 && m.Exits[c]&(1<<i) != 0; length-- {
			a = a.Add(step)
			open--
			if rates != nil && (open > 0 && rates.enter(c+offset, a) != rates.move || rates.step(c, c+offset) != 0) {
				return false
			}
			c += offset
		}
	}
	return true
}

// heading returns one of some exits that leads from a to a square nearer to b, and for how many steps
// it is sure to go on doing so. That is 0 if none does.
func (m *Map) heading(exits uint8, a, b grid.Point, open int) (exit, length int) {
	d := b.Sub(a)
	if straight := grid.ExitOf(grid.Point{X: sign(d.X), Y: sign(d.Y)}); exits&straight != 0 {
		if m.Layout < grid.Straight {
			return grid.FirstExit(straight), cmp.Or(min(max(d.X, -d.X), max(d.Y, -d.Y)), open)
		}
		exits = straight
	}
	for ; exits != 0; exits &= exits - 1 {
		if m.OpenSteps(a.Add(grid.Steps[grid.FirstExit(exits)]), b) < open {
			return grid.FirstExit(exits), 1
		}
	}
	return 0, 0
}

func sign(n int) int { return min(max(n, -1), 1) }
