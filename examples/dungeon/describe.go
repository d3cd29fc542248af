package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// describeStep is Step.String with names that tell the monsters of a kind apart.
func describeStep(w *monster.World, step villain.Step) console.Span {
	if step.MonsterID != "" {
		step.MonsterName = nameOf(w, step.MonsterID)
	}
	if step.TargetID != "" {
		step.TargetName = nameOf(w, step.TargetID)
	}
	switch {
	case step.Type == villain.MonsterMove && step.TargetID != "":
		return console.Plain.Span("%v, to %v", step, *step.Destination)
	case step.Type == villain.MonsterHurt && step.TargetHP == 0:
		return console.Red.Span("%v, and falls", step)
	case step.Type == villain.MonsterHurt:
		return console.Red.Span("%v", step)
	case step.Type != villain.MonsterAttack:
		return console.Plain.Span("%v", step)
	}
	style := console.Yellow
	if step.Result.Damage > 0 {
		style = console.Red
	}
	return style.Span("%s", describeAttack(w, step.MonsterID, step.AttackName, *step.Result, step.TargetHP))
}

// describeAttack fits an attack into one line: "Kobold 2's Spear hits Quinn for 1 (14+5 vs AC 17)".
func describeAttack(w *monster.World, attackerID, attackName string, r monster.AttackResult, hpLeft int) string {
	subject, verb, victim := nameOf(w, attackerID), "misses", nameOf(w, r.TargetID)
	if attackName != "" {
		subject += "'s " + attackName
	}
	if r.IsHit {
		verb = "hits"
	}
	text := subject + " " + verb + " " + victim + describeHarm(r)
	if r.Roll != 0 {
		text += fmt.Sprintf(" (%d%+d vs AC %d)", r.Roll, r.AttackBonus, r.TargetAC)
	}
	if hpLeft <= 0 {
		text += ". " + victim + " falls"
	}
	return text
}

func describeHarm(r monster.AttackResult) (text string) {
	switch {
	case r.IsHit:
		text = fmt.Sprintf(" for %d", r.Damage)
	case r.Damage > 0:
		text = fmt.Sprintf(" but deals %d", r.Damage)
	}
	if r.Condition != "" {
		text += ", " + r.Condition
	}
	return text
}

// describeIntent sums up a planned action in a few letters, such as "Fire → Q V" for
// two attacks, or "hunts Q/V" for a tie.
func describeIntent(w *monster.World, a monster.Action, tied []monster.Choice, tags map[string]string) console.Span {
	var victims, options []string
	for _, attack := range a.Attacks {
		victims = append(victims, tags[attack.TargetID])
	}
	for _, option := range tied {
		options = append(options, tags[option.TargetID])
	}
	whom := cmp.Or(strings.Join(options, "/"), strings.Join(victims, " "), tags[a.TargetID])
	if len(victims) > 1 {
		whom = strings.Join(victims, " ")
	}
	switch tactic, events := tacticOf(w, a), effects(a.Event); {
	case len(victims) > 0:
		return console.Red.Span("%s → %s", cmp.Or(attackOf(w, a).Name, "attack"), whom)
	case len(events) > 0 && len(a.Path) == 0:
		if events[0].verb == "summon" {
			return console.Magenta.Span("summons")
		}
		return console.Magenta.Span("%ss %s", events[0].verb, events[0].object)
	case len(a.Path) > 0 && tactic.Keep > 1 && tactic.Attack == nil:
		return console.Plain.Span("flees")
	case len(a.Path) > 0:
		return console.Plain.Span("hunts %s", whom)
	}
	return console.Faint.Span("waits")
}

func describeTerrain(t monster.Terrain) string {
	var words []string
	switch {
	case t.Wall:
		return cmp.Or(t.Name, "wall")
	case t.Obstacle:
		words = append(words, "impassable")
	case t.Cost > 1:
		words = append(words, fmt.Sprintf("%d moves", t.Cost))
	}
	if t.Damage > 0 {
		words = append(words, fmt.Sprintf("-%d HP", t.Damage))
	}
	if t.Opaque {
		words = append(words, "blocks sight")
	}
	if len(words) == 0 {
		return cmp.Or(t.Name, "floor")
	}
	return strings.TrimSpace(t.Name + " (" + strings.Join(words, ", ") + ")")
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
