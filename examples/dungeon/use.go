package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

const (
	powersShown = 2
	wasted      = -0.5 // the worth of a deed that changes no HP
)

// A shot is one way to use one of a hero's tactics.
type shot struct {
	monster.Aim
	tactic monster.Tactic
}

func shotsOf(g *villain.Game, hero *monster.Hero) (shots []shot) {
	for _, t := range hero.Tactics {
		aims, _ := g.World().Aims(hero.ID, t) // a power too vast to list has none
		for _, aim := range aims {
			shots = append(shots, shot{aim, t})
		}
	}
	return shots
}

// key is "o" to open a door, "f" to fight with a plain attack, and "p" for any other power.
func (s shot) key() string {
	t := s.tactic
	return cmp.Or(when(t.Opens, "o"), when(t.Attack != nil && t.Attack.Push == 0 && t.Shape == nil && t.Gain == "", "f"), "p")
}

// useOrders offers each use of a tactic that has targets of its own and does some good, the best first.
func (d *delve) useOrders(hero *monster.Hero, shots []shot) (orders []order) {
	offered := map[string]bool{}
	for _, s := range shots {
		if same := fmt.Sprint(nameOf(s.tactic), s.TargetIDs); s.tactic.Opens || !offered[same] && (s.TargetIDs != nil || s.Squares == nil) {
			offered[same] = true
			if o := d.weigh(hero, s); o.key == "o" || o.key == "f" && o.worth != wasted || o.key == "p" && o.worth >= wasted {
				orders = append(orders, o)
			}
		}
	}
	slices.SortStableFunc(orders, better)
	return orders
}

// weigh gives a shot its odds, and its worth: the harm to foes less the harm to friends.
func (d *delve) weigh(hero *monster.Hero, s shot) order {
	known := d.known()
	odds, _ := known.UseOdds(hero.ID, s.tactic, s.Aim) // one too large to count is offered without them
	w, tags, worth := known.World(), d.tags(), wasted
	var each []string
	for _, o := range odds {
		m, harm := w.Monster(o.ID), o.MeanDamage+3*o.Downed
		if isThing(w, m) {
			continue
		} else if !isFoe(w, m) {
			harm = -harm
		}
		worth += harm
		each = append(each, tags[o.ID]+describeOdds(o.MeanDamage, o.Downed))
	}
	text := nameOf(s.tactic) + when(s.key() != "f", " "+s.At.String()) + " " + list(each...)
	return order{s.key(), text, worth, func() error { return d.use(hero, s) }}
}

// use ends the hero's turn, unless it only opens a door.
func (d *delve) use(hero *monster.Hero, s shot) error {
	d.allowUndo()
	err := d.Game.Use(hero.ID, s.tactic, s.Aim)
	if s.tactic.Opens {
		return err
	}
	return d.endTurn(hero, err)
}

// describeOdds says " -1.5 HP 20% to fall". It rounds no chance to 0% or 100% unless it is sure.
func describeOdds(meanDamage, downed float64) string {
	if downed > 0 && downed < 1-1e-9 {
		downed = min(max(downed, 0.01), 0.99)
	}
	return when(meanDamage != 0, fmt.Sprintf(" %+.1f HP", -meanDamage)) + when(downed > 0, fmt.Sprintf(" %.0f%% to fall", 100*downed))
}
