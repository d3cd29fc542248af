package route

import (
	"sync"
	"sync/atomic"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Map is a grid, with what searches have found out about it. Goroutines may share it.
type Map struct {
	grid.Map
	TileSize int

	index  mapIndex
	bodies bodyMaps
}

// NewMap returns a map that has found out nothing yet.
func NewMap(squares *grid.Map, tileSize int) *Map {
	return &Map{Map: *squares, TileSize: tileSize}
}

// Tiles returns the map whose squares are the tiles.
func (m *Map) Tiles() *Map {
	if m.index.tiles.Load() == nil {
		m.index.tilesOnce.Do(func() { m.index.tiles.Store(&Map{Map: *m.Map.Tiles(m.TileSize)}) })
	}
	return m.index.tiles.Load()
}

// Prepare does now what would otherwise slow the first turn.
func (m *Map) Prepare() {
	m.Tiles()
	m.labelRegions()
}

// Tile returns the tile that holds a square.
func (m *Map) Tile(p grid.Point) grid.Point { return grid.TileOf(p, m.TileSize) }

// A mapIndex makes searches faster. Each part takes a pass over the whole map, so it
// waits until searches have cost about as much, or is inherited; see [Map.Edited].
type mapIndex struct {
	regionWork, landmarkWork atomic.Int64 // squares that long searches have visited for want of each

	tiles     atomic.Pointer[Map]
	regions   atomic.Pointer[regions]
	landmarks atomic.Pointer[landmarks]
	inherited atomic.Pointer[oldLandmarks] // nil unless the landmarks are from before an edit

	tilesOnce, regionsOnce sync.Once
	placing                sync.Mutex // of landmarks
}

const (
	mostLandmarkSquares = 1 << 20 // in a map that gets landmarks
	leastLandmarkWork   = 1024    // so that a small map gets them only if it is searched again and again
	longSearch          = 256
)

func (m *Map) noteWork(squares int, near grid.Cell) {
	if squares < min(longSearch, len(m.Exits)/128) {
		return // no index could have saved much
	}
	if m.index.regions.Load() == nil && m.index.regionWork.Add(int64(squares)) > int64(len(m.Exits)/4) {
		m.labelRegions()
	}
	m.payForLandmarks(squares, near)
}
