package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/examples/internal/console"
)

var (
	player    = console.Span{Style: console.Cyan, Text: "@", Focus: true}
	target    = console.Green.Span("T")
	obstacle  = console.Plain.Span("#")
	blackhole = console.Magenta.Span("O")
	zone      = console.Red.Span("!")
	empty     = console.Faint.Span(".")
	arrows    = []rune("→↘↙←↖↗")
)

// lineOf returns the mark of the straight line that an enemy watches.
func lineOf(letter string) console.Span {
	if letter == sharedLetter {
		return console.Yellow.Span("*")
	}
	return console.Yellow.Span("%s", strings.ToLower(letter))
}

// drawBoard puts the status and the legend beside the map or, if that is too wide,
// above and below it.
func drawBoard(g *board.Game, letters map[string]string) console.Picture {
	l := g.Board().Layout()
	picture := drawMap(cellsOf(g, l, letters), g.Position())
	status, legend := statusOf(g, l), legendOf(g.Config())
	if console.Widest(picture.Body)+sideWidth <= console.Columns {
		rows := max(len(picture.Body)-len(status)-len(legend), mostListed)
		picture.Side = slices.Concat(status, legend, listEnemies(l.Enemies, letters, rows))
	} else {
		picture.Head = console.Pack(status)
		picture.Foot = console.Pack(append(legend, listEnemies(l.Enemies, letters, 0)...))
	}
	return picture
}

// A cell is the two characters that a vertex takes.
type cell [2]console.Span

func cellsOf(g *board.Game, l board.Layout, letters map[string]string) map[board.Vertex]cell {
	cells := map[board.Vertex]cell{}
	mark := func(s console.Span, vertices ...board.Vertex) {
		for _, v := range vertices {
			cells[v] = cell{s, {Text: " "}}
		}
	}
	mark(empty, l.Vertices...)
	zones, lines := zonesOf(g)
	mark(zone, slices.Collect(maps.Keys(zones))...)
	for v, id := range lines {
		mark(lineOf(letters[id]), v)
	}
	mark(obstacle, l.Obstacles...)
	mark(blackhole, l.Blackholes...)
	mark(target, *l.Target)
	mark(player, g.Position())
	for _, e := range l.Enemies {
		cells[e.Vertex] = cell{console.Red.Span("%s", letters[e.ID]), console.Red.Span("%c", arrows[e.Facing])}
	}
	for _, d := range g.Directions() {
		if move, err := g.PreviewMove(d); err == nil {
			end := move.Path[len(move.Path)-1]
			cells[end] = cell{cells[end][0], console.Marked.Span("%s", key(d))}
		}
	}
	return cells
}

// zonesOf returns each vertex on which a fight starts, and of those the ones on the
// straight line of the enemy that engages, with its ID.
func zonesOf(g *board.Game) (zones map[board.Vertex][]string, lines map[board.Vertex]string) {
	l, linesFirst := g.Board().Layout(), g.Config().LineOfFire
	zoneMap := func() map[board.Vertex][]string {
		b, _ := board.New(l) // smaller zones spoil no layout
		return b.EnemyZoneMap()
	}
	for i, e := range l.Enemies {
		if linesFirst && !shipOf(e).CanAttack() {
			l.Enemies[i].Range = 0
		}
	}
	zones, lines = zoneMap(), map[board.Vertex]string{}
	for i := range l.Enemies {
		l.Enemies[i].Radius = 0
	}
	for v, ids := range zoneMap() {
		if linesFirst || ids[0] == zones[v][0] {
			lines[v] = ids[0]
		}
	}
	return zones, lines
}
