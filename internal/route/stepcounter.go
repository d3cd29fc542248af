package route

import "github.com/skirmish/skirmish/internal/grid"

// A stepCounter counts the steps between the floor squares of one map. It keeps what it learns
// about the last few places that it has measured to.
type stepCounter struct {
	counts recent[Place, search]
	astar  astar
}

func (r *stepCounter) reset() { r.counts.reset((*search).drop) }

func (r *stepCounter) size() int { return r.astar.size() + r.counts.size((*search).size) }

func (r *stepCounter) count(m *Map, a grid.Point, to Place, limit Cost) Cost {
	b := to.At
	if to.Size > 1 && to.Patch == nil {
		b = m.Layout.Nearest(to.Body, grid.One(a))
	}
	open := m.OpenSteps(a, b)
	if to.Patch == nil && (Cost(open) > limit || open <= 1 && (a == b || m.Adjacent(a, b))) {
		return Cost(open)
	}
	s := r.counts.find(to.At, to)
	if s == nil && to.Patch == nil {
		if m.isOpenLine(a, b, open, nil) {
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
	if open > shortLine {
		return false
	}
	for c := m.Cell(a); open > 0; open-- {
		exits := m.Exits[c]
		straight := grid.ExitOf(grid.Point{X: sign(b.X - a.X), Y: sign(b.Y - a.Y)})
		if exits&straight != 0 {
			exits = straight
		}
		if exits != straight || m.Layout >= grid.Straight { // or else it is sure to be a step nearer
			for exits != 0 && m.OpenSteps(a.Add(grid.Steps[grid.FirstExit(exits)]), b) >= open {
				exits &= exits - 1
			}
		}
		if exits == 0 {
			return false
		}
		i := grid.FirstExit(exits)
		a = a.Add(grid.Steps[i])
		next := c + m.Offsets[i]
		if rates != nil && (open > 1 && rates.enter(next, a) != rates.move || rates.step(c, next) != 0) {
			return false
		}
		c = next
	}
	return true
}

func sign(n int) int { return min(max(n, -1), 1) }
