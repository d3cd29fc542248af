package grid

import (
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
		var r ripple
		for c := range regions {
			if m.exits[c] == 0 {
				regions[c] = int32(c + 1)
			} else if regions[c] == 0 {
				r.start(m, cell(c), regions, int32(c+1), 0)
				r.finish()
			}
		}
		m.survey.regions.Store(&regions)
	})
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
