package route

import (
	"math"
	"sync/atomic"

	"github.com/skirmish/skirmish/internal/grid"
)

// A chart holds, for the squares of a small map that are often measured to, the steps from every other.
type chart []atomic.Pointer[chartRow]

// A chartRow holds, by cell, the steps to one square.
type chartRow []uint16

const (
	mostCharted = 1 << 10 // squares of the map
	rowWorth    = 96      // questions that take as long as the breadth-first search for a row
	noRoute     = math.MaxUint16
)

// row returns the steps to a floor square, or nil until that has been worth it. It is told about how
// many questions the caller has.
func (r *stepCounter) row(m *Map, to grid.Point, questions uint8) chartRow {
	if len(m.Exits) > mostCharted {
		return nil
	}
	if r.chart == nil {
		m.index.chartOnce.Do(func() { m.index.chart = make(chart, len(m.Exits)) })
		r.chart = m.index.chart
		r.asked = append(r.asked[:0], make([]uint8, len(m.Exits))...)
	}
	c := m.Cell(to)
	if row := r.chart[c].Load(); row != nil {
		return *row
	}
	r.asked[c] += questions
	if r.asked[c] < rowWorth {
		return nil
	}
	row := m.chartRow(c, &r.bfs)
	r.chart[c].Store(&row)
	return row
}

func (m *Map) chartRow(to grid.Cell, b *bfs) chartRow {
	marks := append(b.marks[:0], make([]int32, len(m.Exits))...)
	b.start(m, []grid.Cell{to}, marks, 1, 1)
	b.finish()
	row := make(chartRow, len(marks))
	for i, n := range marks {
		row[i] = uint16(n - 1)
	}
	return row
}

func (r chartRow) steps(from grid.Cell) Cost {
	if r[from] == noRoute {
		return Never
	}
	return Cost(r[from])
}
