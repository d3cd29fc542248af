package monster

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
)

// DungeonConfig holds a dungeon's rules. A zero field means its default.
type DungeonConfig struct {
	_ [0]func()

	// TileSize is the side of a tile, in squares. The default is 4.
	TileSize int `json:"tileSize,omitempty"`
	// Diagonals defaults to DiagonalsNoSqueeze. It has no effect on hexes.
	Diagonals Diagonals `json:"diagonals,omitempty"`
	// Grid defaults to GridSquare.
	Grid Grid `json:"grid,omitempty"`
	// Sight defaults to SightCenters.
	Sight Sight `json:"sight,omitempty"`
	// Terrain is the map's legend. Each key is the one character that draws its
	// terrain: any that can be seen but '.' and '#'. Its case counts.
	Terrain map[string]Terrain `json:"terrain,omitempty"`
}

// isBasic reports whether the rules need nothing but TileSize and Diagonals.
func (c DungeonConfig) isBasic() bool {
	return cmp.Or(c.Grid, GridSquare) == GridSquare && cmp.Or(c.Sight, SightCenters) == SightCenters && len(c.Terrain) == 0
}

// withDefaults returns a copy that shares nothing with c.
func (c DungeonConfig) withDefaults() DungeonConfig {
	full := DungeonConfig{TileSize: cmp.Or(c.TileSize, 4), Diagonals: cmp.Or(c.Diagonals, DiagonalsNoSqueeze)}
	if !c.isBasic() {
		full.Grid = cmp.Or(c.Grid, GridSquare)
		full.Sight = cmp.Or(c.Sight, SightCenters)
	}
	if len(c.Terrain) > 0 {
		full.Terrain = make(map[string]Terrain, len(c.Terrain))
	}
	for symbol, t := range c.Terrain {
		full.Terrain[symbol] = t.withDefaults()
	}
	return full
}

func (c DungeonConfig) check() error {
	return cmp.Or(
		diagonalRules.Check(ErrInvalidMap, c.Diagonals),
		grids.Check(ErrInvalidMap, c.Grid),
		sightRules.Check(ErrInvalidMap, c.Sight),
		checkBounds(ErrInvalidMap, "the dungeon",
			bound{"tile size", cmp.Or(c.TileSize, 1), 1, MaxCoordinate},
			bound{"a number of terrains of", len(c.Terrain), 0, MaxTerrains}))
}

func (c DungeonConfig) layout() grid.Layout {
	if hexes, ok := hexLayouts[c.Grid]; ok {
		return hexes
	}
	return squareLayouts[c.Diagonals]
}

var (
	hexLayouts    = map[Grid]grid.Layout{GridOddQ: grid.OddQ, GridEvenQ: grid.EvenQ, GridOddR: grid.OddR, GridEvenR: grid.EvenR}
	squareLayouts = map[Diagonals]grid.Layout{DiagonalsNoSqueeze: grid.NoSqueeze, DiagonalsNoCorners: grid.NoCorners, DiagonalsNone: grid.Straight}
)

// Diagonals is the rule for diagonal steps. It holds for moves and attacks alike,
// and for walls and thin walls alike.
type Diagonals string

// The rules for diagonal steps.
const (
	DiagonalsNoSqueeze Diagonals = "no-squeeze" // not between two walls
	DiagonalsNoCorners Diagonals = "no-corners" // not past any wall
	DiagonalsNone      Diagonals = "none"       // never
)

var diagonalRules = strict.NewKeywords("diagonal rule", DiagonalsNoSqueeze, DiagonalsNoCorners, DiagonalsNone)

// UnmarshalText reads a rule, whatever its letter case and outer spaces. Empty
// text stands for the default.
func (d *Diagonals) UnmarshalText(text []byte) error {
	return diagonalRules.Read(ErrInvalidMap, d, text)
}

// A Grid is the shape of a dungeon's squares. Hexes keep columns and rows, so a
// map of them is still rows of text, and this package calls them squares too. Write one
// character a hex, with no spaces between them and no indent: a space is a wall.
type Grid string

// The grids. Odd and even are those of the coordinate itself, so -1 is odd.
const (
	GridSquare Grid = "square"
	GridOddQ   Grid = "odd-q"  // flat-topped hexes; odd columns lie half a hex lower
	GridEvenQ  Grid = "even-q" // even columns do
	GridOddR   Grid = "odd-r"  // pointed hexes; odd rows lie half a hex to the right
	GridEvenR  Grid = "even-r" // even rows do
)

var grids = strict.NewKeywords("grid", GridSquare, GridOddQ, GridEvenQ, GridOddR, GridEvenR)

// UnmarshalText reads a grid, whatever its letter case and outer spaces. Empty
// text stands for the default.
func (g *Grid) UnmarshalText(text []byte) error { return grids.Read(ErrInvalidMap, g, text) }
