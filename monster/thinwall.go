package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
)

// An Edge is the side that two squares share. They may be in either order.
type Edge [2]Position

// WithThinWalls returns a dungeon with a thin wall on each of some edges. A thin
// wall stops steps, adjacency, tile joins and sight. It stays while one of its
// squares is a wall, so a door beside it can shut and open again. For the same reason
// it may lie beyond the map, and counts once the map has grown there.
func (d *Dungeon) WithThinWalls(edges ...Edge) (*Dungeon, error) { return d.setThinWalls(true, edges) }

// WithoutThinWalls returns a dungeon with no thin wall on any of some edges.
func (d *Dungeon) WithoutThinWalls(edges ...Edge) (*Dungeon, error) {
	return d.setThinWalls(false, edges)
}

func (d *Dungeon) setThinWalls(stand bool, edges []Edge) (*Dungeon, error) {
	if !d.built() {
		return nil, errNoDungeon
	}
	if err := checkThinWallCount(len(edges)); err != nil {
		return nil, err
	}
	pairs := make([][2]grid.Point, len(edges))
	near := make([]grid.Point, len(edges))
	for i, e := range edges {
		if err := cmp.Or(e[0].check(), e[1].check()); err != nil {
			return nil, err
		}
		pairs[i] = [2]grid.Point{e[0].point(), e[1].point()}
		if !d.squares.ShareSide(pairs[i][0], pairs[i][1]) {
			return nil, fmt.Errorf("%w: thin wall %d lies between %v and %v, which share no side on the %s grid", ErrInvalidMap, i+1, e[0], e[1], cmp.Or(d.cfg.Grid, GridSquare))
		}
		near[i] = pairs[i][0]
	}
	squares := d.squares.WithThinWalls(stand, pairs)
	if err := checkThinWallCount(squares.CountThinWalls()); err != nil {
		return nil, err
	}
	return d.with(d.squares.Edited(squares, near))
}

func checkThinWallCount(n int) error {
	return checkBounds(ErrInvalidMap, "the dungeon", bound{"a number of thin walls of", n, 0, MaxThinWalls})
}

// ThinWalls returns the edges that have a thin wall. They, and the two squares of
// each, are sorted by Y and then X.
func (d *Dungeon) ThinWalls() []Edge {
	if !d.built() {
		return nil
	}
	var edges []Edge
	for pair := range d.squares.ThinWalls {
		edges = append(edges, Edge{Position(pair[0]), Position(pair[1])})
	}
	return edges
}
