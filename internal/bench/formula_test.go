package bench_test

import (
	"testing"

	"github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// BenchmarkKeptDiceAtTheLimit times the odds of the slowest shapes of formula that
// rng.MaxKeepSides allows. The baseline is Chances of the slowest plain formula.
func BenchmarkKeptDiceAtTheLimit(b *testing.B) {
	plain := testkit.Must(rng.ParseFormula("100d1000"))
	baseline := func(int) { plain.Chances() }
	for _, text := range []string{"100d100kh99", "10d1000kh9", "5d1000kh4-5d1000kh4", "10d1000kh9+90d1000"} {
		f := testkit.Must(rng.ParseFormula(text))
		b.Run("Chances/"+text, func(b *testing.B) { versus(b, 1, func(int) { f.Chances() }, baseline) })
		b.Run("Mean/"+text, func(b *testing.B) { versus(b, 1, func(int) { f.Mean() }, baseline) })
	}
}

// BenchmarkKeptDice times 4d6kh3 beside 4d6.
func BenchmarkKeptDice(b *testing.B) {
	kept, plain := testkit.Must(rng.ParseFormula("4d6kh3")), testkit.Must(rng.ParseFormula("4d6"))
	dice := rng.New(1)
	b.Run("Roll", func(b *testing.B) {
		versus(b, 1000, func(int) { kept.Roll(dice) }, func(int) { plain.Roll(dice) })
	})
	b.Run("Chances", func(b *testing.B) {
		versus(b, 100, func(int) { kept.Chances() }, func(int) { plain.Chances() })
	})
}
