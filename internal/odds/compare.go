package odds

import "github.com/skirmish/skirmish/internal/rules"

func (c *Counter) Compare(a, b *rules.Figure, more int) int {
	if s := &c.spared; s.hurt && (a == s.Figure || b == s.Figure) {
		s.missed = true
	}
	return c.ask(func() {
		if !c.varies(a, hitPoints) && !c.varies(b, hitPoints) {
			c.offer(rules.Dice{}.Compare(a, b, more), c.mix)
			return
		}
		x, signs := c.variable(a, hitPoints), signs{}
		for _, t := range c.mix {
			if b == nil {
				c.compareWith(&signs, t, x, more)
			} else {
				c.compareBoth(&signs, t, x, c.variable(b, hitPoints), more)
			}
		}
		for i, where := range signs {
			c.offer(i-1, c.merge(where))
		}
	})
}

// signs are where one number is less than another, equal to it, and more.
type signs [3]Mix

// compareWith shares a term among the signs, by a variable and a number.
func (c *Counter) compareWith(s *signs, t term, variable, n int) {
	atMost, more := cut(c.tableOf(t, variable).outcomes, n)
	less, equal := cut(atMost, n-1)
	for i, outcomes := range [...][]rules.Outcome{less, equal, more} {
		s[i] = c.include(s[i], t, variable, c.partOf(c.tableOf(t, variable), outcomes))
	}
}

// compareBoth is compareWith for x and y plus some more. It takes each value of y in turn, but
// those beyond all of x together.
func (c *Counter) compareBoth(s *signs, t term, x, y, more int) {
	xs, ys := c.tableOf(t, x).outcomes, c.tableOf(t, y)
	below, rest := cut(ys.outcomes, xs[0].N-more-1)
	among, above := cut(rest, xs[len(xs)-1].N-more)
	s[2] = c.include(s[2], t, y, c.partOf(ys, below))
	s[0] = c.include(s[0], t, y, c.partOf(ys, above))
	for i := 0; i < len(among) && c.Spend(0); i++ {
		c.compareWith(s, c.with(t, y, c.partOf(ys, among[i:i+1])), x, among[i].N+more)
	}
}
