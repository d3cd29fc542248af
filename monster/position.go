package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Position is a square or a hex, by column and row. X rises to the right and Y
// downward; either may be negative.
type Position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String returns the position as "(3,4)".
func (p Position) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

func (p Position) point() grid.Point { return grid.Point(p) }

// positions returns a copy of some points, or nil if there are none.
func positions(points []grid.Point) []Position {
	if len(points) == 0 {
		return nil
	}
	list := make([]Position, len(points))
	for i, p := range points {
		list[i] = Position(p)
	}
	return list
}

func (p Position) check() error {
	if min(p.X, p.Y) < -MaxCoordinate || max(p.X, p.Y) > MaxCoordinate {
		return fmt.Errorf("%w: square %v lies beyond ±%d", ErrTooLarge, p, MaxCoordinate)
	}
	return nil
}

func comparePositions(a, b Position) int { return a.point().Compare(b.point()) }
