package main

import (
	"math"
	"strconv"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// drawDistance is how many steps from the player a huge level is drawn.
const drawDistance = 40

// drawMap lays out the cells near a vertex, and returns the columns that they take.
// R stands to the left of each row. Q is the same all along a diagonal, and stands
// where that leaves the map, at the right or the bottom.
func drawMap(cells map[board.Vertex]cell, near board.Vertex) (picture console.Picture, width int) {
	// Each row lies half a step east of the one above, so x counts half steps.
	left, right, top, bottom := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	hasQ := map[int]bool{}
	for v := range cells {
		if x := 2*v.Q + v.R; v.Distance(near) <= drawDistance {
			left, right, top, bottom = min(left, x), max(right, x), min(top, v.R), max(bottom, v.R)
			hasQ[v.Q] = true
		}
	}
	margin := 1 + max(len(strconv.Itoa(top)), len(strconv.Itoa(bottom)))
	for r := top; r <= bottom+1; r++ {
		var line console.Line
		used := 0
		put := func(column int, spans ...console.Span) {
			if column < used { // a long label has taken the room
				return
			}
			line, used = append(line, console.Plain.Span("%*s", column-used, "")), column
			for _, s := range spans {
				line, used = append(line, s), used+console.Width(s.Text)
			}
		}
		if r <= bottom {
			put(0, console.Faint.Span("%*d", margin-1, r))
		}
		for x := left + (left-r)&1; x <= right+1; x += 2 {
			v, column := board.Vertex{Q: (x - r) / 2, R: r}, margin+2*(x-left)
			if x > right || r > bottom {
				if hasQ[v.Q] {
					put(column, console.Faint.Span(`\%d`, v.Q))
				}
			} else if c, onBoard := cells[v]; onBoard {
				put(column, c[:]...)
			}
		}
		picture.Body, width = append(picture.Body, line), max(width, used)
	}
	picture.FixedColumns = margin
	return picture, width
}
