package grid

// Sees reports whether two floor squares see each other.
func (m *Map) Sees(a, b Point) bool {
	if m.AnyPoint {
		return m.anyPointSees(a, b)
	}
	return m.centersSee(a, b)
}

// FillVisible makes a view of the squares that a floor square sees, within a radius of
// open steps.
func (m *Map) FillVisible(v *View, from Point, radius int) {
	v.Reset(m, from, radius)
	if !m.AnyPoint && !m.IsHex() {
		m.fillQuadrants(v, from, radius)
		return
	}
	l := light{view: v, radius: radius}
	for n := range m.sides() {
		l.aim(m.sector(from, n))
		if m.AnyPoint {
			all := l.allLines()
			l.spread(all[:], 1)
		} else {
			l.shine(1, spot{-1, 1}, spot{1, 1})
		}
	}
}

// FillVisibleFrom is FillVisible for all the squares of a body. It may add some beyond the radius.
func (m *Map) FillVisibleFrom(v, spare *View, from Body, radius int) {
	if from.Size == 1 {
		m.FillVisible(v, from.At, radius)
		return
	}
	radius += 2 * from.Spread()
	v.Reset(m, from.At, radius+from.Spread())
	m.Each(from, func(p Point) {
		m.FillVisible(spare, p, radius)
		for start, length := range spare.Runs {
			v.addRun(start, length)
		}
	})
}
