package main

import (
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// A level turns each of these rules on by having an empty effect of its name.
const (
	fog    = "fog"
	charge = "charge"
)

const sightRange = 6 // squares

func (d *delve) hasRule(name string) bool {
	_, has := d.world().Effects[name]
	return has && d.Level != nil
}

// addCharge is the house rule: a blow at a neighbour after 3 or more steps deals 1 more.
func addCharge(s monster.Situation, a *monster.Attack) {
	if len(s.Path) >= 3 && s.Attacker.Distance(s.Target) == 1 {
		a.Damage++
	}
}

// wake wakes the monsters that the heroes see nearby.
func (d *delve) wake() {
	w := d.world()
	for _, p := range d.inSight() {
		if m := w.Monster(w.FigureAt(p)); m != nil && m.Inactive && d.seen[m.ID] {
			m.Inactive = false
			d.screen.Say(console.Magenta.Span("%s wakes", d.name(m.ID)))
		}
	}
}

// follow does what the game's own rules make of a step: an attack wakes its target and is
// never undone, and a patrol turns back at its goal.
func (d *delve) follow(s villain.Step) {
	w := d.world()
	if s.Result != nil {
		d.Undo = nil
		if m := w.Monster(s.TargetID); m != nil {
			m.Inactive = false
		}
	}
	if m := w.Monster(s.MonsterID); s.Type == villain.MonsterMove && m != nil && m.Goal != nil && w.FigureAt(*m.Goal) == m.ID && d.Level != nil {
		if home, patrols := d.Level.Homes[m.ID]; patrols {
			m.Goal, d.Level.Homes[m.ID] = &home, *m.Goal
		}
	}
}
