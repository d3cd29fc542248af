package main

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

const drawnRadius = 50 // squares from the focus

// A canvas holds text by row and then column. Rows that hold none are left out.
type canvas map[int]map[int]console.Span

func (c canvas) put(x, y int, text console.Span) {
	if c[y] == nil {
		c[y] = map[int]console.Span{}
	}
	c[y][x] = text
}

// lines returns the rows, from a column on.
func (c canvas) lines(first int) (lines []console.Line) {
	for _, y := range slices.Sorted(maps.Keys(c)) {
		line, end := console.Line{}, first
		for _, x := range slices.Sorted(maps.Keys(c[y])) {
			line = append(line, console.Span{Text: strings.Repeat(" ", max(x-end, 0))}, c[y][x])
			end = max(x, end) + console.Width(c[y][x].Text)
		}
		lines = append(lines, line)
	}
	return lines
}

// A layout places squares on a canvas. They take every other row, which leaves room
// between them for thin walls and the rules round tiles.
type layout struct {
	*monster.Dungeon
	grid  monster.Grid
	ruled bool
}

func (l layout) isPointed() bool { return l.grid == monster.GridOddR || l.grid == monster.GridEvenR }

// place returns where a square's symbol goes. Its mark goes to the right of that.
func (l layout) place(p monster.Position) image.Point {
	x, y := l.XY(p)
	switch {
	case l.isPointed():
		return image.Pt(int(math.Round(4*x)), 2*p.Y)
	case l.ruled:
		col, _ := l.TileOf(p)
		return image.Pt(3*p.X+col, 2*p.Y)
	}
	return image.Pt(3*p.X, int(math.Round(2*y)))
}

func (l layout) drawThinWall(c canvas, e monster.Edge) {
	a, b := l.place(e[0]), l.place(e[1])
	slant := cmp.Or(when(a.X == b.X, "--"), when(a.Y == b.Y, "|"), when(a.X < b.X == (a.Y < b.Y), "/"), `\`)
	c.put((a.X+b.X+1)>>1, (a.Y+b.Y+1)>>1, console.Bold.Span("%s", slant))
}

// drawRules draws the lines to the left of a square and above it, if a tile ends there.
func (l layout) drawRules(c canvas, p, least monster.Position) {
	col, row := l.TileOf(p)
	colBefore, rowBefore := l.TileOf(monster.Position{X: max(p.X-1, least.X), Y: max(p.Y-1, least.Y)})
	at := l.place(p)
	if col != colBefore {
		c.put(at.X-2, at.Y, console.Faint.Span("|"))
	}
	if row != rowBefore {
		corner := when(col != colBefore, "+")
		c.put(at.X-1-len(corner), at.Y-1, console.Faint.Span("%s---", corner))
	}
}

// drawSquare draws a square's figure or else its terrain, and then its mark. A mark takes the
// place of a figure's number. One of two characters hides plain floor, and flanks other terrain.
func (l layout) drawSquare(c canvas, p monster.Position, figure, mark console.Span) {
	at := l.place(p)
	if symbol, terrain := l.TerrainAt(p); symbol == "#" && figure.Text == "" {
		at.X, figure.Text = at.X-1, "###"+when(l.isPointed(), "#")
	} else if figure.Text == "" {
		figure.Style, figure.Text = styleOf(terrain), symbol
	}
	if text := []rune(mark.Text); len(text) > 0 {
		figure.Text = string([]rune(figure.Text)[0])
		if console.Width(figure.Text) > 1 || len(text) > 1 && (figure.Text == "." || text[0] != '>') {
			figure.Style, figure.Text = mark.Style, mark.Text
		} else {
			c.put(at.X-1, at.Y, mark.Style.Span("%s", string(text[:len(text)-1])))
			c.put(at.X+1, at.Y, mark.Style.Span("%c", text[len(text)-1]))
		}
	}
	c.put(at.X, at.Y, figure)
}

func styleOf(t monster.Terrain) console.Style {
	switch {
	case t.Wall:
		return console.Bold
	case t.Damage > 0:
		return console.Yellow
	case t.Obstacle:
		return console.Magenta
	case t.Cost > 1:
		return console.Blue
	case t.Opaque:
		return console.Plain
	}
	return console.Faint
}

// drawMap returns the map round a square, and how many columns number its rows.
func (d *delve) drawMap(figures, marked marks, focus monster.Position) (lines []console.Line, margin int) {
	dungeon, c := d.world().Dungeon, canvas{}
	l := layout{dungeon, dungeon.Config().Grid, d.Level == nil}
	least, most := withDoorsOpen(dungeon).Bounds()
	least = monster.Position{X: max(least.X, focus.X-drawnRadius), Y: max(least.Y, focus.Y-drawnRadius)}
	most = monster.Position{X: min(most.X, focus.X+drawnRadius), Y: min(most.Y, focus.Y+drawnRadius)}

	centre := figures[focus]
	centre.Focus = true
	figures[focus] = centre
	corner := l.place(least) // of all that is drawn
	for y := least.Y; y <= most.Y; y++ {
		for x := least.X; x <= most.X; x++ {
			p := monster.Position{X: x, Y: y}
			figure, at := figures[p], l.place(p)
			if !d.isMapped(p) && figure.Text == "" {
				figure.Text = "  "
			}
			l.drawSquare(c, p, figure, marked[p])
			if l.ruled {
				l.drawRules(c, p, least)
			}
			corner = image.Pt(min(corner.X, at.X), min(corner.Y, at.Y))
		}
	}
	drawn := image.Rect(least.X, least.Y, most.X+1, most.Y+1)
	isDrawn := func(p monster.Position) bool { return dungeon.IsFloor(p) && image.Pt(p.X, p.Y).In(drawn) }
	for _, e := range dungeon.ThinWalls() {
		if isDrawn(e[0]) && isDrawn(e[1]) && (d.isMapped(e[0]) || d.isMapped(e[1])) {
			l.drawThinWall(c, e)
		}
	}

	digits := max(len(strconv.Itoa(least.Y)), len(strconv.Itoa(most.Y)))
	first := corner.X - digits - 2
	for y := least.Y; y <= most.Y; y++ {
		c.put(first, l.place(monster.Position{Y: y}).Y, console.Faint.Span("%*d", digits, y))
	}
	for x := least.X; x <= most.X; x++ {
		c.put(l.place(monster.Position{X: x}).X-2, corner.Y-1, console.Faint.Span("%3d", x%100))
	}
	return c.lines(first), digits + 1
}
