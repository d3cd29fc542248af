package route

import "github.com/skirmish/skirmish/internal/grid"

// An astar is the working memory of a field's A* search.
type astar struct {
	nodes grid.Table[node]
	queue queue
	trail []entry // squares that have been visited, with what was spent on the way
}

func (s *astar) size() int { return s.nodes.Size(32) + 16*cap(s.trail) }

type node struct {
	spent, enter, bound Cost // to get here, for the last step of that, and at least from here on
	from                grid.Cell
	exact, visited      bool
}

// How a field shares its work between searches and its flood, in squares.
const (
	searchTurn = 64
	floodTurn  = 32
)

// searchFrom is cost for a square whose bound is within the limit but not exact.
func (f *field) searchFrom(start grid.Cell, at grid.Point, bound, limit Cost) Cost {
	m, s := f.rates.Map, f.search
	s.nodes.Reset()
	s.queue.reset(bound)
	s.trail = s.trail[:0]
	*s.nodes.At(start) = node{enter: Never, bound: bound, from: start}
	s.queue.push(bound, start)
	defer f.noteWork(start)

	best, last := Never, start
	for bound = s.queue.least(); bound < best && bound <= limit; bound = s.queue.least() {
		c := s.queue.pop()
		n := s.nodes.At(c)
		if n.visited {
			continue
		}
		n.visited = true
		p, spent := m.Point(c), n.spent
		s.trail = append(s.trail, entry{spent, c})

		if f.rates.Gait == Jump && f.openSteps(p) <= 0 && spent+f.end(c, p) < best {
			best, last = spent+f.end(c, p), c // a hazard, which a longer jump may avoid
		}
		for exits := m.Exits[c]; exits != 0; exits &= exits - 1 {
			i := grid.FirstExit(exits)
			to := c + m.Offsets[i]
			n := s.nodes.At(to)
			if n.enter == 0 {
				at := p.Add(grid.Steps[i])
				n.spent, n.enter = Never, f.enter(to, at)
				if n.enter < Never {
					n.bound, n.exact = f.bound(to, at)
				}
			}
			onward := spent + n.enter + f.rates.step(c, to)
			if onward >= n.spent {
				continue
			}
			n.spent, n.from, n.visited = onward, c, false
			switch total := n.spent + n.bound; {
			case total >= best:
			case n.exact:
				best, last = total, to
			default:
				s.queue.push(total, to)
			}
		}

		if f.budget != unlimited {
			f.budget--
			if f.budget < 0 {
				return gaveUp
			}
		} else if f.credit--; f.credit < 0 {
			f.advanceFlood()
			if bound, exact := f.bound(start, at); exact || bound > limit {
				return bound
			}
		}
	}
	f.learn(min(bound, best))
	if best < Never && best <= bound {
		f.learnRoute(last, best)
	}
	return min(bound, best)
}

func (f *field) noteWork(start grid.Cell) {
	if m := f.rates.Map; m.Exits[f.center] != 0 && !m.knownApart(start, f.center) {
		start = f.center
	}
	f.rates.noteWork(len(f.search.trail), start)
}

// learn raises the bounds of the visited squares, given one for the search's start.
func (f *field) learn(bound Cost) {
	for _, e := range f.search.trail {
		known := f.known.At(e.cell)
		if bound == Never {
			*known = ^Never
		} else {
			*known = max(*known, bound-e.cost)
		}
	}
}

// learnRoute makes exact the squares of the best route, from its last one back.
func (f *field) learnRoute(c grid.Cell, total Cost) {
	for {
		n := f.search.nodes.At(c)
		*f.known.At(c) = ^(total - n.spent)
		if n.from == c {
			return
		}
		c = n.from
	}
}

// advanceFlood gives the flood its turn. The flood runs away from the goal, so what
// it finds for a square is the cost from there plus that of entering it.
func (f *field) advanceFlood() {
	m := f.rates.Map
	if !f.flooding {
		if f.flood == nil {
			f.flood = new(flood)
		}
		f.flood.reset(f.rates.reversed())
		for p := range f.goal.box(&f.rates, 0).All {
			if f.openSteps(p) > 0 {
				continue
			}
			if end := f.end(m.Cell(p), p); end < Never {
				f.flood.offer(m.Cell(p), end+f.enter(m.Cell(p), p))
			}
		}
	}
	for range floodTurn {
		f.flood.next()
	}
	f.flooding, f.frontier, f.credit = true, f.flood.queue.least(), searchTurn
}

// floodBound improves a guess at a square's moves with what the flood has found.
func (f *field) floodBound(c grid.Cell, p grid.Point, guess Cost) (bound Cost, exact bool) {
	enter := f.enter(c, p)
	switch found := f.flood.costs.Get(c) - 1; {
	case enter == Never:
		return guess, false // the flood will never come here
	case found >= 0 && found <= f.frontier:
		return found - enter, true
	case f.frontier == Never:
		return Never, true
	case f.rates.move == 1:
		guess += max(f.frontier.withMoves(0)-enter.withMoves(0), 0) // damage that it cannot avoid
	}
	return max(guess, f.frontier-enter), false
}
