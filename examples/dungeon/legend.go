package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

func drawTerrains(w *monster.World) (legend console.Line) {
	terrains := w.Dungeon.Config().Terrain
	for _, symbol := range slices.Sorted(maps.Keys(terrains)) {
		t := terrains[symbol]
		notes := list(when(t.Obstacle, "impassable"), when(t.Cost > 1, fmt.Sprint(t.Cost, " moves")), signed(-t.Damage, "HP"),
			when(t.Opaque, "blocks sight"), explain(w.Effects[t.Condition]))
		legend = append(legend, styleOf(t).Span("  %s", symbol), console.Faint.Span(" %s%s", t.Name, when(notes != "", " ("+notes+")")))
	}
	return legend
}

// drawNotes explains the figures' traits, reactions and conditions, and names those that no list does.
func (d *delve) drawNotes(w *monster.World, tags map[string]string) (legend console.Line) {
	holders := map[string]string{} // by note
	add := func(id string, conditions []string, notes ...string) {
		for _, name := range conditions {
			effect := explain(w.Effects[name])
			notes = append(notes, name+when(effect != "", " ("+effect+")"))
		}
		for _, note := range notes {
			holders[note] += tags[id] + " "
		}
	}
	for _, h := range w.Heroes {
		add(h.ID, h.Conditions, explain(h.Traits))
	}
	for _, m := range w.Monsters {
		kind := kindOf(w, m)
		notes := []string{when(d.Level == nil || isThing(w, m), w.Bestiary.KindName(m.Kind)), explain(kind.Traits)}
		for _, r := range kind.Reactions {
			notes = append(notes, nameOf(r)+" on "+string(r.On))
		}
		add(m.ID, m.Conditions, list(notes...))
	}
	delete(holders, "")
	for _, note := range slices.Sorted(maps.Keys(holders)) {
		legend = append(legend, console.Yellow.Span("  %s", holders[note]), console.Faint.Span("%s", note))
	}
	return legend
}

// explain says what an effect does.
func explain(e monster.Effect) string {
	phrases := []string{
		when(e.Stunned, "cannot act"), when(e.Hidden, "cannot be targeted"), signed(e.AC, "AC"), signed(-e.Soak, "damage taken"),
		signed(e.Exposed, "foes' advantage"), signed(e.Bonus, "to hit"), signed(e.Damage, "damage"),
		signed(e.Advantage, "advantage"), signed(e.Move, "moves"), signed(-e.Hurt, "HP a turn"),
		signed(e.SaveBonus, "to save"), when(e.Immune != nil, "never "+strings.Join(e.Immune, " or ")),
	}
	for _, sort := range slices.Sorted(maps.Keys(e.Takes)) {
		phrases = append(phrases, fmt.Sprintf("takes %d%% %s", e.Takes[sort], sort))
	}
	return list(phrases...)
}

// list joins the phrases that are not empty.
func list(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(p string) bool { return p == "" }), ", ")
}

func signed(n int, what string) string { return when(n != 0, fmt.Sprintf("%+d %s", n, what)) }

// when returns a text if it applies.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}
