package monster

import "fmt"

// A Position is a square. X rises to the right and Y downward; either may be
// negative.
type Position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String returns the position as "(3,4)".
func (p Position) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

func (p Position) add(step Position) Position { return Position{p.X + step.X, p.Y + step.Y} }

// crowFlies returns the fewest steps between two squares, were there no walls.
func crowFlies(a, b Position) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// steps lead to the eight neighbours. The straight ones come first, so that a
// path zigzags only where it must.
var steps = [8]Position{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

const straightSteps = 4

// A cell is a place in a grid, numbered by Y and then X.
type cell int32

// A grid is a box of squares, or of tiles, and the steps allowed between them.
type grid struct {
	least         Position
	width, height int
	exits         []uint8 // by cell; bit i allows steps[i]
	offsets       [8]cell // what each step adds to a cell
}

func newGrid(least, most Position) *grid {
	g := &grid{least: least, width: most.X - least.X + 1, height: most.Y - least.Y + 1}
	g.exits = make([]uint8, g.width*g.height)
	for i, step := range steps {
		g.offsets[i] = cell(step.Y*g.width + step.X)
	}
	return g
}

func (g *grid) contains(p Position) bool {
	return uint(p.X-g.least.X) < uint(g.width) && uint(p.Y-g.least.Y) < uint(g.height)
}

// cell returns the number of a position that the grid contains.
func (g *grid) cell(p Position) cell {
	return cell((p.Y-g.least.Y)*g.width + p.X - g.least.X)
}

func (g *grid) position(c cell) Position {
	width := cell(g.width)
	return Position{g.least.X + int(c%width), g.least.Y + int(c/width)}
}

func (g *grid) positions(cells []cell) []Position {
	if len(cells) == 0 {
		return nil
	}
	positions := make([]Position, len(cells))
	for i, c := range cells {
		positions[i] = g.position(c)
	}
	return positions
}
