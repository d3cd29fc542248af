package odds

import (
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

// A Counter is the [rules.Chance] that counts every way. Ask it only within [Counter.Ways].
type Counter struct {
	tables
	first     []*table // by variable, as each began
	variables []int    // see variable
	rolls     map[rng.Formula]rules.Number
	dice      map[*rules.Outcome]rng.Formula // of those, by their first outcome
	hurts     map[hurt][2]piece
	blends    map[rules.Strike]rules.Number

	spared spared
	one    *table // of a mark

	way
	planned plan
	forks   []fork   // the questions of each way that is being played, the outermost first
	answers []answer // to those
	terms   slab[term]
	lists   slab[*table]
}

// A way is one pass through some play, with one answer to each of its questions.
type way struct {
	mix     Mix
	asked   int // the fork that is next
	turnsAt int // the fork at which it leaves the way before it, or -1
	splits  int // questions that have had more than one answer
}

// A plan is an action, and the way just after it was planned.
type plan struct {
	action *rules.Action
	after  way
}

// A fork is a question, and where its answers are. The way that is being played takes the next.
type fork struct{ first, next, end int }

// The variables of a figure are its HP, and a mark that is 1 once it has been attacked.
const (
	hitPoints = iota
	mark
)

// A spared figure is hurt, but never falls. That makes its HP matter only if they are asked about.
type spared struct {
	*rules.Figure
	counted      bool // whether its HP are
	hurt, missed bool // whether it has been hurt without that, and then asked about
}

// A hurt is some damage to a figure that has some table.
type hurt struct {
	figure     *rules.Figure
	hp, damage *table
}

// An answer is one to a question of the rules, and where that is true.
type answer struct {
	n   int
	mix Mix
}

// MaxWork is about a second of work.
const MaxWork = 1 << 25

// NewCounter returns a counter that stops at a limit of work.
func NewCounter(limit int64) *Counter {
	c := &Counter{
		tables: tables{limit: limit, byHash: map[uint64]*table{}}, way: way{mix: Mix{{weight: 1}}, turnsAt: -1}, blends: map[rules.Strike]rules.Number{},
		rolls: map[rng.Formula]rules.Number{}, dice: map[*rules.Outcome]rng.Formula{}, hurts: map[hurt][2]piece{},
	}
	c.one = c.sure(1)
	return c
}

// Renew starts the count of work afresh, for another question about the same world. It keeps the
// tables, unless they have grown large, or the limit has left some unfinished.
func (c *Counter) Renew() {
	if len(c.byHash) > 1<<14 || !c.Spend(0) {
		*c = *NewCounter(c.limit)
	}
	c.work = 0
}

// Ways calls play once for each way in which its questions can be answered, while the work is
// within the limit. Each call must start from the same state.
func (c *Counter) Ways(play func()) {
	outer, planned, forks, answers := c.way, c.planned, len(c.forks), len(c.answers)
	for last := -1; c.Spend(1); {
		c.way = way{mix: outer.mix, asked: forks, turnsAt: last}
		play()
		last = len(c.forks) - 1
		for last >= forks && c.forks[last].next+1 == c.forks[last].end {
			last--
		}
		if last < forks {
			break
		}
		c.forks, c.answers = c.forks[:last+1], c.answers[:c.forks[last].end]
		c.forks[last].next++
	}
	c.way, c.planned, c.forks, c.answers = outer, planned, c.forks[:forks], c.answers[:answers]
}

// ask returns this way's answer to a question. Only the first time does it call list, to offer each.
func (c *Counter) ask(list func()) int {
	if first := len(c.answers); c.asked == len(c.forks) {
		if list(); len(c.answers) == first { // the work has run out, or the chance is too small to hold
			c.answers = append(c.answers, answer{})
		}
		c.forks = append(c.forks, fork{first, first, len(c.answers)})
	}
	f := c.forks[c.asked]
	c.mix, c.asked = c.answers[f.next].mix, c.asked+1
	if f.end > f.first+1 {
		c.splits++
	}
	return c.answers[f.next].n
}

// offer lists an answer, unless it is true nowhere.
func (c *Counter) offer(n int, where Mix) {
	if len(where) > 0 {
		c.answers = append(c.answers, answer{n, where})
	}
}

// isRepeating reports whether an earlier way has played all that this one has so far.
func (c *Counter) isRepeating() bool { return c.asked <= c.turnsAt }

// Decide plans only if the way before has not made the same plan. A way may have at most one.
func (c *Counter) Decide(p *rules.Play, t *rules.Task) *rules.Action {
	if after := c.planned.after; c.isRepeating() && after.asked <= c.turnsAt {
		c.mix, c.asked, c.splits = after.mix, after.asked, after.splits
	} else {
		a := p.Plan(t)
		c.planned = plan{a, c.way}
	}
	return c.planned.action
}

// Weight returns the chance of the way that is being played.
func (c *Counter) Weight() float64 { return c.mix.Weight() }

func (c *Counter) Roll(dice rng.Formula) rules.Number {
	n, known := c.rolls[dice]
	if !known {
		lowest, chances := dice.Chances()
		outcomes := make([]rules.Outcome, len(chances))
		for i, chance := range chances {
			outcomes[i] = rules.Outcome{N: lowest + i, Chance: chance}
		}
		n = rules.Table(outcomes)
		c.rolls[dice], c.dice[&outcomes[0]] = n, dice
	}
	return n
}

func (c *Counter) Add(a, b rules.Number) rules.Number {
	x, y := a.Outcomes(), b.Outcomes()
	if len(y) == 1 {
		return a.Map(func(n int) int { return n + y[0].N })
	}
	if first, second := c.dice[&x[0]], c.dice[&y[0]]; !first.IsZero() && !second.IsZero() {
		if both, err := rng.ParseFormula(first.String() + "+" + second.String()); err == nil {
			return c.Roll(both) // far quicker, but it has the limits of one formula
		}
	}
	least := x[0].N + y[0].N
	return rules.Table(c.combine(x, y, func(a, b int) int { return a + b - least })).Map(func(n int) int { return n + least })
}

func (c *Counter) Settle(n rules.Number) int {
	outcomes := n.Outcomes()
	if len(outcomes) == 1 {
		return outcomes[0].N
	}
	return c.ask(func() {
		for i := 0; i < len(outcomes) && c.Spend(int64(len(c.mix)+4)); i++ {
			c.offer(outcomes[i].N, c.times(c.mix, outcomes[i].Chance))
		}
	})
}

// Blend returns the damage of a strike over all its verdicts. It is for [rules.Play.Blend].
func (c *Counter) Blend(s rules.Strike) rules.Number {
	n, known := c.blends[s]
	if !known {
		n = c.blend(s)
		c.blends[s] = n
	}
	return n
}

func (c *Counter) blend(s rules.Strike) rules.Number {
	var all []rules.Outcome
	mix := c.mix
	c.mix = Mix{{weight: 1}}
	c.Ways(func() {
		_, damage := s.Roll(c, nil)
		for _, o := range damage.Outcomes() {
			all = append(all, rules.Outcome{N: o.N, Chance: float64(o.Chance * c.Weight())})
		}
	})
	c.mix = mix
	slices.SortStableFunc(all, func(a, b rules.Outcome) int { return a.N - b.N })
	return rules.Table(all).Map(func(n int) int { return n })
}

// Hurt returns, for a figure that stands, the HP that it began with, so that its status is the
// same however much it has been hurt.
func (c *Counter) Hurt(f *rules.Figure, damage rules.Number) (hp int) {
	if s := &c.spared; f == s.Figure && !s.counted {
		s.hurt = true
		return f.Status().HP
	}
	v := c.variable(f, hitPoints)
	return c.ask(func() {
		var down, up Mix
		h := hurt{figure: f, damage: c.intern(damage.Outcomes())}
		for _, t := range c.mix {
			h.hp = c.tableOf(t, v)
			pieces := c.after(h)
			down, up = c.include(down, t, v, pieces[0]), c.include(up, t, v, pieces[1])
		}
		c.offer(0, down)
		c.offer(max(c.first[v].outcomes[0].N, 1), up)
	})
}

// after returns the pieces of a figure's table in which it has no HP after a hurt, and some.
func (c *Counter) after(h hurt) [2]piece {
	pieces, known := c.hurts[h]
	if !known {
		least := 0
		if h.figure == c.spared.Figure {
			least = 1
		}
		none, some := cut(c.combine(h.hp.outcomes, h.damage.outcomes, func(hp, damage int) int { return max(h.figure.HPAfter(hp, damage), least) }), 0)
		pieces = [2]piece{c.pieceOf(none), c.pieceOf(some)}
		c.hurts[h] = pieces
	}
	return pieces
}

// include adds to a mix that much of a term in which a variable is in a piece of its table.
func (c *Counter) include(m Mix, t term, variable int, p piece) Mix {
	if p.table == nil || !c.Spend(1) {
		return m
	}
	return c.plus(m, c.with(t, variable, p))
}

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
	s[2], s[0] = c.include(s[2], t, y, c.partOf(ys, below)), c.include(s[0], t, y, c.partOf(ys, above))
	for i := 0; i < len(among) && c.Spend(0); i++ {
		c.compareWith(s, c.with(t, y, c.partOf(ys, among[i:i+1])), x, among[i].N+more)
	}
}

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
func (c *Counter) Lost(f *rules.Figure) float64   { return -c.change(f, hitPoints) }

// Round keeps 14 digits of a result, so that nine chances in twenty are just 0.45.
func Round(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 14, 64), 64)
	return x + 0 // not -0
}

// Changes reports whether a figure's HP may have changed in this way.
func (c *Counter) Changes(f *rules.Figure) bool {
	return c.varies(f, hitPoints) && slices.ContainsFunc(c.mix, func(t term) bool {
		v := c.variable(f, hitPoints)
		return c.tableOf(t, v) != c.first[v]
	})
}
