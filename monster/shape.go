package monster

import (
	"fmt"
	"unicode/utf8"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A drawnShape is a tactic's Shape, by column and row.
type drawnShape struct {
	hit      []grid.Point
	monster  grid.Point
	anchored bool // whether the monster is drawn
}

// readShape returns a shape, or what is wrong with it.
func readShape(rows []string) (s drawnShape, fault string) {
	for y, row := range rows {
		for x, c := range []rune(trimEnd(row)) {
			switch at := (grid.Point{X: x, Y: y}); {
			case c == 'x' || c == 'X':
				s.hit = append(s.hit, at)
			case c == '@' && s.anchored:
				return s, `has a shape with a second '@'; the monster stands on one square`
			case c == '@':
				s.monster, s.anchored = at, true
			case c != '.' && c != ' ':
				return s, fmt.Sprintf(`has a shape with %q in row %d, column %d; want 'x', '.' or '@'`, c, y+1, x+1)
			}
		}
	}
	if len(rows) > 0 && len(s.hit) == 0 {
		return s, `has a shape with no 'x', so it hits nothing`
	}
	return s, ""
}

// shapeSize returns a shape's rows times its columns, or enough to pass the limit.
func shapeSize(rows []string) int {
	columns := 1
	for _, row := range rows {
		columns = max(columns, utf8.RuneCountInString(trimEnd(row)))
	}
	return clampInt(int64(len(rows)) * int64(columns))
}
