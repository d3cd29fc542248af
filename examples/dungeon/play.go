// Read this file first: it is the game's loop. Then hero.go is a hero's menu, which move.go
// and use.go fill, and rules.go holds the few rules that are not the library's.

package main

import (
	"cmp"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const crowd = 20 // monsters, past which only attacks get a picture

func (d *delve) Play(c *console.Console, dice *rng.Rand) (err error) {
	d.screen, d.dice = c, dice
	d.look()
	for over := false; err == nil && !over; {
		if d.hasRule(charge) { // here, as a game that was saved, even one to undo to, has lost its function
			d.world().HouseRule = addCharge
		}
		if tie, isTie := d.Game.PendingDecision(); isTie {
			err = d.decide(tie)
		} else {
			over, err = d.advance()
		}
	}
	return err
}

// advance plays whatever is due: a hero's deed, a spawn or a monster's turn. If nothing is, it
// asks the next hero or starts the next phase.
func (d *delve) advance() (over bool, err error) {
	g := d.Game
	steps, err := g.Next(d.dice)
	if err == nil && len(steps) == 0 {
		steps, err = resolveHeld(g)
	}
	d.show(steps)
	switch {
	case err != nil || len(steps) > 0 || g.Paused():
		return false, err
	case !slices.ContainsFunc(d.world().Heroes, isStanding):
		d.end("You lose: every hero is down.")
	case len(d.Lairs)+len(foes(d.world())) == 0:
		d.end("You win: the dungeon is clear.")
	case g.Turn() > d.Turns:
		d.end("You lose: the torches have burnt out.")
	case d.hero() != nil:
		return false, d.askHero(d.hero())
	case g.Phase() == villain.PhaseHero:
		d.Done, d.Moved, d.Undo = nil, false, nil
		return false, d.explore()
	default:
		return false, g.StartVillainPhase()
	}
	return true, nil
}

func (d *delve) end(text string) {
	d.screen.Show(d.draw(nil, ""))
	d.screen.Say(console.Marked.Span("%s", text))
}

// show logs what the heroes saw of some steps, before or after them, and draws a monster's result.
func (d *delve) show(steps []villain.Step) {
	saw, actor, hit := d.seen, "", marks{}
	d.look()
	maps.Copy(saw, d.seen)
	for _, s := range steps {
		d.follow(s)
		if d.log(s, saw) {
			actor = cmp.Or(actor, s.MonsterID)
		}
		if s.Result != nil && d.seen[s.TargetID] {
			hit.cover(d.world(), s.TargetID, "*")
		}
	}
	d.wake()
	if actor != "" && d.Game.Phase() != villain.PhaseHero && (len(hit) > 0 || len(d.seen) <= crowd) {
		d.screen.Show(d.draw(hit, actor))
		d.screen.Pause(1)
	}
}

// log adds a step to the log, with names that tell the monsters of a kind apart, unless it is dull
// or unseen. It reports whether it did.
func (d *delve) log(s villain.Step, saw map[string]bool) bool {
	subject := cmp.Or(s.TargetID, s.MonsterID)
	style := console.Plain
	switch {
	case s.Type == villain.MonsterActivation || s.Type == villain.PhaseComplete || s.Type == villain.TurnStarted && s.Damage == 0:
		return false
	case s.Type == villain.MonsterMove || s.Type == villain.MonsterEvent:
		subject = s.MonsterID
	case s.Damage > 0 || s.Result != nil && s.Result.Damage > 0:
		style = console.Red
	}
	name := func(id string) string { return cmp.Or(when(!saw[id], "Something"), d.name(id)) }
	s.MonsterName = cmp.Or(name(s.MonsterID), s.MonsterName)
	s.TargetName = when(s.TargetID != "", name(s.TargetID))
	text := s.String() + when(style == console.Red && s.TargetHP <= 0, ", and falls")
	if len(s.Path) > 0 && !d.seen[subject] && d.world().Monster(subject) != nil {
		text = name(subject) + " goes out of sight"
	}
	if saw[subject] {
		d.screen.Say(style.Span("%s", text))
	}
	return saw[subject]
}
