package main

import (
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func describeMonster(w *monster.World, m *monster.Monster) string {
	return fmt.Sprintf("%s at %v", w.Bestiary.KindName(m.Kind), m.Position)
}

// nameOf names a figure. One that is about to spawn has only its ID, "<kind>-<n>".
func nameOf(w *monster.World, id string) string {
	if hero := w.Hero(id); hero != nil {
		return hero.Name
	}
	if m := w.Monster(id); m != nil {
		return describeMonster(w, m)
	}
	return "a new " + w.Bestiary.KindName(id[:max(strings.LastIndex(id, "-"), 0)])
}

func drawOrders(w *monster.World, orders []order, reachable []monster.Position) (menu []console.Line) {
	for i, o := range orders {
		if o.victim != nil {
			menu = append(menu, console.Plain.Line("  %d) Attack %s, which has %d HP", i+1, describeMonster(w, o.victim), o.victim.HP))
		} else {
			menu = append(menu, console.Plain.Line("  %d) Move to %v, toward %s", i+1, o.to, o.goal))
		}
	}
	last := console.Plain.Line("  e) End the turn")
	if len(reachable) > 0 {
		last = append(last, console.Plain.Span("     x,y) Move to a square marked '"))
	}
	return append(menu, last)
}

func drawDecision(w *monster.World, tie monster.Decision, canGoBack bool) []console.Line {
	about := nameOf(w, tie.MonsterID)
	if tie.TargetID != "" {
		about += ", hunting " + nameOf(w, tie.TargetID)
	}
	menu := []console.Line{
		{console.Marked.Span("Monster Decision Required"), console.Plain.Span(" for %s. %s decides.", about, nameOf(w, tie.ControllerID))},
		console.Bold.Line("%s", tie.Prompt()),
	}
	const perLine = 4
	for i, option := range tie.Options {
		label := option.Position.String()
		if option.TargetID != "" {
			label = nameOf(w, option.TargetID)
		}
		if i%perLine == 0 {
			menu = append(menu, nil)
		}
		menu[len(menu)-1] = append(menu[len(menu)-1], console.Plain.Span("  %d) %-10s", i+1, label))
	}
	if canGoBack {
		menu = append(menu, console.Plain.Line("  b) Go back on this monster's answers"))
	}
	return menu
}

func describeStep(step villain.Step) console.Span {
	switch {
	case step.Type == villain.MonsterMove:
		return console.Plain.Span("%v, to %v", step, *step.Destination)
	case step.Type != villain.MonsterAttack:
		return console.Plain.Span("%v", step)
	case step.TargetHP == 0:
		return console.Red.Span("%v, and falls", step)
	case step.Result.Damage > 0:
		return console.Red.Span("%v", step)
	}
	return console.Yellow.Span("%v", step)
}

func describeHeroMove(hero *monster.Hero) console.Span {
	return console.Green.Span("%s moves to %v", hero.Name, hero.Position)
}

func describeHeroAttack(w *monster.World, hero *monster.Hero, victim *monster.Monster, r monster.AttackResult) console.Span {
	outcome := "MISS!"
	switch {
	case victim.HP == 0:
		outcome = "HIT! It falls"
	case r.IsHit:
		outcome = fmt.Sprintf("HIT! It has %d HP left", victim.HP)
	}
	return console.Green.Span("%s attacks %s! Roll: %d + %d = %d vs AC %d. %s",
		hero.Name, w.Bestiary.KindName(victim.Kind), r.Roll, r.AttackBonus, r.Total, r.TargetAC, outcome)
}

func describeLair(hero *monster.Hero, lair monster.Position) console.Span {
	return console.Magenta.Span("%s disturbs the lair at %v", hero.Name, lair)
}

func describeEnd(end ending) console.Span {
	switch end {
	case cleared:
		return console.Green.Span("You win: the dungeon is clear.")
	case partyDown:
		return console.Red.Span("You lose: every hero is down.")
	}
	return console.Red.Span("You lose: the torches have burnt out.")
}
