package odds

import (
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
)

// The variables of a figure are its HP, and a mark that is 1 once it has been attacked.
const (
	hitPoints = iota
	mark
)

// variable returns the number of a figure's HP or mark. A new one has been as it is in every mix so far.
func (c *Counter) variable(f *rules.Figure, sort int) int {
	i := 2*int(f.Number) + sort
	if !c.varies(f, sort) {
		c.first = append(c.first, c.sure([...]int{hitPoints: f.Status().HP, mark: 0}[sort]))
		c.variables = append(c.variables, make([]int, max(i+1-len(c.variables), 0))...)
		c.variables[i] = len(c.first)
	}
	return c.variables[i] - 1
}

// varies reports whether a figure, which may be nil, has a variable yet.
func (c *Counter) varies(f *rules.Figure, sort int) bool {
	return f != nil && 2*int(f.Number)+sort < len(c.variables) && c.variables[2*int(f.Number)+sort] > 0
}

// Mark notes that a figure has been attacked. That keeps no branches apart.
func (c *Counter) Mark(f *rules.Figure) {
	v, one := c.variable(f, mark), c.one
	if slices.ContainsFunc(c.mix, func(t term) bool { return c.tableOf(t, v) != one }) {
		var marked Mix
		for _, t := range c.mix {
			marked = c.include(marked, t, v, piece{one, 1})
		}
		c.mix = marked
	}
}

// Marked returns the chance of this way with a figure marked, and Lost its mean loss of HP times
// the chance of this way.
func (c *Counter) Marked(f *rules.Figure) float64 { return c.change(f, mark) }

func (c *Counter) Lost(f *rules.Figure) float64 { return -c.change(f, hitPoints) }

// Changes reports whether a figure's HP may have changed in this way.
func (c *Counter) Changes(f *rules.Figure) bool {
	return c.varies(f, hitPoints) && slices.ContainsFunc(c.mix, func(t term) bool {
		v := c.variable(f, hitPoints)
		return c.tableOf(t, v) != c.first[v]
	})
}

// Downed returns the chance of this way with any of some figures at 0 HP.
func (c *Counter) Downed(figures ...*rules.Figure) (sum float64) {
	for _, t := range c.mix {
		chance := 0.0
		for _, f := range figures {
			least := rules.Outcome{N: f.Status().HP, Chance: 1}
			if c.varies(f, hitPoints) {
				least = c.tableOf(t, c.variable(f, hitPoints)).outcomes[0]
			}
			if least.N == 0 {
				chance += float64((1 - chance) * least.Chance)
			}
		}
		sum += float64(t.weight * chance)
	}
	return sum
}
