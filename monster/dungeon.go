package monster

import (
	"fmt"
	"iter"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Dungeon is a set of floor squares, with their terrain and the thin walls between
// them; all else is wall. It is immutable, so any number of worlds and goroutines
// may share one. To change it, put the result of a With method in the world.
type Dungeon struct {
	cfg     DungeonConfig
	legend  legend
	squares *route.Map
}

// NewDungeon returns a dungeon with the given plain floor, in any order. Lay
// terrain on it, or grow it in mid-game, with [Dungeon.WithTerrain].
func NewDungeon(floor []Position, cfg DungeonConfig) (*Dungeon, error) {
	d, err := emptyDungeon(cfg)
	if err != nil {
		return nil, err
	}
	return d.draw(func(yield func(grid.Point, grid.Symbol) bool) {
		for _, p := range floor {
			if !yield(p.point(), plainFloor) {
				return
			}
		}
	})
}

// emptyDungeon returns a dungeon that has rules but no squares yet.
func emptyDungeon(cfg DungeonConfig) (*Dungeon, error) {
	if err := cfg.check(); err != nil {
		return nil, err
	}
	cfg = cfg.withDefaults()
	legend, err := newLegend(cfg)
	return &Dungeon{cfg: cfg, legend: legend}, err
}

// draw returns a dungeon with d's rules and some squares. It measures them before
// it allocates anything of their size.
func (d *Dungeon) draw(squares iter.Seq2[grid.Point, grid.Symbol]) (*Dungeon, error) {
	box := grid.Around(grid.Point{}, -MaxCoordinate) // inside out, so the first square sets it
	for p := range squares {
		if err := Position(p).check(); err != nil {
			return nil, err
		}
		box = box.With(p)
	}
	if err := checkSize(box); err != nil {
		return nil, err
	}
	drawn, err := d.with(route.NewMap(grid.New(d.cfg.layout(), d.cfg.Sight == SightAnyPoint, d.legend.grounds(), box, squares), d.cfg.TileSize))
	if err == nil {
		drawn.squares.Prepare()
	}
	return drawn, err
}

func checkSize(box grid.Box) error {
	switch width, height := box.Size(); {
	case width < 1:
		return errNoFloor
	case max(width, height) > MaxCoordinate || width > MaxSquares/height:
		return fmt.Errorf("%w: the floor spans %d×%d squares; the most is %d a side and %d in all", ErrTooLarge, width, height, MaxCoordinate, MaxSquares)
	}
	return nil
}

// with returns a dungeon with d's rules and another map.
func (d *Dungeon) with(squares *route.Map) (*Dungeon, error) {
	if squares.Floor.IsEmpty() {
		return nil, errNoFloor
	}
	return &Dungeon{d.cfg, d.legend, squares}, nil
}

var (
	errNoFloor   = fmt.Errorf("%w: there is no floor", ErrInvalidMap)
	errNoDungeon = fmt.Errorf("%w: the dungeon was not made by NewDungeon or ParseDungeon", ErrInvalidMap)
)

func (d *Dungeon) built() bool { return d != nil && d.squares != nil }

// Config returns a copy of the dungeon's rules, with the defaults filled in. But
// if Grid, Sight and Terrain all have their defaults, those three are zero.
func (d *Dungeon) Config() DungeonConfig {
	if !d.built() {
		return DungeonConfig{}.withDefaults()
	}
	return d.cfg.withDefaults()
}

// Floor returns the floor squares, which are all but the walls, by Y and then X.
func (d *Dungeon) Floor() []Position {
	if !d.built() {
		return nil
	}
	var floor []Position
	for p := range d.squares.Floor.All {
		if d.squares.IsFloor(p) {
			floor = append(floor, Position(p))
		}
	}
	return floor
}

// Bounds returns the top-left and bottom-right corners of the smallest box that
// holds the floor. Both are inside it. A terrain that is a wall may lie beyond it.
func (d *Dungeon) Bounds() (min, max Position) {
	if !d.built() {
		return min, max
	}
	return Position(d.squares.Floor.Min), Position(d.squares.Floor.Max)
}

// IsFloor reports whether p is a floor square, of any terrain but a wall.
func (d *Dungeon) IsFloor(p Position) bool { return d.built() && d.squares.IsFloor(p.point()) }

// XY returns the center of a square, for drawing. That of (0,0) is 0, 0, and those
// of two squares that share a side are 1 apart.
func (d *Dungeon) XY(p Position) (x, y float64) {
	if !d.built() {
		return float64(p.X), float64(p.Y)
	}
	return d.squares.Center(p.point())
}

// SquareAt undoes [Dungeon.XY]: it returns the square, floor or wall, that holds a
// place such as the mouse's. A place that is infinite, NaN or far beyond
// [MaxCoordinate] gives some square that is beyond it too, and so on no map.
func (d *Dungeon) SquareAt(x, y float64) Position {
	if !d.built() {
		return Position(grid.NoSqueeze.SquareAt(x, y))
	}
	return Position(d.squares.SquareAt(x, y))
}
