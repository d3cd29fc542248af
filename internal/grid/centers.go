package grid

// centersSee reports whether the line between the centers of two floor squares,
// shifted a hair to the left or else to the right, touches nothing that stops sight.
func (m *Map) centersSee(a, b Point) bool {
	s, end := m.sectorToward(a, b)
	return s.isLineOpen(end, -1) || s.isLineOpen(end, 1)
}

// sectorToward returns a sector of a that holds the center of b, and that center.
func (m *Map) sectorToward(a, b Point) (sector, spot) {
	offset := m.Offset(a, b)
	for n := 0; ; n++ {
		s := m.sector(a, n)
		if end := s.spotOf(offset); -end.along <= end.across && end.across <= end.along {
			return s, end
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
		side := s.farSide(at, end, hair)
		next := s.Shift(p, s.forward[side])
		if s.Exits[s.Cell(p)]&ExitOf(next.Sub(p)) == 0 {
			return false
		}
		p, at = next, at.plus(s.strides[side])
	}
	return true
}

// farSide returns the stride by which that line leaves the square with a center.
func (o *outline) farSide(center, end spot, hair int64) (side int) {
	// The far corners are the near ones negated, so they run from right to left.
	for _, near := range o.corners[1:len(o.strides)] {
		if 2*(end.across*(center.along-near.along)-(center.across-near.across)*end.along)+hair > 0 {
			break
		}
		side++
	}
	return side
}
