package odds

import (
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
)

// A Mix is the joint chance of some variables, such as the HP of each figure: a sum of terms, in
// each of which they are independent. It never changes. Its weight is the chance of coming to it.
type Mix []term

type term struct {
	weight float64
	tables []*table // by variable; one that is nil or left out is the variable's first
}

// Weight returns the chance of a mix.
func (m Mix) Weight() (sum float64) {
	for _, t := range m {
		sum += t.weight
	}
	return sum
}

func (c *Counter) times(m Mix, chance float64) (scaled Mix) {
	for _, t := range m {
		scaled = c.plus(scaled, term{float64(t.weight * chance), t.tables})
	}
	return scaled
}

// plus is append, for a mix that is being made.
func (c *Counter) plus(m Mix, t term) Mix {
	if m == nil {
		m = c.terms.take(len(c.mix))[:0]
	}
	return append(m, t)
}

func (c *Counter) tableOf(t term, variable int) *table {
	if variable < len(t.tables) && t.tables[variable] != nil {
		return t.tables[variable]
	}
	return c.first[variable]
}

// with returns a term in which a variable has only a piece of its table.
func (c *Counter) with(t term, variable int, p piece) term {
	if p.table == c.tableOf(t, variable) {
		return term{float64(t.weight * p.share), t.tables}
	}
	tables := c.lists.take(len(c.first))
	clear(tables[copy(tables, t.tables):])
	tables[variable] = p.table
	c.Spend(int64(2*len(tables) + 12))
	return term{float64(t.weight * p.share), tables}
}

// change returns by how much a figure's HP or mark has risen on average, times the weight of the mix.
func (c *Counter) change(f *rules.Figure, sort int) (sum float64) {
	if !c.varies(f, sort) {
		return 0
	}
	v := c.variable(f, sort)
	for _, t := range c.mix {
		mean := 0.0
		for _, o := range c.tableOf(t, v).outcomes {
			mean += float64(o.Chance * float64(o.N-c.first[v].outcomes[0].N))
		}
		sum += float64(t.weight * mean)
	}
	return sum
}

// merge returns the same mix in fewer terms: those that differ in just one variable become one.
func (c *Counter) merge(m Mix) Mix {
	if len(m) > 1 && !slices.ContainsFunc(m, func(t term) bool { return !c.sameBut(t, m[0], -1) }) {
		return Mix{{m.Weight(), m[0].tables}}
	}
	for v := 0; v < len(c.first) && len(m) > 1 && c.Spend(int64(len(m))); v++ {
		if !slices.ContainsFunc(m, func(t term) bool { return c.tableOf(t, v) != c.tableOf(m[0], v) }) {
			continue
		}
		c.Spend(int64(len(m) * (len(c.first)/2 + 4)))
		var alike []Mix
		byOthers := make(map[uint64]int, len(m))
		for i, t := range m {
			key := c.hashBut(t, v)
			if j, found := byOthers[key]; found && c.sameBut(t, alike[j][0], v) {
				alike[j] = append(alike[j], t)
			} else {
				byOthers[key] = len(alike)
				alike = append(alike, m[i:i+1:i+1])
			}
		}
		if len(alike) < len(m) {
			m = make(Mix, len(alike))
			for i, terms := range alike {
				m[i] = c.sum(terms, v)
			}
		}
	}
	return m
}

func (c *Counter) hashBut(t term, variable int) (hash uint64) {
	for other := range c.first {
		if other != variable {
			hash = (hash + c.tableOf(t, other).id) * 0x9e3779b97f4a7c15
		}
	}
	return hash
}

func (c *Counter) sameBut(a, b term, variable int) bool {
	for other := range c.first {
		if other != variable && c.tableOf(a, other) != c.tableOf(b, other) {
			return false
		}
	}
	return true
}

// sum returns the one term for some that differ in no variable but one.
func (c *Counter) sum(terms Mix, variable int) term {
	first := c.tableOf(terms[0], variable)
	weight := terms.Weight()
	if weight == 0 || !slices.ContainsFunc(terms, func(t term) bool { return c.tableOf(t, variable) != first }) {
		return term{weight, terms[0].tables}
	}
	for _, t := range terms {
		outcomes := c.tableOf(t, variable).outcomes
		share := t.weight / weight
		c.cover(outcomes[0].N, outcomes[len(outcomes)-1].N)
		for _, o := range outcomes {
			c.add(o.N, float64(share*o.Chance))
		}
		c.Spend(int64(len(outcomes) / 4))
	}
	return c.with(term{weight, terms[0].tables}, variable, piece{c.pieceOf(c.take()).table, 1})
}
