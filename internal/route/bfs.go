package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// A bfs is a breadth-first search that marks an array, one ring of cells at a time.
// It is the quickest way to count steps over much of a map.
type bfs struct {
	m             *Map
	marks         []int32 // by cell; 0 where it has not been
	mark, perStep int32   // that of the outermost ring, and what each ring adds
	ring, next    []grid.Cell
	done          bool
}

func (b *bfs) start(m *Map, from []grid.Cell, marks []int32, first, perStep int32) {
	if b.ring == nil {
		b.ring, b.next = make([]grid.Cell, 1024), make([]grid.Cell, 1024) // enough for most maps
	}
	*b = bfs{m, marks, first, perStep, append(b.ring[:0], from...), b.next, false}
	for _, c := range from {
		marks[c] = first
	}
}

// finish spreads as far as it can.
func (b *bfs) finish() {
	for !b.done {
		b.grow()
	}
}

// grow marks one more ring.
//
// Walls and marked cells fall too randomly for a processor to predict, so the loop does
// not branch on them. It takes all eight steps, a closed one leading back to where it
// began, and writes each cell to the next ring but counts only the new.
func (b *bfs) grow() {
	m, marks, mark := b.m, b.marks, b.mark+b.perStep
	next := slices.Grow(b.next[:0], len(grid.Steps)*len(b.ring))
	n := 0
	next = next[:cap(next)]
	for _, c := range b.ring {
		exits := grid.Cell(m.Exits[c])
		for _, offset := range &m.Offsets {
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
	b.next, b.done = next, n == 0
	if !b.done {
		b.ring, b.next, b.mark = next[:n], b.ring, mark
	}
}
