package route

import (
	"math"
	"sync/atomic"

	"github.com/skirmish/skirmish/internal/grid"
)

// mostCharted is the most squares of a map that gets a chart.
const mostCharted = 1 << 10

// A chart holds the steps between all pairs of a small map's squares. Each row is filled in when it is
// first needed, by a breadth-first search.
type chart []atomic.Pointer[chartRow]

// A chartRow holds, by cell, the steps to one square.
type chartRow []uint16

const noRoute = math.MaxUint16

func (m *Map) chart() chart {
	m.index.chartOnce.Do(func() { m.index.chart = make(chart, len(m.Exits)) })
	return m.index.chart
}

// row returns the steps to a floor square.
func (c chart) row(m *Map, to grid.Cell, b *bfs) chartRow {
	if row := c[to].Load(); row != nil {
		return *row
	}
	marks := make([]int32, len(c))
	b.start(m, []grid.Cell{to}, marks, 1, 1)
	b.finish()
	row := make(chartRow, len(c))
	for i, n := range marks {
		row[i] = uint16(n - 1)
	}
	c[to].Store(&row)
	return row
}

func (r chartRow) steps(from grid.Cell) Cost {
	if r[from] == noRoute {
		return Never
	}
	return Cost(r[from])
}
