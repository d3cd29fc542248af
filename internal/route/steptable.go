package route

import (
	"math/bits"

	"github.com/skirmish/skirmish/internal/grid"
)

// A stepTable holds what is known of the steps from every square to some ends. It is a field
// cut down for speed to the commonest question, with a plain array in place of pages. It
// follows landmarks until that has taken about as long as a breadth-first search would,
// and then starts one.
type stepTable struct {
	m     *Map
	to    *ends
	known []int32 // by cell: 0, or a lower bound as given by atLeast, plus 1 if it is exact

	marks   landmarks   // nil once the bfs has started
	touched []grid.Cell // where known is not 0, until then
	budget  int         // squares that may be visited until then

	bfs   bfs
	byBFS bool
}

func atLeast(steps int) int32 { return int32(steps+1) << 1 }
func stepsOf(known int32) int { return int(known>>1) - 1 }

// searchBudget returns how many squares a stepTable tries in the time that a bfs takes
// over a good part of the map.
func (m *Map) searchBudget() int { return len(m.Exits) / 6 }

// start empties the stepTable and sets its ends. With no landmarks it goes breadth first at once.
func (t *stepTable) start(m *Map, to *ends, marks *landmarks) {
	if t.byBFS {
		clear(t.bfs.marks)
	}
	for _, c := range t.touched {
		t.known[c] = 0
	}
	if len(t.known) < len(m.Exits) {
		t.known = make([]int32, len(m.Exits))
		t.touched = make([]grid.Cell, 0, 1024)
	}
	t.m, t.to, t.marks, t.touched, t.byBFS = m, to, nil, t.touched[:0], marks == nil
	if t.byBFS {
		t.bfs.start(m, to.cells, t.known[:len(m.Exits)], atLeast(0)+1, 2)
		return
	}
	t.marks, t.budget = *marks, m.searchBudget()
	to.use(marks)
	for _, c := range to.cells {
		t.known[c], t.touched = atLeast(0)+1, append(t.touched, c)
	}
}

func (t *stepTable) drop() { t.m, t.marks, t.bfs.m = nil, nil, nil }

func (t *stepTable) size() int { return 4 * (len(t.known) + cap(t.touched)) }

// steps returns the steps from a floor square.
func (t *stepTable) steps(from grid.Cell, limit Cost) Cost {
	if t.known[from] == 0 && t.to.knownApart(t.m, from) {
		return Never
	}
	if !t.byBFS {
		if steps := t.follow(from, limit); steps != gaveUp {
			return steps
		}
		t.m.noteWork(t.m.searchBudget(), t.to.cells[0]) // landmarks from before an edit may have led it astray
		t.start(t.m, t.to, nil)
	}
	for t.known[from] == 0 {
		if t.bfs.done {
			return Never
		}
		if beyond := Cost(stepsOf(t.bfs.mark) + 1); beyond > limit {
			return beyond
		}
		t.bfs.grow()
	}
	return Cost(stepsOf(t.known[from]))
}

// follow is steps by the landmarks alone. Once the budget is spent it gives up for good.
func (t *stepTable) follow(from grid.Cell, limit Cost) Cost {
	for t.budget >= 0 {
		known := max(t.known[from], atLeast(t.marks[from].apart(&t.to.lo, &t.to.hi)))
		if known&1 != 0 || Cost(stepsOf(known)) > limit {
			return Cost(stepsOf(known))
		}
		t.try(from, known, 0)
	}
	return gaveUp
}

// mayBeWithin reports whether what is known allows a route of at most some steps.
func (t *stepTable) mayBeWithin(from grid.Cell, steps int) bool {
	known := t.known[from]
	if !t.byBFS {
		return stepsOf(known) <= steps && t.marks[from].within(&t.to.lo, &t.to.hi, steps)
	}
	if known == 0 {
		return !t.bfs.done && stepsOf(t.bfs.mark) < steps
	}
	return stepsOf(known) <= steps
}

// try looks, depth first, for a route from a square that is no longer than a bound
// which is known to hold. It makes the square exact if there is one, and raises its
// bound if not, so no dead end is tried twice for the same length. It tries first the
// heading that it came by.
func (t *stepTable) try(c grid.Cell, bound int32, heading int) bool {
	t.budget--
	if t.budget < 0 {
		return false
	}
	if t.known[c] == 0 {
		t.touched = append(t.touched, c)
	}
	t.known[c] = bound
	to, left := t.to, stepsOf(bound)-1
	for exits := bits.RotateLeft8(t.m.Exits[c], -heading); exits != 0; exits &= exits - 1 {
		i := (grid.FirstExit(exits) + heading) & 7
		next := c + t.m.Offsets[i]
		known := t.known[next]
		if known < bound && (known&1 != 0 || t.marks[next].within(&to.lo, &to.hi, left) && t.try(next, bound-2, i)) {
			t.known[c] = bound + 1
			return true
		}
	}
	t.known[c] = bound + 2
	return false
}
