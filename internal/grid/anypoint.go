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
		all := s.allLines()
		var first, second [8]rule
		through := beam(all[:]).narrow(passLeft(end.plus(spot{s.half, 0})), first[:0]).narrow(passRight(end.plus(spot{-s.half, 0})), second[:0])
		if len(through) > 0 && s.gets(through, end, 1, s.firstBeyond(1, end, -2*s.half), 0) {
			return true
		}
	}
	return false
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

// spread follows a beam outward from a layer, and adds each square that anyPointSees finds
// by one of its lines. It is shine for a light as wide as the origin, which is known as precise
// permissive field of view. Beams barely overlap, so it looks at each square a few times at most.
func (l *light) spread(lines beam, layer int) {
	var spaces [2][8]rule
	var space [8]rule // declared in the loop, it would go on the heap
	for turn := 0; layer <= l.lastLayer; layer++ {
		leftmost, rightmost := lines.edges()
		n, last := l.inRadius(layer, l.firstRightOf(layer, leftmost, -l.half), layer-l.firstRightOf(layer, rightmost.mirrored(), -l.half))
		for p := l.square(layer, n); n <= last; p, n = l.next(p), n+1 {
			p, n = l.addClear(p, n, last)
			if n > last {
				break
			}
			center, exits := l.center(layer, n), l.ExitsOf(p)
			for side := 0; side < len(l.strides); side++ {
				toLeft := passLeft(center.plus(l.corners[side]))
				if exits == 0 {
					side = len(l.strides) - 1 // a wall casts one shadow with all its sides
				}
				toRight := passRight(center.plus(l.corners[side+1]))
				passesLeft, notLeft := lines.compare(toLeft)
				passesRight, notRight := lines.compare(toRight)
				if !notLeft || !notRight {
					continue // no line meets this side
				}
				if l.isOpenAt(p, exits, side) {
					l.view.Add(p)
					if !l.Ground(p).Opaque {
						continue
					}
				}
				switch {
				case !passesLeft && !passesRight:
					return
				case !passesRight:
					lines = lines.narrow(toLeft, spaces[turn][:0])
				case passesLeft:
					l.spread(lines.narrow(toLeft, space[:0]), layer+1)
					fallthrough
				default:
					lines = lines.narrow(toRight, spaces[turn][:0])
				}
				turn = 1 - turn
			}
		}
	}
}
