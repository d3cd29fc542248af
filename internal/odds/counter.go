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
	variables map[variable]int
	rolls     map[rng.Formula]rules.Number
	dice      map[*rules.Outcome]rng.Formula // of those, by their first outcome
	hurts     map[hurt][2]piece

	spared spared

	mix   Mix        // of the way that is being played
	forks [][]answer // for each of its questions, the answers that are left; it takes the first
	asked int
}

// A variable is a figure's HP, or else a mark on it: 1 once it has been attacked.
type variable struct {
	figure *rules.Figure
	isMark bool
}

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
	return &Counter{
		tables: tables{limit: limit, byHash: map[uint64]*table{}}, mix: Mix{{weight: 1}}, variables: map[variable]int{},
		rolls: map[rng.Formula]rules.Number{}, dice: map[*rules.Outcome]rng.Formula{}, hurts: map[hurt][2]piece{},
	}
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
	mix, forks, asked := c.mix, c.forks, c.asked
	for c.forks = make([][]answer, 0, 4); c.Spend(1); {
		c.mix, c.asked = mix, 0
		play()
		for len(c.forks) > 0 && len(c.forks[len(c.forks)-1]) == 1 {
			c.forks = c.forks[:len(c.forks)-1]
		}
		if len(c.forks) == 0 {
			break
		}
		c.forks[len(c.forks)-1] = c.forks[len(c.forks)-1][1:]
	}
	c.mix, c.forks, c.asked = mix, forks, asked
}

// ask returns this way's answer to a question. It lists the answers only the first time.
func (c *Counter) ask(list func() []answer) int {
	if c.asked == len(c.forks) {
		answers := slices.DeleteFunc(list(), func(a answer) bool { return a.mix == nil })
		if len(answers) == 0 { // the work has run out, or the chance is too small to hold
			answers = append(answers, answer{})
		}
		c.forks = append(c.forks, answers)
	}
	a := c.forks[c.asked][0]
	c.mix, c.asked = a.mix, c.asked+1
	return a.n
}

// isRepeating reports whether an earlier way has played all that this one has so far.
func (c *Counter) isRepeating() bool { return c.asked == 0 && len(c.forks) > 0 }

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
	return c.ask(func() (answers []answer) {
		for i := 0; i < len(outcomes) && c.Spend(int64(len(c.mix)+4)); i++ {
			answers = append(answers, answer{outcomes[i].N, c.mix.times(outcomes[i].Chance)})
		}
		return answers
	})
}

// Hurt returns, for a figure that stands, the HP that it began with, so that its status is the
// same however much it has been hurt.
func (c *Counter) Hurt(f *rules.Figure, damage rules.Number) (hp int) {
	if s := &c.spared; f == s.Figure && !s.counted {
		s.hurt = true
		return f.Status().HP
	}
	v := c.variable(f, false)
	return c.ask(func() []answer {
		answers := []answer{{n: 0}, {n: max(c.first[v].outcomes[0].N, 1)}}
		h := hurt{figure: f, damage: c.intern(damage.Outcomes())}
		hpAfter := f.HPAfter
		if f == c.spared.Figure {
			hpAfter = func(hp, damage int) int { return max(f.HPAfter(hp, damage), 1) }
		}
		for _, t := range c.mix {
			h.hp = c.tableOf(t, v)
			pieces, known := c.hurts[h]
			if !known {
				none, some := cut(c.combine(h.hp.outcomes, h.damage.outcomes, hpAfter), 0)
				pieces = [2]piece{c.pieceOf(none), c.pieceOf(some)}
				c.hurts[h] = pieces
			}
			for i, p := range pieces {
				c.include(&answers[i], t, v, p)
			}
		}
		return answers
	})
}

// include makes an answer true where a variable of a term is in a piece of its table.
func (c *Counter) include(a *answer, t term, variable int, p piece) {
	if p.table != nil && c.Spend(1) {
		a.mix = append(a.mix, c.with(t, variable, p))
	}
}

func (c *Counter) Compare(a, b *rules.Figure, more int) int {
	if s := &c.spared; s.hurt && (a == s.Figure || b == s.Figure) {
		s.missed = true
	}
	return c.ask(func() []answer {
		_, aVaries := c.variables[variable{figure: a}]
		_, bVaries := c.variables[variable{figure: b}]
		if !aVaries && !bVaries {
			return []answer{{rules.Dice{}.Compare(a, b, more), c.mix}}
		}
		x, answers := c.variable(a, false), []answer{{n: -1}, {n: 0}, {n: 1}}
		for _, t := range c.mix {
			if b == nil {
				c.compareWith(answers, t, x, more)
			} else {
				c.compareBoth(answers, t, x, c.variable(b, false), more)
			}
		}
		for i := range answers {
			answers[i].mix = c.merge(answers[i].mix)
		}
		return answers
	})
}

// compareWith shares a term among the answers less, equal and more, by a variable and a number.
func (c *Counter) compareWith(answers []answer, t term, variable, n int) {
	atMost, more := cut(c.tableOf(t, variable).outcomes, n)
	less, equal := cut(atMost, n-1)
	for i, outcomes := range [...][]rules.Outcome{less, equal, more} {
		if len(outcomes) == len(atMost)+len(more) {
			answers[i].mix = append(answers[i].mix, t)
		} else {
			c.include(&answers[i], t, variable, c.pieceOf(outcomes))
		}
	}
}

// compareBoth is compareWith for x and y plus some more. It takes each value of y in turn, but
// those beyond all of x together.
func (c *Counter) compareBoth(answers []answer, t term, x, y, more int) {
	xs := c.tableOf(t, x).outcomes
	below, rest := cut(c.tableOf(t, y).outcomes, xs[0].N-more-1)
	among, above := cut(rest, xs[len(xs)-1].N-more)
	c.include(&answers[2], t, y, c.pieceOf(below))
	c.include(&answers[0], t, y, c.pieceOf(above))
	for i := 0; i < len(among) && c.Spend(0); i++ {
		c.compareWith(answers, c.with(t, y, c.pieceOf(among[i:i+1])), x, among[i].N+more)
	}
}

// variable returns the number of a variable. A new one has been as it is in every mix so far.
func (c *Counter) variable(f *rules.Figure, isMark bool) int {
	v, known := c.variables[variable{f, isMark}]
	if !known {
		first := f.Status().HP
		if isMark {
			first = 0
		}
		v, c.first = len(c.first), append(c.first, c.sure(first))
		c.variables[variable{f, isMark}] = v
	}
	return v
}

// Mark notes that a figure has been attacked. That keeps no branches apart.
func (c *Counter) Mark(f *rules.Figure) {
	v := c.variable(f, true)
	c.ask(func() []answer {
		marked, one := make(Mix, len(c.mix)), piece{c.sure(1), 1}
		for i, t := range c.mix {
			marked[i] = c.with(t, v, one)
		}
		return []answer{{mix: marked}}
	})
}

// Marked returns the chance of this way with a figure marked, and Lost its mean loss of HP times
// the chance of this way.
func (c *Counter) Marked(f *rules.Figure) float64 { return c.changeOf(variable{f, true}) }
func (c *Counter) Lost(f *rules.Figure) float64   { return -c.changeOf(variable{f, false}) }

func (c *Counter) changeOf(v variable) float64 {
	if n, varies := c.variables[v]; varies {
		return c.change(n)
	}
	return 0
}

// Round keeps 14 digits of a result, so that nine chances in twenty are just 0.45.
func Round(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 14, 64), 64)
	return x + 0 // not -0
}

// Changes reports whether a figure's HP may have changed in this way.
func (c *Counter) Changes(f *rules.Figure) bool {
	v, varies := c.variables[variable{figure: f}]
	return varies && slices.ContainsFunc(c.mix, func(t term) bool { return c.tableOf(t, v) != c.first[v] })
}
