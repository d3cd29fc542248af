package grid

// openExits works out the exits of the squares in a box. This is the one rule for
// which squares are adjacent.
func (m *Map) openExits(box Box) {
	box = box.Overlap(m.Box)
	for p := range box.All {
		m.Exits[m.Cell(p)] = m.openSides(p)
	}
	if m.Layout != NoSqueeze && m.Layout != NoCorners {
		return
	}
	for p := range box.All {
		m.Exits[m.Cell(p)] |= m.openCorners(m.Cell(p))
	}
}

// openSides returns the exits of a square through its sides.
func (m *Map) openSides(p Point) (exits uint8) {
	if !m.IsFloor(p) {
		return 0
	}
	for _, side := range m.sides() {
		if to := m.Shift(p, side); m.IsFloor(to) && !m.hasThinWall(p, to) {
			exits |= ExitOf(to.Sub(p))
		}
	}
	return exits
}

// openCorners returns the diagonal exits of a true square. Each has two ways round
// its corner, both of two straight steps.
func (m *Map) openCorners(c Cell) (exits uint8) {
	leads := func(first, second int) bool {
		return m.Exits[c]&(1<<first) != 0 && m.Exits[c+m.Offsets[first]]&(1<<second) != 0
	}
	for i := range 4 { // Steps[4+i] is Steps[i] and the next straight step
		left, right := leads(i, (i+1)%4), leads((i+1)%4, i)
		if left && right || (left || right) && m.Layout == NoSqueeze {
			exits |= 1 << (4 + i)
		}
	}
	return exits
}
