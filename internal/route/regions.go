package route

import "github.com/skirmish/skirmish/internal/grid"

// regions hold a label for each cell. Two cells have the same label if a route joins them.
type regions []int32

func (m *Map) labelRegions() {
	m.index.regionsOnce.Do(func() {
		labels := make(regions, len(m.Exits))
		var b bfs
		for c := range labels {
			if m.Exits[c] == 0 {
				labels[c] = ^int32(c)
			} else if labels[c] == 0 {
				b.start(m, []grid.Cell{grid.Cell(c)}, labels, ^int32(c), 0)
				b.finish()
			}
		}
		m.index.regions.Store(&labels)
	})
}

// Region returns a number that two floor squares share if a route joins them.
func (m *Map) Region(p grid.Point) int {
	m.labelRegions()
	return int((*m.index.regions.Load())[m.Cell(p)])
}

// knownApart reports whether the index shows that no route joins two cells.
func (m *Map) knownApart(a, b grid.Cell) bool {
	labels := m.index.regions.Load()
	return labels != nil && (*labels)[a] != (*labels)[b]
}
