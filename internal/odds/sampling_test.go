package odds

import (
	"math"
	"testing"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

func TestThinningKeepsTheHeavyAndTheMeanOfTheRest(t *testing.T) {
	const most, trials = 4, 20_000
	var all []rules.Outcome
	for n, chance := range []float64{0.02, 0.5, 0.01, 0.08, 0.22, 0.04, 0.1, 0.03} {
		all = append(all, rules.Outcome{N: n, Chance: chance})
	}
	s, means := &sampling{random: rng.New(1)}, make([]float64, len(all))
	for range trials {
		kept := thin(s, all, most, func(o rules.Outcome) float64 { return o.Chance }, func(o rules.Outcome, n float64) rules.Outcome {
			return rules.Outcome{N: o.N, Chance: o.Chance * n}
		})
		if len(kept) != most || math.Abs(chanceOf(kept)-1) > 1e-12 {
			t.Fatalf("kept %v", kept)
		}
		for _, o := range kept {
			means[o.N] += o.Chance / trials
		}
	}
	for n, o := range all {
		tolerance := 0.002
		if o.Chance > 0.2 {
			tolerance = 1e-9
		}
		if math.Abs(means[n]-o.Chance) > tolerance {
			t.Errorf("%v weighs %v on average", o, means[n])
		}
	}
}
