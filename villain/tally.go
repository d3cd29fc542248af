package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A tally sums the ends of a forecast.
type tally struct {
	Odds
	stood []*rules.Figure // of the forecast's, as it began
	whole float64
}

// startTally empties the forecast's tally. That keeps its memory, so its odds hold until the next call.
func (f *forecast) startTally() *tally {
	t := &f.tally
	*t = tally{Odds: Odds{Heroes: t.Heroes[:0]}, stood: t.stood[:0]}
	for _, figure := range f.figures {
		t.Heroes = append(t.Heroes, HeroOdds{ID: figure.ID})
		if !isDown(figure) {
			t.stood = append(t.stood, figure)
		}
	}
	return t
}

func isDown(f *rules.Figure) bool { return f.Status().HP == 0 }

// add adds what befalls one figure at an end, times the weight of that.
func (t *tally) add(i int, attacked, downed, lost float64) {
	h := &t.Heroes[i]
	h.Attacked += attacked
	h.Downed += downed
	h.MeanDamage += lost
}

func (t *tally) odds() Odds {
	share := func(sum float64) float64 { return odds.Round(sum / t.whole) }
	for i, h := range t.Heroes {
		t.Heroes[i] = HeroOdds{h.ID, share(h.Attacked), share(h.Downed), share(h.MeanDamage)}
	}
	return Odds{t.Heroes, share(t.AnyDowned)}
}

// onAttack makes the play call a function with the index of each wanted figure that is attacked.
func (f *forecast) onAttack(attacked func(i int)) {
	f.play.Struck = func(_, target *rules.Figure, _ rules.Number) {
		if i, wanted := slices.BinarySearchFunc(f.figures, target, func(a, b *rules.Figure) int { return int(a.Number - b.Number) }); wanted {
			attacked(i)
		}
	}
}

var errTooManyWays = fmt.Errorf("%w: play can go too many ways to count them all, so sample it", monster.ErrTooLarge)

// count plays every way.
func (f *forecast) count(c *odds.Counter) (Odds, error) {
	t := f.startTally()
	if c.MayStand == nil { // or else it has counted another square of a danger map
		f.play.Chance = c
		f.play.Blend = c.Blend
		c.MayStand = f.mayStand
		f.changes = make([]bool, len(f.figures))
		f.onAttack(func(i int) { c.Mark(f.figures[i]) })
	}
	ok := odds.Explore(c, &f.game, func() {
		for i, figure := range f.figures {
			f.changes[i] = f.changes[i] || c.Changes(figure)
			t.add(i, c.Marked(figure), c.Downed(figure), c.Lost(figure))
		}
		t.AnyDowned += c.Downed(t.stood...)
		t.whole += c.Weight()
	})
	switch {
	case f.play.Err != nil:
		return Odds{}, f.play.Err
	case !ok:
		return Odds{}, errTooManyWays
	}
	return t.odds(), nil
}

// sample plays some number of times.
func (f *forecast) sample(dice rng.Source, trials int) (Odds, error) {
	t := f.startTally()
	rewind := f.bookmark()
	attacked := make([]float64, len(f.figures))
	before := make([]int, len(f.figures))
	for i, figure := range f.figures {
		before[i] = figure.Status().HP
	}
	f.play.Chance = rules.Dice{Source: dice}
	f.onAttack(func(i int) { attacked[i] = 1 })
	for range trials {
		rewind()
		clear(attacked)
		for !f.game.Over() {
			f.advance()
			if f.play.Err != nil {
				return Odds{}, f.play.Err
			}
		}
		for i, figure := range f.figures {
			t.add(i, attacked[i], oneIf(isDown(figure)), float64(before[i]-figure.Status().HP))
		}
		t.AnyDowned += oneIf(slices.ContainsFunc(t.stood, isDown))
		t.whole++
	}
	return t.odds(), nil
}

func oneIf(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
