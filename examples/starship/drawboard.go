package main

import (
	"maps"
	"math"
	"slices"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// drawDistance is how many steps from the player a huge level is drawn.
const drawDistance = 40

const legendWidth = 20

var (
	player     = console.Cyan.Span("@")
	target     = console.Green.Span("T")
	obstacle   = console.Plain.Span("#")
	blackhole  = console.Magenta.Span("O")
	zone       = console.Red.Span("!")
	lineOfFire = console.Yellow.Span("*")
	empty      = console.Faint.Span(".")
	arrows     = []rune("→↘↙←↖↗")
)

// zonesWith returns the zones that a board would have if each enemy were changed.
func zonesWith(b *board.Board, change func(*board.Enemy)) []board.Vertex {
	l := b.Layout()
	for i := range l.Enemies {
		change(&l.Enemies[i])
	}
	b, _ = board.New(l) // smaller zones spoil no layout
	return slices.Collect(maps.Keys(b.EnemyZoneMap()))
}

// A cell is the two characters that a vertex takes.
type cell [2]console.Span

var blank = console.Plain.Span(" ")

func cellsOf(g *board.Game, l board.Layout, letters map[string]string) map[board.Vertex]cell {
	cells := map[board.Vertex]cell{}
	mark := func(s console.Span, vertices ...board.Vertex) {
		for _, v := range vertices {
			cells[v] = cell{s, blank}
		}
	}
	mark(empty, l.Vertices...)
	if g.Config().LineOfFire {
		mark(zone, zonesWith(g.Board(), func(e *board.Enemy) { e.Range = 0 })...)
		mark(lineOfFire, zonesWith(g.Board(), func(e *board.Enemy) {
			if e.Radius = 0; !shipOf(*e).CanAttack() {
				e.Range = 0
			}
		})...)
	} else {
		mark(zone, slices.Collect(maps.Keys(g.Board().EnemyZoneMap()))...)
	}
	mark(obstacle, l.Obstacles...)
	mark(blackhole, l.Blackholes...)
	mark(target.With(console.Wanted), *l.Target)
	mark(player.With(console.Action), g.Position())
	for _, e := range l.Enemies {
		cells[e.Vertex] = cell{console.Red.Span("%s", letters[e.ID]), console.Red.Span("%c", arrows[e.Facing])}
	}
	for _, d := range g.Directions() {
		if move, err := g.PreviewMove(d); err == nil {
			end := move.Path[len(move.Path)-1]
			cells[end] = cell{cells[end][0], console.Marked.Span("%s", key(d)).With(console.Wanted)}
		}
	}
	return cells
}

func drawBoard(g *board.Game, letters map[string]string) console.Picture {
	l := g.Board().Layout()
	cells := cellsOf(g, l, letters)
	// Each row lies half a step east of the one above, so count in half steps.
	left, right, top, bottom := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for v := range cells {
		if x := 2*v.Q + v.R; v.Distance(g.Position()) <= drawDistance {
			left, right, top, bottom = min(left, x), max(right, x), min(top, v.R), max(bottom, v.R)
		}
	}
	picture := console.Picture{Head: []console.Line{drawHeader(g, l)}}

	legend := legendOf(g.Config())
	var beside []console.Line
	if 2*(right-left+2)+legendWidth <= console.Columns {
		beside = append(legend, listEnemies(l.Enemies, letters, max(bottom-top+1-len(legend), mostListed))...)
	}
	for r := top; r <= max(bottom, top+len(beside)-1); r++ {
		var line console.Line
		for x := left; x <= right+1; x++ {
			c, onBoard := cells[board.Vertex{Q: (x - r) / 2, R: r}]
			if !onBoard || (x-r)%2 != 0 || x > right {
				c = cell{blank, blank}
			}
			line = append(line, c[:]...)
		}
		if r-top < len(beside) {
			line = append(line, beside[r-top]...)
		}
		picture.Body = append(picture.Body, line)
	}
	if beside == nil {
		picture.Foot = make([]console.Line, 2)
		for i, entry := range append(legend, listEnemies(l.Enemies, letters, 0)...) {
			picture.Foot[i/4] = append(append(picture.Foot[i/4], entry...), console.Plain.Span("   "))
		}
	}
	return picture
}

func drawHeader(g *board.Game, l board.Layout) console.Line {
	header := console.Bold.Line("Pool: %d/%d", g.MovementPool(), l.MovementPool)
	if g.DiceValue() > 0 {
		header = append(header, console.Bold.Span("   Roll: %d", g.DiceValue()))
	}
	ship := g.PlayerShip()
	hp, most := totalHP(ship)
	header = append(header, console.Plain.Span("   Ship: %d/%d HP", hp, most))
	if g.Config().Rules.Vulnerable && !ship.CanAttack() {
		header = append(header, console.Yellow.Span(", unarmed"))
	}
	if g.Config().Rules.Vulnerable && !ship.CanFlee() {
		header = append(header, console.Yellow.Span(", slow"))
	}
	return append(header, console.Plain.Span("   At %v, bound for %v", g.Position(), *l.Target))
}
