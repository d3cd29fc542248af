package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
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
	f, err := g.forecast()
	if err != nil {
		return Odds{}, err
	}
	defer f.release()
	if f.phase != PhaseVillain {
		if err := f.StartVillainPhase(); err != nil {
			return Odds{}, err
		}
	}
	var heroes []*rules.Figure
	for _, h := range f.world.Heroes {
		heroes = append(heroes, f.hero(h.ID))
	}
	return f.count(heroes, MaxOddsWork, func() bool { return f.phase != PhaseVillain })
}

// A forecast is a run that is counted every way, and is never written to the world.
type forecast struct {
	run
	shortcut *rules.Shortcut // nil if there is none
}

// forecast returns one that starts from the game as it is, for the caller to release.
func (g *Game) forecast() (*forecast, error) {
	if !g.built() {
		return nil, errNotBuilt
	}
	f := &forecast{run: run{Game: g.copy()}}
	if err := f.syncWorld(); err != nil {
		f.release()
		return nil, err
	}
	f.cfg.Hold, f.pending = "", nil
	f.shortcut, f.play.Ask, f.play.LastSerial = f.play.Shortcut(), f.breakTie, f.lastSerial
	return f, nil
}

// breakTie takes an answer that has been given, or else the straightest.
func (f *forecast) breakTie(d *rules.Decision) (option int, ok bool) {
	if len(f.answers) > 0 {
		if option, ok = f.recall(publicDecision(d)); ok {
			return option, true
		}
	}
	return f.play.Straightest(d)
}

// count plays every way until the game is over, and returns the odds of some figures.
func (f *forecast) count(figures []*rules.Figure, limit int64, over func() bool) (Odds, error) {
	c := odds.NewCounter(limit)
	f.play.Chance, f.play.Tell = c, func(e rules.Event) {
		if e.Type == rules.Attacked && slices.Contains(figures, e.To) {
			c.Mark(e.To)
		}
	}
	sums, whole := Odds{Heroes: make([]HeroOdds, len(figures))}, 0.0
	stood := slices.DeleteFunc(slices.Clone(figures), func(f *rules.Figure) bool { return f.Status().HP == 0 })
	if held := f.held; held != nil {
		if f.held = nil; f.isStillHeld() {
			action := mirror.To[*rules.Action](held)
			if err := f.play.Check(action); err != nil {
				return Odds{}, err
			}
			f.play.Begin(action)
		}
	}

	game := odds.Game[schedule]{Play: &f.play, State: &f.schedule, Over: over, Progress: f.progress, Step: func() { f.stepToward(figures) }}
	ok := odds.Explore(c, game, func() {
		weight := c.Weight()
		for i, figure := range figures {
			h := &sums.Heroes[i]
			h.Attacked, h.MeanDamage = h.Attacked+c.Marked(figure), h.MeanDamage+c.Lost(figure)
			if figure.Status().HP == 0 {
				h.Downed += weight
			}
		}
		if whole += weight; slices.ContainsFunc(stood, func(f *rules.Figure) bool { return f.Status().HP == 0 }) {
			sums.AnyDowned += weight
		}
	})
	if !ok {
		return Odds{}, fmt.Errorf("%w: the phase can go too many ways to count them all, so sample it by playing clones", monster.ErrTooLarge)
	}
	share := func(sum float64) float64 { return odds.Round(sum / whole) } // the whole is 1 but for rounding
	for i, h := range sums.Heroes {
		sums.Heroes[i] = HeroOdds{figures[i].ID, share(h.Attacked), share(h.Downed), share(h.MeanDamage)}
	}
	sums.AnyDowned = share(sums.AnyDowned)
	return sums, nil
}

// stepToward plays a step, and leaves out what cannot matter to some figures.
func (f *forecast) stepToward(figures []*rules.Figure) {
	f.queue, f.kinds = slices.Clip(f.queue), nil // branches share the list
	if f.shortcut != nil && !f.trimmed && !f.play.Busy() && !f.isSpawning() {
		f.queue, f.allPlain = f.shortcut.TurnsThatMatter(f.queue, figures)
		f.trimmed = true
	}
	f.step()
	if f.allPlain {
		f.shortcut.DropConditions(func(id string) bool { return slices.Contains(f.queue, id) })
	}
}

func (f *forecast) progress() [4]int {
	stage, within := f.play.Progress()
	return [4]int{-len(f.spawns), -len(f.queue), stage, within}
}
