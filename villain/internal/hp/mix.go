package hp

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/private"
)

// A Mix is the joint chance of the HP of all the figures: a sum of terms, in each of which
// they are independent. It never changes. Its weight is the chance of coming to it at all.
type Mix []term

type term struct {
	weight float64
	tables []*table // by figure; one that is nil or left out is the figure's first
}

// Sure is the mix in which nothing has happened.
var Sure = Mix{{weight: 1}}

func (c *Counter) tableOf(t term, figure int) *table {
	if figure < len(t.tables) && t.tables[figure] != nil {
		return t.tables[figure]
	}
	return c.first[figure]
}

func (c *Counter) with(t term, figure int, p piece) term {
	tables := make([]*table, len(c.first))
	copy(tables, t.tables)
	tables[figure] = p.table
	c.Spend(int64(2*len(tables) + 12))
	return term{float64(t.weight * p.share), tables}
}

// Weight returns the chance of a mix.
func (m Mix) Weight() (sum float64) {
	for _, t := range m {
		sum += t.weight
	}
	return sum
}

// Times returns a mix with its chance multiplied.
func (m Mix) Times(chance float64) Mix {
	m = slices.Clone(m)
	for i := range m {
		m[i].weight = float64(m[i].weight * chance)
	}
	return m
}

// Range returns the least and the most HP that a figure may have.
func (c *Counter) Range(m Mix, figure int) (least, most int) {
	least = math.MaxInt
	for _, t := range m {
		hp := c.tableOf(t, figure).hp
		least, most = min(least, hp[0]), max(most, hp[len(hp)-1])
	}
	c.Spend(int64(len(m) / 4))
	return least, most
}

// Lost returns the mean HP that a figure has lost from some number, times the mix's weight.
func (c *Counter) Lost(m Mix, figure, from int) (sum float64) {
	for _, t := range m {
		table, mean := c.tableOf(t, figure), 0.0
		for i, hp := range table.hp {
			mean += float64(table.chances[i] * float64(from-hp))
		}
		sum += float64(t.weight * mean)
	}
	return sum
}

// Hurt deals a figure one of some losses. It returns where that fells it, and where not.
func (c *Counter) Hurt(m Mix, figure int, losses *private.Losses, hpAfter func(hp, damage int) int) (fell, stands Mix) {
	return c.split(m, figure, step{losses: losses}, hpAfter)
}

// Cut returns where a figure has at most some HP, and where it has more.
func (c *Counter) Cut(m Mix, figure, hp int) (atMost, more Mix) {
	return c.split(m, figure, step{cut: hp}, nil)
}

func (c *Counter) split(m Mix, figure int, s step, hpAfter func(hp, damage int) int) (low, high Mix) {
	var parts [2]Mix
	for _, t := range m {
		s.from = c.tableOf(t, figure)
		for i, p := range c.after(figure, s, hpAfter) {
			if p.table != nil && c.Spend(0) {
				parts[i] = append(parts[i], c.with(t, figure, p))
			}
		}
	}
	return parts[0], parts[1]
}

// Merge returns the same mix in fewer terms: those that differ in just one figure become one.
func (c *Counter) Merge(m Mix) Mix {
	for figure := 0; figure < len(c.first) && len(m) > 1 && c.Spend(int64(len(m)*(len(c.first)/2+4))); figure++ {
		var alike []Mix
		byOthers := make(map[uint64]int, len(m))
		for _, t := range m {
			key := c.hashBut(t, figure)
			if i, found := byOthers[key]; found && c.sameBut(t, alike[i][0], figure) {
				alike[i] = append(alike[i], t)
			} else {
				byOthers[key], alike = len(alike), append(alike, Mix{t})
			}
		}
		m = make(Mix, len(alike))
		for i, terms := range alike {
			m[i] = c.sum(terms, figure)
		}
	}
	return m
}

func (c *Counter) hashBut(t term, figure int) (hash uint64) {
	for other := range c.first {
		if other != figure {
			hash = (hash + c.tableOf(t, other).id) * 0x9e3779b97f4a7c15
		}
	}
	return hash
}

func (c *Counter) sameBut(a, b term, figure int) bool {
	for other := range c.first {
		if other != figure && c.tableOf(a, other) != c.tableOf(b, other) {
			return false
		}
	}
	return true
}

// sum returns the one term for some that differ in no figure but one.
func (c *Counter) sum(terms Mix, figure int) term {
	first, weight := c.tableOf(terms[0], figure), terms.Weight()
	if weight == 0 || !slices.ContainsFunc(terms, func(t term) bool { return c.tableOf(t, figure) != first }) {
		return term{weight, terms[0].tables}
	}
	for _, t := range terms {
		table, share := c.tableOf(t, figure), t.weight/weight
		for i, hp := range table.hp {
			c.add(hp, float64(share*table.chances[i]))
		}
		c.Spend(int64(len(table.hp) / 4))
	}
	return c.with(term{weight, terms[0].tables}, figure, piece{c.finish(figure, -1)[1].table, 1})
}
