package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Recall keeps the first plans of monsters' turns. A preview comes to the same turn again and again,
// with only a few figures elsewhere or fallen, and the plan is the same if those are outside its footprint.
// Reset it once the world has been committed or undone.
type Recall struct {
	byActor [][2]*recalled // by Number: the last plan that has served again, and the last of all
}

// Reset forgets all plans.
func (r *Recall) Reset() {
	for _, two := range r.byActor {
		two[0].statuses = two[0].statuses[:0]
		two[1].statuses = two[1].statuses[:0]
	}
}

// mostRecalled is the most figures among which it pays to compare them all.
const mostRecalled = 32

type recalled struct {
	statuses  []*Status // by Number; empty if it holds no plan
	squares   *route.Map
	isLast    bool
	footprint tactics.Footprint

	tactic int
	plan   tactics.Plan
}

// recallOr plans under the first of its tactics that the actor can follow, unless that plan is
// recalled. It returns the tactic's index, or -1.
func (q *planner) recallOr(list []Tactic) (n int, plan tactics.Plan) {
	r, ok := q.recall()
	if ok {
		q.turn.Repeat(&r.footprint)
		return r.tactic, r.plan
	}
	n = q.followFirst(list)
	if n >= 0 {
		plan = q.planFollowed()
		if r != nil {
			q.keep(r, n, &plan)
		}
	}
	return n, plan
}

// recall returns the actor's plan, or else the place for it, which is nil if it cannot be kept.
func (q *planner) recall() (r *recalled, ok bool) {
	if q.Recall == nil || !q.Brief || q.reacts || len(q.figures) > mostRecalled || q.actor.InParty || !q.actor.Kind.isPlain() {
		return nil, false
	}
	for len(q.Recall.byActor) <= int(q.actor.Number) {
		q.Recall.byActor = append(q.Recall.byActor, [2]*recalled{{}, {}})
	}
	two := &q.Recall.byActor[q.actor.Number]
	if q.stillHolds(two[0]) {
		return two[0], true
	}
	if q.stillHolds(two[1]) {
		two[0], two[1] = two[1], two[0]
		return two[0], true
	}
	return two[1], false
}

func (q *planner) stillHolds(r *recalled) bool {
	if len(r.statuses) != len(q.figures) || r.squares != q.squares || r.isLast != q.IsLast {
		return false
	}
	for n, then := range r.statuses {
		f := q.figures[n]
		if f == nil || then == f.now || then.looksLike(f.now) {
			continue
		}
		if f == q.actor || r.footprint.Holds(&q.actor.Figure, &f.Figure, then.At) || r.footprint.Holds(&q.actor.Figure, &f.Figure, f.At) {
			return false
		}
	}
	return true
}

// looksLike reports whether a plan that asks nothing about HP is sure to take one status for another.
func (s *Status) looksLike(other *Status) bool {
	return s.At == other.At && min(s.HP, 1) == min(other.HP, 1) && slices.Equal(s.Conditions, other.Conditions)
}

func (q *planner) keep(r *recalled, tactic int, plan *tactics.Plan) {
	r.statuses = r.statuses[:0]
	if q.hasCompared || q.decision != nil || !q.turn.Footprint(&r.footprint) {
		return
	}
	for _, f := range q.figures {
		var now *Status
		if f != nil {
			now = f.now
		}
		r.statuses = append(r.statuses, now)
	}
	r.squares = q.squares
	r.isLast = q.IsLast
	r.tactic = tactic
	r.plan.Target = plan.Target
	r.plan.Acts = plan.Acts
	r.plan.Path = append(r.plan.Path[:0], plan.Path...)
	r.plan.Victims = append(r.plan.Victims[:0], plan.Victims...)
}
