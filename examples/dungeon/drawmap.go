package main

import (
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

func (c canvas) put(at image.Point, text console.Span) {
	if c[at.Y] == nil {
		c[at.Y] = map[int]console.Span{}
	}
	c[at.Y][at.X] = text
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
	if a.X > b.X {
		a, b = b, a
	}
	at, slant := image.Pt((a.X+b.X+1)>>1, (a.Y+b.Y+1)>>1), "|"
	switch {
	case a.X == b.X:
		slant = "--"
	case a.Y < b.Y:
		slant = "/"
	case a.Y > b.Y:
		slant = `\`
	}
	c.put(at, console.Bold.Span("%s", slant))
}

// drawRules draws the lines to the left of a square and above it, if a tile ends there.
func (l layout) drawRules(c canvas, p, least monster.Position) {
	col, row := l.TileOf(p)
	colBefore, rowBefore := l.TileOf(monster.Position{X: max(p.X-1, least.X), Y: max(p.Y-1, least.Y)})
	at := l.place(p)
	if col != colBefore {
		c.put(at.Add(image.Pt(-2, 0)), console.Faint.Span("|"))
	}
	if row != rowBefore {
		c.put(at.Add(image.Pt(-1, -1)), console.Faint.Span("---"))
	}
	if col != colBefore && row != rowBefore {
		c.put(at.Add(image.Pt(-2, -1)), console.Faint.Span("+"))
	}
}

// drawSquare draws a square's figure or else its terrain, and then its mark. A mark
// takes the place of a figure's number, or of a symbol that leaves it no room.
func (l layout) drawSquare(c canvas, p monster.Position, figure, mark console.Span) {
	at := l.place(p)
	symbol, terrain := l.TerrainAt(p)
	switch {
	case symbol == "#" && l.isPointed():
		c.put(at.Add(image.Pt(-1, 0)), console.Span{Text: "####"})
		return
	case symbol == "#":
		c.put(at.Add(image.Pt(-1, 0)), console.Span{Text: "###"})
		return
	case figure.Text == "":
		figure.Style, figure.Text = styleOf(terrain), symbol
	}
	if mark.Text != "" {
		if figure.Text = string([]rune(figure.Text)[0]); console.Width(figure.Text+mark.Text) > 2 {
			figure.Text = ""
		}
		figure.Focus = max(figure.Focus, console.Wanted)
		c.put(at, figure)
		c.put(at.Add(image.Pt(2-len(mark.Text), 0)), mark.With(figure.Focus))
	} else {
		c.put(at, figure)
	}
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
	dungeon, c := d.Game.World().Dungeon, canvas{}
	l := layout{dungeon, dungeon.Config().Grid, d.Level == nil}
	least, most := withDoorsOpen(dungeon).Bounds()
	least = monster.Position{X: max(least.X, focus.X-drawnRadius), Y: max(least.Y, focus.Y-drawnRadius)}
	most = monster.Position{X: min(most.X, focus.X+drawnRadius), Y: min(most.Y, focus.Y+drawnRadius)}

	corner := l.place(least) // of all that is drawn
	for y := least.Y; y <= most.Y; y++ {
		for x := least.X; x <= most.X; x++ {
			p := monster.Position{X: x, Y: y}
			figure, at := figures[p], l.place(p)
			if p == focus {
				figure.Focus = console.Action
			}
			l.drawSquare(c, p, figure, marked[p])
			if l.ruled {
				l.drawRules(c, p, least)
			}
			corner = image.Pt(min(corner.X, at.X), min(corner.Y, at.Y))
		}
	}
	isDrawn := func(p monster.Position) bool {
		return dungeon.IsFloor(p) && least.X <= p.X && p.X <= most.X && least.Y <= p.Y && p.Y <= most.Y
	}
	for _, e := range dungeon.ThinWalls() {
		if isDrawn(e[0]) && isDrawn(e[1]) {
			l.drawThinWall(c, e)
		}
	}

	digits := max(len(strconv.Itoa(least.Y)), len(strconv.Itoa(most.Y)))
	first := corner.X - digits - 2
	for y := least.Y; y <= most.Y; y++ {
		c.put(image.Pt(first, l.place(monster.Position{Y: y}).Y), console.Faint.Span("%*d", digits, y))
	}
	for x := least.X; x <= most.X; x++ {
		c.put(image.Pt(l.place(monster.Position{X: x}).X-2, corner.Y-1), console.Faint.Span("%3d", x%100))
	}
	return c.lines(first), digits + 1
}
