package grid

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A survey is what a map has found out about itself, to make searches faster. Each
// part takes a pass over the whole map, so it waits until searches have cost about
// as much. An edited map starts again, and so editing stays cheap.
type survey struct {
	work atomic.Int64 // squares that long searches have visited

	regions   atomic.Pointer[[]int32] // by cell; equal where there is a route
	landmarks atomic.Pointer[landmarks]

	regionsOnce, landmarksOnce sync.Once
}

// MostLandmarkSquares is the size of the largest map that gets landmarks.
const MostLandmarkSquares = 1 << 20

const longSearch = 1024

func (m *Map) noteWork(squares int, near cell) {
	if squares < min(longSearch, len(m.exits)/32) {
		return // no survey could have saved much
	}
	work, size := m.survey.work.Add(int64(squares)), int64(len(m.exits))
	if work > size/4 {
		m.labelRegions()
	}
	if work > size+longSearch && size <= MostLandmarkSquares {
		m.survey.landmarksOnce.Do(func() { m.survey.landmarks.Store(m.placeLandmarks(near)) })
	}
}

func (m *Map) labelRegions() {
	m.survey.regionsOnce.Do(func() {
		regions := make([]int32, len(m.exits))
		var reached []cell
		for c := range regions {
			if m.exits[c] == 0 {
				regions[c] = int32(c + 1)
			} else if regions[c] == 0 {
				reached = m.spread(cell(c), regions, int32(c+1), 0, reached)
			}
		}
		m.survey.regions.Store(&regions)
	})
}

// spread marks a cell with first, and each unmarked one that it leads to with perStep
// more for each step. It works in some memory, and returns there the farthest cells.
//
// Walls and marked cells fall too randomly for a processor to predict, so the loop does
// not branch on them. It takes all eight steps, a closed one leading back to where it
// began, and writes each cell to the next ring but counts only the new.
func (m *Map) spread(from cell, marks []int32, first, perStep int32, ring []cell) []cell {
	ring, marks[from] = append(ring[:0], from), first
	for mark := first + perStep; ; mark += perStep {
		ring = slices.Grow(ring, len(steps)*len(ring))
		next, n := ring[len(ring):cap(ring)], 0
		for _, c := range ring {
			exits := cell(m.exits[c])
			for _, offset := range &m.offsets {
				to := c + offset*(exits&1)
				exits >>= 1
				next[n] = to
				old := marks[to]
				if old == 0 {
					old, n = mark, n+1
				}
				marks[to] = old
			}
		}
		if n == 0 {
			return ring
		}
		ring = append(ring[:0], next[:n]...)
	}
}

// Region returns a number that two floor squares share if a route joins them.
func (m *Map) Region(p Point) int {
	m.labelRegions()
	return int((*m.survey.regions.Load())[m.cell(p)])
}

// knownApart reports whether the survey shows that no route joins two cells.
func (m *Map) knownApart(a, b cell) bool {
	regions := m.survey.regions.Load()
	return regions != nil && (*regions)[a] != (*regions)[b]
}
