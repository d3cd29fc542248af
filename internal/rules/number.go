package rules

import "slices"

// A Number may depend on dice. In play it is sure, and for the odds it may be a table.
type Number struct {
	sure  int
	table []Outcome
}

// An Outcome is one value of a number, and its chance.
type Outcome struct {
	N      int
	Chance float64
}

// Sure returns a number that has one value.
func Sure(n int) Number { return Number{sure: n} }

// Table returns a number of some outcomes, which must rise.
func Table(outcomes []Outcome) Number {
	if len(outcomes) == 1 {
		return Sure(outcomes[0].N)
	}
	return Number{table: outcomes}
}

// Outcomes returns those of a number, which the caller must not change.
func (n Number) Outcomes() []Outcome {
	if n.table == nil {
		return []Outcome{{n.sure, 1}}
	}
	return n.table
}

// Shown returns the value to report, which for a table is 0. No rule may depend on it.
func (n Number) Shown() int { return n.sure }

func (n Number) isZero() bool { return n.table == nil && n.sure == 0 }

// Map returns a function of a number.
func (n Number) Map(f func(int) int) Number {
	if n.table == nil {
		return Sure(f(n.sure))
	}
	mapped := make([]Outcome, 0, len(n.table))
	for _, o := range n.table {
		value, i := f(o.N), len(mapped)
		for i > 0 && mapped[i-1].N >= value { // most functions rise, so this is short
			i--
		}
		if i == len(mapped) {
			mapped = append(mapped, Outcome{N: value})
		} else if mapped[i].N != value {
			mapped = slices.Insert(mapped, i, Outcome{N: value})
		}
		mapped[i].Chance += o.Chance
	}
	return Table(mapped)
}
