package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A reaction answers a hit that has been rolled, before it lands.
type reaction string

const (
	shield  reaction = "shield"  // stops a hit on the hero or a neighbour
	riposte reaction = "riposte" // strikes first at a neighbour that hits the hero
	jinx    reaction = "jinx"    // has a hit on any hero rolled again
)

var riposteAttack = monster.Attack{Name: "Riposte", Damage: 2, NoRoll: true}

// An offer is a hero's chance to react to one attack of a held action.
type offer struct {
	hero     *monster.Hero
	reaction reaction
	attack   int
}

// readyReaction returns the hero's reaction, or "" if it cannot be used.
func (d *delve) readyReaction(hero *monster.Hero) reaction {
	if d.Level == nil || hero.HP == 0 || slices.Contains(d.Level.Spent, hero.ID) {
		return ""
	}
	return d.roleOf(hero).reaction
}

func (d *delve) offers(action monster.Action, from monster.Position) (offers []offer) {
	w := d.Game.World()
	for _, hero := range w.Heroes {
		for i, attack := range action.Attacks {
			victim := w.Hero(attack.TargetID)
			if victim == nil || !attack.IsHit {
				continue
			}
			switch r := d.readyReaction(hero); {
			case r == shield && (victim == hero || w.Dungeon.Adjacent(hero.Position, victim.Position)),
				r == riposte && victim == hero && w.Dungeon.Adjacent(hero.Position, from),
				r == jinx && attack.Roll != 0:
				offers = append(offers, offer{hero, r, i})
			}
		}
	}
	return offers
}

// react lets one hero answer the action that is held, and then resolves it.
func (d *delve) react(c *console.Console, dice rng.Source) error {
	id, action, _ := d.Game.HeldAction()
	resolve := func() error {
		steps, err := d.Game.Resolve(id, action)
		if err != nil {
			return err
		}
		return d.show(c, steps)
	}

	moved := *d // a copy in which to draw the monster where it will strike from
	moved.Game = d.Game.Clone()
	attacker := moved.Game.World().Monster(action.MonsterID)
	if attacker == nil {
		return d.playFigure(c, dice) // which drops the hold
	}
	if len(action.Path) > 0 {
		attacker.Position = action.Path[len(action.Path)-1]
	}
	offers := d.offers(action, attacker.Position)
	if len(offers) == 0 {
		return resolve()
	}

	c.Show(moved.draw(markTargets(moved.Game.World(), action.Attacks), attacker.ID), drawOffers(d.Game.World(), action, offers)...)
	err := c.Ask("React", botReaction, func(answer string) error {
		if answer == "n" || answer == "no" {
			return nil
		}
		n, _ := strconv.Atoi(answer)
		if n < 1 || n > len(offers) {
			return fmt.Errorf("%.20q is not in the menu", answer)
		}
		return d.use(c, dice, offers[n-1], &action)
	})
	if err != nil {
		return err
	}
	return resolve()
}

// use spends a reaction, which edits the action.
func (d *delve) use(c *console.Console, dice rng.Source, o offer, action *monster.Action) error {
	w := d.Game.World()
	attacker, hit := w.Monster(action.MonsterID), &action.Attacks[o.attack]
	d.Level.Spent = append(d.Level.Spent, o.hero.ID)
	switch o.reaction {
	case shield:
		c.Say(console.Green.Span("%s raises a shield", o.hero.Name))
		hit.Damage, hit.Condition = 0, ""
	case jinx:
		c.Say(console.Green.Span("%s jinxes %s, which rolls again", o.hero.Name, nameOf(w, attacker.ID)))
		again := monster.ResolveAttack(dice, attackOf(w, *action), hit.TargetAC)
		again.TargetID = hit.TargetID
		*hit = again
	case riposte:
		err := d.strike(c, dice, o.hero, riposteAttack, attacker)
		if w.Monster(attacker.ID) == nil {
			*action = monster.Action{}
		}
		return err
	}
	return nil
}

// tacticOf returns the tactic that an action follows, or the zero one.
func tacticOf(w *monster.World, a monster.Action) monster.Tactic {
	if tactics := kindOf(w, w.Monster(a.MonsterID)).Tactics; a.Tactic >= 0 && a.Tactic < len(tactics) {
		return tactics[a.Tactic]
	}
	return monster.Tactic{}
}

func attackOf(w *monster.World, a monster.Action) monster.Attack {
	if attack := tacticOf(w, a).Attack; attack != nil {
		return *attack
	}
	return monster.Attack{}
}
