package rng

import (
	"iter"
	"strings"
)

// A Formula is a sum of dice and numbers, such as 2d6+1, or 4d6kh3 for the highest
// three of four dice. [ParseFormula] makes one, and in JSON it is a string. The zero
// value is no dice: it always rolls 0.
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
	keep         int  // how many dice are added up, if that is fewer than all; otherwise 0
	low          bool // it keeps the lowest, not the highest
}

// dice returns how many dice t rolls.
func (t term) dice() int {
	if t.sides == 0 {
		return 0
	}
	return max(t.count, -t.count)
}

// sign returns -1 if t is subtracted, and otherwise 1.
func (t term) sign() int {
	if t.count < 0 {
		return -1
	}
	return 1
}

// bounds returns the least and the most that t adds to the total.
func (t term) bounds() (lowest, highest int) {
	ones := t.count
	if t.keep > 0 {
		ones = t.sign() * t.keep
	}
	tops := ones * max(t.sides, 1)
	return min(ones, tops), max(ones, tops)
}

// terms reads the text of f. Every roll does so, and so it leaves out the checks and
// the other spellings that [ParseFormula] has dealt with.
func (f Formula) terms() iter.Seq[term] {
	return func(yield func(term) bool) {
		for rest := f.text; rest != ""; {
			var t term
			sign := rest[0]
			if sign == '+' || sign == '-' {
				rest = rest[1:]
			}
			t.count, rest, _ = cutNumber(rest)
			if sign == '-' {
				t.count = -t.count
			}
			if rest != "" && rest[0] == 'd' {
				t.sides, rest, _ = cutNumber(rest[1:])
			}
			if rest != "" && rest[0] == 'k' {
				t.low = rest[1] == 'l'
				t.keep, rest, _ = cutNumber(rest[2:])
			}
			if !yield(t) {
				return
			}
		}
	}
}

// keeps reports whether f leaves any of its dice out of the total.
func (f Formula) keeps() bool { return strings.Contains(f.text, "k") }

// IsZero reports whether f has no dice and adds nothing.
func (f Formula) IsZero() bool { return f.text == "" }

// Equal reports whether f == g. It lets a package such as go-cmp compare structs
// that hold a Formula.
func (f Formula) Equal(g Formula) bool { return f == g }

// Roll rolls the dice from left to right, with one draw each whether it is kept or
// dropped, and returns the total, which may be negative. Nil dice are unseeded.
func (f Formula) Roll(dice Source) int {
	total := 0
	for t := range f.terms() {
		if t.sides == 0 {
			total += t.count
			continue
		}
		if t.keep > 0 {
			total += t.rollAndKeep(dice)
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
		least, most := t.bounds()
		lowest += least
		highest += most
	}
	return lowest, highest
}
