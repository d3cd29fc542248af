package grid

import "slices"

// A ripple is a breadth-first search that marks an array, one ring of cells at a time.
// It is the quickest way to count steps over much of a map.
type ripple struct {
	m             *Map
	marks         []int32 // by cell; 0 where it has not been
	mark, perStep int32   // that of the outermost ring, and what each ring adds
	ring, next    []cell
	done          bool
}

func (r *ripple) start(m *Map, from cell, marks []int32, first, perStep int32) {
	if r.ring == nil {
		r.ring, r.next = make([]cell, 1024), make([]cell, 1024) // enough for most maps
	}
	*r = ripple{m, marks, first, perStep, append(r.ring[:0], from), r.next, false}
	marks[from] = first
}

// finish spreads as far as it can, and returns one of the farthest cells.
func (r *ripple) finish() cell {
	for !r.done {
		r.grow()
	}
	return r.ring[0]
}

// grow marks one more ring.
//
// Walls and marked cells fall too randomly for a processor to predict, so the loop does
// not branch on them. It takes all eight steps, a closed one leading back to where it
// began, and writes each cell to the next ring but counts only the new.
func (r *ripple) grow() {
	m, marks, mark := r.m, r.marks, r.mark+r.perStep
	next, n := slices.Grow(r.next[:0], len(steps)*len(r.ring)), 0
	next = next[:cap(next)]
	for _, c := range r.ring {
		exits := cell(m.exits[c])
		for _, offset := range &m.offsets {
			to := c + offset*(exits&1)
			exits >>= 1
			next[n] = to
			old := marks[to]
			if old == 0 {
				old, n = mark, n+1
			}
			marks[to] = old
		}
	}
	if r.next, r.done = next, n == 0; !r.done {
		r.ring, r.next, r.mark = next[:n], r.ring, mark
	}
}
