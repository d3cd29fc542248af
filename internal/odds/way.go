package odds

import "github.com/skirmish/skirmish/internal/rules"

// A way is one pass through some play, with one answer to each of its questions.
type way struct {
	mix     Mix
	asked   int // the fork that is next
	turnsAt int // the fork at which it leaves the way before it, or -1
	splits  int // questions that have had more than one answer
	plans   int
	start   int // its first fork
}

// A fork is a question, and where its answers are. The way that is being played takes the next.
type fork struct{ first, next, end int }

// An answer is one to a question of the rules, and where that is true.
type answer struct {
	n   int
	mix Mix
}

// A plan is an action, and the way just after it was planned.
type plan struct {
	action *rules.Action
	after  way
}

// Ways calls play once for each way in which its questions can be answered, while the work is
// within the limit. Each call must start from the same state.
func (c *Counter) Ways(play func()) {
	outer := c.way
	forks := len(c.forks)
	answers := len(c.answers)
	for last := -1; c.Spend(1); {
		c.way = way{mix: outer.mix, asked: forks, turnsAt: last, start: forks}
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
	c.way = outer
	c.planned = plan{}
	c.forks = c.forks[:forks]
	c.answers = c.answers[:answers]
}

// startAfresh makes this moment the start of all ways. None may have split yet.
func (c *Counter) startAfresh() {
	if c.start < len(c.forks) {
		c.answers = c.answers[:c.forks[c.start].first]
	}
	c.forks = c.forks[:c.start]
	c.asked, c.plans = c.start, 0
}

// ask returns this way's answer to a question. Only the first time does it call list, to offer each.
func (c *Counter) ask(list func()) int {
	if first := len(c.answers); c.asked == len(c.forks) {
		list()
		if len(c.answers) == first { // the work has run out, or the chance is too small to hold
			c.answers = append(c.answers, answer{})
		}
		c.thinAnswers(first)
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

// Decide plans only if the way before has not made the same plan.
func (c *Counter) Decide(p *rules.Play, t *rules.Task) *rules.Action {
	c.plans++
	if after := c.planned.after; c.isRepeating() && after.plans == c.plans && after.asked <= c.turnsAt {
		c.mix = after.mix
		c.asked = after.asked
		c.splits = after.splits
	} else {
		p.TakeEffort()
		a := p.PlanInPlace(t)
		c.spendOn(p.TakeEffort())
		c.planned = plan{a, c.way}
	}
	return c.planned.action
}

// Weight returns the chance of the way that is being played.
func (c *Counter) Weight() float64 { return c.mix.Weight() }
