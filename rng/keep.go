package rng

import (
	"math/big"
	"slices"
)

// rollAndKeep rolls a term that keeps some of its dice, and returns what it adds to
// the total.
func (t term) rollAndKeep(dice Source) int {
	faces := make([]int, 0, MaxDice) // a constant size stays on the stack
	for range t.dice() {
		faces = append(faces, Roll(dice, t.sides))
	}
	slices.Sort(faces)
	if !t.low {
		faces = faces[len(faces)-t.keep:]
	}
	sum := 0
	for _, face := range faces[:t.keep] {
		sum += face
	}
	return t.sign() * sum
}

// keptWays returns the number of ways to roll each total of a term that keeps some
// of its dice, from its lowest total up.
//
// It counts for the highest dice, by the least face that is kept and the number of
// dice above that face. Those are all kept, and fall as plain dice with fewer sides
// do; the other kept dice show the least face itself.
func (t term) keptWays() []float64 {
	n, size := t.dice(), t.keep*(t.sides-1)+1
	choose := pascal(n)
	ways := make([]float64, size)
	over := make([]float64, size)
	spare := make([]float64, size)
	for least := 1; least <= t.sides; least++ {
		over = append(over[:0], 1) // the ways to roll each total of the dice above
		for above := 0; ; above++ {
			// The ways for the rest to show least or less, with none but dropped dice
			// below it, by Horner's rule.
			rest := 0.0
			for below := n - t.keep; below >= 0; below-- {
				rest = float64(rest*float64(least-1)) + choose[n-above][below]
			}
			addTimes(ways[t.keep*(least-1)+above:], over, choose[n][above]*rest)
			if above == t.keep-1 || least == t.sides {
				break
			}
			over, spare = withDie(spare, over, t.sides-least), over
		}
	}
	if t.low != (t.count < 0) { // keeping the lowest mirrors the totals, and so does subtracting
		slices.Reverse(ways)
	}
	return ways
}

// pascal returns rows 0 to n of Pascal's triangle.
func pascal(n int) [][]float64 {
	rows := make([][]float64, n+1)
	for i := range rows {
		rows[i] = make([]float64, i+1)
		rows[i][0], rows[i][i] = 1, 1
		for j := 1; j < i; j++ {
			rows[i][j] = rows[i-1][j-1] + rows[i-1][j]
		}
	}
	return rows
}

// keptMean returns the mean of a term that keeps some of its dice.
//
// A die is worth 1 for each face that it reaches. So the highest dice are worth,
// for each face, the number of dice that reach it, up to the number kept.
func (t term) keptMean() *big.Rat {
	number := func(n int) *big.Int { return big.NewInt(int64(n)) }
	n := t.dice()
	worth := make([]big.Int, n+1) // of i dice that reach a face, times the ways to choose them
	for i, choose := 1, number(1); i <= n; i++ {
		choose.Mul(choose, number(n-i+1)).Quo(choose, number(i))
		worth[i].Mul(choose, number(min(i, t.keep)))
	}
	var total, sum, power, product big.Int
	for face := 1; face <= t.sides; face++ {
		// The sum of worth[i] * reach^i * miss^(n-i), by Horner's rule.
		reach, miss := number(t.sides-face+1), number(face-1)
		sum.SetInt64(0)
		power.SetInt64(1)
		for i := n; i > 0; i-- {
			sum.Add(&sum, product.Mul(&worth[i], &power)).Mul(&sum, reach)
			power.Mul(&power, miss)
		}
		total.Add(&total, &sum)
	}
	mean := new(big.Rat).SetFrac(&total, power.Exp(number(t.sides), number(n), nil))
	if t.low { // the lowest are the highest with the faces numbered backwards
		mean.Sub(big.NewRat(int64(t.keep*(t.sides+1)), 1), mean)
	}
	if t.count < 0 {
		mean.Neg(mean)
	}
	return mean
}
