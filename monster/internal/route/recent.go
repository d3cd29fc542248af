package route

import "slices"

// recent keeps a value for each of the keys that were used last.
type recent[K comparable, V any] struct {
	keys   []K  // the latest first
	values []*V // in the same order, and then those that wait to be used again
}

const mostRecent = 24

// find returns the value for a key, or nil.
func (r *recent[K, V]) find(key K) *V {
	if i := slices.Index(r.keys, key); i >= 0 {
		return r.toFront(i, key)
	}
	return nil
}

// add returns the value for a new key. It may hold what another key left.
func (r *recent[K, V]) add(key K) *V {
	if len(r.keys) < mostRecent {
		r.keys = append(r.keys, key)
	}
	if len(r.values) < len(r.keys) {
		r.values = append(r.values, new(V))
	}
	return r.toFront(len(r.keys)-1, key)
}

func (r *recent[K, V]) toFront(i int, key K) *V {
	value := r.values[i]
	if i > 0 {
		copy(r.keys[1:], r.keys[:i])
		copy(r.values[1:], r.values[:i])
	}
	r.keys[0], r.values[0] = key, value
	return value
}

// reset forgets the keys. It keeps the values' own memory, and drop lets go of the rest.
func (r *recent[K, V]) reset(drop func(*V)) {
	for _, v := range r.values[:len(r.keys)] {
		drop(v)
	}
	clear(r.keys)
	r.keys = r.keys[:0]
}

func (r *recent[K, V]) size(sizeOf func(*V) int) (total int) {
	for _, v := range r.values {
		total += sizeOf(v)
	}
	return total
}
