package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// begin starts planning for a figure. What the turn returns holds until the next call.
func (p *Play) begin(actor *Figure) *tactics.Turn {
	p.turn.Begin(&p.roster, p.Search(), &actor.Figure, p)
	return &p.turn
}

// Plan returns the unrolled action of a task, or nil if it has none. If a tie is left open, the
// action has a Decision. It changes nothing.
func (p *Play) Plan(task *Task) *Action {
	actor := p.Figure(task.ID)
	switch {
	case actor == nil || actor.Inactive || task.Do == EndTurn:
		return nil
	case task.Do == Act:
		return p.PlanFirst(actor, actor.Kind.Tactics)
	}
	part, hit := p.followNext(actor, task)
	if part < 0 {
		return nil
	}
	return p.planPart(actor, &actor.Kind.Tactics[task.Tactic], task.Tactic, part, func(q tactics.Asker) tactics.Plan {
		if hit != nil {
			return tactics.Plan{Target: p.standing(task.TargetID).piece(), Victims: hit}
		}
		return p.turn.Plan(q)
	})
}

// PlanFirst plans an action under the first of some tactics that a figure can follow.
func (p *Play) PlanFirst(actor *Figure, list []Tactic) *Action {
	n := p.followFirst(actor, list)
	if n < 0 {
		return &Action{Type: "none", MonsterID: actor.ID, Tactic: -1}
	}
	return p.planPart(actor, &list[n], n, 0, p.turn.Plan)
}

// followFirst begins a turn with the first of some tactics that a figure can follow, and returns
// its index, or -1.
func (p *Play) followFirst(actor *Figure, list []Tactic) int {
	if !actor.CanAct() {
		return -1
	}
	p.begin(actor)
	for _, noFlank := range [...]bool{false, true} {
		for i := range list {
			if t := &list[i]; p.allows(actor, t) && p.follow(actor, t, t.Then, nil, noFlank) {
				return i
			}
		}
	}
	return -1
}

// follow reports whether a figure can follow a tactic or a part, and if so has it look ahead to
// the later parts.
func (p *Play) follow(actor *Figure, t *Tactic, later []Tactic, lastTarget *Figure, noFlank bool) bool {
	if !p.turn.Follow(&t.plan, lastTarget.piece(), noFlank) {
		return false
	}
	p.turn.LookAhead(func(i int) bool { return p.allows(actor, &later[i]) })
	return true
}

// followNext begins the next part that a figure can follow, and returns its number, or -1. For an
// IfHit part it also returns whom that attacks.
func (p *Play) followNext(actor *Figure, last *Task) (n int, hit []*tactics.Figure) {
	if !actor.CanAct() || actor.PartOf(last.Tactic, last.Part) == nil {
		return -1, nil
	}
	seen := map[*Figure]bool{nil: true, actor: true}
	for _, id := range last.Hit {
		if f := p.standing(id); !seen[f] {
			hit, seen[f] = append(hit, &f.Figure), true
		}
	}
	p.begin(actor)
	t := &actor.Kind.Tactics[last.Tactic]
	for _, noFlank := range [...]bool{false, true} {
		for n := last.Part + 1; n <= len(t.Then); n++ {
			switch part := t.part(n); {
			case !p.allows(actor, part):
			case part.IfHit && hit != nil && n == last.Part+1:
				return n, hit
			case !part.IfHit && p.follow(actor, part, t.Then[n:], p.standing(last.TargetID), noFlank):
				return n, nil
			}
		}
	}
	return -1, nil
}

// allows reports whether a figure's conditions and HP let it follow a tactic.
func (p *Play) allows(f *Figure, t *Tactic) bool {
	return (t.If == "" || p.Has(f, t.If)) && (t.Unless == "" || !p.Has(f, t.Unless)) && (t.HPAtMost == 0 || p.hasAtMost(f, t.HPAtMost))
}

// standing returns the figure with an ID, or nil if there is none that could be attacked.
func (w *World) standing(id string) *Figure {
	if f := w.byID[id]; f != nil && f.Stands() {
		return f
	}
	return nil
}

// planPart makes an action of the part that has just been followed.
func (p *Play) planPart(actor *Figure, whole *Tactic, tactic, part int, plan func(tactics.Asker) tactics.Plan) *Action {
	t := whole.part(part)
	a := &Action{MonsterID: actor.ID, Tactic: tactic, Part: part, More: part < len(whole.Then), Event: t.Event, unrolled: t.Attack}
	p.asker = asker{p, actor, t, a}
	planned := plan(&p.asker)

	if planned.Target != nil {
		a.TargetID = p.of(planned.Target).ID
	}
	a.Path, a.Squares = append(a.Path, planned.Path...), append(a.Squares, planned.Squares...)
	a.Attacks = slices.Grow(a.Attacks, len(planned.Victims))
	for _, f := range planned.Victims {
		a.Attacks = append(a.Attacks, Result{TargetID: p.of(f).ID})
	}
	if a.Decision == nil && (t.Attack == nil || len(a.Attacks) > 0) {
		a.Gain = t.Gain
	}
	a.Type = TypeOf(a, t.Area)
	return a
}

// SquaresOf works out again the Squares of an action that is yet to be carried out, if it can.
func (p *Play) SquaresOf(a *Action) []grid.Point {
	actor := p.Figure(a.MonsterID)
	if actor == nil || len(a.Attacks) == 0 {
		return nil
	}
	t, victims, post := actor.PartOf(a.Tactic, a.Part), []*tactics.Figure{p.standing(a.TargetID).piece()}, actor.At
	for _, r := range a.Attacks {
		victims = append(victims, p.standing(r.TargetID).piece())
	}
	if len(a.Path) > 0 {
		post = a.Path[len(a.Path)-1]
	}
	if t == nil || len(t.Shape) == 0 || slices.Contains(victims, nil) || !p.squares.Fits(actor.On(post)) {
		return nil
	}
	return p.begin(actor).SquaresFor(&t.plan, post, victims)
}

// Closest returns the heroes inside a range that tie for the fewest steps from a figure.
func (p *Play) Closest(from *Figure, r Range) (heroes []*Figure, steps int) {
	for _, f := range p.begin(from).Closest(tactics.Party, r.Compile()) {
		heroes, steps = append(heroes, p.of(f)), int(p.finder.Distance(route.Squares, from.Body, f.Body, route.Any))
	}
	return heroes, steps
}
