package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// mostChanged is the most changes to exits, repeats among them, that an index is brought through.
const mostChanged = 1 << 14

// Edited returns the map for a grid that differs from m's only within a square of some
// others. It inherits what m has found out, as far as that is quick to bring up to date. The two
// share memory that neither changes, and neither keeps the other alive.
func (m *Map) Edited(squares *grid.Map, near []grid.Point) *Map {
	var changed []grid.Point
	for _, center := range near {
		for p := range grid.Around(center, 1).All {
			if m.ExitsOf(p) != squares.ExitsOf(p) {
				changed = append(changed, p)
			}
		}
		if len(changed) > mostChanged {
			return NewMap(squares, m.TileSize)
		}
	}
	slices.SortFunc(changed, grid.Point.Compare)
	return m.successor(squares, slices.Compact(changed))
}

// successor is Edited, given the squares whose exits differ.
func (m *Map) successor(squares *grid.Map, changed []grid.Point) *Map {
	next := NewMap(squares, m.TileSize)
	if old := m.index.tiles.Load(); old != nil {
		if tiles, rejoined := squares.PatchTiles(&old.Map, m.TileSize, changed); tiles != &old.Map {
			old = old.successor(tiles, rejoined)
		}
		next.index.tiles.Store(old)
	}
	if next.Box == m.Box { // or else the cells have other numbers
		cells := make([]grid.Cell, len(changed))
		for i, p := range changed {
			cells[i] = m.Cell(p)
		}
		next.inheritRegions(m, cells)
		next.inheritLandmarks(m, cells)
	}
	return next
}
