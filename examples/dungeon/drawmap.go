package main

import (
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// marks are drawn beside whatever is on their squares.
type marks map[monster.Position]console.Span

func markReachable(squares []monster.Position) marks {
	m := marks{}
	for _, p := range squares {
		m[p] = console.Cyan.Span("'")
	}
	return m
}

func markOptions(w *monster.World, tie monster.Decision) marks {
	m := marks{}
	if decider := w.Monster(tie.MonsterID); decider != nil {
		m[decider.Position] = console.Marked.Span("?")
	}
	for i, option := range tie.Options {
		m[option.Position] = console.Marked.Span("%d", i+1)
	}
	return m
}

// markVictims shows all who were attacked in one monster's turn.
func markVictims(w *monster.World, steps []villain.Step) marks {
	m := marks{}
	for _, step := range steps {
		if step.Type != villain.MonsterAttack {
			continue
		}
		if hero := w.Hero(step.TargetID); hero != nil {
			m[hero.Position] = console.Marked.Span("*")
		} else if survivor := w.Monster(step.TargetID); survivor != nil {
			m[survivor.Position] = console.Marked.Span("*")
		}
	}
	return m
}

var phaseNames = map[villain.Phase]string{villain.PhaseHero: "Hero", villain.PhaseExploration: "Exploration", villain.PhaseVillain: "Villain"}

// draw keeps a monster in view or, if there is none with that ID, the active hero.
func (d *delve) draw(marked marks, monsterID string) console.Picture {
	g := d.Game
	var focus monster.Position
	if m := g.World().Monster(monsterID); m != nil {
		focus = m.Position
	} else if hero := g.World().Hero(g.ActiveHeroID()); hero != nil {
		focus = hero.Position
	}
	header := console.Line{
		console.Bold.Span("Turn %d - %s Phase", g.Turn(), phaseNames[g.Phase()]),
		console.Plain.Span("   %s's turn   Lairs (X): %d   Torches: %d", nameOf(g.World(), g.ActiveHeroID()), len(d.Lairs), d.Turns+1-g.Turn()),
	}
	var party console.Line
	for _, h := range g.World().Heroes {
		style, notes := console.Green, h.Conditions
		if h.HP == 0 {
			style, notes = console.Faint, []string{"down"}
		}
		party = append(party, style.Span("%s HP: %d/%d", h.Name, h.HP, h.MaxHP))
		if len(notes) > 0 {
			party = append(party, console.Yellow.Span(" (%s)", strings.Join(notes, ", ")))
		}
		party = append(party, console.Plain.Span("   "))
	}
	return console.Picture{
		Head: []console.Line{header},
		Body: d.drawMap(marked, focus), FixedRows: 1, FixedColumns: 4,
		Foot: []console.Line{party, drawLegend(g.World())},
	}
}

// drawLegend names the kinds that are on the map.
func drawLegend(w *monster.World) (legend console.Line) {
	letters := lettersOf(w.Bestiary)
	for _, m := range w.Monsters {
		if letter, isNew := letters[m.Kind]; isNew {
			legend = append(legend, console.Red.Span("%s", letter), console.Faint.Span(" %s  ", w.Bestiary.KindName(m.Kind)))
			delete(letters, m.Kind)
		}
	}
	return legend
}

func (d *delve) figures() marks {
	w, figures := d.Game.World(), marks{}
	letters := lettersOf(w.Bestiary)
	for _, p := range d.Lairs {
		figures[p] = console.Magenta.Span(lairLetter)
	}
	for _, m := range w.Monsters {
		figures[m.Position] = console.Red.Span("%s", letters[m.Kind])
	}
	for _, h := range w.Heroes {
		figures[h.Position] = console.Green.Span("%.1s", strings.ToUpper(h.ID))
		if h.HP == 0 {
			figures[h.Position] = console.Faint.Span("%.1s", h.ID)
		}
	}
	return figures
}

// drawMap gives each square three characters, and rules a line between tiles.
func (d *delve) drawMap(marked marks, focus monster.Position) []console.Line {
	dungeon, figures := d.Game.World().Dungeon, d.figures()
	least, most := dungeon.Bounds()
	startsTile := func(n, first int) bool { return n > first && n%dungeon.Config().TileSize == 0 }
	row := func(label, border string, square func(x int) console.Line) console.Line {
		line := console.Faint.Line("%3s ", label)
		for x := least.X; x <= most.X; x++ {
			if startsTile(x, least.X) {
				line = append(line, console.Faint.Span("%s", border))
			}
			line = append(line, square(x)...)
		}
		return line
	}

	lines := []console.Line{row("", " ", func(x int) console.Line { return console.Faint.Line("%2d ", x%100) })}
	for y := least.Y; y <= most.Y; y++ {
		if startsTile(y, least.Y) {
			lines = append(lines, row("", "+", func(int) console.Line { return console.Faint.Line("---") }))
		}
		lines = append(lines, row(strconv.Itoa(y), "|", func(x int) console.Line {
			p := monster.Position{X: x, Y: y}
			figure, taken := figures[p]
			switch {
			case !dungeon.IsFloor(p):
				return console.Plain.Line("###")
			case !taken:
				figure = console.Faint.Span(".")
			}
			mark, isMarked := marked[p]
			if p == focus {
				figure.Focus = console.Action
			} else if isMarked {
				figure.Focus = console.Wanted
			}
			if len(mark.Text) > 1 {
				return console.Line{figure, mark}
			}
			return console.Line{console.Plain.Span(" "), figure, mark.Style.Span("%1s", mark.Text)}
		}))
	}
	return lines
}
