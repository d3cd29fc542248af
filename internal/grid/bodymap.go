package grid

import "math/bits"

// ForBody returns the map on which a body of some size moves as a single square does. Its
// floor is where the body fits, and its steps are those that each square of the body could
// take. Its ground is the slowest under the body, and its damage the greatest.
func (m *Map) ForBody(size int) *Map {
	derived := *m
	derived.thinWalls = nil
	derived.Exits = make([]uint8, len(m.Exits))
	derived.symbols = make([]Symbol, len(m.Exits))
	derived.harshest = make([]Symbol, len(m.Exits))
	stamps := [2]stamp{m.stampAt(Body{Point{0, 0}, size}), m.stampAt(Body{Point{1, 1}, size})}
	for p := range m.Box.All {
		if s := &stamps[m.stagger(p)]; s.fits(m, m.Cell(p)) {
			s.press(m, &derived, m.Cell(p))
		}
	}
	for c, exits := range derived.Exits {
		for ; exits != 0; exits &= exits - 1 {
			if i := FirstExit(exits); derived.symbols[Cell(c)+m.Offsets[i]] == Rock {
				derived.Exits[c] &^= 1 << i
			}
		}
	}
	return &derived
}

// stagger returns 1 for a hex in an odd row or column, where those are staggered, and else 0.
func (l Layout) stagger(p Point) int {
	switch l {
	case OddQ, EvenQ:
		return p.X & 1
	case OddR, EvenR:
		return p.Y & 1
	}
	return 0
}

// A stamp is a body in cells. It serves for all the squares that are staggered alike.
type stamp struct {
	parts []stampPart
	// A hex that is staggered the other way has other exits for the same six directions.
	sameExit [8]uint8
}

type stampPart struct {
	offset    Cell
	inner     uint8
	staggered int // 1 if it is so the other way
}

func (m *Map) stampAt(b Body) (s stamp) {
	m.Each(b, func(p Point) {
		d := p.Sub(b.At)
		s.parts = append(s.parts, stampPart{Cell(d.Y*m.width + d.X), m.innerExits(b, p), m.stagger(p) ^ m.stagger(b.At)})
	})
	other := b.At.Add(Point{1, 1})
	for _, side := range m.sides() {
		s.sameExit[FirstExit(ExitOf(m.Shift(other, side).Sub(other)))] = ExitOf(m.Shift(b.At, side).Sub(b.At))
	}
	return s
}

// fits looks at no cell outside the map, as an earlier part has an exit to each.
func (s *stamp) fits(m *Map, at Cell) bool {
	for _, part := range s.parts {
		if part.inner&^m.Exits[at+part.offset] != 0 {
			return false
		}
	}
	return true
}

func (s *stamp) press(m, derived *Map, at Cell) {
	exits := [2]uint8{0xff, 0xff}
	slowest, harshest := m.symbols[at], m.symbols[at]
	for _, part := range s.parts {
		exits[part.staggered] &= m.Exits[at+part.offset]
		symbol := m.symbols[at+part.offset]
		g, slow := &m.grounds[symbol], &m.grounds[slowest]
		if g.Obstacle || !slow.Obstacle && g.Cost > slow.Cost {
			slowest = symbol
		}
		if g.Damage > m.grounds[harshest].Damage {
			harshest = symbol
		}
	}
	for shut := ^exits[1]; shut != 0; shut &= shut - 1 {
		exits[0] &^= s.sameExit[bits.TrailingZeros8(shut)]
	}
	derived.Exits[at] = exits[0]
	derived.symbols[at] = slowest
	derived.harshest[at] = harshest
}

// DamageAt returns the damage of a cell: on a map for a body, the greatest under it.
func (m *Map) DamageAt(c Cell) int {
	if m.harshest != nil {
		return m.grounds[m.harshest[c]].Damage
	}
	return m.GroundAt(c).Damage
}
