package grid

// A sector is a quarter of the directions from a square, or a sixth of those from a
// hex. A line that runs in one of them crosses the squares in layers, one square of
// a layer at most, and enters each through one of its two or three near sides.
//
// Sight is worked out in a sector's own coordinates, in which every center and
// corner is at whole numbers and the directions have slopes from -1 to 1.
type sector struct {
	*Map
	*outline
	origin  Point
	forward [3]Point // the axial step through each near side
}

// A spot is a place in a sector: how far across it, and how far along. It also
// stands for the direction from the origin to it.
type spot struct{ across, along int64 }

func (a spot) plus(b spot) spot { return spot{a.across + b.across, a.along + b.along} }

// leftOf reports whether direction a is to the left of b.
func (a spot) leftOf(b spot) bool { return a.across*b.along < b.across*a.along }

// An outline is the shape of a square in a sector's coordinates.
type outline struct {
	corners []spot // of the near sides, from left to right, as offsets from the center
	strides []spot // the step that comes in through each of those sides
	half    int64  // from the center to the outer corners
	pitch   int64  // half of the gap between two centers in a layer
}

var (
	squareOutline = outline{[]spot{{-1, 0}, {0, -1}, {1, 0}}, []spot{{1, 1}, {-1, 1}}, 1, 1}
	hexOutline    = outline{[]spot{{-2, 0}, {-1, -1}, {1, -1}, {2, 0}}, []spot{{3, 1}, {0, 2}, {-3, 1}}, 2, 3}
)

func (m *Map) sector(origin Point, n int) sector {
	s := sector{Map: m, outline: &squareOutline, origin: origin}
	sides := m.sides()
	if m.IsHex() {
		s.outline = &hexOutline
	}
	for i := range s.strides {
		if n == len(sides) {
			n = 0
		}
		s.forward[i] = sides[n]
		n++
	}
	return s
}

// spotOf returns the center of the square at an axial offset from the origin.
func (s *sector) spotOf(d Point) spot {
	right, left := s.forward[0], s.forward[len(s.strides)-1]
	i := int64(d.X*left.Y - d.Y*left.X)
	j := int64(right.X*d.Y - right.Y*d.X)
	return spot{(i - j) * s.pitch, i + j}
}

// A layer's squares are numbered from 0 at the left; the numbers run on both ways
// beyond the sector.
func (s *sector) center(layer, n int) spot { return spot{int64(2*n-layer) * s.pitch, int64(layer)} }

func (s *sector) square(layer, n int) Point {
	right, left := s.forward[0], s.forward[len(s.strides)-1]
	return s.Shift(s.origin, right.times(n).Add(left.times(layer-n)))
}

// firstBeyond returns the number of the first square in a layer whose center is more
// than margin to the right of a direction; margin may be negative.
func (s *sector) firstBeyond(layer int, direction spot, margin int64) int {
	return s.firstRightOf(layer, line{direction.along, direction.across, 0}, margin)
}

// lastBefore is firstBeyond mirrored: the last square whose center is less than margin to the right.
func (s *sector) lastBefore(layer int, direction spot, margin int64) int {
	return layer - s.firstBeyond(layer, spot{-direction.across, direction.along}, -margin)
}

// firstRightOf is firstBeyond for any line.
func (s *sector) firstRightOf(layer int, l line, margin int64) int {
	along := int64(layer)
	n := (along*s.pitch+margin)*l.scale + l.slope*along + l.start
	d := 2 * s.pitch * l.scale
	if n < 0 {
		return int((n + 1) / d)
	}
	return int(n/d + 1)
}

// isOpen reports whether nothing stops sight coming into p through a near side.
func (s *sector) isOpen(p Point, side int) bool {
	return s.ExitsOf(p)&ExitOf(s.Shift(p, s.forward[side].times(-1)).Sub(p)) != 0
}

// isClear reports whether a square stops no sight, whichever way it comes.
func (m *Map) isClear(p Point) bool {
	if !m.Box.Contains(p) {
		return false
	}
	c := m.Cell(p)
	exits := m.Exits[c]
	// A hex has its four straight exits, and the two diagonal ones of its row or column.
	corners := exits >> 4
	return exits&0x0f == 0x0f && (!m.IsHex() || corners&(corners-1) != 0) && !m.grounds[m.symbols[c]].Opaque
}

// parity returns 0 or 1. An axial offset leads the same way from all squares of one parity,
// of which Point{parity, parity} is one.
func (l Layout) parity(p Point) int {
	if l >= OddR {
		return p.Y & 1
	}
	return p.X & 1
}
