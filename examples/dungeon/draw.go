package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

const monstersListed = 10

// marks are drawn on squares, or beside whatever is on them.
type marks map[monster.Position]console.Span

var (
	safeMark = console.Cyan.Span("'")
	hurtMark = console.Marked.Span("*")
	// dangerMarks are for no attacker, one, and more.
	dangerMarks = []console.Span{{}, console.Yellow.Span("!"), console.Red.Span("!!")}
)

func dangerMark(s stop) console.Span { return dangerMarks[min(len(s.attackers), 2)] }

func markStops(d *monster.Dungeon, stops []stop) marks {
	m := marks{}
	for i, s := range stops {
		switch symbol, _ := d.TerrainAt(s.To); {
		case s.Damage > 0:
			m[s.To] = hurtMark
		case len(s.attackers) > 1 && i > 0 && symbol == ".": // where the mark may hide the symbol
			m[s.To] = dangerMark(s)
		case len(s.attackers) > 0:
			m[s.To] = dangerMark(s).Style.Span("!")
		case i > 0:
			m[s.To] = safeMark
		}
	}
	return m
}

// markOptions numbers a tie's options, but for monsters, which have numbers already.
func markOptions(w *monster.World, tie monster.Decision) marks {
	m := marks{}
	if decider := w.Monster(tie.MonsterID); decider != nil {
		m[decider.Position] = console.Marked.Span("?")
	}
	for i, option := range tie.Options[:min(len(tie.Options), 99)] {
		if w.Monster(option.TargetID) == nil {
			m[option.Position] = console.Marked.Span("%d", i+1)
		}
	}
	return m
}

// markTargets shows all who are attacked in one monster's turn.
func markTargets(w *monster.World, attacks []monster.AttackResult) marks {
	m := marks{}
	for _, attack := range attacks {
		if hero := w.Hero(attack.TargetID); hero != nil {
			m[hero.Position] = console.Marked.Span("*")
		} else if survivor := w.Monster(attack.TargetID); survivor != nil {
			m[survivor.Position] = console.Marked.Span("*")
		}
	}
	return m
}

var phaseNames = map[villain.Phase]string{villain.PhaseHero: "Hero", villain.PhaseExploration: "Exploration", villain.PhaseVillain: "Villain"}

// draw keeps a monster in view or, if there is none with that ID, the active hero.
func (d *delve) draw(marked marks, monsterID string) (p console.Picture) {
	g, w := d.Game, d.Game.World()
	tags, figures := tagsOf(w), marks{}
	focus, _ := w.Dungeon.Bounds()
	for _, lair := range d.Lairs {
		figures[lair] = console.Magenta.Span(lairLetter)
	}
	for _, h := range w.Heroes {
		style, tag := console.Green, tags[h.ID]
		if h.HP == 0 {
			style, tag = console.Faint, strings.ToLower(tag)
		} else if h.ID == g.ActiveHeroID() && g.Phase() == villain.PhaseHero {
			style = console.Marked
		}
		if figures[h.Position] = style.Span("%s", tag); h.ID == g.ActiveHeroID() {
			focus = h.Position
		}
	}
	for _, m := range w.Monsters {
		if figures[m.Position] = styleOfMonster(w, m).Span("%s", tags[m.ID]); m.ID == monsterID {
			focus = m.Position
		}
	}
	p.Body, p.FixedColumns = d.drawMap(figures, marked, focus)
	p.FixedRows = 1

	status := fmt.Sprintf("%s's turn   Lairs (X): %d", nameOf(w, g.ActiveHeroID()), len(d.Lairs))
	p.Foot = []console.Line{d.drawParty(), drawKinds(w)}
	if d.Level != nil {
		status = fmt.Sprintf("Foes: %d", len(foes(w)))
		p.Side, p.Foot[1] = d.drawIntents(tags, focus), drawTerrains(w.Dungeon)
	}
	p.Head = []console.Line{{
		console.Bold.Span("Turn %d - %s Phase", g.Turn(), phaseNames[g.Phase()]),
		console.Plain.Span("   %s   Torches: %d", status, d.Turns+1-g.Turn()),
	}}
	return p
}

func styleOfMonster(w *monster.World, m *monster.Monster) console.Style {
	switch {
	case m.Inactive:
		return console.Faint
	case !isFoe(w, m):
		return console.Green
	}
	return console.Red
}

func (d *delve) drawParty() (party console.Line) {
	for _, h := range d.Game.World().Heroes {
		style, notes := console.Green, h.Conditions
		if h.HP == 0 {
			style, notes = console.Faint, []string{"down"}
		}
		party = append(party, style.Span("%s HP: %d/%d", h.Name, h.HP, h.MaxHP))
		if r := d.readyReaction(h); r != "" {
			party = append(party, console.Cyan.Span(" +%s", r))
		}
		if len(notes) > 0 {
			party = append(party, console.Yellow.Span(" (%s)", strings.Join(notes, ", ")))
		}
		party = append(party, console.Plain.Span("   "))
	}
	return party
}

// drawKinds names the kinds that are on the map.
func drawKinds(w *monster.World) (legend console.Line) {
	letters := lettersOf(w.Bestiary)
	for _, m := range w.Monsters {
		if letter, isNew := letters[m.Kind]; isNew {
			legend = append(legend, console.Red.Span("%s", letter), console.Faint.Span(" %s  ", w.Bestiary.KindName(m.Kind)))
			delete(letters, m.Kind)
		}
	}
	return legend
}

func drawTerrains(d *monster.Dungeon) (legend console.Line) {
	terrains := d.Config().Terrain
	for _, symbol := range slices.Sorted(maps.Keys(terrains)) {
		t := terrains[symbol]
		legend = append(legend, styleOf(t).Span("%s", symbol), console.Faint.Span(" %s  ", describeTerrain(t)))
	}
	if len(d.ThinWalls()) > 0 {
		legend = append(legend, console.Bold.Span(`|/\-`), console.Faint.Span(" wall"))
	}
	return legend
}

// drawIntents lists the monsters, those that are awake first, with what each intends.
// Of a crowd it lists the nearest to a square.
func (d *delve) drawIntents(tags map[string]string, near monster.Position) (lines []console.Line) {
	w := d.Game.World()
	listed := slices.Clone(w.Monsters)
	if len(listed) > monstersListed {
		away := func(m *monster.Monster) float64 {
			return math.Hypot(float64(m.Position.X-near.X), float64(m.Position.Y-near.Y))
		}
		slices.SortStableFunc(listed, func(a, b *monster.Monster) int { return cmp.Compare(away(a), away(b)) })
		listed = listed[:monstersListed-1]
	}
	width := 0
	for _, m := range listed {
		width = max(width, console.Width(w.Bestiary.KindName(m.Kind)))
	}
	var sleepers []console.Line
	for _, m := range listed {
		name := w.Bestiary.KindName(m.Kind)
		line := console.Line{
			styleOfMonster(w, m).Span("%-2s", tags[m.ID]),
			console.Plain.Span(" %s%*s %2d HP ", name, width-console.Width(name), "", m.HP),
		}
		if m.Inactive {
			sleepers = append(sleepers, append(line, console.Faint.Span("asleep")))
		} else if action, tied, err := intent(d.Game, m.ID); err == nil {
			lines = append(lines, append(line, describeIntent(w, action, tied, tags)))
		}
	}
	if more := len(w.Monsters) - len(listed); more > 0 {
		sleepers = append(sleepers, console.Faint.Line("and %d more", more))
	}
	return append(lines, sleepers...)
}
