package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

const summonLimit = 100 // monsters in the world, at which no more come

// An effect is a part of a tactic's event, such as "summon skeleton, lose bones".
type effect struct{ verb, object string }

func effects(event string) (all []effect) {
	for part := range strings.SplitSeq(event, ",") {
		if verb, object, _ := strings.Cut(strings.TrimSpace(part), " "); verb != "" {
			all = append(all, effect{strings.ToLower(verb), strings.TrimSpace(object)})
		}
	}
	return all
}

// checkEvents refuses an event that carryOut does not know.
func checkEvents(b *monster.Bestiary) error {
	for _, kind := range b.Kinds() {
		for _, tactic := range kind.Tactics {
			for _, e := range effects(tactic.Event) {
				switch _, isKind := b.Kind(e.object); {
				case e.object == "" || !slices.Contains([]string{"summon", "gain", "lose"}, e.verb):
					return fmt.Errorf(`the event %s of %s is not "summon KIND", "gain CONDITION" or "lose CONDITION"`,
						strict.Quote(tactic.Event), strict.Cut(kind.ID))
				case e.verb == "summon" && !isKind:
					return fmt.Errorf("%s summons %s, which is no ID in the bestiary", strict.Cut(kind.ID), strict.Quote(e.object))
				}
			}
		}
	}
	return nil
}

func (d *delve) carryOut(c *console.Console, m *monster.Monster, event string) error {
	w := d.Game.World()
	for _, e := range effects(event) {
		switch {
		case e.verb == "lose":
			m.Conditions = slices.DeleteFunc(m.Conditions, func(had string) bool { return had == e.object })
		case e.verb == "gain" && !slices.Contains(m.Conditions, e.object):
			m.Conditions = append(m.Conditions, e.object)
			c.Say(console.Magenta.Span("%s is %s", nameOf(w, m.ID), e.object))
		case e.verb == "summon" && len(w.Monsters) < summonLimit:
			c.Say(console.Magenta.Span("%s summons help", nameOf(w, m.ID)))
			if err := d.Game.Spawn(e.object, m.Position, m.ControllerID); err != nil {
				return err
			}
		}
	}
	return nil
}
