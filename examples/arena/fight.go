package main

import (
	"maps"
	"slices"

	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// An outcome is how one fight went.
type outcome struct {
	ended     bool // in time, with at most one side left
	rounds    int
	survivors []string        // the side of each
	attackers map[string]bool // the sides that attacked a foe
}

// fight plays the encounter once. It leaves the order of turns and all ties to the dice:
// the world's order would favour the side that is listed first, and a decision's
// first option the side at one end of the map.
func (e *encounter) fight(dice rng.Source) (outcome, error) {
	o := outcome{attackers: map[string]bool{}}
	sides := e.standing(e.world)
	round := slices.Sorted(maps.Keys(sides))
	for i := range round { // a Fisher-Yates shuffle
		j := dice.IntN(i + 1)
		round[i], round[j] = round[j], round[i]
	}
	g, err := villain.NewGame(e.world, villain.Config{})
	if err != nil {
		return o, err
	}
	err = g.SetRound(round)

	// A figure plays at a time, so that the fight stops before poison can fell one that has already won.
	for heroes := g.ActiveHeroIDs(); err == nil && !o.ended && g.Turn() <= e.rounds; {
		o.rounds = g.Turn()
		var steps []villain.Step
		steps, err = g.Next(dice)
		for _, s := range steps {
			if s.Type == villain.MonsterAttack && sides[s.MonsterID] != sides[s.TargetID] {
				o.attackers[sides[s.MonsterID]] = true
			} else if s.Type == villain.PhaseComplete {
				heroes = g.ActiveHeroIDs()
			}
		}
		switch tie, isTie := g.PendingDecision(); {
		case isTie:
			err = g.Select(tie.ID, tie.Options[dice.IntN(len(tie.Options))])
		case err != nil || len(steps) > 0:
			sides = e.standing(g.World())
			o.survivors = slices.Collect(maps.Values(sides))
			o.ended = !slices.ContainsFunc(o.survivors, func(side string) bool { return side != o.survivors[0] })
		case len(heroes) > 0:
			_ = g.Auto(heroes[0]) // one who is downed or stunned is refused, and does nothing
			heroes = heroes[1:]
		default:
			err = g.StartVillainPhase()
		}
	}
	return o, err
}
