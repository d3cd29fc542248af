package grid

// centersSee reports whether the line between the centers of two floor squares,
// shifted a hair to the left or else to the right, touches nothing that stops sight.
func (m *Map) centersSee(a, b Point) bool {
	offset := m.Offset(a, b)
	for n := 0; ; n++ {
		s := m.sector(a, n)
		if end := s.spotOf(offset); -end.along <= end.across && end.across <= end.along {
			return s.isLineOpen(end, -1) || s.isLineOpen(end, 1)
		}
	}
}

// isLineOpen follows the line from the origin to a center, a hair to one side.
func (s *sector) isLineOpen(end spot, hair int64) bool {
	p := s.origin
	for at := (spot{}); at != end; {
		if p != s.origin && s.Ground(p).Opaque {
			return false
		}
		// The far corners are the near ones negated, so they run from right to left.
		side := 0
		for ; side < len(s.strides)-1; side++ {
			corner := spot{at.across - s.corners[side+1].across, at.along - s.corners[side+1].along}
			if 2*(end.across*corner.along-corner.across*end.along)+hair > 0 {
				break
			}
		}
		next := s.Shift(p, s.forward[side])
		if s.Exits[s.Cell(p)]&ExitOf(next.Sub(p)) == 0 {
			return false
		}
		p, at = next, at.plus(s.strides[side])
	}
	return true
}
