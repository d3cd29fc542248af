package monster

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// Diagonals is the rule for diagonal steps. It holds for moves and attacks alike.
type Diagonals string

// The rules for diagonal steps.
const (
	DiagonalsNoSqueeze Diagonals = "no-squeeze" // not between two walls
	DiagonalsNoCorners Diagonals = "no-corners" // not past any wall
	DiagonalsNone      Diagonals = "none"       // never
)

// UnmarshalText reads a rule, whatever its letter case and outer spaces. Empty
// text stands for the default.
func (d *Diagonals) UnmarshalText(text []byte) error {
	rule, ok := strict.Match(string(text), "", DiagonalsNoSqueeze, DiagonalsNoCorners, DiagonalsNone)
	if !ok || d == nil {
		return unknownDiagonals(string(text))
	}
	*d = rule
	return nil
}

func unknownDiagonals(name string) error {
	return fmt.Errorf("%w: diagonal rule %.40q is not %q, %q or %q", ErrInvalidMap, name, DiagonalsNoSqueeze, DiagonalsNoCorners, DiagonalsNone)
}

// allows reports whether a diagonal step may pass between two squares.
func (d Diagonals) allows(leftIsFloor, rightIsFloor bool) bool {
	switch d {
	case DiagonalsNoSqueeze:
		return leftIsFloor || rightIsFloor
	case DiagonalsNoCorners:
		return leftIsFloor && rightIsFloor
	}
	return false
}

// DungeonConfig holds a dungeon's rules. A zero field means its default.
type DungeonConfig struct {
	_ [0]func()

	// TileSize is the side of a tile, in squares. The default is 4.
	TileSize int `json:"tileSize,omitempty"`
	// Diagonals defaults to DiagonalsNoSqueeze.
	Diagonals Diagonals `json:"diagonals,omitempty"`
}

func (c DungeonConfig) withDefaults() DungeonConfig {
	c.TileSize, c.Diagonals = cmp.Or(c.TileSize, 4), cmp.Or(c.Diagonals, DiagonalsNoSqueeze)
	return c
}

func (c DungeonConfig) check() error {
	if c.Diagonals != DiagonalsNoSqueeze && c.Diagonals != DiagonalsNoCorners && c.Diagonals != DiagonalsNone {
		return unknownDiagonals(string(c.Diagonals))
	}
	return checkBounds(ErrInvalidMap, "the dungeon", bound{"tile size", c.TileSize, 1, MaxCoordinate})
}

// A Dungeon is a set of floor squares; all else is wall. It is immutable, so any
// number of worlds and goroutines may share one.
type Dungeon struct {
	cfg            DungeonConfig
	squares, tiles *grid
	// By square: 0 for a wall, and equal for two squares with a route between them.
	regions []int32
}

// NewDungeon returns a dungeon with the given floor, in any order. To grow a
// dungeon in mid-game, make a new one from its [Dungeon.Floor] and the new
// squares, and put that in the world.
func NewDungeon(floor []Position, cfg DungeonConfig) (*Dungeon, error) {
	return newDungeon(slices.Values(floor), cfg)
}

func newDungeon(floor iter.Seq[Position], cfg DungeonConfig) (*Dungeon, error) {
	d := &Dungeon{cfg: cfg.withDefaults()}
	if err := d.cfg.check(); err != nil {
		return nil, err
	}
	least, most, err := measure(floor)
	if err != nil {
		return nil, err
	}
	d.squares, d.tiles = newGrid(least, most), newGrid(d.tile(least), d.tile(most))
	d.regions = make([]int32, len(d.squares.exits))
	for p := range floor {
		d.regions[d.squares.cell(p)] = unlabelled
	}
	for p := range floor {
		d.openExits(p)
	}
	d.labelRegions()
	return d, nil
}

// measure returns the corners of the floor's box, if that is within the limits.
func measure(floor iter.Seq[Position]) (least, most Position, err error) {
	least, most = Position{MaxCoordinate, MaxCoordinate}, Position{-MaxCoordinate, -MaxCoordinate}
	for p := range floor {
		if min(p.X, p.Y) < -MaxCoordinate || max(p.X, p.Y) > MaxCoordinate {
			return least, most, fmt.Errorf("%w: square %v lies beyond ±%d", ErrTooLarge, p, MaxCoordinate)
		}
		least = Position{min(least.X, p.X), min(least.Y, p.Y)}
		most = Position{max(most.X, p.X), max(most.Y, p.Y)}
	}
	switch width, height := most.X-least.X+1, most.Y-least.Y+1; {
	case width < 1:
		err = fmt.Errorf("%w: there is no floor", ErrInvalidMap)
	case max(width, height) > MaxCoordinate || width > MaxSquares/height:
		err = fmt.Errorf("%w: the floor spans %d×%d squares; the most is %d a side and %d in all", ErrTooLarge, width, height, MaxCoordinate, MaxSquares)
	}
	return least, most, err
}

// openExits records the steps from a floor square, and the tiles that they join.
func (d *Dungeon) openExits(p Position) {
	tile := d.tile(p)
	for i, step := range steps {
		to := p.add(step)
		if !d.Adjacent(p, to) {
			continue
		}
		d.squares.exits[d.squares.cell(p)] |= 1 << i
		if i < straightSteps && d.tile(to) != tile {
			d.tiles.exits[d.tiles.cell(tile)] |= 1 << i
		}
	}
}

const unlabelled = -1

func (d *Dungeon) labelRegions() {
	var s search
	for c, region := range d.regions {
		if region == unlabelled {
			s.start(d.squares, cell(c))
			for _, reached := range s.within(MaxSquares) {
				d.regions[reached] = int32(c + 1)
			}
		}
	}
}

func (d *Dungeon) built() bool { return d != nil && d.regions != nil }

// Config returns the dungeon's rules, with the defaults filled in.
func (d *Dungeon) Config() DungeonConfig {
	if !d.built() {
		return DungeonConfig{}.withDefaults()
	}
	return d.cfg
}

// Floor returns the floor squares, sorted by Y and then X.
func (d *Dungeon) Floor() []Position {
	if d == nil {
		return nil
	}
	var floor []Position
	for c, region := range d.regions {
		if region != 0 {
			floor = append(floor, d.squares.position(cell(c)))
		}
	}
	return floor
}

// Bounds returns the top-left and bottom-right corners of the smallest box that
// holds the floor. Both are inside it.
func (d *Dungeon) Bounds() (min, max Position) {
	if !d.built() {
		return min, max
	}
	return d.squares.least, d.squares.position(cell(len(d.regions) - 1))
}

// IsFloor reports whether p is a floor square.
func (d *Dungeon) IsFloor(p Position) bool {
	return d.built() && d.squares.contains(p) && d.regions[d.squares.cell(p)] != 0
}

// Adjacent reports whether a and b are floor squares one step apart, under the
// dungeon's rule for [Diagonals]. Tiles make no difference.
func (d *Dungeon) Adjacent(a, b Position) bool {
	if !d.IsFloor(a) || !d.IsFloor(b) || crowFlies(a, b) != 1 {
		return false
	}
	return a.X == b.X || a.Y == b.Y || d.cfg.Diagonals.allows(d.IsFloor(Position{a.X, b.Y}), d.IsFloor(Position{b.X, a.Y}))
}

// Distance returns the fewest steps over the floor from a to b, whoever stands
// in the way. It is not ok if either is a wall or there is no route.
func (d *Dungeon) Distance(a, b Position) (steps int, ok bool) {
	if !d.IsFloor(a) || !d.IsFloor(b) || !d.connects(d.squares.cell(a), d.squares.cell(b)) {
		return 0, false
	}
	return d.squares.distance(a, b)
}

func (d *Dungeon) connects(a, b cell) bool { return d.regions[a] == d.regions[b] }

// TileOf returns the tile that holds a square. Tiles are aligned blocks, and
// (0,0) is the top-left square of tile 0, 0.
func (d *Dungeon) TileOf(p Position) (col, row int) {
	size := d.Config().TileSize
	return floorDiv(p.X, size), floorDiv(p.Y, size)
}

func (d *Dungeon) tile(p Position) Position {
	return Position{floorDiv(p.X, d.cfg.TileSize), floorDiv(p.Y, d.cfg.TileSize)}
}

func floorDiv(n, size int) int {
	if n < 0 {
		return (n+1)/size - 1
	}
	return n / size
}

// TileDistance returns the fewest joins between the tiles of two floor squares.
// Two tiles side by side are joined when a straight step leads from one into the
// other. It is not ok if either square is a wall or no joins lead there.
func (d *Dungeon) TileDistance(a, b Position) (tiles int, ok bool) {
	if !d.IsFloor(a) || !d.IsFloor(b) {
		return 0, false
	}
	return d.tiles.distance(d.tile(a), d.tile(b))
}
