package main

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// An outcome is how one fight went.
type outcome struct {
	ended     bool // in time, with at most one side left
	rounds    int
	survivors []*monster.Monster
	attackers map[string]bool // the sides that attacked a foe
}

// fight plays the encounter once. It leaves the order of turns and all ties to the dice:
// the world's order would favour the side that is listed first, and a decision's
// first option the side at one end of the map.
func (e *encounter) fight(dice rng.Source) (outcome, error) {
	o := outcome{attackers: map[string]bool{}}
	w := e.world.Clone()
	for i := range w.Monsters { // a Fisher-Yates shuffle
		j := dice.IntN(i + 1)
		w.Monsters[i], w.Monsters[j] = w.Monsters[j], w.Monsters[i]
	}
	g, err := villain.NewGame(w, villain.Config{})

	// With no heroes, each villain phase is a round. It is played a figure at a time, so
	// that the fight stops before poison can fell a monster that has already won.
	for err == nil && !o.ended && g.Turn() <= e.rounds {
		if d, tied := g.PendingDecision(); tied {
			err = g.Select(d.ID, d.Options[dice.IntN(len(d.Options))])
		} else if g.Phase() != villain.PhaseVillain {
			err = g.StartVillainPhase()
		}
		if err != nil {
			break
		}
		o.rounds = g.Turn()
		var steps []villain.Step
		steps, err = g.Next(dice)
		for _, s := range steps {
			if s.Type == villain.MonsterAttack && e.sideOf[s.MonsterID] != e.sideOf[s.TargetID] {
				o.attackers[e.sideOf[s.MonsterID]] = true
			}
		}
		o.survivors = g.World().Monsters
		o.ended = !slices.ContainsFunc(o.survivors, func(m *monster.Monster) bool {
			return e.sideOf[m.ID] != e.sideOf[o.survivors[0].ID]
		})
	}
	return o, err
}
