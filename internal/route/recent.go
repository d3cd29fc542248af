package route

import "github.com/skirmish/skirmish/internal/grid"

// recent keeps a value for each of some keys that were used of late. It is a hash table by a square
// that each key has, and makes room by the clock algorithm.
type recent[K comparable, V any] struct {
	buckets [16][16]*recentEntry[K, V]
	entries []*recentEntry[K, V] // past count, they wait to be used again
	count   int
	hand    int
}

type recentEntry[K comparable, V any] struct {
	square grid.Point
	next   *recentEntry[K, V]
	isUsed bool // since the hand last passed
	key    K
	value  V
}

func (r *recent[K, V]) bucket(square grid.Point) **recentEntry[K, V] {
	return &r.buckets[square.Y&15][square.X&15]
}

// find returns the value for a key, or nil.
func (r *recent[K, V]) find(square grid.Point, key K) *V {
	for e := *r.bucket(square); e != nil; e = e.next {
		if e.square == square && e.key == key {
			e.isUsed = true
			return &e.value
		}
	}
	return nil
}

// add returns the value for a new key, and keeps at most so many. It may hold what another left.
func (r *recent[K, V]) add(square grid.Point, key K, most int) *V {
	var e *recentEntry[K, V]
	if r.count < most {
		if r.count == len(r.entries) {
			r.entries = append(r.entries, new(recentEntry[K, V]))
		}
		e, r.count = r.entries[r.count], r.count+1
	} else {
		e = r.evict()
	}
	bucket := r.bucket(square)
	e.square, e.key, e.isUsed, e.next, *bucket = square, key, true, *bucket, e
	return &e.value
}

func (r *recent[K, V]) evict() *recentEntry[K, V] {
	for {
		r.hand = (r.hand + 1) % r.count
		e := r.entries[r.hand]
		if !e.isUsed {
			link := r.bucket(e.square)
			for *link != e {
				link = &(*link).next
			}
			*link = e.next
			return e
		}
		e.isUsed = false
	}
}

// reset forgets the keys. It keeps the values' own memory, and drop lets go of the rest.
func (r *recent[K, V]) reset(drop func(*V)) {
	var none K
	for _, e := range r.entries[:r.count] {
		drop(&e.value)
		e.key, *r.bucket(e.square) = none, nil
	}
	r.count = 0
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

// mostFor returns how many step counts or views are kept, at some bits a square. Big bodies want
// one for each of their squares, and get up to most if the map is small enough.
func (m *Map) mostFor(bits, most int) int {
	return min(max(1<<28/bits/len(m.Exits), mostRecent), most)
}
