package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

func (d *delve) drawOrders(hero *monster.Hero, orders []order, stops []stop) []console.Line {
	w, attack := d.Game.World(), d.roleOf(hero).attack
	var entries []console.Line
	for i, o := range orders {
		entry := console.Plain.Line("%d) ", i+1)
		switch {
		case o.victim != nil:
			entry = append(entry, console.Plain.Span("Attack %s (%d HP)", nameOf(w, o.victim.ID), o.victim.HP))
			if hit, _ := attack.Odds(kindOf(w, o.victim).AC); d.Level != nil {
				entry = append(entry, console.Plain.Span(": %.0f%% for %d", 100*hit, attack.Damage))
			}
		case o.door != nil:
			entry = append(entry, console.Plain.Span("Open the door at %v", *o.door))
		default:
			entry = append(entry, console.Plain.Span("Move to %v %s ", o.stop.To, o.why))
			if o.stop.Damage > 0 {
				entry = append(entry, hurtMark)
			}
			entry = append(entry, dangerMark(o.stop))
		}
		entries = append(entries, entry)
	}
	last := console.Line{console.Plain.Span("  e) End the turn "), dangerMark(stops[0])}
	switch {
	case len(stops) > 1 && d.Level != nil:
		last = append(last, console.Plain.Span("    x,y) Move:  "), safeMark, console.Faint.Span(" safe  "),
			dangerMarks[1], console.Faint.Span(" danger  "), dangerMarks[2], console.Faint.Span(" worse  "), hurtMark, console.Faint.Span(" hazard"))
	case len(stops) > 1:
		last = append(last, console.Plain.Span("    x,y) Move to a square marked '"))
	}
	return append(console.Pack(entries), last)
}

func (d *delve) drawDecision(tie monster.Decision, canGoBack bool) []console.Line {
	w := d.Game.World()
	about := nameOf(w, tie.MonsterID)
	if tie.TargetID != "" {
		about += ", hunting " + nameOf(w, tie.TargetID)
	}
	if d.Level == nil {
		about += ". " + nameOf(w, tie.ControllerID) + " decides"
	}
	prompt := tie.Prompt()
	if tie.Type == monster.ChooseMonsterTarget && d.Level != nil { // where heroes may be among the options
		prompt = "Select whom the monster should target"
	}
	var entries []console.Line
	for i, option := range tie.Options {
		label := option.Position.String()
		if option.TargetID != "" {
			label = nameOf(w, option.TargetID)
		}
		entries = append(entries, console.Plain.Line("%d) %s", i+1, label))
	}
	menu := append([]console.Line{
		{console.Marked.Span("Monster Decision Required"), console.Plain.Span(" for %s.", about)},
		console.Bold.Line("%s", prompt),
	}, console.Pack(entries)...)
	if canGoBack {
		menu = append(menu, console.Plain.Line("  b) Go back on this monster's answers"))
	}
	return menu
}

func drawOffers(w *monster.World, action monster.Action, offers []offer) []console.Line {
	var hits []string
	for _, a := range action.Attacks {
		if a.IsHit {
			hits = append(hits, nameOf(w, a.TargetID)+describeHarm(a))
		}
	}
	var entries []console.Line
	for i, o := range offers {
		victim := nameOf(w, action.Attacks[o.attack].TargetID)
		effect := map[reaction]string{
			shield:  "stop hit on " + victim,
			riposte: fmt.Sprintf("deal %d first", riposteAttack.Damage),
			jinx:    "reroll hit on " + victim,
		}[o.reaction]
		entries = append(entries, console.Plain.Line("%d) %s's %s: %s", i+1, o.hero.Name, o.reaction, effect))
	}
	return append([]console.Line{{
		console.Marked.Span("%s's %s", nameOf(w, action.MonsterID), cmp.Or(attackOf(w, action).Name, "attack")),
		console.Bold.Span(" is about to hit %s", strings.Join(hits, ", ")),
	}}, console.Pack(append(entries, console.Plain.Line("n) No reaction")))...)
}
