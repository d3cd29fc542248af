package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain/internal/hp"
)

// Odds are the exact odds of a villain phase.
type Odds struct {
	Heroes    []HeroOdds `json:"heroes"`    // in the world's order
	AnyDowned float64    `json:"anyDowned"` // the chance that some hero who now stands will not
}

// HeroOdds are those of one hero.
type HeroOdds struct {
	ID         string  `json:"id"`
	Attacked   float64 `json:"attacked"`   // the chance of being attacked at all, hit or miss
	Downed     float64 `json:"downed"`     // of ending at 0 HP; 1 for one who already has
	MeanDamage float64 `json:"meanDamage"` // HP lost, less any healed
}

// Odds returns the exact odds of the rest of this villain phase or, before it, of the one that
// would start now, the end of the hero's turn and queued spawns included. Each monster acts in
// the world as the last one left it. Answers already given stand, other ties go as
// [Game.Straightest] takes them, actions are resolved as they are, and events do nothing.
//
// It changes nothing and rolls nothing, and its digits are the same on every platform. For a
// danger map, take each of the hero's Routes on a [Game.Clone], apply its path, and ask there.
//
// Its work grows with the ways in which the phase can go, mostly with who may fall, and not
// with monsters that are far from the fight, unless one that is in it may flee. Past [MaxOddsWork],
// which is about a second, it is [monster.ErrTooLarge]; play clones instead. A held action that no
// longer fits the world is [monster.ErrStaleAction].
func (g *Game) Odds() (Odds, error) {
	if !g.built() {
		return Odds{}, errNotBuilt
	}
	f := newForecast(g)
	defer f.releasePlanner()
	if err := f.begin(); err != nil {
		return Odds{}, err
	}
	for len(f.open) > 0 {
		for _, b := range f.takeEarliest() {
			if err := f.advance(b); err != nil {
				return Odds{}, err
			}
			if !f.hp.Spend(0) {
				return Odds{}, fmt.Errorf("%w: the phase can go too many ways to count them all, so sample it by playing clones", monster.ErrTooLarge)
			}
		}
	}
	return f.odds(), nil
}

// A forecast plays a phase every way that the dice can fall. It has no rules of its own: it does
// what a run does, but where that would roll, it splits the game into branches.
//
// HP are kept as tables of chances, so a branch splits only on what a plan can depend on, and
// branches that come to the same are joined again.
type forecast struct {
	run     // of the branch that has been entered
	entered *branch
	hp      *hp.Counter
	figures map[string]int // the counter's numbers, for those whose HP have been in question
	ids     []string       // by those

	open  []*branch
	byKey map[string]*branch // those of open
	key   []byte
	fixed map[int]*losses // see fixedLoss

	heroes []*monster.Hero // as they are now
	sums   Odds            // over the branches that have ended
	weight float64         // of those
}

func newForecast(g *Game) *forecast {
	f := &forecast{
		run: run{Game: g.Clone()}, hp: hp.NewCounter(MaxOddsWork), heroes: g.world.Heroes,
		figures: map[string]int{}, byKey: map[string]*branch{}, fixed: map[int]*losses{},
	}
	f.choose, f.cfg.Hold, f.current.pending = f.Straightest, "", nil
	return f
}

// begin starts the phase if need be, and resolves a held action.
func (f *forecast) begin() error {
	start := f.syncWorld
	if f.phase != PhaseVillain {
		start = f.StartVillainPhase
	}
	if err := start(); err != nil {
		return err
	}
	f.cache.running, f.sums.Heroes = true, make([]HeroOdds, len(f.heroes))
	if held := f.current.held; held != nil && f.able(held.MonsterID) != nil {
		if err := f.carryOut(copyAction(*held)); err != nil {
			return err
		}
	}
	f.entered = &branch{mix: hp.Sure}
	f.leave(f.entered)
	return nil
}

// advance plays a branch as far as its next roll, and that every way.
func (f *forecast) advance(b *branch) error {
	b.mix = f.hp.Merge(b.mix)
	f.enter(b)
	for {
		task := f.due()
		if !b.trimmed && (task == activate || task == endTurn && len(f.spawns) == 0 && f.heroEnding) {
			f.dropBystanders()
			b.trimmed, task = true, f.due()
		}
		switch task {
		case playPart:
			return f.playPartEveryWay(b)
		case endTurn:
			f.endTurnEveryWay(b)
			return nil
		case completePhase:
			f.count(b)
			return nil
		}
		if err := f.do(task); err != nil {
			return err
		}
	}
}

// dropBystanders leaves out the monsters and the turns that cannot matter to any hero.
func (f *forecast) dropBystanders() {
	turns, matters := f.cache.private.Matters(f.queue)
	f.hp.Spend(int64(figureWork * len(f.world.Monsters) / 8))
	f.queue = turns
	f.world.Monsters = slices.DeleteFunc(slices.Clone(f.world.Monsters), func(m *monster.Monster) bool { return !matters(m.ID) })
	f.refresh()
}

// count adds a branch that has ended to the sums.
func (f *forecast) count(b *branch) {
	weight, anyDowned := b.mix.Weight(), false
	for i, h := range f.world.Heroes {
		sums, before := &f.sums.Heroes[i], f.heroes[i].HP
		if slices.Contains(b.attacked, h.ID) {
			sums.Attacked += weight
		}
		if h.HP == 0 {
			sums.Downed, anyDowned = sums.Downed+weight, anyDowned || before > 0
		}
		if n, inQuestion := f.figures[h.ID]; inQuestion {
			sums.MeanDamage += f.hp.Lost(b.mix, n, before)
		} else {
			sums.MeanDamage += float64(weight * float64(before-h.HP))
		}
	}
	if f.weight += weight; anyDowned {
		f.sums.AnyDowned += weight
	}
}

// odds divides by the sum of the weights, which is 1 but for rounding, so that what is sure
// comes to just 1.
func (f *forecast) odds() Odds {
	for i, sums := range f.sums.Heroes {
		f.sums.Heroes[i] = HeroOdds{f.heroes[i].ID, sums.Attacked / f.weight, sums.Downed / f.weight, sums.MeanDamage / f.weight}
	}
	f.sums.AnyDowned /= f.weight
	return f.sums
}
