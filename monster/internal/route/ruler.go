package route

import "github.com/skirmish/skirmish/monster/internal/grid"

// A ruler counts the steps between the floor squares of one map. It keeps what it learns
// about the last few squares that it has measured to.
type ruler struct {
	counts recent[grid.Point, stepCount]
	astar  astar

	from   grid.Point // where the last measurement that had no count began
	misses int        // how many such in a row began there
}

func (r *ruler) reset() {
	r.misses = 0
	r.counts.reset((*stepCount).drop)
}

func (r *ruler) size() int { return r.astar.size() + r.counts.size((*stepCount).size) }

func (r *ruler) count(m *Map, a, b grid.Point, limit Cost) Cost {
	open := m.OpenSteps(a, b)
	if Cost(open) > limit || open <= 1 && (a == b || m.Adjacent(a, b)) {
		return Cost(open)
	}
	s := r.counts.find(b)
	if s == nil {
		if steps := m.moveCosts(Mover{}); steps.isOpenLine(a, b, open) {
			return Cost(open)
		}
		if m.knownApart(m.Cell(a), m.Cell(b)) {
			return Never
		}
		if a != r.from {
			r.from, r.misses = a, 0
		}
		if r.misses++; r.misses > mostRecent/4 {
			a, b = b, a // one count serves for the many that are measured from here
		}
		if s = r.counts.find(b); s == nil {
			s = r.counts.add(b)
			s.start(m, b, &r.astar)
		}
	}
	return s.steps(a, limit)
}

// mayBeWithin reports, without a search, whether a square of the map's box could be
// at most some steps from a floor square.
func (r *ruler) mayBeWithin(m *Map, a, b grid.Point, steps int) bool {
	if s := r.counts.find(b); s != nil && s.byTable {
		return s.table.mayBeWithin(m.Cell(a), steps)
	}
	return m.OpenSteps(a, b) <= steps
}

// A stepCount chooses the search for the steps to one square: a table if the map has
// landmarks, and if not a field until that has spent its budget.
type stepCount struct {
	field   field
	table   stepTable
	byTable bool
}

func (s *stepCount) start(m *Map, to grid.Point, scratch *astar) {
	marks := m.index.landmarks.Load()
	if s.byTable = marks != nil; s.byTable {
		s.table.start(m, m.Cell(to), marks)
		return
	}
	s.field.start(m.moveCosts(Mover{}), Goal{Center: to}, nil, scratch)
	s.field.budget = m.searchBudget() / 3 // its visits take longer
}

func (s *stepCount) steps(from grid.Point, limit Cost) Cost {
	if !s.byTable {
		if steps := s.field.cost(from, limit); steps != gaveUp {
			return steps
		}
		s.table.start(s.field.rates.Map, s.field.center, nil)
		s.byTable = true
	}
	return s.table.steps(s.table.m.Cell(from), limit)
}

func (s *stepCount) drop() {
	s.field.drop()
	s.table.drop()
}

func (s *stepCount) size() int { return s.field.size() + s.table.size() }

// shortLine is the longest line that it is quicker to walk than to remember.
const shortLine = 24

// isOpenLine reports whether heading straight for b gets there in the open steps, at one
// move each. It may miss a route that does.
func (r *moveCosts) isOpenLine(a, b grid.Point, open int) bool {
	if open > shortLine {
		return false
	}
	for c := r.Cell(a); open > 0; open-- {
		exits := r.Exits[c]
		straight := grid.ExitOf(grid.Point{X: sign(b.X - a.X), Y: sign(b.Y - a.Y)})
		if exits&straight != 0 {
			exits = straight
		}
		if exits != straight || r.Layout >= grid.Straight { // or else it is sure to be a step nearer
			for exits != 0 && r.OpenSteps(a.Add(grid.Steps[grid.FirstExit(exits)]), b) >= open {
				exits &= exits - 1
			}
		}
		if exits == 0 {
			return false
		}
		i := grid.FirstExit(exits)
		if a, c = a.Add(grid.Steps[i]), c+r.Offsets[i]; open > 1 && r.enter(c, a) != r.move {
			return false
		}
	}
	return true
}

func sign(n int) int { return min(max(n, -1), 1) }
