package rng_test

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func TestKeptDice(t *testing.T) {
	Equal(t, formula("2d20kh1").Mean(), 13.825)
	Equal(t, formula("4d6kh3").Mean(), 15869.0/1296)

	_, chances := formula("61d2kh1").Chances()
	Equal(t, chances[1], 1) // and no more

	f, dice := formula("4d6dl1-2d20kl1+d4"), rng.New(1)
	Equal(t, f.Roll(rng.NewScript(5, 1, 6, 2, 20, 7, 4)), 13-7+4)
	Equal(t, testing.AllocsPerRun(10, func() { f.Roll(dice) }), 0)
	RefusedAtOnce(t, func() error { return Err(rng.ParseFormula("50000 (100d1000dl)")) }, rng.ErrInvalidFormula, "sides in all")
}

// A pool is dice of which those from first up to last count, once they are sorted.
type pool struct{ sign, dice, sides, first, last int }

// drawPool returns a pool that can fall in no more than some ways, and its text.
func drawPool(t *rapid.T, ways int) (pool, string) {
	p := pool{sign: rapid.SampledFrom([]int{1, -1}).Draw(t, "sign"), sides: rapid.IntRange(1, min(ways, 8)).Draw(t, "sides")}
	for want := 6 - rapid.IntRange(0, 5).Draw(t, "fewer dice"); p.dice < want && ways >= p.sides; p.dice++ {
		ways /= p.sides
	}
	keep := rapid.IntRange(1, p.dice).Draw(t, "keep")
	suffix, drop := "", p.dice-keep
	switch form := rapid.SampledFrom([]string{"kh", "kl", "", "k", "dl", "dh"}).Draw(t, "form"); form {
	case "":
		p.last = p.dice
	case "k", "kh":
		suffix, p.first, p.last = fmt.Sprint(form, keep), drop, p.dice
	case "dl":
		suffix, p.first, p.last = fmt.Sprint(form, drop), drop, p.dice
	case "kl":
		suffix, p.last = fmt.Sprint(form, keep), keep
	case "dh":
		suffix, p.last = fmt.Sprint(form, drop), keep
	}
	return p, fmt.Sprintf("%+dd%d%s", p.sign*p.dice, p.sides, suffix)
}

func TestKeptDiceAgreeWithEveryWayTheyCanFall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(-20, 20).Draw(t, "number")
		text, all, drops := fmt.Sprint(number), 1, false
		var pools []pool
		terms := rapid.IntRange(1, 3).Draw(t, "terms")
		for range terms {
			p, written := drawPool(t, []int{8000, 125, 27}[terms-1])
			pools, text, drops = append(pools, p), text+written, drops || p.last-p.first < p.dice
			for range p.dice {
				all *= p.sides
			}
		}
		f, ways, sum := formula(text), map[int]float64{}, 0
		Equal(t, strings.Contains(f.String(), "k"), drops)
		for fall := range all {
			var faces []int
			total := number
			for _, p := range pools {
				for range p.dice {
					faces, fall = append(faces, fall%p.sides+1), fall/p.sides
				}
				for _, face := range slices.Sorted(slices.Values(faces[len(faces)-p.dice:]))[p.first:p.last] {
					total += p.sign * face
				}
			}
			script := rng.NewScript(faces...)
			if got := f.Roll(script); got != total || script.Remaining() > 0 {
				t.Fatalf("%s with %v is %d, want %d", text, faces, got, total)
			}
			ways[total]++
			sum += total
		}

		totals, mean := slices.Sorted(maps.Keys(ways)), float64(sum)/float64(all)
		var want []float64
		for _, total := range totals {
			want = append(want, ways[total]/float64(all))
		}
		lowest, chances := f.Chances()
		if lowest != totals[0] || !slices.Equal(chances, want) || f.Mean() != mean {
			t.Fatalf("%s: got %v from %d with mean %v, want %v from %d with %v", text, chances, lowest, f.Mean(), want, totals[0], mean)
		}
		Equal(t, formula(fmt.Sprintf("%d (%s)", int(math.Floor(mean)), text)), f)
	})
}

// waysToKeep counts the ways to roll each sum of the highest dice. It goes down the
// faces, and chooses how many of the dice that are left show each.
func waysToKeep(dice, sides, keep int) map[int]*big.Int {
	type state struct{ placed, sum int }
	ways := map[state]*big.Int{{}: big.NewInt(1)}
	for face := sides; face > 0; face-- {
		next := map[state]*big.Int{}
		for from, count := range ways {
			count = new(big.Int).Set(count)
			for n := 0; from.placed+n <= dice; n++ {
				to := state{from.placed + n, from.sum + face*min(n, max(keep-from.placed, 0))}
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], count)
				count.Mul(count, big.NewInt(int64(dice-to.placed))).Quo(count, big.NewInt(int64(n+1)))
			}
		}
		ways = next
	}
	sums := map[int]*big.Int{}
	for s, count := range ways {
		if s.placed == dice {
			sums[s.sum] = count
		}
	}
	return sums
}

func TestTheChancesOfManyKeptDiceAreRightInBothTails(t *testing.T) {
	for _, c := range []struct {
		dice, sides, keep, d6s int
		tolerance              float64
	}{{20, 6, 10, 0, 0}, {53, 2, 26, 0, 0}, {12, 6, 5, 8, 0}, {100, 4, 60, 0, 1e-12}, {60, 20, 3, 40, 1e-12}, {4, 100, 3, 2, 0}} {
		text := fmt.Sprintf("%dd%dkh%d", c.dice, c.sides, c.keep) + strings.Repeat("+d6", c.d6s)
		lowest, chances := formula(text).Chances()
		ways := make([]big.Int, len(chances))
		var all, sum big.Int
		kept := waysToKeep(c.dice, c.sides, c.keep)
		for total, plain := range waysToKeep(c.d6s, 6, c.d6s) {
			for more, count := range kept {
				both, i := new(big.Int).Mul(plain, count), total+more-lowest
				ways[i].Add(&ways[i], both)
				all.Add(&all, both)
				sum.Add(&sum, both.Mul(both, big.NewInt(int64(total+more))))
			}
		}
		for i, chance := range chances {
			want, _ := new(big.Rat).SetFrac(&ways[i], &all).Float64()
			if !(math.Abs(chance-want) <= c.tolerance*want) {
				t.Fatalf("%s: chance %d is %v, want %v", text, i, chance, want)
			}
		}
		mean, _ := new(big.Rat).SetFrac(&sum, &all).Float64()
		Equal(t, formula(text).Mean(), mean)
	}
}
