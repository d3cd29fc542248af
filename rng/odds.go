package rng

import "math/big"

// Mean returns the average total: the float nearest to it, on every platform.
func (f Formula) Mean() float64 {
	if f.keeps() {
		mean, _ := f.exactMean().Float64()
		return mean
	}
	lowest, highest := f.bounds()
	return float64(lowest+highest) / 2
}

func (f Formula) exactMean() *big.Rat {
	mean := new(big.Rat)
	for t := range f.terms() {
		if t.keep > 0 {
			mean.Add(mean, t.keptMean())
		} else {
			lowest, highest := t.bounds()
			mean.Add(mean, big.NewRat(int64(lowest+highest), 2))
		}
	}
	return mean
}

// Chances returns the chance of every total: chances[i] is that of lowest+i, and
// the last is that of the highest. They are counted, not sampled, and are the
// same on every platform. Each is the float nearest the true chance if the dice,
// kept and dropped, can fall in at most 2^53 ways, as 20d6 can, and otherwise is
// good to about 12 significant digits.
func (f Formula) Chances() (lowest int, chances []float64) {
	lowest, highest := f.bounds()
	// The counts fit a float64, as MaxSides to the power of MaxDice is 1e300. Any
	// product that is added to is first rounded by a conversion, so a fused
	// multiply-add cannot change them.
	size := highest - lowest + 1
	ways := make([]float64, 1, size)
	spare := make([]float64, size)
	all := 1.0
	ways[0] = 1
	skewed := f.keeps()
	if skewed {
		for t := range f.terms() { // these first, while there are few totals to convolve
			if t.keep > 0 {
				ways, spare = convolve(spare, ways, t.keptWays()), ways
			}
		}
	}
	for t := range f.terms() {
		for range t.dice() {
			switch { // subtracting a plain die only shifts the totals
			case !skewed:
				ways, spare = withDie(spare, ways, t.sides), ways
			case t.keep == 0:
				ways, spare = skewedWithDie(spare, ways, t.sides), ways
			}
			all *= float64(t.sides)
		}
	}
	for i := range ways {
		ways[i] = min(ways[i]/all, 1) // rounding can lift a near certainty past 1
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

// skewedWithDie is withDie for ways that need not be symmetric. So as never to
// subtract, it cuts them into blocks as long as the die has sides: any run of that
// length is the tail of one block and the head of the next.
func skewedWithDie(buffer, ways []float64, sides int) []float64 {
	next := buffer[:len(ways)+sides-1]
	clear(next)
	for start := 0; start < len(ways); start += sides {
		block := ways[start:min(start+sides, len(ways))]
		head, tail := 0.0, 0.0
		for i := range sides {
			if i < len(block) {
				head += block[i]
			}
			next[start+i] += head
		}
		for i := len(block) - 1; i > 0; i-- {
			tail += block[i]
			next[start+i+sides-1] = tail
		}
	}
	return next
}

// convolve takes the number of ways to roll each total of two sets of dice, and
// returns them for both together, in buffer.
func convolve(buffer, a, b []float64) []float64 {
	both := buffer[:len(a)+len(b)-1]
	clear(both)
	for i, times := range a {
		addTimes(both[i:], b, times)
	}
	return both
}

// addTimes adds a multiple of each entry of ways to that entry of sums.
func addTimes(sums, ways []float64, times float64) {
	sums = sums[:len(ways)]
	for i, n := range ways {
		sums[i] += float64(n * times)
	}
}
