package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

const monstersListed = 9

// marks are drawn on squares, or beside whatever is on them.
type marks map[monster.Position]console.Span

func (m marks) cover(w *monster.World, id, mark string) {
	for _, p := range w.Body(id) {
		m[p] = console.Marked.Span("%s", mark)
	}
}

// draw shows what the heroes know. It keeps a figure in view or, if there is none with that ID, the first hero.
func (d *delve) draw(marked marks, focusID string) (p console.Picture) {
	g := d.known()
	w := g.World()
	tags := d.tags()
	figures := marks{}
	party := console.Line{}
	var focus monster.Position
	put := func(id string, style console.Style) {
		for _, square := range w.Body(id) {
			figures[square] = style.Span("%s", tags[id])
			if id == focusID || len(figures) == 1 {
				focus = square
			}
		}
	}
	for _, h := range w.Heroes {
		style := console.Green
		if h.HP == 0 {
			style = console.Faint
			tags[h.ID] = strings.ToLower(tags[h.ID])
		} else if h.ID == focusID {
			style = console.Marked
		}
		party = append(party, style.Span("%s HP: %d/%d", h.Name, h.HP, h.MaxHP), console.Plain.Span("  "))
		put(h.ID, style)
	}
	for _, m := range w.Monsters {
		put(m.ID, styleOfMonster(w, m))
	}
	for _, lair := range d.Lairs {
		figures[lair] = cmp.Or(figures[lair], console.Magenta.Span("%s", lairLetter))
	}
	p.Body, p.FixedColumns = d.drawMap(figures, marked, focus)
	p.FixedRows, p.Foot = 1, []console.Line{party, drawTerrains(w), d.drawNotes(w, tags)}
	status := fmt.Sprint("Lairs (X): ", len(d.Lairs))
	if d.Level != nil {
		status = fmt.Sprint("Foes: ", len(foes(w)), when(d.hasRule(fog), " in sight"))
		p.Side = drawMonsters(g, tags)
	}
	p.Head = []console.Line{{console.Bold.Span("Turn %d, %s phase", g.Turn(), g.Phase()),
		console.Plain.Span("   %s   Torches: %d%s", status, d.Turns+1-g.Turn(), when(d.hasRule(charge), "   A 3-step charge deals +1"))}}
	return p
}

func styleOfMonster(w *monster.World, m *monster.Monster) console.Style {
	switch {
	case m.Inactive || isThing(w, m):
		return console.Faint
	case !isFoe(w, m):
		return console.Green
	}
	return console.Red
}

// drawMonsters lists the monsters, with what each intends.
func drawMonsters(g *villain.Game, tags map[string]string) (lines []console.Line) {
	w := g.World()
	all := slices.DeleteFunc(slices.Clone(w.Monsters), func(m *monster.Monster) bool { return isThing(w, m) })
	for i, m := range all {
		if i == monstersListed-1 && len(all) > monstersListed {
			return append(lines, console.Faint.Line("and %d more", len(all)-i))
		}
		lines = append(lines, console.Line{styleOfMonster(w, m).Span("%-2s", tags[m.ID]),
			console.Plain.Span(" %s %2d HP %s", console.Fit(w.Bestiary.KindName(m.Kind), 11), m.HP, intent(g, m, tags))})
	}
	return lines
}

// intent says what a monster would do now, such as "Fire → Q V". It moves the monster, so that
// the next one plans as it will in the phase: call it on a clone.
func intent(g *villain.Game, m *monster.Monster, tags map[string]string) string {
	if m.Inactive || g.Phase() == villain.PhaseVillain {
		return when(m.Inactive, "asleep")
	}
	var answers []monster.Choice
	w := g.World()
	a, err := monster.PlanMonsterTurn(w, m.ID)
	for a.Decision != nil {
		answer, _ := g.Straightest(*a.Decision)
		answers = append(answers, answer)
		a, err = monster.PlanMonsterTurn(w, m.ID, answers...)
	}
	if err != nil || a.Tactic < 0 {
		return "waits"
	}
	_ = w.Apply(monster.Action{MonsterID: m.ID, Path: a.Path}) // unless it would set off a reaction
	t := withParts(kindOf(w, m).Tactics[a.Tactic])[a.Part]
	victims := ""
	for _, attack := range a.Attacks {
		victims += " " + tags[attack.TargetID]
	}
	return cmp.Or(when(victims != "", nameOf(t)+when(a.More, "+")+" →"+victims), t.Name+when(t.Name != "", " "+tags[a.TargetID]),
		when(t.Flee > 0, "flees"), when(a.Path == nil, "waits"), when(a.TargetID == "", "patrols"), "hunts "+tags[a.TargetID])
}
