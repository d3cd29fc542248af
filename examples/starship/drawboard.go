package main

import (
	"fmt"
	"math"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/pilot"
)

// sight is how many steps from the player a huge level is drawn.
const sight = 40

const legendWidth = 20

var (
	player    = console.Cyan.Span("@")
	target    = console.Green.Span("T")
	obstacle  = console.Plain.Span("#")
	blackhole = console.Magenta.Span("O")
	zone      = console.Red.Span("!")
	empty     = console.Faint.Span(".")
	arrows    = []rune("→↘↙←↖↗")

	legend = []console.Line{
		{player, console.Plain.Span("  you")},
		{target, console.Plain.Span("  target")},
		{obstacle, console.Plain.Span("  obstacle")},
		{blackhole, console.Plain.Span("  black hole")},
		{console.Red.Span("E→"), console.Plain.Span(" enemy and facing")},
		{zone, console.Plain.Span("  enemy's zone")},
		{console.Marked.Span("1"), console.Plain.Span("  where move 1 ends")},
	}
)

// A cell is the two characters that a vertex takes.
type cell [2]console.Span

var blank = console.Plain.Span(" ")

func cellsOf(g *board.Game, l board.Layout) map[board.Vertex]cell {
	cells := map[board.Vertex]cell{}
	mark := func(s console.Span, vertices ...board.Vertex) {
		for _, v := range vertices {
			cells[v] = cell{s, blank}
		}
	}
	mark(empty, l.Vertices...)
	for v := range g.Board().EnemyZoneMap() {
		mark(zone, v)
	}
	mark(obstacle, l.Obstacles...)
	mark(blackhole, l.Blackholes...)
	mark(target.With(console.Wanted), *l.Target)
	mark(player.With(console.Action), g.Position())
	for _, e := range l.Enemies {
		cells[e.Vertex] = cell{console.Red.Span("E"), console.Red.Span("%c", arrows[e.Facing])}
	}
	for _, d := range g.Directions() {
		if move, err := g.PreviewMove(d); err == nil {
			end := move.Path[len(move.Path)-1]
			cells[end] = cell{cells[end][0], console.Marked.Span("%s", key(d)).With(console.Wanted)}
		}
	}
	return cells
}

func drawBoard(g *board.Game) console.Picture {
	l := g.Board().Layout()
	cells := cellsOf(g, l)
	// Each row lies half a step east of the one above, so count in half steps.
	left, right, top, bottom := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for v := range cells {
		if x := 2*v.Q + v.R; v.Distance(g.Position()) <= sight {
			left, right, top, bottom = min(left, x), max(right, x), min(top, v.R), max(bottom, v.R)
		}
	}
	header := console.Bold.Line("Pool: %d/%d", g.MovementPool(), l.MovementPool)
	if g.DiceValue() > 0 {
		header = append(header, console.Bold.Span("   Roll: %d", g.DiceValue()))
	}
	hp, maxHP := 0, 0
	for _, c := range g.PlayerShip().Components {
		hp, maxHP = hp+c.HP(), maxHP+c.MaxHP
	}
	header = append(header, console.Plain.Span("   Ship: %d/%d HP   At %v, bound for %v", hp, maxHP, g.Position(), *l.Target))
	picture := console.Picture{Head: []console.Line{header}}

	var beside []console.Line
	if 2*(right-left+2)+legendWidth <= console.Columns {
		beside = legend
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
		for i, entry := range legend {
			picture.Foot[i/4] = append(append(picture.Foot[i/4], entry...), console.Plain.Span("   "))
		}
	}
	return picture
}

func drawDirections(g *board.Game) (menu []console.Line) {
	for _, d := range g.Directions() {
		move, _ := g.PreviewMove(d)
		line := console.Plain.Line("  %s) %-10v  %s", key(d), d, describePath(move))
		if move.EngageEnemy != nil {
			e := pilot.FightAfter(g, d)
			line = append(line, console.Red.Span(" from the %s%s", e.Advantage().Approach, describeOdds(e.Odds())))
		}
		menu = append(menu, line)
	}
	return menu
}

func describePath(move board.PathResult) string {
	text := fmt.Sprintf("%d steps to %v", len(move.Path), move.Path[len(move.Path)-1])
	if len(move.Path) == 1 {
		text = fmt.Sprintf("1 step to %v", move.Path[0])
	}
	switch {
	case move.HitBlackhole:
		text += ", into a black hole"
	case move.ReachedTarget:
		text += ", the target"
	case move.StoppedByObstacle:
		text += ", where the way is blocked"
	case move.EngageEnemy != nil:
		text += ", meeting " + move.EngageEnemy.EnemyID
	}
	return text
}

func describeMove(d combat.Direction, move board.PathResult) console.Span {
	if move.EngageEnemy != nil {
		return console.Plain.Span("You head %v, and %s engages you", d, move.EngageEnemy.EnemyID)
	}
	return console.Plain.Span("You fly %v, %s", d, describePath(move))
}

func describeEnd(g *board.Game) console.Span {
	if g.Phase() == board.PhaseWon {
		return console.Green.Span("You win, with %d left in the pool.", g.MovementPool())
	}
	return console.Red.Span("You lose: %s.", map[board.LoseReason]string{
		board.LostToEnemy:     "your ship was destroyed",
		board.LostToBlackhole: "you flew into a black hole",
		board.LostExhausted:   "the pool ran out",
		board.LostTrapped:     "there is no way out of the start",
	}[g.LoseReason()])
}
