package board

import "math"

// A table is the options of every row of one world, in the form that is quickest
// to add up for one pool after another.
type table struct {
	rows      []tableRow
	terms     []tableTerm
	mostTerms int // in any world explored so far
	bySpent   [][]int32
}

type tableRow struct {
	chances             []float64
	leastPool, mostPool int
	terms               []tableTerm
}

type tableTerm struct {
	chance    float64
	chances   []float64 // nil for the target
	leastPool int32
	// slot is 0 but in the last term of an option, where it is the option's roll,
	// plus orMore if it holds for higher rolls too.
	slot uint8
}

const (
	orMore       = 8
	bytesPerTerm = 40
)

// fill works out the chances of a world, once those that it leads to have theirs.
func (s *search) fill(w *world) {
	size, mostPool := 0, 0
	for place := range w.rows {
		if r := &w.rows[place]; r.mostPool > 0 {
			r.start = int32(size)
			size += int(r.mostPool) - s.routes.places[place].steps + 1
			mostPool = max(mostPool, int(r.mostPool))
		}
	}
	w.chances = make([]float64, size)
	rows := s.buildTable(w)

	// Each move within a world costs a step or more, so a pool needs only smaller ones.
	// The rows are in order of leastPool.
	for pool := 1; pool <= mostPool; pool++ {
		for rows[0].mostPool < pool {
			rows = rows[1:]
		}
		var steps [dieSides]int
		for face := range steps {
			steps[face] = stepsFor(face+1, pool, w.isSlow)
		}
		for i := 0; i < len(rows) && rows[i].leastPool <= pool; i++ {
			if r := &rows[i]; pool <= r.mostPool {
				r.chances[pool-r.leastPool] = chanceBeforeRoll(r.terms, pool, &steps)
			}
		}
	}
}

func (s *search) buildTable(w *world) []tableRow {
	t := &s.table
	if cap(t.terms) < t.mostTerms {
		t.terms = make([]tableTerm, 0, t.mostTerms)
	}
	t.rows, t.terms = t.rows[:0], t.terms[:0]
	for place, r := range w.rows {
		if r.mostPool == 0 {
			continue
		}
		first := len(t.terms)
		for _, o := range s.optionsAt(w, place) {
			before := len(t.terms)
			for _, from := range o.terms {
				chances, leastPool := s.chancesOf(from)
				if from.place == 0 {
					chances = nil
				}
				if leastPool <= int(r.mostPool) {
					t.terms = append(t.terms, tableTerm{chance: from.chance, chances: chances, leastPool: int32(leastPool)})
				}
			}
			if n := len(t.terms); n > before {
				if t.terms[n-1].slot = uint8(o.roll); o.orMore {
					t.terms[n-1].slot += orMore
				}
			}
		}
		t.rows = append(t.rows, tableRow{w.chances[r.start:], s.routes.places[place].steps, int(r.mostPool), t.terms[first:]})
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
