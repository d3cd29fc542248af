package monster

import (
	"fmt"
	"unicode/utf8"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// readShape returns a shape, which is nil if it has no rows, or what is wrong with it.
func readShape(rows []string) (s *grid.Shape, fault string) {
	if len(rows) == 0 {
		return nil, ""
	}
	s = new(grid.Shape)
	for y, row := range rows {
		for x, c := range []rune(trimEnd(row)) {
			switch at := (grid.Point{X: x, Y: y}); {
			case c == 'x' || c == 'X':
				s.Squares = append(s.Squares, at)
			case c == '@' && s.Anchored:
				return s, `has a shape with a second '@'; the monster stands on one square`
			case c == '@':
				s.Anchor, s.Anchored = at, true
			case c != '.' && c != ' ':
				return s, fmt.Sprintf(`has a shape with %q in row %d, column %d; want 'x', '.' or '@'`, c, y+1, x+1)
			}
		}
	}
	if len(s.Squares) == 0 {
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
