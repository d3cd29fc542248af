package odds

import (
	"math"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

// sampling bounds the work of a count by thinning whatever is too many. The heavy ones stay, and some
// of the light ones are drawn to stand for all of those: the resampling of a particle filter, after
// Fearnhead and Clifford. HP stay tables, so a few branches tell as much as many plays with dice.
type sampling struct {
	random  *rng.Rand // nil if nothing is thinned
	width   int       // how many branches may plan at once
	allowed int64     // the work after which that is leastWidth

	isThinned bool // whether anything has been
	isCoarse  bool // whether a table has been, which later counts may use again
}

// How many of each sort of thing a sample keeps.
const (
	leastWidth, mostWidth = 2, 256

	mostAnswers  = 8 // to one question
	mostSplits   = 4 // in one way, after which each question has one answer
	mostOutcomes = 256
)

// thin returns at most so many of some things, which weigh as much as all of them did. It is given how to
// weigh one, and how to make one weigh some times as much.
func thin[T any](s *sampling, all []T, most int, weigh func(T) float64, times func(T, float64) T) []T {
	if s.random == nil || len(all) <= most {
		return all
	}
	s.isThinned = true
	least := leastKept(all, most, weigh)
	const grain = 1 << 30
	kept := make([]T, 0, most)
	left := float64(least * (float64(s.random.IntN(grain)) + 0.5) / grain)
	for _, one := range all {
		weight := weigh(one)
		if weight > least {
			kept = append(kept, one)
			continue
		}
		left -= weight
		if left < 0 {
			kept = append(kept, times(one, least/weight))
			left += least
		}
	}
	if len(kept) == 0 { // all are too light for a float to tell
		return all[:1]
	}
	return kept
}

// leastKept returns the weight at which the heavier things, and the rest in lots of that weight, are so many.
func leastKept[T any](all []T, most int, weigh func(T) float64) float64 {
	least := math.Inf(1)
	for heavy := -1; ; {
		n, light := 0, 0.0
		for _, one := range all {
			if weight := weigh(one); weight > least {
				n++
			} else {
				light += weight
			}
		}
		if n <= heavy || n >= most {
			return least
		}
		heavy, least = n, light/float64(most-n)
	}
}

// thinBranches thins those that are about to be played.
func (e *explorer[State]) thinBranches() {
	if e.random == nil {
		return
	}
	most := e.width
	if e.work > e.allowed {
		most = leastWidth
	}
	if !e.taken[0].plans { // then a step is far quicker
		most *= 4
	}
	e.taken = thin(&e.sampling, e.taken, most, func(b *branch[State]) float64 { return b.mix.Weight() }, func(b *branch[State], n float64) *branch[State] {
		b.mix = e.times(b.mix, n)
		return b
	})
}

// thinAnswers thins those to the last question, from the first on.
func (c *Counter) thinAnswers(first int) {
	if c.random == nil {
		return
	}
	most := mostAnswers
	if c.splits >= mostSplits {
		most = 1
	}
	kept := thin(&c.sampling, c.answers[first:], most, func(a answer) float64 { return a.mix.Weight() }, func(a answer, n float64) answer {
		return answer{a.n, c.times(a.mix, n)}
	})
	c.answers = append(c.answers[:first], kept...)
}

func (s *sampling) thinTerms(m Mix) Mix {
	return thin(s, m, mostAnswers+s.width, func(t term) float64 { return t.weight }, func(t term, n float64) term {
		return term{float64(t.weight * n), t.tables}
	})
}

func (s *sampling) thinOutcomes(all []rules.Outcome) []rules.Outcome {
	kept := thin(s, all, mostOutcomes, func(o rules.Outcome) float64 { return o.Chance }, func(o rules.Outcome, n float64) rules.Outcome {
		return rules.Outcome{N: o.N, Chance: float64(o.Chance * n)}
	})
	s.isCoarse = s.isCoarse || len(kept) < len(all)
	return kept
}
