package grid

// A visit is a square, as a cell of the map and as a bit of a view.
type visit struct {
	cell Cell
	bit  int32
}

// FillWithin makes a view of the floor within some steps of a floor square. It is a
// breadth-first search.
func (m *Map) FillWithin(v *View, from Point, steps int) {
	v.Reset(m, from, steps)
	var toBit [len(Steps)]int32
	for i, step := range Steps {
		toBit[i] = int32(step.Y*v.width + step.X)
	}
	queue := append(v.queue[:0], visit{m.Cell(from), int32(v.bit(from))})
	for start := 0; steps > 0 && start < len(queue); steps-- {
		ring := queue[start:]
		start = len(queue)
		for _, at := range ring {
			for exits := m.Exits[at.cell]; exits != 0; exits &= exits - 1 {
				i := FirstExit(exits)
				if bit := uint32(at.bit + toBit[i]); v.seen[bit/64]&(1<<(bit%64)) == 0 {
					v.seen[bit/64] |= 1 << (bit % 64)
					queue = append(queue, visit{at.cell + m.Offsets[i], int32(bit)})
				}
			}
		}
	}
	v.queue, v.count = queue, len(queue)
}
