package grid

import "math/bits"

// A chart holds what is known of the steps from every square to one. It is what a
// [Field] is, cut down for speed to the commonest question, and with a plain array in
// place of pages.
type chart struct {
	m       *Map
	to      cell
	marks   landmarks
	known   []int32 // by cell: 0, or a lower bound as given by atLeast, plus 1 if it is exact
	touched []cell  // where that is not 0, unless the chart is full
	full    bool    // whether every square that has a route is exact
	budget  int     // squares that may be visited before it is quicker to fill the chart
}

func atLeast(steps int) int32 { return int32(steps+1) << 1 }
func stepsOf(known int32) int { return int(known>>1) - 1 }

// start empties the chart and sets its square.
func (h *chart) start(m *Map, to cell) {
	h.wipe()
	if len(h.known) < len(m.exits) {
		h.known = make([]int32, len(m.exits))
	}
	h.m, h.to, h.marks, h.budget = m, to, nil, len(m.exits)/6
	if marks := m.survey.landmarks.Load(); marks != nil {
		h.marks = *marks
	}
	h.known[to], h.touched = atLeast(0)+1, append(h.touched, to)
}

func (h *chart) wipe() {
	if h.full {
		clear(h.known)
	}
	for _, c := range h.touched {
		h.known[c] = 0
	}
	h.touched, h.full = h.touched[:0], false
}

// fill makes every square exact.
func (h *chart) fill() {
	h.wipe()
	h.touched, h.full = h.m.spread(h.to, h.known, atLeast(0)+1, 2, h.touched)[:0], true
}

// steps returns the steps from a floor square, or else a bound as [Field.Cost] does.
// The chart must be full or have landmarks.
func (h *chart) steps(from cell, limit Cost) Cost {
	for !h.full && !h.m.knownApart(from, h.to) {
		known := max(h.known[from], atLeast(h.marks[from].apart(&h.marks[h.to])))
		if known&1 != 0 || Cost(stepsOf(known)) > limit {
			return Cost(stepsOf(known))
		}
		if h.try(from, known, 0); h.budget < 0 {
			h.fill()
		}
	}
	if h.known[from] == 0 {
		return Never
	}
	return Cost(stepsOf(h.known[from]))
}

// mayBeWithin reports whether what is known allows a route of at most some steps.
func (h *chart) mayBeWithin(from cell, steps int) bool {
	return stepsOf(h.known[from]) <= steps && (h.full || h.marks[from].within(&h.marks[h.to], steps))
}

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
		if known < bound && (known&1 != 0 || h.marks[next].within(to, left) && h.try(next, bound-2, i)) {
			h.known[c] = bound + 1
			return true
		}
	}
	h.known[c] = bound + 2
	return false
}
