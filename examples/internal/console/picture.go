package console

import (
	"image"
	"slices"
)

// A Picture is what a game shows above its log and menu. If a screen is too small
// for it, the Head and Foot are wrapped, and the Body is seen through a window round
// the [Span] that has the Focus.
type Picture struct {
	Head, Body, Foot []Line
	// Side stands to the right of the Body. If both do not fit, it is cut first.
	Side []Line
	// The Body's first rows and columns, such as a map's coordinates, that stay
	// in the window wherever it is.
	FixedRows, FixedColumns int
}

const sideGap = 2 // columns between the Body and the Side

// beside returns the lines of a body with those of a side to their right.
func beside(body, side []Line) []Line {
	lines := make([]Line, max(len(body), len(side)))
	start := Widest(body) + sideGap
	copy(lines, body)
	for y, line := range side {
		lines[y] = slices.Concat(lines[y], Plain.Line("%*s", start-len(lines[y].cells()), ""), line)
	}
	return lines
}

// window returns as much of the Body as fits a size, moved from the focus by look,
// which it stops at the edges.
func (p Picture) window(size image.Point, look *image.Point) (lines []Line) {
	var focus image.Point
	for y, line := range p.Body {
		if x := slices.IndexFunc(line.cells(), func(s Span) bool { return s.Focus }); x >= 0 {
			focus = image.Pt(x, y)
		}
	}
	// skip returns how many rows, or columns, are left out after the fixed ones.
	skip := func(whole, size, fixed, focus int, look *int) int {
		most := max(whole-size, 0)
		centred := min(max(focus-(fixed+size)/2, 0), most)
		*look = min(max(*look, -centred), most-centred)
		return centred + *look
	}
	dy := skip(len(p.Body), size.Y, p.FixedRows, focus.Y, &look.Y)
	dx := skip(Widest(p.Body), size.X, p.FixedColumns, focus.X, &look.X)
	for y := range min(size.Y, len(p.Body)) {
		if y >= p.FixedRows {
			y += dy
		}
		lines = append(lines, append(p.Body[y].cut(0, p.FixedColumns), p.Body[y].cut(p.FixedColumns+dx, size.X+dx)...))
	}
	return lines
}
