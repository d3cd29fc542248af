package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// Odds are those of a villain phase: exact from [Game.Odds], and estimates from [Game.Sample].
type Odds struct {
	Heroes    []HeroOdds `json:"heroes"`    // in the world's order
	AnyDowned float64    `json:"anyDowned"` // the chance that some hero who now stands will not
}

// HeroOdds are those of one hero or, from [Game.UseOdds], of a monster.
type HeroOdds struct {
	ID         string  `json:"id"`
	Attacked   float64 `json:"attacked"`   // the chance of being attacked at all, hit or miss
	Downed     float64 `json:"downed"`     // of ending at 0 HP; 1 for one who already has
	MeanDamage float64 `json:"meanDamage"` // HP lost, less any healed
}

// Odds returns the exact odds of the rest of this villain phase or, before it, of the one that
// would start now. It counts all from a deed that is yet to be played to the start of the next hero's
// turn. Each monster acts in the world as the last one left it. Answers already given stand, other
// ties go as [Game.Straightest] takes them, actions are resolved as they are, and events do nothing.
//
// It changes nothing and rolls nothing, and its digits are the same on every platform. It covers one
// phase, so it is [Game.Danger] that can call a square safe.
//
// Its work grows with the ways in which the phase can go, mostly with who may fall. Past [MaxOddsWork],
// which is up to a second, it is [monster.ErrTooLarge]; use [Game.Sample] instead. A held action that no
// longer fits the world is [monster.ErrStaleAction].
func (g *Game) Odds() (Odds, error) {
	f, err := g.forecast()
	if err != nil {
		return Odds{}, err
	}
	defer f.release()
	f.watch(f.heroes(), f.isPastAPhase)
	return f.count(f.counts.NewCounter(MaxOddsWork))
}

// Sample estimates what [Game.Odds] would return, by playing the phase some number of times. It
// changes nothing but the dice. Trials from 1 to [MaxTrials] are allowed, and others are [ErrInvalidConfig].
func (g *Game) Sample(dice rng.Source, trials int) (Odds, error) {
	if trials < 1 || trials > MaxTrials {
		return Odds{}, fmt.Errorf("%w: %d trials are outside 1 to %d", ErrInvalidConfig, trials, MaxTrials)
	}
	f, err := g.forecast()
	if err != nil {
		return Odds{}, err
	}
	defer f.release()
	f.watch(f.heroes(), f.isPastAPhase)
	return f.sample(dice, trials)
}

// UseOdds returns the exact odds of [Game.Use] with the same arguments, its parts, pushes and
// reactions included. It has an entry for each figure, hero or monster, that may be attacked or
// change its HP, in the world's order. Ties and errors are as for Use and [Game.Odds].
func (g *Game) UseOdds(id string, t monster.Tactic, aim monster.Aim) ([]HeroOdds, error) {
	if _, err := g.checkDeed(id); err != nil {
		return nil, err
	}
	f, err := g.forecast()
	if err != nil {
		return nil, err
	}
	defer f.release()
	if err := f.Use(id, t, aim); err != nil {
		return nil, err
	}
	f.watch(slices.Collect(f.play.Figures), func() bool { return !f.play.Busy() })
	all, err := f.count(f.counts.NewCounter(MaxOddsWork))
	var touched []HeroOdds
	for i, h := range all.Heroes {
		if h.Attacked > 0 || f.changes[i] {
			touched = append(touched, h)
		}
	}
	return touched, err
}
