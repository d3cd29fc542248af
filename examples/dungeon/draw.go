package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// marks are drawn on squares, or beside whatever is on them.
type marks map[monster.Position]console.Span

func (d *delve) markTargets(ids []string) marks {
	m, sees := marks{}, d.sight()
	for _, id := range slices.DeleteFunc(ids, func(id string) bool { return !sees(id) }) {
		for _, p := range d.world().Body(id) {
			m[p] = console.Marked.Span("*")
		}
	}
	return m
}

// draw shows what the heroes know. It keeps a monster in view or, if there is none with
// that ID, the active hero.
func (d *delve) draw(marked marks, monsterID string) (p console.Picture) {
	d = d.known()
	g, w := d.Game, d.world()
	tags, figures, party := tagsOf(w), marks{}, console.Line{}
	focus, _ := w.Dungeon.Bounds()
	put := func(id string, tag console.Span) {
		for _, square := range w.Body(id) {
			if figures[square] = tag; id == g.ActiveHeroID() || id == monsterID {
				focus = square
			}
		}
	}
	for _, lair := range d.Lairs {
		figures[lair] = console.Magenta.Span("%s", lairLetter)
	}
	for _, h := range w.Heroes {
		tag, note := console.Green.Span("%s", tags[h.ID]), ""
		if h.HP == 0 {
			tag, note = console.Faint.Span("%s", strings.ToLower(tag.Text)), " (down)"
		} else if r := d.readyReaction(h); r != "" {
			note = " +" + string(r)
		}
		party = append(party, tag.Style.Span("%s HP: %d/%d", h.Name, h.HP, h.MaxHP), console.Cyan.Span("%s  ", note))
		if h == d.hero() && h.HP > 0 && g.Phase() == villain.PhaseHero {
			tag.Style = console.Marked
		}
		put(h.ID, tag)
	}
	for _, m := range w.Monsters {
		put(m.ID, styleOfMonster(w, m).Span("%s", tags[m.ID]))
	}
	p.Body, p.FixedColumns = d.drawMap(figures, marked, focus)
	p.FixedRows, p.Foot = 1, append([]console.Line{party, drawKinds(w)}, drawConditions(w, tags)...)
	status := fmt.Sprintf("%s's turn   Lairs (X): %d", nameOf(w, g.ActiveHeroID()), len(d.Lairs))
	if d.Level != nil {
		status = fmt.Sprint("Foes: ", len(foes(w)), when(d.isFoggy(), " in sight"))
		p.Foot[1], p.Side = drawTerrains(w), d.drawIntents(tags, focus)
	}
	title := console.Bold.Span("Turn %d - %s%s Phase", g.Turn(), strings.ToUpper(string(g.Phase()[:1])), g.Phase()[1:])
	p.Head = []console.Line{{title, console.Plain.Span("   %s   Torches: %d", status, d.Turns+1-g.Turn())}}
	return p
}

func styleOfMonster(w *monster.World, m *monster.Monster) console.Style {
	switch {
	case m.Inactive:
		return console.Faint
	case !isFoe(w, m.ID):
		return console.Green
	}
	return console.Red
}

// drawMarks explains the marks of the stops. It says "safe" only where that is known.
func (d *delve) drawMarks(stops []stop) console.Line {
	isExact := stops[0].odds != nil
	safe := cmp.Or(when(!isExact, "no direct threat"), when(d.isFoggy(), "none seen"), "safe")
	return console.Line{console.Plain.Span("%s", when(len(stops) > 1, "  x,y) Move:  > can attack  * hazard")),
		console.Plain.Span("  ' %s  ! danger%s", safe, when(isExact, "  † may go down"))}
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

func list(phrases ...string) string {
	return strings.Join(slices.Compact(slices.DeleteFunc(phrases, func(p string) bool { return p == "" })), ", ")
}

func signed(n int, what string) string { return when(n != 0, fmt.Sprintf("%+d %s", n, what)) }

func drawTerrains(w *monster.World) (legend console.Line) {
	terrains := w.Dungeon.Config().Terrain
	for _, symbol := range slices.Sorted(maps.Keys(terrains)) {
		t := terrains[symbol]
		notes := list(cmp.Or(when(t.Obstacle, "impassable"), when(t.Cost > 1, fmt.Sprint(t.Cost, " moves"))), signed(-t.Damage, "HP"),
			when(t.Opaque, "blocks sight"), when(t.Condition != "", t.Condition+": "+explain(w, t.Condition, monster.Kind{})))
		text := strings.TrimSpace(t.Name + when(notes != "" && !t.Wall, " ("+notes+")"))
		legend = append(legend, styleOf(t).Span("%s", symbol), console.Faint.Span(" %s  ", cmp.Or(text, when(t.Wall, "wall"), "floor")))
	}
	return append(legend, console.Faint.Span("%s", when(len(w.Dungeon.ThinWalls()) > 0, `|/\- wall`)))
}

// explain says what a condition does, by its effect and by the tactics of a figure's card.
func explain(w *monster.World, condition string, card monster.Kind) string {
	e := w.Effects[condition]
	phrases := []string{
		when(isDazed(condition), "moves or attacks, not both"), when(e.Stunned, "cannot act"), when(e.Hidden, "cannot be targeted"),
		signed(e.AC, "AC"), signed(-e.Soak, "damage taken"), when(e.Exposed > 0, "easy to hit"), when(e.Exposed < 0, "hard to hit"),
		signed(e.Bonus, "to hit"), signed(e.Damage, "damage"), when(e.Advantage > 0, "aims well"), when(e.Advantage < 0, "aims badly"),
		signed(e.Move, "moves"), signed(-e.Hurt, "HP a turn"),
	}
	for _, t := range partsOf(card) {
		what := cmp.Or(cmp.Or(t.Attack, &monster.Attack{}).Name, "tactic")
		gives := cmp.Or(when(t.Attack == nil, describeEvent(t.Event)), what+" is ready")
		phrases = append(phrases, when(t.If == condition, gives), when(t.Unless == condition, "no "+what))
	}
	return cmp.Or(list(phrases...), "no effect") + when(e.EndsOn != 0, fmt.Sprintf(" till %v is %d+", e.EndRoll, e.EndsOn))
}

// drawConditions says who has each condition, sleepers aside, and what it does.
func drawConditions(w *monster.World, tags map[string]string) (legend []console.Line) {
	holders := map[string]string{} // by explanation
	add := func(id string, conditions []string, card monster.Kind) {
		for _, condition := range conditions {
			holders[condition+": "+explain(w, condition, card)] += tags[id] + " "
		}
	}
	for _, h := range slices.DeleteFunc(slices.Clone(w.Heroes), func(h *monster.Hero) bool { return !isStanding(h) }) {
		add(h.ID, h.Conditions, cardOf(w, h.ID))
	}
	for _, m := range slices.DeleteFunc(slices.Clone(w.Monsters), func(m *monster.Monster) bool { return m.Inactive }) {
		add(m.ID, m.Conditions, kindOf(w, m.ID))
	}
	for _, note := range slices.Sorted(maps.Keys(holders)) {
		legend = append(legend, console.Line{console.Yellow.Span("%s", holders[note]), console.Faint.Span("%s", note)})
	}
	return console.Pack(legend)
}
