package console

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Width returns the columns that text takes, by the East Asian Width of each
// character. Some terminals draw a sequence of joined emoji narrower.
func Width(text string) int { return len(Line{{Text: text}}.cells()) }

// cells returns a span for each column of a line. The second of a wide character is
// empty, and a character of no width goes with the one before.
func (l Line) cells() (cells Line) {
	last := 0
	for _, span := range l {
		for _, c := range Clean(span.Text) {
			if c > unicode.MaxLatin1 && unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf) && cells != nil {
				cells[last].Text += string(c)
				continue
			}
			span.Text, last = string(c), len(cells)
			cells = append(cells, span)
			if c > unicode.MaxLatin1 && isWide(c) {
				cells = append(cells, Span{Style: span.Style})
			}
		}
	}
	return cells
}

// isWide compares code points as text, which works as they have the same number of digits.
func isWide(c rune) bool {
	code := fmt.Sprintf("%06X", c)
	return slices.ContainsFunc(wide, func(span string) bool { return span[:6] <= code && code <= span[7:] })
}

// wide holds the ranges of Wide and Fullwidth characters in Unicode 15, and some unassigned ones.
var wide = strings.Fields(`
	001100-00115F 00231A-00231B 002329-00232A 0023E9-0023EC 0023F0-0023F0 0023F3-0023F3 0025FD-0025FE 002614-002615
	002648-002653 00267F-00267F 002693-002693 0026A1-0026A1 0026AA-0026AB 0026BD-0026BE 0026C4-0026C5 0026CE-0026CE
	0026D4-0026D4 0026EA-0026EA 0026F2-0026F3 0026F5-0026F5 0026FA-0026FA 0026FD-0026FD 002705-002705 00270A-00270B
	002728-002728 00274C-00274C 00274E-00274E 002753-002755 002757-002757 002795-002797 0027B0-0027B0 0027BF-0027BF
	002B1B-002B1C 002B50-002B50 002B55-002B55 002E80-00303E 003041-003247 003250-004DBF 004E00-00A4C6 00A960-00A97C
	00AC00-00D7A3 00F900-00FAFF 00FE10-00FE6B 00FF01-00FF60 00FFE0-00FFE6 016FE0-01B2FB 01F004-01F004 01F0CF-01F0CF
	01F18E-01F18E 01F191-01F19A 01F200-01F320 01F32D-01F335 01F337-01F37C 01F37E-01F393 01F3A0-01F3CA 01F3CF-01F3D3
	01F3E0-01F3F0 01F3F4-01F3F4 01F3F8-01F43E 01F440-01F440 01F442-01F4FC 01F4FF-01F53D 01F54B-01F54E 01F550-01F567
	01F57A-01F57A 01F595-01F596 01F5A4-01F5A4 01F5FB-01F64F 01F680-01F6C5 01F6CC-01F6CC 01F6D0-01F6D2 01F6D5-01F6DF
	01F6EB-01F6EC 01F6F4-01F6FC 01F7E0-01F7F0 01F90C-01F93A 01F93C-01F945 01F947-01F9FF 01FA70-01FAF8 020000-03FFFF`)

// Fit cuts or pads text to some columns, at least 1.
func Fit(text string, columns int) string {
	if Width(text) > columns {
		text = Line{{Text: text}}.cut(0, columns-1).render(false) + "…"
	}
	return text + strings.Repeat(" ", columns-Width(text))
}
