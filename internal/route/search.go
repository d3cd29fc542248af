package route

import "github.com/skirmish/skirmish/internal/grid"

// A search tells what it costs to get from any square to a goal. It is the one chooser of
// how. A field can answer anything. But where a cost is only the steps to a list of
// squares, a stepTable takes over once the map has landmarks, or the field has been slow.
type search struct {
	field   field
	table   stepTable
	byTable bool
}

func (s *search) start(rates moveCosts, goal *Goal, finder *Finder, scratch *astar) {
	s.field.start(rates, goal, finder, scratch)
	s.byTable = false
	switch {
	case rates.Crowd != nil || !rates.paysOnlySteps(&rates.Mover) || goal.Rule != nil && !s.field.listsByRule():
	case rates.index.landmarks.Load() == nil:
		s.field.budget = rates.searchBudget() / 3 // its visits take longer than a table's
	default:
		s.field.budget = goal.box(&rates, 0).Area() / 2 // about what it takes to list the goal's squares
	}
}

func (s *search) cost(from grid.Point, limit Cost) Cost {
	f := &s.field
	if !s.byTable {
		if least := Cost(f.openSteps(from)); least > limit {
			return least
		}
		marks := f.rates.index.landmarks.Load()
		if f.budget == unlimited || marks == nil || f.goal.Rule != nil {
			if cost := f.cost(from, limit); cost != gaveUp {
				return cost
			}
		}
		s.table.start(f.rates.Map, f.listEnds(), marks)
		s.byTable = true
	}
	return s.table.steps(f.rates.Cell(from), limit)
}

// mayBeWithin reports, without a search, whether a square's cost could be within a limit.
func (s *search) mayBeWithin(from grid.Point, limit Cost) bool {
	if s.byTable {
		return s.table.mayBeWithin(s.table.m.Cell(from), limit.Moves())
	}
	return Cost(s.field.openSteps(from)) <= limit && (s.field.budget != unlimited || s.field.cost(from, -1) <= limit)
}

func (s *search) drop() {
	s.field.drop()
	s.table.drop()
}

func (s *search) size() int { return s.field.size() + s.table.size() }
