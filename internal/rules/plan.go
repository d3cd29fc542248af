package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A planner plans one action. It is the caller of package tactics, and puts its ties to the play's Ask.
type planner struct {
	*Play
	actor       *Figure
	following   *Tactic
	isCard      bool        // whether a card is choosing, and so will not attack in vain
	door        *grid.Point // that it heads for
	into        *Action     // that it fills in; nil for a new one
	hasCompared bool        // any HP
	decision    *Decision   // that has been left open
}

// plannerFor starts planning for a figure. The planner holds until the next call.
func (p *Play) plannerFor(actor *Figure) *planner {
	p.planner = planner{Play: p, actor: actor}
	return &p.planner
}

func (q *planner) begin() *tactics.Turn {
	q.turn.Begin(&q.roster, q.Search(), &q.actor.Figure, q)
	return &q.turn
}

func (q *planner) CompareHP(a, b *tactics.Figure, more int) int {
	q.hasCompared = true
	return q.Compare(q.of(a), q.of(b), more)
}

func (q *planner) Wants(piece *tactics.Figure) bool {
	switch t := q.following; {
	case t == nil:
		return true
	case t.Aid != nil:
		return q.wouldChange(t.Aid, q.of(piece))
	default:
		f := q.of(piece)
		return !q.isCard || !f.resists || t.Flee > 0 || !q.isInVain(t, f)
	}
}

// Plan returns the unrolled action of a task, or nil if it has none. If a tie is left open, the
// action has a Decision. It changes nothing.
func (p *Play) Plan(task *Task) *Action { return p.planInto(nil, task) }

// PlanInPlace is Plan in the memory of the last action that it gave, unless a snapshot holds that.
func (p *Play) PlanInPlace(task *Task) *Action {
	if p.spare.action == nil {
		p.spare.action = new(Action)
	}
	return p.planInto(p.spare.action, task)
}

func (p *Play) planInto(a *Action, task *Task) *Action {
	actor := p.ActorOf(task)
	if !actor.IsIn() {
		return nil
	}
	q := p.plannerFor(actor)
	q.into = a
	switch {
	case task.Do == React:
		return q.planReaction(task)
	case task.Do == WalkOn:
		return q.planPiece(task)
	case task.Do == GoOn:
		return q.planNext(task)
	case task.Do != Act:
		return nil
	case p.tacticOf(actor, -1) != nil:
		return q.planUse(p.Deed)
	}
	return q.planFirst(actor.Kind.Tactics)
}

// PlanFirst plans an action under the first of some tactics that a figure can follow.
func (p *Play) PlanFirst(actor *Figure, list []Tactic) *Action {
	return p.plannerFor(actor).planFirst(list)
}

func (q *planner) planFirst(list []Tactic) *Action {
	n, plan := q.recallOr(list)
	if n < 0 {
		a := q.newAction()
		a.Type, a.Tactic = "none", -1
		return a
	}
	a := q.actionOf(&list[n], &plan)
	a.Tactic, a.More = n, len(list[n].Then) > 0
	return a
}

func (q *planner) planNext(last *Task) (a *Action) {
	part, hit := q.followNext(last)
	switch {
	case part < 0:
		return nil
	case hit != nil:
		a = q.actionOf(q.PartOf(q.actor, last.Tactic, part), &tactics.Plan{Target: q.standing(last.TargetID).piece(), Victims: hit, Acts: true})
	default:
		plan := q.planFollowed()
		a = q.actionOf(q.following, &plan)
	}
	a.Tactic = last.Tactic
	a.Part = part
	a.More = q.PartOf(q.actor, last.Tactic, part+1) != nil
	return a
}

// followFirst begins a turn with the first of some tactics that the figure can follow, and returns
// its index, or -1. If there is none, it tries them again as if none had Flank.
func (q *planner) followFirst(list []Tactic) int {
	if !q.actor.CanAct() {
		return -1
	}
	q.isCard = true
	q.begin()
	for _, noFlank := range [...]bool{false, true} {
		for i := range list {
			if t := &list[i]; q.allows(q.actor, t) && q.follow(t, t.Then, nil, noFlank) {
				return i
			}
		}
	}
	return -1
}

// followNext begins the next part that the figure can follow, and returns its number, or -1. For an
// IfHit part it also returns whom that attacks.
func (q *planner) followNext(last *Task) (n int, hit []*tactics.Figure) {
	if !q.actor.CanAct() || q.PartOf(q.actor, last.Tactic, last.Part) == nil {
		return -1, nil
	}
	if last.Hit != nil {
		hit = q.stillStanding(last.Hit)
	}
	q.isCard = last.Tactic >= 0
	q.begin()
	t := q.tacticOf(q.actor, last.Tactic)
	for _, noFlank := range [...]bool{false, true} {
		for n := last.Part + 1; n <= len(t.Then); n++ {
			switch part := t.part(n); {
			case !q.allows(q.actor, part):
			case part.IfHit && hit != nil && n == last.Part+1:
				return n, hit
			case !part.IfHit && q.follow(part, t.Then[n:], q.standing(last.TargetID), noFlank):
				return n, nil
			}
		}
	}
	return -1, nil
}

// stillStanding returns, once each, those of some figures whom the actor could attack again.
func (q *planner) stillStanding(ids []string) (figures []*tactics.Figure) {
	seen := map[*Figure]bool{}
	for _, id := range ids {
		if f := q.standing(id); f != nil && f != q.actor && !seen[f] {
			figures, seen[f] = append(figures, &f.Figure), true
		}
	}
	return figures
}

// follow reports whether the figure can follow a tactic or a part, and if so has it look ahead to
// the later parts.
func (q *planner) follow(t *Tactic, later []Tactic, lastTarget *Figure, noFlank bool) bool {
	q.following = t
	if q.watchRadius > 0 && t.moves() {
		move, _ := t.plan.Extent(q.squares, &q.actor.Figure)
		q.turn.Mind(q.watchOver(q.actor, move, func(by *Figure, i int) bool {
			return !by.Hidden && by.Kind.Reactions[i].On == OnLeave && by.Kind.Reactions[i].Attack != nil
		}))
	}
	switch {
	case !q.canSummon(q.actor, t):
		return false
	case t.Opens:
		return q.followToDoor(t, lastTarget, noFlank)
	case !q.turn.Follow(&t.plan, lastTarget.piece(), noFlank, q.isCard):
		return false
	}
	q.turn.LookAhead(func(i int) bool { return later[i].Attack != nil && q.allows(q.actor, &later[i]) })
	return true
}

// allows reports whether a figure's conditions and HP let it follow a tactic.
func (p *Play) allows(f *Figure, t *Tactic) bool {
	return p.meets(f, t) && (t.HPAtMost == 0 || p.HasAtMost(f, t.HPAtMost))
}

// meets is allows for the conditions alone.
func (w *World) meets(f *Figure, t *Tactic) bool {
	return (t.If == "" || w.Has(f, t.If)) && (t.Unless == "" || !w.Has(f, t.Unless))
}

// standing returns the figure with an ID, or nil if there is none that could be attacked.
func (w *World) standing(id string) *Figure {
	if f := w.byID.get(id); f != nil && f.Stands() {
		return f
	}
	return nil
}

// planFollowed plans the part that has just been followed.
func (q *planner) planFollowed() (plan tactics.Plan) {
	if q.decision == nil {
		plan = q.turn.Plan(q, q.detail())
	}
	return plan
}

func (q *planner) newAction() *Action {
	if q.into == nil {
		return &Action{MonsterID: q.actor.ID}
	}
	a := q.into
	path, attacks := a.Path, a.Attacks
	*a = Action{}
	a.MonsterID = q.actor.ID
	a.Path, a.Attacks = path[:0], attacks[:0]
	return a
}

// actionOf returns the action of a part's plan. The caller says which part that is.
func (q *planner) actionOf(t *Tactic, plan *tactics.Plan) *Action {
	a := q.newAction()
	a.Event, a.Decision, a.unrolled = t.Event, q.decision, t
	a.Path = append(a.Path, plan.Path...)
	if plan.Target != nil {
		a.TargetID = q.of(plan.Target).ID
	}
	if a.Decision == nil {
		q.addDeeds(a, t, plan)
	}
	a.Type = TypeOf(a, t.Area)
	return a
}

// addDeeds adds to an action all that it does after its move.
func (q *planner) addDeeds(a *Action, t *Tactic, plan *tactics.Plan) {
	a.Squares = append(a.Squares, plan.Squares...)
	a.Summon = t.Summon
	for _, f := range plan.Victims {
		if t.Attack != nil {
			a.Attacks = append(a.Attacks, Result{})
			a.Attacks[len(a.Attacks)-1].TargetID = q.of(f).ID
		} else if t.Aid != nil {
			a.Aids = append(a.Aids, t.Aid.plannedFor(q.of(f)))
		}
	}
	if plan.Acts {
		a.Lay = t.Lay
	}
	end := q.actor.Body
	if len(a.Path) > 0 {
		end.At = a.Path[len(a.Path)-1]
	}
	if q.door != nil && q.isBefore(end, *q.door) {
		a.Opens = q.door
	}
	if !t.Opens && (plan.Acts || !t.plan.Attacks) || a.Summon != "" || a.Opens != nil || t.On == OnFall {
		a.Gain = t.Gain
	}
}

// SquaresOf works out again the Squares of an action that is yet to be carried out, if it can.
func (p *Play) SquaresOf(a *Action) []grid.Point {
	actor := p.Figure(a.MonsterID)
	if actor == nil || len(a.Attacks) == 0 {
		return nil
	}
	t := p.partOf(actor, a)
	victims := []*tactics.Figure{p.standing(a.TargetID).piece()}
	post := actor.At
	for _, r := range a.Attacks {
		victims = append(victims, p.standing(r.TargetID).piece())
	}
	if len(a.Path) > 0 {
		post = a.Path[len(a.Path)-1]
	}
	if t == nil || len(t.Shape) == 0 || slices.Contains(victims, nil) || !p.squares.Fits(actor.On(post)) {
		return nil
	}
	return p.plannerFor(actor).begin().SquaresFor(&t.plan, post, victims)
}

// Closest returns the heroes inside a range that tie for the fewest steps from a figure.
func (p *Play) Closest(from *Figure, r Range) (heroes []*Figure, steps int) {
	for _, f := range p.plannerFor(from).begin().Closest(tactics.Party, r.Compile()) {
		heroes = append(heroes, p.of(f))
		steps = p.Distance(from, p.of(f))
	}
	return heroes, steps
}
