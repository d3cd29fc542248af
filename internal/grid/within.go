package grid

// FillWithin makes a view of the floor within some steps of a floor square. It is a
// breadth-first search.
func (m *Map) FillWithin(v *View, from Point, steps int) {
	v.Reset(m, from, steps)
	queue := append(v.queue[:0], from)
	for start := 0; steps > 0 && start < len(queue); steps-- {
		ring := queue[start:]
		start = len(queue)
		for _, p := range ring {
			for exits := m.Exits[m.Cell(p)]; exits != 0; exits &= exits - 1 {
				if next := p.Add(Steps[FirstExit(exits)]); !v.Has(next) {
					v.Add(next)
					queue = append(queue, next)
				}
			}
		}
	}
	v.queue = queue
}
