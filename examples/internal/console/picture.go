package console

import (
	"image"
	"slices"
)

// A Picture is what a game shows above its log and menu. If a screen is too small
// for it, the Head and Foot are wrapped, and the Body is seen through a window.
// That follows the spans that have a [Focus], and the player can move it.
type Picture struct {
	Head, Body, Foot []Line
	// Side stands to the right of the Body. If both do not fit, it is cut first.
	Side []Line
	// The Body's first rows and columns, such as a map's coordinates, that stay
	// in the window wherever it is.
	FixedRows, FixedColumns int
}

// A Focus says how much a [Span] of a Body needs to be in the window.
type Focus int

// The zero Focus is for the scenery.
const (
	Wanted Focus = iota + 1 // in view if there is room, the nearest to the action first
	Action                  // always in view; a Body has one
)

const sideGap = 2 // columns between the Body and the Side

// beside returns the lines of a body with those of a side to their right.
func beside(body, side []Line) []Line {
	if len(side) == 0 {
		return body
	}
	lines, start := make([]Line, max(len(body), len(side))), widest(body)+sideGap
	copy(lines, body)
	for y, line := range side {
		lines[y] = slices.Concat(lines[y], Plain.Line("%*s", start-lines[y].width(), ""), line)
	}
	return lines
}

// cutSide returns what there is room for of the Side, and whether that is all of it.
// It has the columns that the Body leaves, or 30 in 80 if that is more.
func (p Picture) cutSide(size image.Point) (side []Line, whole bool) {
	if len(p.Side) == 0 {
		return nil, true
	}
	columns := max(size.X-widest(p.Body)-sideGap, size.X*3/8)
	for _, line := range p.Side[:min(len(p.Side), size.Y)] {
		side = append(side, line.cut(0, columns))
	}
	return side, len(side) == len(p.Side) && widest(p.Side) <= columns
}

// measure returns the size of the Body, and the point to centre a window on.
func (p Picture) measure(window image.Point) (size, centre image.Point) {
	var shown image.Rectangle
	var wanted []image.Rectangle
	for y, line := range p.Body {
		x := 0
		for _, span := range line {
			place := image.Rect(x, y, x+Width(span.Text), y+1)
			switch x = place.Max.X; span.Focus {
			case Action:
				shown = place
			case Wanted:
				wanted = append(wanted, place)
			}
		}
		size = image.Pt(max(size.X, Width(line.render(false))), y+1)
	}
	distance := func(r image.Rectangle) int { return r.Union(shown).Dx() + 2*r.Union(shown).Dy() } // a row is as high as two columns
	slices.SortStableFunc(wanted, func(a, b image.Rectangle) int { return distance(a) - distance(b) })
	for _, place := range wanted {
		if both := shown.Union(place); both.Dx() <= window.X-p.FixedColumns && both.Dy() <= window.Y-p.FixedRows {
			shown = both
		}
	}
	return size, shown.Min.Add(shown.Max).Div(2)
}

// window returns as much of the Body as fits a size, moved from the focus by look
// half windows, and the commands that would show the rest.
func (p Picture) window(size, look image.Point) (lines []Line, rest []string) {
	whole, focus := p.measure(size)
	// skip returns how many rows, or columns, are left out after the fixed ones.
	skip := func(whole, size, fixed, focus, look int, back, on string) int {
		most := max(whole-size, 0)
		n := min(max(focus-(fixed+size)/2, 0), most)
		n = min(max(n+look*max((size-fixed)/2, 1), 0), most)
		if n > 0 {
			rest = append(rest, "look "+back)
		}
		if n < most {
			rest = append(rest, "look "+on)
		}
		return n
	}
	dy := skip(whole.Y, size.Y, p.FixedRows, focus.Y, look.Y, "up", "down")
	dx := skip(whole.X, size.X, p.FixedColumns, focus.X, look.X, "left", "right")
	for y := range min(size.Y, whole.Y) {
		if y >= p.FixedRows {
			y += dy
		}
		lines = append(lines, append(p.Body[y].cut(0, p.FixedColumns), p.Body[y].cut(p.FixedColumns+dx, size.X+dx)...))
	}
	return lines, rest
}
