package grid

// openExits works out the exits of the squares in a box. This is the one rule for
// which squares are adjacent.
func (m *Map) openExits(box Box) {
	box = box.Overlap(m.Box)
	for p := range box.All {
		m.exits[m.cell(p)] = m.openSides(p)
	}
	if m.Layout != NoSqueeze && m.Layout != NoCorners {
		return
	}
	for p := range box.All {
		m.exits[m.cell(p)] |= m.openCorners(m.cell(p))
	}
}

// openSides returns the exits of a square through its sides.
func (m *Map) openSides(p Point) (exits uint8) {
	if !m.IsFloor(p) {
		return 0
	}
	for _, side := range m.sides() {
		if to := m.Shift(p, side); m.IsFloor(to) && !m.hasThinWall(p, to) {
			exits |= exitOf(to.Sub(p))
		}
	}
	return exits
}

// openCorners returns the diagonal exits of a true square. Each has two ways round
// its corner, both of two straight steps.
func (m *Map) openCorners(c cell) (exits uint8) {
	leads := func(first, second int) bool {
		return m.exits[c]&(1<<first) != 0 && m.exits[c+m.offsets[first]]&(1<<second) != 0
	}
	for i := range 4 { // steps[4+i] is steps[i] and the next straight step
		left, right := leads(i, (i+1)%4), leads((i+1)%4, i)
		if left && right || (left || right) && m.Layout == NoSqueeze {
			exits |= 1 << (4 + i)
		}
	}
	return exits
}
