package grid

import "math/bits"

// A chart holds what is known of the steps from every square to one. It is what a
// [Field] is, cut down for speed to the commonest question, and with a plain array in
// place of pages. It follows landmarks until that has taken about as long as a ripple
// would, and then starts one.
type chart struct {
	m     *Map
	to    cell
	known []int32 // by cell: 0, or a lower bound as given by atLeast, plus 1 if it is exact

	marks   landmarks // nil once the ripple has started
	touched []cell    // where known is not 0, until then
	budget  int       // squares that may be visited until then
	bars    Set       // may be nil; only follow heeds them

	ripple  ripple
	rippled bool
}

func atLeast(steps int) int32 { return int32(steps+1) << 1 }
func stepsOf(known int32) int { return int(known>>1) - 1 }

// searchBudget returns how many squares a chart tries in the time that a ripple takes
// over a good part of the map.
func (m *Map) searchBudget() int { return len(m.exits) / 6 }

// start empties the chart and sets its square. With no landmarks it ripples at once.
func (h *chart) start(m *Map, to cell, marks *landmarks) {
	if h.rippled {
		clear(h.ripple.marks)
	}
	for _, c := range h.touched {
		h.known[c] = 0
	}
	if len(h.known) < len(m.exits) {
		h.known, h.touched = make([]int32, len(m.exits)), make([]cell, 0, 1024)
	}
	h.m, h.to, h.marks, h.touched, h.rippled = m, to, nil, h.touched[:0], marks == nil
	if h.rippled {
		h.ripple.start(m, to, h.known[:len(m.exits)], atLeast(0)+1, 2)
		return
	}
	h.marks, h.budget = *marks, m.searchBudget()
	h.known[to], h.touched = atLeast(0)+1, append(h.touched, to)
}

func (h *chart) drop() { h.m, h.marks, h.bars, h.ripple.m = nil, nil, nil, nil }

func (h *chart) size() int { return 4 * (len(h.known) + cap(h.touched)) }

// steps returns the steps from a floor square, or else a bound as [Field.Cost] does.
func (h *chart) steps(from cell, limit Cost) Cost {
	if h.known[from] == 0 && h.m.knownApart(from, h.to) {
		return Never
	}
	if !h.rippled {
		if steps := h.follow(from, limit); steps != gaveUp {
			return steps
		}
		h.start(h.m, h.to, nil)
	}
	for h.known[from] == 0 {
		if h.ripple.done {
			return Never
		}
		if beyond := Cost(stepsOf(h.ripple.mark) + 1); beyond > limit {
			return beyond
		}
		h.ripple.grow()
	}
	return Cost(stepsOf(h.known[from]))
}

// follow is steps by the landmarks alone. Once the budget is spent it gives up for good.
func (h *chart) follow(from cell, limit Cost) Cost {
	for h.budget >= 0 {
		known := max(h.known[from], atLeast(h.marks[from].apart(&h.marks[h.to])))
		if known&1 != 0 || Cost(stepsOf(known)) > limit {
			return Cost(stepsOf(known))
		}
		h.try(from, known, 0)
	}
	return gaveUp
}

// mayBeWithin reports whether what is known allows a route of at most some steps.
func (h *chart) mayBeWithin(from cell, steps int) bool {
	known := h.known[from]
	if !h.rippled {
		return stepsOf(known) <= steps && h.marks[from].within(&h.marks[h.to], steps)
	}
	if known == 0 {
		return !h.ripple.done && stepsOf(h.ripple.mark) < steps
	}
	return stepsOf(known) <= steps
}

func (h *chart) isBarred(c cell) bool { return h.bars != nil && h.bars.Has(h.m.point(c)) }

// try looks, depth first, for a route from a square that is no longer than a bound
// which is known to hold. It makes the square exact if there is one, and raises its
// bound if not, so no dead end is tried twice for the same length. It tries first the
// heading that it came by.
func (h *chart) try(c cell, bound int32, heading int) bool {
	if h.budget--; h.budget < 0 {
		return false
	}
	if h.known[c] == 0 {
		h.touched = append(h.touched, c)
	}
	h.known[c] = bound
	to, left := &h.marks[h.to], stepsOf(bound)-1
	for exits := bits.RotateLeft8(h.m.exits[c], -heading); exits != 0; exits &= exits - 1 {
		i := (firstExit(exits) + heading) & 7
		next := c + h.m.offsets[i]
		known := h.known[next]
		if known < bound && (known&1 != 0 || h.marks[next].within(to, left) && !h.isBarred(next) && h.try(next, bound-2, i)) {
			h.known[c] = bound + 1
			return true
		}
	}
	h.known[c] = bound + 2
	return false
}
