package grid

// CentersSee reports whether the line between the centers of two floor squares,
// shifted a hair to the left or else to the right, touches nothing that stops sight.
func (m *Map) CentersSee(a, b Point) bool {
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
		// The far corners are the near ones turned about, so they run from right to left.
		side := 0
		for ; side < len(s.strides)-1; side++ {
			corner := spot{at.across - s.corners[side+1].across, at.along - s.corners[side+1].along}
			if 2*(end.across*corner.along-corner.across*end.along)+hair > 0 {
				break
			}
		}
		next := s.Shift(p, s.forward[side])
		if s.exits[s.cell(p)]&exitOf(next.Sub(p)) == 0 {
			return false
		}
		p, at = next, at.plus(s.strides[side])
	}
	return true
}

// CentersVisible adds to a view each square within a radius of open steps that
// CentersSee finds from a floor square.
func (m *Map) CentersVisible(from Point, radius int, v *View) {
	for n := range m.sides() {
		s := m.sector(from, n)
		s.shine(1, spot{-1, 1}, spot{1, 1}, radius, v)
	}
}

// shine follows the light between two directions outward from a layer. Where a
// shadow splits it, the part to the left goes on by itself.
func (s *sector) shine(layer int, left, right spot, radius int, v *View) {
	for ; layer <= 2*radius && left.leftOf(right); layer++ {
		first, last := s.firstBeyond(layer, left, -s.half), s.firstBeyond(layer, right, s.half)-1
		for n := first; n <= last; n++ {
			p, center := s.square(layer, n), s.center(layer, n)
			inRange := s.OpenSteps(s.origin, p) <= radius
			if inRange && s.isClear(p) {
				if !center.leftOf(left) && !right.leftOf(center) {
					v.add(p)
				}
				continue
			}
			for side := range s.strides {
				from, to := center.plus(s.corners[side]), center.plus(s.corners[side+1])
				if from.leftOf(left) {
					from = left
				}
				if right.leftOf(to) {
					to = right
				}
				if !from.leftOf(to) {
					continue
				}
				open := inRange && s.isOpen(p, side)
				if open && !center.leftOf(from) && !to.leftOf(center) {
					v.add(p)
				}
				if !open || s.Ground(p).Opaque {
					s.shine(layer+1, left, from, radius, v)
					left = to
				}
			}
		}
	}
}
