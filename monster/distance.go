package monster

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Adjacent reports whether a and b are floor squares one step apart, under the
// dungeon's rule for [Diagonals] and with no thin wall between them.
func (d *Dungeon) Adjacent(a, b Position) bool {
	return d.built() && d.squares.Adjacent(a.point(), b.point())
}

// Neighbors returns the squares that are adjacent to p, by Y and then X.
func (d *Dungeon) Neighbors(p Position) []Position {
	if !d.IsFloor(p) {
		return nil
	}
	var neighbors []Position
	for q := range grid.Around(p.point(), 1).All {
		if d.squares.Adjacent(p.point(), q) {
			neighbors = append(neighbors, Position(q))
		}
	}
	return neighbors
}

// Distance returns the fewest steps over the floor from a to b, whatever terrain
// and figures are in the way. It measures range, reach and "closest". It is not ok
// if either square is a wall or there is no route.
func (d *Dungeon) Distance(a, b Position) (steps int, ok bool) { return d.measure(route.Squares, a, b) }

// TileOf returns the tile that holds a square. Tiles are aligned blocks, and
// (0,0) is the top-left square of tile 0, 0.
func (d *Dungeon) TileOf(p Position) (col, row int) {
	if !d.built() {
		d = &Dungeon{cfg: d.Config()}
	}
	tile := grid.TileOf(p.point(), d.cfg.TileSize)
	return tile.X, tile.Y
}

// TileDistance returns the fewest joins between the tiles of two floor squares.
// Two tiles are joined when a step leads from one into the other; on squares it
// must be a straight step. It is not ok if either square is a wall or no joins
// lead there.
func (d *Dungeon) TileDistance(a, b Position) (tiles int, ok bool) {
	return d.measure(route.Tiles, a, b)
}

func (d *Dungeon) measure(unit route.Unit, a, b Position) (n int, ok bool) {
	if !d.IsFloor(a) || !d.IsFloor(b) {
		return 0, false
	}
	f := route.NewFinder(d.squares)
	defer f.Release()
	if distance := f.Distance(unit, grid.One(a.point()), grid.One(b.point()), route.Any); distance < route.Never {
		return int(distance), true
	}
	return 0, false
}
