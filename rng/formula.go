package rng

import "iter"

// A Formula is a sum of dice and numbers, such as 2d6+1. [ParseFormula] makes
// one, and in JSON it is a string. The zero value is no dice: it always rolls 0.
//
// A Formula never changes, so goroutines may share it. Two are == if they have
// the same [Formula.String].
type Formula struct {
	text string // as String gives it, but "" for the zero value
}

// A term is count dice or, if they have no sides, the number count. The count is
// negative if the term is subtracted.
type term struct {
	count, sides int
}

func (f Formula) terms() iter.Seq[term] {
	return func(yield func(term) bool) {
		for rest := f.text; rest != ""; {
			var t term
			t, rest, _ = cutTerm(rest) // ParseFormula has checked the text
			if !yield(t) {
				return
			}
		}
	}
}

// IsZero reports whether f has no dice and adds nothing.
func (f Formula) IsZero() bool { return f.text == "" }

// Equal reports whether f == g. It lets a package such as go-cmp compare structs
// that hold a Formula.
func (f Formula) Equal(g Formula) bool { return f == g }

// Roll rolls the dice from left to right, with one draw each, and returns the
// total, which may be negative. Nil dice are unseeded.
func (f Formula) Roll(dice Source) int {
	total := 0
	for t := range f.terms() {
		if t.sides == 0 {
			total += t.count
			continue
		}
		for range t.count {
			total += Roll(dice, t.sides)
		}
		for range -t.count {
			total -= Roll(dice, t.sides)
		}
	}
	return total
}

// bounds returns the lowest and the highest total.
func (f Formula) bounds() (lowest, highest int) {
	for t := range f.terms() {
		ones, tops := t.count, t.count*max(t.sides, 1)
		lowest += min(ones, tops)
		highest += max(ones, tops)
	}
	return lowest, highest
}

// Mean returns the average total.
func (f Formula) Mean() float64 {
	lowest, highest := f.bounds()
	return float64(lowest+highest) / 2
}

// Chances returns the chance of every total: chances[i] is that of lowest+i, and
// the last is that of the highest. They are counted, not sampled, and are the
// same on every platform. Each is the float nearest the true chance if the dice
// can fall in at most 2^53 ways, as 20d6 can, and otherwise is good to about 12
// significant digits.
func (f Formula) Chances() (lowest int, chances []float64) {
	lowest, highest := f.bounds()
	// The counts fit a float64, as MaxSides to the power of MaxDice is 1e300. No
	// product is ever added to, so a fused multiply-add cannot change them.
	size := highest - lowest + 1
	ways, spare, all := make([]float64, 1, size), make([]float64, size), 1.0
	ways[0] = 1
	for t := range f.terms() {
		if t.sides == 0 {
			continue
		}
		for range max(t.count, -t.count) { // subtracting a die only shifts the totals
			ways, spare = withDie(spare, ways, t.sides), ways
			all *= float64(t.sides)
		}
	}
	for i := range ways {
		ways[i] /= all
	}
	return lowest, ways
}

// withDie takes the number of ways to roll each total, and returns them for one
// more die, in buffer. They are symmetric, so it mirrors the rising half: a
// running sum would lose the small counts of the falling half to rounding.
func withDie(buffer, ways []float64, sides int) []float64 {
	next := buffer[:len(ways)+sides-1]
	sum := 0.0 // of the last sides entries of ways, up to i
	for i := range (len(next) + 1) / 2 {
		if i >= sides {
			sum -= ways[i-sides]
		}
		if i < len(ways) {
			sum += ways[i]
		}
		next[i], next[len(next)-1-i] = sum, sum
	}
	return next
}
