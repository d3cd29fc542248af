package grid

import "math/bits"

// TurnToWalls puts in place of a view of floor the walls round it: each that shares a side
// with one of its squares, and on true squares the corner between two such. A thin wall
// hides what is behind it.
func (m *Map) TurnToWalls(v *View) {
	floor := *v
	v.seen, v.spare = v.spare, v.seen
	v.empty(v.box)

	var sides [2]uint8 // the exits through them, by parity
	for parity := range sides {
		p := Point{parity, parity}
		for _, side := range m.sides() {
			sides[parity] |= ExitOf(m.Shift(p, side).Sub(p))
		}
	}
	for p := range floor.All {
		if shut := sides[m.parity(p)] &^ m.Exits[m.Cell(p)]; shut != 0 {
			m.addWalls(v, p, shut)
		}
	}
}

// addWalls adds the walls round a floor square, given the sides that have no exit.
func (m *Map) addWalls(walls *View, p Point, shut uint8) {
	for rest := shut; rest != 0; rest &= rest - 1 {
		// Only a wall or a thin wall shuts a side.
		if i := FirstExit(rest); m.hasThinWall(p, p.Add(Steps[i])) {
			shut &^= 1 << i
		} else {
			walls.Add(p.Add(Steps[i]))
		}
	}
	if m.IsHex() {
		return
	}
	// Steps[4+i] is Steps[i] and the next straight step.
	for corners := shut & bits.RotateLeft8(shut|shut<<4, -1); corners != 0; corners &= corners - 1 {
		corner := p.Add(Steps[4+FirstExit(corners)])
		if !m.IsFloor(corner) && !m.hasThinWall(corner, Point{p.X, corner.Y}) && !m.hasThinWall(corner, Point{corner.X, p.Y}) {
			walls.Add(corner)
		}
	}
}
