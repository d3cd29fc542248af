package rules

import "slices"

// A Recall is dice for a play that starts from one moment again and again. It keeps the costly plans,
// as each follows from all the state but HP, and from how the HP that it has compared come out. It holds
// until the world is committed or undone, and the play's Ask must always answer alike.
type Recall struct {
	Dice
	plans map[uint64][]recalled
	count int

	isPlanning bool
	asked      []comparison // by that plan
}

type recalled struct {
	moment Snapshot
	asked  []comparison
	action *Action
}

type comparison struct {
	a, b       *Figure
	more, sign int
}

func (r *Recall) Compare(a, b *Figure, more int) int {
	sign := r.Dice.Compare(a, b, more)
	if r.isPlanning {
		r.asked = append(r.asked, comparison{a, b, more, sign})
	}
	return sign
}

func (r *Recall) Decide(p *Play, t *Task) *Action {
	const leastEffort, mostFigures, mostPlans = 64, 64, 1 << 12
	if len(p.changed) > mostFigures || p.Effort() < leastEffort {
		return p.Plan(t)
	}
	hash := p.hash(standing)
	for _, old := range r.plans[hash] {
		differs := func(c comparison) bool { return r.Compare(c.a, c.b, c.more) != c.sign }
		if !slices.ContainsFunc(old.asked, differs) && p.isAt(&old.moment, standing) {
			return old.action
		}
	}
	if r.count%mostPlans == 0 {
		r.plans = map[uint64][]recalled{}
	}
	r.asked, r.isPlanning = nil, true
	a := p.Plan(t)
	r.plans[hash] = append(r.plans[hash], recalled{p.Snapshot(), r.asked, a})
	r.count, r.isPlanning = r.count+1, false
	return a
}
