package grid

import "slices"

// Recent keeps a value for each of the keys that were used last.
type Recent[K comparable, V any] struct {
	keys   []K  // the latest first
	values []*V // in the same order, and then those that wait to be used again
}

// MostRecent is the number of values that a Recent keeps.
const MostRecent = 24

// Reset forgets the keys, but keeps the values' memory.
func (r *Recent[K, V]) Reset() { r.keys = r.keys[:0] }

// Has reports whether a key has a value.
func (r *Recent[K, V]) Has(key K) bool { return slices.Contains(r.keys, key) }

// Latest returns the value for a key if that was the last one used, or else nil.
func (r *Recent[K, V]) Latest(key K) *V {
	if len(r.keys) == 0 || r.keys[0] != key {
		return nil
	}
	return r.values[0]
}

// Get returns the value for a key. If it is new it may hold what another key left.
func (r *Recent[K, V]) Get(key K) (value *V, isNew bool) {
	i := slices.Index(r.keys, key)
	if isNew = i < 0; isNew {
		if len(r.keys) < MostRecent {
			r.keys = append(r.keys, key)
		}
		if i = len(r.keys) - 1; i == len(r.values) {
			r.values = append(r.values, new(V))
		}
	}
	value = r.values[i]
	if i > 0 {
		copy(r.keys[1:], r.keys[:i])
		copy(r.values[1:], r.values[:i])
	}
	r.keys[0], r.values[0] = key, value
	return value, isNew
}

// All returns the values that hold memory.
func (r *Recent[K, V]) All() []*V { return r.values }
