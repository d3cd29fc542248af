package route

import (
	"slices"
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

// Edited returns the map for a grid that differs from m's only within a step of some squares.
// It keeps the landmarks unless a new step is a short cut, which would spoil their bounds.
func (m *Map) Edited(squares *grid.Map, near []grid.Point) *Map {
	next := NewMap(squares, m.TileSize)
	marks := m.index.landmarks.Load()
	isShortCut := func(p grid.Point) bool { return next.hasShortCut(*marks, p) }
	switch {
	case marks == nil:
		next.index.work.Store(m.index.work.Load())
	case next.Box == m.Box && (&next.Exits[0] == &m.Exits[0] || !slices.ContainsFunc(near, isShortCut)):
		next.index.landmarks.Store(marks)
	}
	return next
}

// Tiles returns the map whose squares are the tiles.
func (m *Map) Tiles() *Map {
	m.index.tilesOnce.Do(func() { m.index.tiles = &Map{Map: *m.Map.Tiles(m.TileSize)} })
	return m.index.tiles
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

	tiles     *Map
	chart     chart
	regions   atomic.Pointer[regions]
	landmarks atomic.Pointer[landmarks]

	tilesOnce, chartOnce, regionsOnce, landmarksOnce sync.Once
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
	beyond := m.index.work.Add(int64(squares)) - int64(len(m.Exits)/4)
	if beyond > 0 {
		m.labelRegions()
	}
	if beyond > leastLandmarkWork && len(m.Exits) <= mostLandmarkSquares {
		m.index.landmarksOnce.Do(func() { m.index.landmarks.Store(m.placeLandmarks(near)) })
	}
}
