package monster

import (
	"github.com/skirmish/skirmish/internal/tactics"
	"github.com/skirmish/skirmish/rng"
)

// planFirst plans an action under the first of some tactics that can be followed.
func (p *Planner) planFirst(q *asker, list []compiledTactic) (Action, error) {
	n := p.followFirst(q.actor, list)
	if n < 0 {
		return q.finish(false)
	}
	return p.planPart(q, list, n, 0)
}

// followFirst begins a turn with the first of some tactics that a figure can follow, and
// returns its index, or -1.
func (p *Planner) followFirst(actor *figure, list []compiledTactic) int {
	if !actor.canAct() {
		return -1
	}
	turn := p.begin(actor)
	for i := range list {
		if p.roster.allows(actor, list[i].Tactic) && turn.Follow(&list[i].rules, nil) {
			return i
		}
	}
	return -1
}

// allows reports whether a figure's conditions and HP let it follow a tactic.
func (r *roster) allows(f *figure, t *Tactic) bool {
	return (t.If == "" || r.has(f, t.If)) && (t.Unless == "" || !r.has(f, t.Unless)) && (t.HPAtMost == 0 || f.HP <= t.HPAtMost)
}

// planNext plans the first part after an action that can be followed.
func (p *Planner) planNext(q *asker, last *Action) (Action, error) {
	actor := q.actor
	if !last.More || actor.tacticOf(last) == nil || !actor.canAct() {
		return q.finish(false)
	}
	list, target := actor.kind.tactics, p.standing(last.TargetID)
	hit := p.stillStanding(actor, last.Attacks)
	n := p.followNext(actor, &list[last.Tactic], last.Part, target, len(hit) > 0)
	switch {
	case n < 0:
		return q.finish(false)
	case list[last.Tactic].part(n).IfHit:
		return p.planWith(q, list, last.Tactic, n, func(tactics.Asker) tactics.Plan { return tactics.Plan{Target: target, Victims: hit} })
	}
	return p.planPart(q, list, last.Tactic, n)
}

// followNext begins the first part of a tactic, after one that had a target and may have
// hit, that a figure can follow. It returns its number, or -1.
func (p *Planner) followNext(actor *figure, t *compiledTactic, last int, target *tactics.Figure, hit bool) int {
	turn := p.begin(actor)
	for n := last + 1; n <= len(t.parts); n++ {
		part := t.part(n)
		if p.roster.allows(actor, part.Tactic) && (part.IfHit && hit && n == last+1 || !part.IfHit && turn.Follow(&part.rules, target)) {
			return n
		}
	}
	return -1
}

// standing returns the figure with an ID, or nil if there is none that could be attacked.
func (p *Planner) standing(id string) *tactics.Figure {
	if f := p.roster.byID[id]; f != nil && f.Stands() && !f.absent {
		return &f.Figure
	}
	return nil
}

// stillStanding returns the figures that some attacks hit and left standing, each once.
func (p *Planner) stillStanding(attacker *figure, attacks []AttackResult) (hit []*tactics.Figure) {
	seen := map[*tactics.Figure]bool{nil: true, &attacker.Figure: true}
	for _, r := range attacks {
		if f := p.standing(r.TargetID); r.IsHit && !seen[f] {
			hit, seen[f] = append(hit, f), true
		}
	}
	return hit
}

// planPart plans the part that has just been followed.
func (p *Planner) planPart(q *asker, list []compiledTactic, tactic, part int) (Action, error) {
	return p.planWith(q, list, tactic, part, p.turn.Plan)
}

func (p *Planner) planWith(q *asker, list []compiledTactic, tactic, part int, plan func(tactics.Asker) tactics.Plan) (Action, error) {
	a, t := &q.action, list[tactic].part(part)
	a.Tactic, a.Part, a.More, a.Event = tactic, part, part < len(list[tactic].parts), t.Event
	if q.note(plan(q)); a.Decision == nil && (t.Attack == nil || len(a.Attacks) > 0) {
		a.Gain = t.Gain
	}
	return q.finish(t.Area)
}

// roll rolls the attacks that a monster's action plans.
func (p *Planner) roll(dice rng.Source, a *Action) {
	for i, planned := range a.Attacks {
		a.Attacks[i] = p.plannedBlow(a, i).roll(dice)
		a.Attacks[i].TargetID = planned.TargetID
	}
}

// plannedBlow returns one of the attacks that a monster's action plans. It is made from the
// end of the path.
func (p *Planner) plannedBlow(a *Action, i int) blow {
	actor := p.roster.byID[a.MonsterID]
	from := actor.At
	if len(a.Path) > 0 {
		from = a.Path[len(a.Path)-1].point()
	}
	return p.roster.blow(actor.tacticOf(a).Attack, actor, from, p.roster.byID[a.Attacks[i].TargetID])
}
