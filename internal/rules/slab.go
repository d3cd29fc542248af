package rules

// A Slab hands out many short lists from one allocation.
type Slab[T any] struct{ left []T }

// Take returns a list of n zero values.
func (s *Slab[T]) Take(n int) []T {
	if n > len(s.left) {
		s.left = make([]T, max(n, 64))
	}
	list := s.left[:n:n]
	s.left = s.left[n:]
	return list
}
