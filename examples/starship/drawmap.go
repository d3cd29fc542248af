package main

import (
	"fmt"
	"math"
	"strconv"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// drawDistance is how many steps from the player a huge level is drawn.
const drawDistance = 40

// drawMap lays out the cells near a vertex.
// R stands to the left of each row. Q is the same all along a diagonal, and stands
// where that leaves the map, at the right or the bottom.
func drawMap(cells map[board.Vertex]cell, near board.Vertex) console.Picture {
	// Each row lies half a step east of the one above, so x counts half steps.
	left := math.MaxInt
	right := math.MinInt
	top := math.MaxInt
	bottom := math.MinInt
	hasQ := map[int]bool{}
	for v := range cells {
		if x := 2*v.Q + v.R; v.Distance(near) <= drawDistance {
			left = min(left, x)
			right = max(right, x)
			top = min(top, v.R)
			bottom = max(bottom, v.R)
			hasQ[v.Q] = true
		}
	}
	margin := 1 + max(len(strconv.Itoa(top)), len(strconv.Itoa(bottom)))
	canvas := console.Canvas{}
	for r := top; r <= bottom+1; r++ {
		if r <= bottom {
			canvas.Put(0, r, console.Faint.Span("%*d", margin-1, r))
		}
		for x := left + (left-r)&1; x <= right+1; x += 2 {
			v := board.Vertex{Q: (x - r) / 2, R: r}
			column := margin + 2*(x-left)
			if x <= right && r <= bottom {
				canvas.Put(column, r, cells[v][0])
				canvas.Put(column+1, r, cells[v][1])
			} else if label := fmt.Sprintf(`\%d`, v.Q); hasQ[v.Q] && (r <= bottom || len(label) <= 4 || v.Q%3 == 0) { // long ones need room
				canvas.Put(column, r, console.Faint.Span("%s", label))
			}
		}
	}
	return console.Picture{Body: canvas.Lines(0), FixedColumns: margin}
}
