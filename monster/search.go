package monster

import (
	"math/bits"
	"slices"
	"sync"
)

// A search is a breadth-first search that goes only as far as it is asked to,
// one ring of cells at a time. Starting it again costs what the last use
// reached, not the size of the grid.
type search struct {
	grid   *grid
	marks  []int32 // by cell: the steps to it plus 1, or unseen, or barred
	queue  []cell  // all that is reached, nearest first
	ring   int     // where the outermost ring starts in the queue
	radius int     // the steps to that ring
	bars   []cell
}

const (
	unseen = 0
	barred = -1
)

func (s *search) start(g *grid, from cell) {
	for _, c := range s.queue {
		s.marks[c] = unseen
	}
	for _, c := range s.bars {
		s.marks[c] = unseen
	}
	if len(s.marks) < len(g.exits) {
		s.marks = make([]int32, len(g.exits))
	}
	s.grid, s.queue, s.bars, s.ring, s.radius = g, append(s.queue[:0], from), s.bars[:0], 0, 0
	s.marks[from] = 1
}

// resume is start, unless that is where the search last started.
func (s *search) resume(g *grid, from cell) {
	if s.grid != g || s.queue[0] != from || len(s.bars) > 0 {
		s.start(g, from)
	}
}

// bar keeps a search that has just started out of a cell.
func (s *search) bar(c cell) {
	if s.marks[c] == unseen {
		s.marks[c] = barred
		s.bars = append(s.bars, c)
	}
}

// grow reaches one step farther, and returns the cells that it adds.
//
// Walls and seen cells fall too randomly for a processor to predict, so the loop
// does not branch on them. It takes all eight steps, a closed one leading back to
// where it began, and writes each cell to the queue but counts only the new.
func (s *search) grow() []cell {
	g, marks, mark := s.grid, s.marks, int32(s.radius+2)
	ring, end := s.queue[s.ring:], len(s.queue)
	queue, n := slices.Grow(s.queue, len(steps)*len(ring)), end
	queue = queue[:cap(queue)]
	for _, c := range ring {
		exits := cell(g.exits[c])
		for _, offset := range &g.offsets {
			next := c + offset*(exits&1)
			exits >>= 1
			queue[n] = next
			m := marks[next]
			if m == unseen {
				m, n = mark, n+1
			}
			marks[next] = m
		}
	}
	s.queue, s.ring = queue[:n], end
	s.radius++
	return queue[end:n]
}

func (s *search) canGrow(limit int) bool { return s.radius < limit && s.ring < len(s.queue) }

// within returns all that a search that has just started reaches in some steps.
func (s *search) within(limit int) []cell {
	for s.canGrow(limit) {
		s.grow()
	}
	return s.queue
}

// distance returns the steps to a cell, if they are at most limit.
func (s *search) distance(to cell, limit int) (steps int, ok bool) {
	for s.marks[to] == unseen && s.canGrow(limit) {
		s.grow()
	}
	if steps = int(s.marks[to]) - 1; steps < 0 || steps > limit {
		return 0, false
	}
	return steps, true
}

// path returns a shortest way to a cell that has been reached, without the start.
func (s *search) path(to cell) []Position {
	path := make([]Position, s.marks[to]-1)
	for i := len(path) - 1; i >= 0; i-- {
		path[i] = s.grid.position(to)
		to = s.stepBack(to)
	}
	return path
}

func (s *search) stepBack(c cell) cell {
	for exits := s.grid.exits[c]; ; exits &= exits - 1 {
		if back := c + s.grid.offsets[bits.TrailingZeros8(exits)]; s.marks[back] == s.marks[c]-1 {
			return back
		}
	}
}

// scratch is the working memory of one call. It is pooled, so that a short
// search allocates nothing the size of the map.
type scratch struct {
	fromActor, fromTarget, overTiles search

	prey, inside, tied []*figure
	cells              []cell
	options            []Choice
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func borrowScratch() *scratch { return scratchPool.Get().(*scratch) }
func (s *scratch) release()   { scratchPool.Put(s) }

// distance returns the fewest steps between two positions in the grid.
func (g *grid) distance(a, b Position) (steps int, ok bool) {
	s := borrowScratch()
	defer s.release()
	s.fromActor.start(g, g.cell(a))
	return s.fromActor.distance(g.cell(b), MaxSquares)
}
