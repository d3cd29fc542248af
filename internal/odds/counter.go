package odds

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

// A Counter is the [rules.Chance] that counts every way. Ask it only within [Counter.Ways].
type Counter struct {
	tables
	first     []*table // by variable, as each began
	variables []int    // by figure and sort, 1 more than the variable's number; 0 if it has none
	rolls     map[rng.Formula]rules.Number
	dice      map[*rules.Outcome]rng.Formula // of those, by their first outcome
	blends    map[*rules.Attack][]blend

	// MayStand, unless it is nil, says if nothing could depend on whether a figure falls by the hurt that
	// it is taking. It is then left standing, though it may have no HP.
	MayStand func(*rules.Figure) bool

	volleyWork int64 // for each of the Effort.Volleys of a plan

	spared  spared
	blended *table // by the last call of Blend
	one     *table // of a mark

	way
	planned plan
	forks   []fork   // the questions of each way that is being played, the outermost first
	answers []answer // to those
	terms   slab[term]
	lists   slab[*table]
}

// A spared figure is hurt, but never falls. That makes its HP matter only if they are asked about.
type spared struct {
	*rules.Figure
	counted      bool // whether its HP are
	hurt, missed bool // whether it has been hurt without that, and then asked about
}

// A hurt is some damage to a figure.
type hurt struct {
	figure   *rules.Figure
	damage   *table
	mayStand bool
}

// A blend is the damage of a strike over all its verdicts.
type blend struct {
	strike rules.Strike
	damage *table
}

// MaxWork is up to a second of work.
const MaxWork = 1 << 25

// NewCounter returns a counter that stops at a limit of work.
func NewCounter(limit int64) *Counter {
	c := new(Counter)
	c.reset(limit)
	return c
}

func (c *Counter) reset(limit int64) {
	*c = Counter{
		tables:     tables{limit: limit, byHash: emptied(c.byHash), sums: c.sums, touched: c.touched, taken: c.taken, scratch: c.scratch},
		rolls:      emptied(c.rolls),
		dice:       emptied(c.dice),
		blends:     emptied(c.blends),
		volleyWork: 1,
		way:        way{mix: Mix{{weight: 1}}, turnsAt: -1},
		forks:      c.forks[:0],
		answers:    c.answers[:0],
	}
	c.one = c.sure(1)
}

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
func (c *Counter) Blend(s *rules.Strike) rules.Number {
	blends := c.blends[s.Attack]
	i := 0
	for i < len(blends) && blends[i].strike != *s {
		i++
	}
	if i == len(blends) {
		blends = append(blends, blend{*s, c.intern(c.blend(s).Outcomes())})
		c.blends[s.Attack] = blends
	}
	c.blended = blends[i].damage
	return rules.Table(c.blended.outcomes)
}

// tableFor returns the table of a number, which is mostly the one that has just been blended.
func (c *Counter) tableFor(n rules.Number) *table {
	outcomes := n.Outcomes()
	if c.blended != nil && &outcomes[0] == &c.blended.outcomes[0] {
		return c.blended
	}
	return c.intern(outcomes)
}

func (c *Counter) blend(s *rules.Strike) rules.Number {
	var all []rules.Outcome
	mix := c.mix
	c.mix = Mix{{weight: 1}}
	c.Ways(func() {
		damage := s.Roll(c, new(rules.Result), nil)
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
		h := hurt{f, c.tableFor(damage), c.MayStand != nil && c.MayStand(f)}
		for _, t := range c.mix {
			pieces := c.after(c.tableOf(t, v), h)
			down = c.include(down, t, v, pieces[0])
			up = c.include(up, t, v, pieces[1])
		}
		c.offer(0, down)
		c.offer(max(c.first[v].outcomes[0].N, 1), up)
	})
}

// after returns the pieces of a figure's table in which it has no HP after a hurt, and some.
func (c *Counter) after(hp *table, h hurt) *[2]piece {
	for i := range hp.hurts {
		if known := &hp.hurts[i]; known.hurt == h {
			return &known.pieces
		}
	}
	least, fallen := 0, 0
	if h.figure == c.spared.Figure {
		least = 1
	}
	if h.mayStand {
		fallen = -1
	}
	none, some := cut(c.combine(hp.outcomes, h.damage.outcomes, func(hp, damage int) int { return max(h.figure.HPAfter(hp, damage), least) }), fallen)
	hp.hurts = append(hp.hurts, hurtTable{h, [2]piece{c.pieceOf(none), c.pieceOf(some)}})
	return &hp.hurts[len(hp.hurts)-1].pieces
}

// include adds to a mix that much of a term in which a variable is in a piece of its table.
func (c *Counter) include(m Mix, t term, variable int, p piece) Mix {
	if p.table == nil || !c.Spend(1) {
		return m
	}
	return c.plus(m, c.with(t, variable, p))
}

// Round keeps 14 digits of a result, so that nine chances in twenty are just 0.45.
func Round(x float64) float64 {
	scale := 1.0
	for x != 0 && math.Abs(x*scale) < 1e13 && scale < 1e308 {
		scale *= 10
	}
	return math.Round(x*scale)/scale + 0 // not -0
}
