package grid

import "slices"

// Line returns the squares from a to b, both among them, along the line between their
// centers. If centersSee finds that line open, each is adjacent to the one before.
func (m *Map) Line(a, b Point) []Point {
	if a.Compare(b) > 0 {
		line := m.Line(b, a)
		slices.Reverse(line)
		return line
	}
	s, end := m.sectorToward(a, b)
	hair, open := int64(-1), false
	if m.IsFloor(a) {
		open = s.isLineOpen(end, hair)
		if !open && s.isLineOpen(end, -hair) {
			hair, open = -hair, true
		}
	}

	// The line clips the corners of some squares. A step past one leaves it out, which
	// on open floor gives Bresenham's line.
	steps := m.OpenSteps(a, b)
	line, clipped := append(make([]Point, 0, steps+1), a), false
	for p, at := a, (spot{}); at != end; {
		side := s.farSide(at, end, hair)
		p = s.Shift(p, s.forward[side])
		at = at.plus(s.strides[side])
		if last := len(line) - 1; clipped && m.OpenSteps(line[last-1], p) == 1 && (!open || m.Adjacent(line[last-1], p)) {
			line = line[:last]
		}
		aside := end.across*at.along - at.across*end.along
		line = append(line, p)
		clipped = max(aside, -aside) >= s.pitch*int64(steps)
	}
	return line
}
