package main

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// say adds to the log, unless the game is a clone.
func (d *delve) say(style console.Style, format string, args ...any) {
	if d.screen != nil {
		d.screen.Say(style.Span(format, args...))
	}
}

// log is Step.String in one line, with names that tell the monsters of a kind apart. It
// leaves out what the heroes saw neither before nor after, and reports whether it told of it.
func (d *delve) log(s villain.Step, saw sight) bool {
	w, sees, subject := d.world(), d.sight(), s.MonsterID
	isSeen := func(id string) bool { return saw(id) || sees(id) }
	if s.MonsterID != "" {
		s.MonsterName = nameIf(isSeen, w, s.MonsterID)
	}
	if s.TargetName = nameIf(isSeen, w, s.TargetID); s.Result != nil || s.MonsterID == "" || s.Type == villain.FigurePushed {
		subject = s.TargetID
	}
	switch {
	case !isSeen(subject), s.Type == villain.MonsterEvent && d.Level != nil && describeEvent(s.Event) == "":
		return false
	case len(s.Path) > 0 && !sees(subject) && w.Monster(subject) != nil:
		d.say(console.Plain, "%s goes out of sight", nameOf(w, subject))
	case s.Result != nil:
		d.logAttack(s, *s.Result)
	case s.Type == villain.MonsterMove && s.TargetID != "":
		d.say(console.Plain, "%v, to %v", s, *s.Destination)
	case s.Type == villain.MonsterEvent && d.Level != nil:
		d.say(console.Magenta, "%s %s", s.MonsterName, describeEvent(s.Event))
	case s.Damage > 0:
		d.say(console.Red, "%v%s", s, when(s.TargetHP <= 0, ", and falls"))
	default:
		d.say(console.Plain, "%v", s)
	}
	return true
}

// logAttack says "Kobold 2's Spear hits Quinn for 1 (14+5 vs AC 17)".
func (d *delve) logAttack(s villain.Step, r monster.AttackResult) {
	style, roll := console.Yellow, fmt.Sprintf(" (%d%+d vs AC %d)", r.Roll, r.AttackBonus, r.TargetAC)
	if d.world().Hero(s.MonsterID) != nil {
		style = console.Green
	} else if r.Damage > 0 {
		style = console.Red
	}
	if r.Save != "" {
		roll = fmt.Sprintf(" (%s %d%+d vs DC %d)", r.Save, r.Roll, r.AttackBonus, r.TargetAC)
	}
	d.say(style, "%s %s %s%s%s", s.MonsterName+when(s.AttackName != "", "'s "+s.AttackName), cmp.Or(when(r.IsHit, "hits"), "misses"),
		s.TargetName+describeHarm(r), when(r.Roll != 0, roll), when(s.TargetHP <= 0, ". "+s.TargetName+" falls"))
}

func describeHarm(r monster.AttackResult) string {
	if !r.IsHit {
		return when(r.Damage > 0, fmt.Sprint(" but deals ", r.Damage))
	}
	return when(r.Damage > 0 || r.Condition == "", fmt.Sprint(" for ", r.Damage)) + when(r.Condition != "", ", "+r.Condition)
}

// describeEvent tells of the first thing in an event that is not a loss.
func describeEvent(event string) string {
	for _, e := range commands(event) {
		if e.verb != "lose" {
			return cmp.Or(when(e.verb == "summon", "summons help"), "gains "+e.object)
		}
	}
	return ""
}

// when returns a text if it applies.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}
