package main

import (
	"fmt"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func describeMonster(w *monster.World, m *monster.Monster) string {
	return fmt.Sprintf("%s at %v", w.Bestiary.Name(m.Kind), m.Position)
}

// nameOf names a figure. One that is about to spawn has only its ID.
func nameOf(w *monster.World, id string) string {
	if hero := w.Hero(id); hero != nil {
		return hero.Name
	}
	if m := w.Monster(id); m != nil {
		return describeMonster(w, m)
	}
	return id
}

func drawOrders(w *monster.World, orders []order, reachable []monster.Position) (menu []console.Line) {
	for i, o := range orders {
		if o.victim != nil {
			menu = append(menu, console.Plain.Line("  %d) Attack %s, which has %d HP", i+1, describeMonster(w, o.victim), o.victim.HP))
		} else {
			menu = append(menu, console.Plain.Line("  %d) Move toward %s", i+1, o.goal))
		}
	}
	last := console.Plain.Line("  e) End the turn")
	if len(reachable) > 0 {
		last = append(last, console.Plain.Span("     x,y) Move to a square marked '"))
	}
	return append(menu, last)
}

func drawDecision(w *monster.World, tie monster.Decision) []console.Line {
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
	return append(menu, console.Plain.Line("  b) Back to this monster's first question"))
}

func describeStep(step villain.Step) console.Line {
	switch {
	case step.Type != villain.MonsterAttack:
		return console.Plain.Line("%v", step)
	case step.TargetHP == 0:
		return console.Red.Line("%v, and falls", step)
	case step.Result.Damage > 0:
		return console.Red.Line("%v", step)
	}
	return console.Yellow.Line("%v", step)
}

func describeHeroMove(hero *monster.Hero) console.Line {
	return console.Green.Line("%s moves to %v", hero.Name, hero.Position)
}

// describeHeroAttack borrows the wording of a monster's attack.
func describeHeroAttack(w *monster.World, hero *monster.Hero, victim *monster.Monster, r monster.AttackResult) console.Line {
	line := describeStep(villain.Step{
		Type: villain.MonsterAttack, MonsterName: hero.Name, TargetName: w.Bestiary.Name(victim.Kind), Result: &r, TargetHP: victim.HP,
	})
	line[0].Style = console.Green
	return line
}

func describeLair(hero *monster.Hero, lair monster.Position) console.Line {
	return console.Magenta.Line("%s disturbs the lair at %v", hero.Name, lair)
}

func describeEnd(end ending) console.Line {
	switch end {
	case cleared:
		return console.Green.Line("You win: the dungeon is clear.")
	case partyDown:
		return console.Red.Line("You lose: every hero is down.")
	}
	return console.Red.Line("You lose: the torches have burnt out.")
}
