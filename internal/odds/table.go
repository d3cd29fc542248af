package odds

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
)

// A table is the chance of each value of a number. It never changes, and two with the same
// outcomes are the same table, which lets terms be merged.
type table struct {
	id       uint64
	outcomes []rules.Outcome // rising; their chances sum to 1
	hurts    []hurtTable     // that it has taken, as HP
}

// A hurtTable is what a hurt makes of a table; see Counter.after.
type hurtTable struct {
	hurt
	pieces [2]piece
}

// A piece is a table, and its share of the one that it was made from. It is nil if that is 0.
type piece struct {
	*table
	share float64
}

// tables makes tables, and counts the work of that.
type tables struct {
	work, limit int64
	byHash      map[uint64]*table
	tableSlab   slab[table]
	outcomeSlab slab[rules.Outcome]
	sampling

	// A table that is being made.
	sums           []float64 // by value, from least on
	least          int
	touched        []int
	taken, scratch []rules.Outcome
}

// Spend counts some work, and reports whether all so far is within the limit. Once it is not,
// no answer is complete.
func (t *tables) Spend(work int64) bool {
	t.work += work
	return t.work <= t.limit
}

// intern returns the table of some outcomes, which it copies.
func (t *tables) intern(outcomes []rules.Outcome) *table {
	var hash uint64
	for _, o := range outcomes {
		hash = (hash ^ hash>>29 + uint64(o.N) + math.Float64bits(o.Chance)) * 0x9e3779b97f4a7c15
	}
	t.Spend(int64(len(outcomes)/4 + 1))
	for ; t.byHash[hash] != nil; hash++ {
		if known := t.byHash[hash]; slices.Equal(known.outcomes, outcomes) {
			return known
		}
	}
	t.Spend(int64(3*len(outcomes) + 20))
	made := &t.tableSlab.take(1)[0]
	*made = table{id: uint64(len(t.byHash) + 1), outcomes: t.outcomeSlab.take(len(outcomes)), hurts: made.hurts[:0]}
	copy(made.outcomes, outcomes)
	t.byHash[hash] = made
	return made
}

func (t *tables) sure(n int) *table { return t.intern([]rules.Outcome{{N: n, Chance: 1}}) }

// pieceOf returns the table of some outcomes whose chances may sum to less than 1.
func (t *tables) pieceOf(outcomes []rules.Outcome) (p piece) {
	p.share = chanceOf(outcomes)
	if p.share > 0 {
		t.scratch = t.scratch[:0]
		for _, o := range outcomes {
			t.scratch = append(t.scratch, rules.Outcome{N: o.N, Chance: o.Chance / p.share})
		}
		p.table = t.intern(t.scratch)
	}
	return p
}

func chanceOf(outcomes []rules.Outcome) (sum float64) {
	for _, o := range outcomes {
		sum += o.Chance
	}
	return sum
}

// partOf is pieceOf for some of a table's own outcomes.
func (t *tables) partOf(whole *table, outcomes []rules.Outcome) piece {
	if len(outcomes) == len(whole.outcomes) {
		return piece{whole, 1}
	}
	return t.pieceOf(outcomes)
}

// cover makes room in the table that is being made for the values from one to another.
func (t *tables) cover(lo, hi int) {
	if len(t.touched) == 0 {
		t.least = (lo + hi - len(t.sums)) / 2
	}
	for lo < t.least || hi >= t.least+len(t.sums) {
		room := make([]float64, len(t.sums)/2+32)
		t.sums = slices.Concat(room, t.sums, room)
		t.least -= len(room)
	}
}

// add adds a chance of a value that has been covered.
func (t *tables) add(n int, chance float64) {
	sum := &t.sums[n-t.least]
	if *sum == 0 && chance > 0 {
		t.touched = append(t.touched, n)
	}
	*sum += chance
}

// take returns the outcomes that have been added up, until the next call, and starts afresh.
func (t *tables) take() []rules.Outcome {
	slices.Sort(t.touched)
	t.taken = t.taken[:0]
	for _, n := range t.touched {
		t.taken = append(t.taken, rules.Outcome{N: n, Chance: t.sums[n-t.least]})
		t.sums[n-t.least] = 0
	}
	t.touched = t.touched[:0]
	return t.taken
}

// combine returns the outcomes of a function of two independent numbers, until the next call.
// The function must only rise, or only fall, with the second.
func (t *tables) combine(a, b []rules.Outcome, f func(a, b int) int) []rules.Outcome {
	a, b = t.thinOutcomes(a), t.thinOutcomes(b)
	if !t.Spend(int64(len(a)) * int64(len(b)) / 4) {
		a, b = a[:1], b[:1]
	}
	for _, x := range a {
		first, last := f(x.N, b[0].N), f(x.N, b[len(b)-1].N)
		t.cover(min(first, last), max(first, last))
		for i, y := range b {
			n := f(x.N, y.N)
			if n == last { // and so it stays
				t.add(n, float64(x.Chance*chanceOf(b[i:])))
				break
			}
			t.add(n, float64(x.Chance*y.Chance))
		}
	}
	return t.take()
}

// cut returns the outcomes up to some value, and those above it.
func cut(outcomes []rules.Outcome, n int) (atMost, more []rules.Outcome) {
	i, _ := slices.BinarySearchFunc(outcomes, n+1, func(o rules.Outcome, n int) int { return o.N - n })
	return outcomes[:i], outcomes[i:]
}

// Mean returns the mean of a number.
func Mean(n rules.Number) (mean float64) {
	for _, o := range n.Outcomes() {
		mean += float64(o.Chance * float64(o.N))
	}
	return mean
}
