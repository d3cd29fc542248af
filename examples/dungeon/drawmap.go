package main

import (
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

const drawnRadius = 50 // squares from the focus

// A layout places squares on a canvas. They take every other row, which leaves room
// between them for thin walls.
type layout struct {
	*monster.Dungeon
	pointed bool // hexes
	tiled   bool // every other tile has other floor
}

// place returns where a square's symbol goes. Its mark goes to the right of that.
func (l layout) place(p monster.Position) image.Point {
	x, y := l.XY(p)
	if l.pointed {
		return image.Pt(int(math.Round(4*x)), 2*p.Y)
	}
	return image.Pt(3*p.X, int(math.Round(2*y)))
}

func (l layout) drawThinWall(c console.Canvas, e monster.Edge) {
	a, b := l.place(e[0]), l.place(e[1])
	slant := cmp.Or(when(a.X == b.X, "--"), when(a.Y == b.Y, "|"), when(a.X < b.X == (a.Y < b.Y), "/"), `\`)
	c.Put((a.X+b.X+1)>>1, (a.Y+b.Y+1)>>1, console.Bold.Span("%s", slant))
}

// drawSquare draws a square's figure or else its terrain, and then its mark. A mark takes the
// place of a figure's number. One of two characters hides plain floor, and flanks other terrain.
func (l layout) drawSquare(c console.Canvas, p monster.Position, figure, mark console.Span) {
	at := l.place(p)
	if symbol, terrain := l.TerrainAt(p); symbol == "#" && figure.Text == "" {
		at.X, figure.Text = at.X-1, "###"+when(l.pointed, "#")
	} else if figure.Text == "" {
		col, row := l.TileOf(p)
		figure = styleOf(terrain).Span("%s", cmp.Or(when(l.tiled && (col+row)%2 != 0, "·"), symbol))
	}
	if text := []rune(mark.Text); len(text) > 0 {
		figure.Text = string([]rune(figure.Text)[0])
		if console.Width(figure.Text) > 1 || len(text) > 1 && (strings.Contains(".·", figure.Text) || text[0] != '>') {
			figure.Style, figure.Text = mark.Style, mark.Text
		} else {
			c.Put(at.X-1, at.Y, mark.Style.Span("%s", string(text[:len(text)-1])))
			c.Put(at.X+1, at.Y, mark.Style.Span("%c", text[len(text)-1]))
		}
	}
	c.Put(at.X, at.Y, figure)
}

func styleOf(t monster.Terrain) console.Style {
	switch {
	case t.Wall || t.Opaque:
		return console.Bold
	case t.Damage > 0:
		return console.Yellow
	case t.Obstacle:
		return console.Magenta
	case t.Cost > 1:
		return console.Blue
	}
	return console.Faint
}

// drawMap returns the map round a square, and how many columns number its rows.
func (d *delve) drawMap(figures, marked marks, focus monster.Position) (lines []console.Line, margin int) {
	dungeon, c := d.world().Dungeon, console.Canvas{}
	l := layout{dungeon, strings.HasSuffix(string(dungeon.Config().Grid), "-r"), d.Level == nil}
	least, most := withDoorsOpen(dungeon).Bounds()
	least = monster.Position{X: max(least.X, focus.X-drawnRadius), Y: max(least.Y, focus.Y-drawnRadius)}
	most = monster.Position{X: min(most.X, focus.X+drawnRadius), Y: min(most.Y, focus.Y+drawnRadius)}

	centre := figures[focus]
	centre.Focus = true
	figures[focus] = centre
	corner, drawn := l.place(least), map[monster.Position]bool{}
	for y := least.Y; y <= most.Y; y++ {
		for x := least.X; x <= most.X; x++ {
			p := monster.Position{X: x, Y: y}
			figure, at := figures[p], l.place(p)
			drawn[p] = d.isMapped(p)
			if !drawn[p] && figure.Text == "" {
				figure.Text = "  "
			}
			l.drawSquare(c, p, figure, marked[p])
			corner = image.Pt(min(corner.X, at.X), min(corner.Y, at.Y))
		}
	}
	for _, e := range dungeon.ThinWalls() {
		if (drawn[e[0]] || drawn[e[1]]) && dungeon.IsFloor(e[0]) && dungeon.IsFloor(e[1]) {
			l.drawThinWall(c, e)
		}
	}

	digits := max(len(strconv.Itoa(least.Y)), len(strconv.Itoa(most.Y)))
	first := corner.X - digits - 2
	for y := least.Y; y <= most.Y; y++ {
		c.Put(first, l.place(monster.Position{Y: y}).Y, console.Faint.Span("%*d", digits, y))
	}
	for x := least.X; x <= most.X; x++ {
		c.Put(l.place(monster.Position{X: x}).X-2, corner.Y-1, console.Faint.Span("%3d", x%100))
	}
	return c.Lines(first), digits + 1
}
