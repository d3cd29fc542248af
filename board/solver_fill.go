package board

import "math"

// A table is the options of every row of one world, in the form that is quickest
// to add up for one pool after another.
type table struct {
	rows      []tableRow
	terms     []tableTerm
	mostTerms int // in any world explored so far
}

type tableRow struct {
	chances             []float64
	leastPool, mostPool int
	firstPool           int // that has no chance yet
	terms               []tableTerm
}

type tableTerm struct {
	chance    float64
	chances   []float64 // nil for the target
	leastPool int32
	slot      uint8 // as in a term
}

const bytesPerTerm = 40

// fill works out the chances that a world lacks, once those that it leads to have theirs.
func (s *search) fill(w *world) {
	s.growChances(w)
	rows, firstPool, mostPool := s.buildTable(w), math.MaxInt, 0
	for _, r := range rows {
		firstPool = min(firstPool, r.firstPool)
		mostPool = max(mostPool, r.mostPool)
	}

	// Each move within a world costs a step or more, so a pool needs only smaller ones.
	// The rows are in order of leastPool.
	for pool := firstPool; pool <= mostPool; pool++ {
		for rows[0].mostPool < pool {
			rows = rows[1:]
		}
		var steps [dieSides]int
		for face := range steps {
			steps[face] = stepsFor(face+1, pool, w.isSlow)
		}
		for i := 0; i < len(rows) && rows[i].leastPool <= pool; i++ {
			if r := &rows[i]; r.firstPool <= pool && pool <= r.mostPool {
				r.chances[pool-r.leastPool] = chanceBeforeRoll(r.terms, pool, &steps)
			}
		}
	}
}

// growChances makes room for each state of a world, and keeps the chances that it has.
func (s *search) growChances(w *world) {
	count := func(place int, mostPool int32) int { return max(int(mostPool)-s.routes.places[place].steps+1, 0) }
	size := 0
	for place := 1; place < len(w.rows); place++ {
		size += count(place, w.rows[place].mostPool)
	}
	chances, start := make([]float64, size), 0
	for place := 1; place < len(w.rows); place++ {
		r := &w.rows[place]
		copy(chances[start:], w.chances[r.start:][:count(place, r.filled)])
		r.start, start = int32(start), start+count(place, r.mostPool)
	}
	w.chances = chances
}

// buildTable returns the rows that lack chances, and counts them as filled.
func (s *search) buildTable(w *world) []tableRow {
	t := &s.table
	if cap(t.terms) < t.mostTerms {
		t.terms = make([]tableTerm, 0, t.mostTerms)
	}
	t.rows, t.terms = t.rows[:0], t.terms[:0]
	for place := range w.rows {
		r := &w.rows[place]
		if r.filled == r.mostPool {
			continue
		}
		first := len(t.terms)
		for _, from := range s.termsAt(w, place) {
			chances, leastPool := s.chancesOf(from)
			if from.place == 0 {
				chances = nil
			}
			if leastPool <= int(r.mostPool) {
				t.terms = append(t.terms, tableTerm{from.chance, chances, int32(leastPool), from.slot})
			} else if n := len(t.terms); n > first && t.terms[n-1].slot == 0 { // the option now ends a term earlier
				t.terms[n-1].slot = from.slot
			}
		}
		leastPool := s.routes.places[place].steps
		t.rows = append(t.rows, tableRow{w.chances[r.start:], leastPool, int(r.mostPool), max(leastPool, int(r.filled)+1), t.terms[first:]})
		r.filled = r.mostPool
	}
	return t.rows
}

// chanceBeforeRoll returns the mean, over the faces of the die, of the chance of
// the best option for the steps that the face gives.
func chanceBeforeRoll(terms []tableTerm, pool int, steps *[dieSides]int) float64 {
	// Chances are never negative, so their bits are in the same order, and the greater
	// of two integers is found without a branch.
	var best [2 * orMore]uint64
	win := 0.0
	for i := range terms {
		t := &terms[i]
		if n := pool - int(t.leastPool); uint(n) < uint(len(t.chances)) {
			win += float64(t.chance * t.chances[n]) // converted, so that arm64 does not fuse it
		} else if n >= 0 {
			win += t.chance
		}
		if t.slot != 0 {
			slot := &best[t.slot%(2*orMore)]
			*slot, win = max(*slot, math.Float64bits(win)), 0
		}
	}
	for roll := 1; roll <= dieSides; roll++ {
		best[orMore+roll] = max(best[orMore+roll], best[orMore+roll-1])
		best[roll] = max(best[roll], best[orMore+roll])
	}
	for _, roll := range steps {
		win += math.Float64frombits(best[roll])
	}
	return win / dieSides
}
