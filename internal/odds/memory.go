package odds

import "github.com/skirmish/skirmish/internal/rules"

// A Memory serves one count after another, so that one of the usual size allocates little. It keeps no result.
type Memory struct {
	counter  Counter
	terms    [512]term
	lists    [2048]*table
	tables   [128]table
	outcomes [1024]rules.Outcome
}

// NewCounter is the function [NewCounter]. The last counter that it gave may not be used again.
func (m *Memory) NewCounter(limit int64) *Counter {
	c := &m.counter
	if len(c.byHash) > len(m.tables) {
		*c = Counter{}
	}
	c.reset(limit)
	c.terms.left = m.terms[:]
	c.lists.left = m.lists[:]
	c.tableSlab.left = m.tables[:]
	c.outcomeSlab.left = m.outcomes[:]
	return c
}

// emptied returns an empty map, in the memory of one that may be nil.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	clear(m)
	return m
}

// A slab hands out many short lists from one allocation. They may hold what was there before.
type slab[T any] struct {
	left []T
	size int // of its last allocation
}

func (s *slab[T]) take(n int) []T {
	if n > len(s.left) {
		s.size = min(2*s.size+8, 256)
		s.left = make([]T, max(n, s.size))
	}
	list := s.left[:n:n]
	s.left = s.left[n:]
	return list
}
