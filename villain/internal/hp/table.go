// Package hp keeps the HP of some figures as tables of chances.
//
// Each product in this package is rounded by itself, with float64, and nothing depends on the
// order of a map, so that the digits are the same on every platform.
package hp

import (
	"slices"

	"github.com/skirmish/skirmish/internal/private"
)

// A table is the chance of each HP that one figure may have. It never changes.
type table struct {
	id      uint64
	hp      []int     // rising
	chances []float64 // they sum to 1
}

// A piece is a table, and its share of the one that it was made from. It is nil if that is 0.
type piece struct {
	*table
	share float64
}

// A Counter makes tables. It gives the same one for the same steps, which spares work and
// lets terms be merged, and it counts that work.
type Counter struct {
	work, limit int64

	first  []*table // by figure
	made   uint64
	sure   map[[2]int]*table // by figure and HP
	pieces map[step][2]piece

	// A table that is being made.
	sums    []float64 // by HP
	touched []int
}

// A step is something done to a table: some losses or, with none, a cut.
type step struct {
	from   *table
	losses *private.Losses
	cut    int
}

// NewCounter returns a counter that stops at a limit of work.
func NewCounter(limit int64) *Counter {
	return &Counter{limit: limit, sure: map[[2]int]*table{}, pieces: map[step][2]piece{}}
}

// Spend counts some work, and reports whether all so far is within the limit. Once it is
// not, the counter's answers are incomplete.
func (c *Counter) Spend(work int64) bool {
	c.work += work
	return c.work <= c.limit
}

// Add returns the number of a new figure, which in every mix so far has some HP for sure.
func (c *Counter) Add(hp int) (figure int) {
	c.first = append(c.first, c.sureTable(len(c.first), hp))
	return len(c.first) - 1
}

func (c *Counter) sureTable(figure, hp int) *table {
	key := [2]int{figure, hp}
	if c.sure[key] == nil {
		c.sure[key] = c.newTable([]int{hp}, []float64{1})
	}
	return c.sure[key]
}

func (c *Counter) newTable(hp []int, chances []float64) *table {
	c.made++
	c.Spend(int64(3*len(hp) + 20))
	return &table{c.made, hp, chances}
}

// add adds a chance to the table that is being made.
func (c *Counter) add(hp int, chance float64) {
	if hp >= len(c.sums) {
		c.sums = append(c.sums, make([]float64, hp+1-len(c.sums))...)
	}
	if c.sums[hp] == 0 && chance > 0 {
		c.touched = append(c.touched, hp)
	}
	c.sums[hp] += chance
}

// finish returns the table that has been made, as the pieces up to some HP and above it.
func (c *Counter) finish(figure, cut int) [2]piece {
	all := c.touched
	slices.Sort(all)
	n, _ := slices.BinarySearch(all, cut+1)
	c.touched = all[:0]
	return [2]piece{c.take(figure, all[:n]), c.take(figure, all[n:])}
}

func (c *Counter) take(figure int, hps []int) (p piece) {
	for _, hp := range hps {
		p.share += c.sums[hp]
	}
	if len(hps) == 1 {
		p.table = c.sureTable(figure, hps[0])
	} else if len(hps) > 1 {
		p.table = c.newTable(slices.Clone(hps), make([]float64, len(hps)))
		for i, hp := range hps {
			p.chances[i] = c.sums[hp] / p.share
		}
	}
	for _, hp := range hps {
		c.sums[hp] = 0
	}
	return p
}

// after returns the pieces that a step makes of a figure's table. For losses, they are where
// it has fallen and where it stands.
func (c *Counter) after(figure int, s step, hpAfter func(hp, damage int) int) [2]piece {
	if pieces, known := c.pieces[s]; known {
		return pieces
	}
	if s.losses != nil && !c.Spend(int64(len(s.from.hp))*int64(len(*s.losses))/4) {
		return [2]piece{}
	}
	for i, hp := range s.from.hp {
		if s.losses == nil {
			c.add(hp, s.from.chances[i])
			continue
		}
		for _, loss := range *s.losses {
			c.add(hpAfter(hp, loss.Damage), float64(s.from.chances[i]*loss.Chance))
		}
	}
	c.pieces[s] = c.finish(figure, s.cut)
	return c.pieces[s]
}
