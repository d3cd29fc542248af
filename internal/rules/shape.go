package rules

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
)

// ReadShape returns a shape, which is nil if it has no rows, or what is wrong with it.
func ReadShape(rows []string) (s *grid.Shape, fault string) {
	if len(rows) == 0 {
		return nil, ""
	}
	if form, length, named := readName(rows); named {
		if len(rows) > 1 || length < 1 {
			return nil, fmt.Sprintf(`has the shape %s; a named one is a single row with a whole length of 1 or more, such as "cone 3"`, strict.Quote(rows[0]))
		}
		return &grid.Shape{Form: form, Length: length}, ""
	}
	s = &grid.Shape{Form: grid.Loose}
	for y, row := range rows {
		for x, c := range []rune(strings.TrimRightFunc(row, unicode.IsSpace)) {
			switch at := (grid.Point{X: x, Y: y}); {
			case c == 'x' || c == 'X':
				s.Squares = append(s.Squares, at)
			case c == '@' && s.Form == grid.Anchored:
				return s, `has a shape with a second '@'; the monster stands on one square`
			case c == '@':
				s.Anchor, s.Form = at, grid.Anchored
			case c != '.' && c != ' ':
				return s, fmt.Sprintf(`has a shape with %q in row %d, column %d; want 'x', '.' or '@', or else "line 6", "cone 3" or "burst 2"`, c, y+1, x+1)
			}
		}
	}
	if len(s.Squares) == 0 {
		return s, `has a shape with no 'x', so it hits nothing`
	}
	return s, ""
}

var namedForms = map[string]grid.Form{"line": grid.Line, "cone": grid.Cone, "burst": grid.Burst}

// readName reads a first row such as "cone 3", whatever its letter case and spaces. The
// length is 0 if that is no number.
func readName(rows []string) (form grid.Form, length int, named bool) {
	if len(rows) == 0 {
		return form, 0, false
	}
	typed := strict.Fold(rows[0])
	number := strings.TrimLeftFunc(typed, unicode.IsLetter)
	form, named = namedForms[strings.TrimSuffix(typed, number)]
	length, _ = strconv.Atoi(strings.TrimSpace(number)) // one too long for an int comes back as the longest
	return form, length, named
}

// MeasureShape returns a shape's rows times its columns, up to what 32 bits hold, and the length
// of a named one. It is quick whatever they are.
func MeasureShape(rows []string) (size, length int) {
	columns := 1
	for _, row := range rows {
		columns = max(columns, utf8.RuneCountInString(strings.TrimRightFunc(row, unicode.IsSpace)))
	}
	if _, n, named := readName(rows); named {
		length = max(n, 0)
	}
	return int(min(int64(len(rows))*int64(columns), math.MaxInt32)), length
}
