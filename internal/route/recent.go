package route

import "github.com/skirmish/skirmish/internal/grid"

// recent keeps a value for each of the keys that were used last. Each key has a square, which
// tells most of them apart at a glance.
type recent[K comparable, V any] struct {
	squares []grid.Point
	entries []*recentEntry[K, V] // by squares, and then those that wait to be used again
	clock   uint64
}

type recentEntry[K comparable, V any] struct {
	key   K
	used  uint64
	value V
}

// find returns the value for a key, or nil.
func (r *recent[K, V]) find(square grid.Point, key K) *V {
	for i, s := range r.squares {
		if s == square && r.entries[i].key == key {
			r.clock++
			r.entries[i].used = r.clock
			return &r.entries[i].value
		}
	}
	return nil
}

// add returns the value for a new key, and keeps at most so many. It may hold what another left.
func (r *recent[K, V]) add(square grid.Point, key K, most int) *V {
	i := len(r.squares)
	if i < most {
		r.squares = append(r.squares, square)
	} else {
		i = 0
		for j, e := range r.entries[:len(r.squares)] {
			if e.used < r.entries[i].used {
				i = j
			}
		}
	}
	if i == len(r.entries) {
		r.entries = append(r.entries, new(recentEntry[K, V]))
	}
	r.clock++
	r.squares[i], r.entries[i].key, r.entries[i].used = square, key, r.clock
	return &r.entries[i].value
}

// reset forgets the keys. It keeps the values' own memory, and drop lets go of the rest.
func (r *recent[K, V]) reset(drop func(*V)) {
	var none K
	for _, e := range r.entries[:len(r.squares)] {
		drop(&e.value)
		e.key = none
	}
	r.squares = r.squares[:0]
}

func (r *recent[K, V]) size(sizeOf func(*V) int) (total int) {
	for _, e := range r.entries {
		total += sizeOf(&e.value)
	}
	return total
}

// How many searches are kept of each sort. A flanker's may be to any post of any hero.
const (
	mostRecent      = 24
	mostRecentRound = 64
)
