package grid

// anyPointSees reports whether some line from inside one floor square to inside
// another touches nothing that stops sight.
func (m *Map) anyPointSees(a, b Point) bool {
	if m.centersSee(a, b) {
		return true
	}
	for n := range m.sides() {
		s := m.sector(a, n)
		end := s.spotOf(m.Offset(a, b))
		if end.along < 1 {
			continue
		}
		// All the lines of this sector that pass through both squares.
		all := [...]rule{{1, 1, 0}, passLeft(spot{s.half, 0}), {1, -1, 0}, passRight(spot{-s.half, 0})}
		var first, second [8]rule
		through := beam(all[:]).narrow(passLeft(end.plus(spot{s.half, 0})), first[:0]).narrow(passRight(end.plus(spot{-s.half, 0})), second[:0])
		if len(through) > 0 && s.gets(through, end, 1, s.firstBeyond(1, end, -2*s.half), 0) {
			return true
		}
	}
	return false
}

// A rule keeps the lines that pass to one side of a spot, or of a direction. The
// line across = start + slope*along obeys it if
//
//	rule.across - rule.along*slope - rule.start*start > 0.
type rule struct{ across, along, start int64 }

func passLeft(s spot) rule  { return rule{s.across, s.along, 1} }
func passRight(s spot) rule { return rule{-s.across, -s.along, -1} }

// margin returns a number with the sign of r's left side, for the line at which two
// neighbouring rules of a beam both give 0.
func (r rule) margin(a, b rule) int64 {
	return r.across*(a.along*b.start-a.start*b.along) + r.along*(a.start*b.across-a.across*b.start) + r.start*(a.across*b.along-a.along*b.across)
}

// A beam is the lines that obey some rules. Plotted by slope and start they fill a
// convex polygon, and the rules are its sides, in order. An empty beam has no lines.
type beam []rule

// narrow returns the lines of b that obey one more rule. It writes them to space.
func (b beam) narrow(r rule, space beam) beam {
	if len(b) == 0 {
		return nil
	}
	before := r.margin(b[len(b)-1], b[0])
	cuts := false
	for i, side := range b {
		after := r.margin(side, b[(i+1)%len(b)])
		if before > 0 || after > 0 {
			space = append(space, side)
		}
		if before > 0 && after <= 0 {
			space = append(space, r)
		}
		before, cuts = after, cuts || after < 0
	}
	if !cuts {
		return append(space[:0], b...)
	}
	return space
}

// gets reports whether some line of a beam gets to the square at end, starting with
// one side of one square of a layer. Each shadow splits the beam in two.
func (s *sector) gets(lines beam, end spot, layer, n, side int) bool {
	var spaces [2][8]rule
	var space [8]rule // declared in the loop, it would go on the heap
	for turn := 0; int64(layer) <= end.along; {
		for last := s.firstBeyond(layer, end, 2*s.half) - 1; n <= last; n, side = n+1, 0 {
			p, center := s.square(layer, n), s.center(layer, n)
			if s.isClear(p) {
				continue
			}
			for ; side < len(s.strides); side++ {
				if s.isOpen(p, side) && (center == end || !s.Ground(p).Opaque) {
					continue
				}
				left := lines.narrow(passLeft(center.plus(s.corners[side])), spaces[turn][:0])
				right := lines.narrow(passRight(center.plus(s.corners[side+1])), space[:0])
				switch {
				case len(left) == 0 && len(right) == 0:
					return false
				case len(left) == 0:
					left = append(spaces[turn][:0], right...)
				case len(right) > 0 && s.gets(right, end, layer, n, side+1):
					return true
				}
				lines, turn = left, 1-turn
			}
		}
		layer++
		n = s.firstBeyond(layer, end, -2*s.half)
	}
	return true
}

// anyPointVisible adds to a view each square within a radius of open
// steps that anyPointSees finds from a floor square. A line to any of them passes
// through others, so only the neighbours of those found need be tried.
func (m *Map) anyPointVisible(from Point, radius int, v *View) {
	var tried Table[bool]
	tried.Reset()
	*tried.At(m.Cell(from)) = true
	for found := []Point{from}; len(found) > 0; found = found[1:] {
		for _, side := range m.sides() {
			p := m.Shift(found[0], side)
			if !m.Adjacent(found[0], p) || m.OpenSteps(from, p) > radius || tried.Get(m.Cell(p)) {
				continue
			}
			*tried.At(m.Cell(p)) = true
			if m.anyPointSees(from, p) {
				found = append(found, p)
				v.Add(p)
			}
		}
	}
}
