package monster

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// An asker breaks the ties of one action. Each takes the next answer or, with none
// left, becomes the action's decision.
type asker struct {
	roster  *roster
	actor   *figure
	action  Action
	answers []Choice                 // not yet used
	choose  func(Action) (int, bool) // may answer a decision at once
	extras  int                      // questions about extra targets so far
	err     error                    // a bad answer

	options []Choice
}

// ask begins a figure's action, which so far does nothing.
func (p *Planner) ask(actor *figure, answers []Choice, choose func(Action) (int, bool)) *asker {
	p.asker = asker{roster: &p.roster, actor: actor, action: Action{MonsterID: actor.id, Tactic: -1}, answers: answers, choose: choose, options: p.asker.options}
	return &p.asker
}

func (q *asker) Target(tied []*tactics.Figure, mayMove bool) (index int, ok bool) {
	m := q.roster.dungeon.squares
	sort, context := ChooseAdjacentTarget, ContextAttack
	switch {
	case slices.ContainsFunc(tied, func(f *tactics.Figure) bool { return !f.InParty }):
		sort = ChooseMonsterTarget
	case slices.ContainsFunc(tied, func(f *tactics.Figure) bool { return !m.AnyPair(q.actor.Body, f.Body, m.Adjacent) }):
		sort = ChooseHeroTarget
	}
	if mayMove {
		context = ContextMovement
	}
	q.offer(tied)
	return q.ask("-target", sort, context)
}

func (q *asker) Square(so tactics.Plan, tied []grid.Point) (index int, ok bool) {
	q.note(so)
	q.options = q.options[:0]
	for _, p := range tied {
		q.options = append(q.options, Choice{Position: Position(p)})
	}
	return q.ask("-move", ChooseMoveDestination, ContextMovement)
}

func (q *asker) ExtraTarget(so tactics.Plan, tied []*tactics.Figure) (index int, ok bool) {
	q.note(so)
	q.offer(tied)
	q.extras++
	return q.ask("-extra-"+strconv.Itoa(q.extras), ChooseExtraTarget, ContextAttack)
}

func (q *asker) offer(tied []*tactics.Figure) {
	q.options = q.options[:0]
	for _, f := range tied {
		q.options = append(q.options, Choice{q.roster.of(f).id, Position(f.At)})
	}
}

func (q *asker) ask(idSuffix string, sort DecisionType, context DecisionContext) (index int, ok bool) {
	d := Decision{
		Type: sort, Context: context, Options: q.options,
		MonsterID: q.actor.id, ControllerID: q.actor.id, TargetID: q.action.TargetID,
	}
	if m := q.actor.monster; m != nil {
		d.ControllerID = m.ControllerID
	}
	if len(q.answers) > 0 {
		index, q.err = d.Index(q.answers[0])
		q.answers = q.answers[1:]
		return index, q.err == nil
	}
	asked := d
	asked.Options, q.action.Decision = slices.Clone(d.Options), &asked
	if q.choose == nil {
		asked.ID = "monster-" + q.actor.id + idSuffix
	} else if index, ok = q.choose(q.action); ok {
		q.action.Decision = nil
	}
	return index, ok
}

// note writes a plan into the action. Its attacks hold only their targets.
func (q *asker) note(plan tactics.Plan) {
	a := &q.action
	if plan.Target != nil {
		a.TargetID = q.roster.of(plan.Target).id
	}
	if a.Path == nil {
		a.Path = positions(plan.Path)
	}
	a.Squares = positions(plan.Squares)
	a.Attacks = slices.Grow(a.Attacks, len(plan.Victims))
	for _, f := range plan.Victims {
		a.Attacks = append(a.Attacks, AttackResult{TargetID: q.roster.of(f).id})
	}
}

// finish returns the action, unless an answer was wrong or is left over.
func (q *asker) finish(area bool) (Action, error) {
	switch {
	case q.err != nil:
		return Action{}, q.err
	case len(q.answers) > 0:
		return Action{}, fmt.Errorf("%w: %s has no tie left for the answer %s", ErrInvalidChoice, strict.Cut(q.actor.id), strict.Cut(q.answers[0].String()))
	}
	q.action.Type = q.action.sumUp(area)
	return q.action, nil
}
