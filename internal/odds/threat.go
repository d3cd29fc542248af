package odds

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Threat is the monsters that could attack a hero on a square, and the sum of their mean damage.
type Threat struct {
	MonsterIDs []string
	Damage     float64
}

// Threats returns the threat to a hero on each of some floor squares.
func Threats(w *rules.World, hero *rules.Figure, squares []grid.Point) ([]Threat, error) {
	defer w.Undo()
	j := newJudge(w, hero)
	threats := make([]Threat, len(squares))
	all := grid.Nowhere
	for _, at := range squares {
		all = all.With(at)
	}
	var near []suspect
	var ids []string
	for m := range w.Figures {
		if box := j.shortcut.Reaches(m, hero); !m.InParty && hero.Stands() && !box.Overlap(all).IsEmpty() {
			near = append(near, suspect{Figure: m, reach: box})
		}
	}
	for i, at := range squares {
		if other, _ := w.Under(grid.One(at)); other != nil && other != hero || near == nil {
			continue
		}
		w.Place(hero, at)
		t := &threats[i]
		ids = ids[:0]
		for n := range near {
			m := &near[n]
			if !m.reach.Contains(at) || m.isBusy && !m.footprint.Holds(&m.Figure.Figure, &hero.Figure, at) {
				continue
			}
			worst, ok := j.turn(m.Figure)
			if j.Err != nil {
				return nil, j.Err
			}
			if !ok {
				return nil, fmt.Errorf("%w: the turn of %s can go too many ways to count them all", rules.ErrTooLarge, strict.Cut(m.ID))
			}
			if worst.attacked {
				ids = append(ids, m.ID)
				t.Damage += worst.damage
			} else if !m.isBusy && j.isOnePlan {
				m.isBusy = j.shortcut.Ignores(m.Figure, hero, &m.footprint)
			}
		}
		t.MonsterIDs = append(t.MonsterIDs, ids...)
		t.Damage = Round(t.Damage)
	}
	return threats, nil
}

// A suspect is a monster that may threaten some squares.
type suspect struct {
	*rules.Figure
	reach grid.Box

	isBusy    bool // whether its turn is known to go elsewhere, unless the hero is in a footprint
	footprint tactics.Footprint
}

// A judge finds the worst that one monster's turn can do to a hero, over all ways to break its ties.
type judge struct {
	rules.Play
	counter  *Counter
	shortcut *rules.Shortcut
	game     Game[struct{}]

	hero, monster *rules.Figure
	isOnePlan     bool // whether the last turn has been judged by its first plan alone
	dealt         harm // by the step that is being played
	sum           harm // of the action that is being judged, so far
	known         map[uint64][]judged
}

// A harm is whether a hero may be attacked, and the mean damage of those attacks.
type harm struct {
	attacked bool
	damage   float64
}

func (t harm) plus(other harm) harm {
	return harm{t.attacked || other.attacked, t.damage + other.damage}
}

func (t harm) worst(other harm) harm {
	return harm{t.attacked || other.attacked, max(t.damage, other.damage)}
}

// judged is the harm of the rest of a turn. Many ways to break its ties lead to the same.
type judged struct {
	moment rules.Snapshot
	mix    Mix
	harm   harm
}

// newJudge returns a judge for a hero.
func newJudge(w *rules.World, hero *rules.Figure) *judge {
	j := &judge{counter: NewCounter(MaxWork), hero: hero, known: map[uint64][]judged{}}
	j.Play = rules.Play{World: w, Chance: j.counter, Turn: 1}
	j.Blend = j.counter.Blend
	j.Ask = w.Straightest
	j.Struck = func(by, target *rules.Figure, damage rules.Number) {
		if by.ID == j.monster.ID && target == hero {
			j.dealt = j.dealt.plus(harm{true, Mean(damage)})
		}
	}
	j.shortcut = j.Play.Shortcut()
	j.Brief = j.shortcut != nil
	j.game = Game[struct{}]{Play: &j.Play, State: new(struct{}), Over: j.isPastAction, Step: j.step, Progress: j.progress}
	return j
}

// turn judges a monster's turn, and leaves the world as it was. It is not ok past the limit of work.
func (j *judge) turn(m *rules.Figure) (t harm, ok bool) {
	j.monster, j.Tasks, j.counter.work = m, j.Tasks[:0], 0
	j.isOnePlan = true
	j.TakeTurn(m)
	j.TakeEffort()
	for _, counted := range [...]bool{false, true} {
		clear(j.known)
		j.counter.spared = spared{Figure: j.hero, counted: counted}
		if j.isChoosing() {
			t = j.part()
		} else {
			start := j.Snapshot()
			t = j.action()
			j.Restore(&start)
		}
		if !j.counter.spared.missed {
			break
		}
	}
	return t, j.counter.Spend(0)
}

// isChoosing reports whether the first task is one whose ties are judged every way.
func (j *judge) isChoosing() bool { return j.Tasks[0].Do == rules.Act || j.Tasks[0].Do == rules.GoOn }

// part judges the rest of the turn, from a task that is to be planned. It leaves the play as it was.
func (j *judge) part() (sum harm) {
	c := j.counter
	c.Ways(func() {
		var worst harm
		weigh := func(s *rules.Strike) { worst = worst.worst(harm{true, float64(c.Weight() * Mean(c.Blend(s)))}) }
		if j.shortcut.LastStrikes(j.monster, j.hero, weigh) {
			sum = sum.plus(worst)
			return
		}
		j.isOnePlan = false
		start := j.Snapshot()
		plans := j.Plans(j.hero)
		isSimple := j.shortcut.IsSimple(j.monster)
		if !isSimple { // all are to be judged by the same answers
			plans = slices.Values(slices.Collect(plans))
		}
		for plan := range plans {
			c.Spend(stepWork)
			c.spendOn(j.TakeEffort())
			if j.shortcut.Spares(j.monster, j.hero, plan) {
				continue
			}
			j.Start(plan)
			worst = worst.worst(j.action())
			j.Restore(&start)
			if isSimple && worst.attacked && j.isTheMost(worst.damage, plan) {
				break
			}
		}
		sum = sum.plus(worst)
	})
	return sum
}

// isTheMost reports whether no other way to break the ties of a simple plan could deal more damage.
func (j *judge) isTheMost(damage float64, plan *rules.Action) bool {
	const rounding = 1e-15
	c, most := j.counter, 0.0
	j.shortcut.AllStrikes(j.monster, j.hero, plan, func(s *rules.Strike) { most += Mean(c.Blend(s)) })
	return damage >= most*c.Weight()*(1-rounding)
}

// action judges the rest of the turn, from an action that has been begun.
func (j *judge) action() harm {
	outer := j.sum
	j.sum = harm{}
	defer func() { j.sum = outer }()
	Explore(j.counter, &j.game, func() { // turn looks at the work
		if j.Busy() && j.isChoosing() {
			rest := j.rest()
			j.sum = j.sum.plus(rest)
		}
	})
	return j.sum
}

// isPastAction reports whether all that follows from an action is over. The end of a turn attacks
// nobody, unless by a fall.
func (j *judge) isPastAction() bool {
	return !j.Acting() && (!j.Busy() || j.isChoosing() || j.Tasks[0].Do == rules.EndTurn && !j.Reacts())
}

func (j *judge) step() {
	j.dealt = harm{}
	j.Step()
	if c := j.counter; !c.isRepeating() {
		j.sum = j.sum.plus(harm{j.dealt.attacked, float64(c.Weight() * j.dealt.damage)})
	}
}

func (j *judge) progress() Progress {
	stage, left, landed := j.Progress()
	return Progress{stage, left, landed}
}

// rest is part, unless the answer is known.
func (j *judge) rest() harm {
	c, hash := j.counter, j.Hash()
	weight := c.Weight()
	c.mix = slices.Clone(c.mix)
	for i := range c.mix {
		c.mix[i].weight /= weight
	}
	i := slices.IndexFunc(j.known[hash], func(k judged) bool {
		return c.Spend(stepWork/4) && j.IsAt(&k.moment) && reflect.DeepEqual(k.mix, c.mix)
	})
	if i < 0 {
		k := judged{j.Snapshot(), c.mix, j.part()}
		i = len(j.known[hash])
		j.known[hash] = append(j.known[hash], k)
	}
	rest := j.known[hash][i].harm
	return harm{rest.attacked, float64(weight * rest.damage)}
}
