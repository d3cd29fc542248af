package route

import (
	"sync"
	"sync/atomic"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A Map is a grid, with what searches have found out about it. Goroutines may share it.
type Map struct {
	grid.Map
	TileSize int
	Tiles    func() *Map // whose squares are the tiles; made at the first call

	index  mapIndex
	bodies bodyMaps
}

// NewMap returns a map that has found out nothing yet, so that editing one is cheap.
func NewMap(squares *grid.Map, tileSize int) *Map {
	return &Map{Map: *squares, TileSize: tileSize, Tiles: sync.OnceValue(func() *Map { return &Map{Map: *squares.Tiles(tileSize)} })}
}

// Prepare does now what would otherwise slow the first turn.
func (m *Map) Prepare() {
	m.Tiles()
	m.labelRegions()
}

// Tile returns the tile that holds a square.
func (m *Map) Tile(p grid.Point) grid.Point { return grid.TileOf(p, m.TileSize) }

// A mapIndex makes searches faster. Each part takes a pass over the whole map, so it
// waits until searches have cost about as much.
type mapIndex struct {
	work atomic.Int64 // squares that long searches have visited

	regions   atomic.Pointer[[]int32] // by cell; equal where there is a route
	landmarks atomic.Pointer[landmarks]

	regionsOnce, landmarksOnce sync.Once
}

const (
	mostLandmarkSquares = 1 << 20 // in a map that gets landmarks
	longSearch          = 1024
)

func (m *Map) noteWork(squares int, near grid.Cell) {
	if squares < min(longSearch, len(m.Exits)/32) {
		return // no index could have saved much
	}
	work, size := m.index.work.Add(int64(squares)), int64(len(m.Exits))
	if work > size/4 {
		m.labelRegions()
	}
	if work > size+longSearch && size <= mostLandmarkSquares {
		m.index.landmarksOnce.Do(func() { m.index.landmarks.Store(m.placeLandmarks(near)) })
	}
}

func (m *Map) labelRegions() {
	m.index.regionsOnce.Do(func() {
		regions := make([]int32, len(m.Exits))
		var b bfs
		for c := range regions {
			if m.Exits[c] == 0 {
				regions[c] = int32(c + 1)
			} else if regions[c] == 0 {
				b.start(m, grid.Cell(c), regions, int32(c+1), 0)
				b.finish()
			}
		}
		m.index.regions.Store(&regions)
	})
}

// Region returns a number that two floor squares share if a route joins them.
func (m *Map) Region(p grid.Point) int {
	m.labelRegions()
	return int((*m.index.regions.Load())[m.Cell(p)])
}

// knownApart reports whether the index shows that no route joins two cells.
func (m *Map) knownApart(a, b grid.Cell) bool {
	regions := m.index.regions.Load()
	return regions != nil && (*regions)[a] != (*regions)[b]
}
