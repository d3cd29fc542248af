package monster

import (
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// An asker breaks the ties of one turn. Each takes the next answer or, with none
// left, becomes the action's decision.
type asker struct {
	actor   *figure
	action  *Action
	answers []Choice // not yet used
	options *[]Choice
	err     error // a bad answer
}

func (q *asker) target(tied []*figure, squares *grid.Map, moves bool) (index int, ok bool) {
	if len(tied) == 1 {
		return 0, true
	}
	sort, context := ChooseAdjacentTarget, ContextAttack
	switch {
	case slices.ContainsFunc(tied, func(f *figure) bool { return f.monster != nil }):
		sort = ChooseMonsterTarget
	case slices.ContainsFunc(tied, func(f *figure) bool { return !squares.Adjacent(q.actor.at, f.at) }):
		sort = ChooseHeroTarget
	}
	if moves {
		context = ContextMovement
	}
	return q.figure(tied, "-target", sort, context)
}

func (q *asker) square(stops []grid.Point) (index int, ok bool) {
	if len(stops) == 1 {
		return 0, true
	}
	*q.options = (*q.options)[:0]
	for _, p := range stops {
		*q.options = append(*q.options, Choice{Position: Position(p)})
	}
	return q.choose("-move", ChooseMoveDestination, ContextMovement)
}

// furtherTargets asks until one set is left, and returns it in the order of the rolls.
func (q *asker) furtherTargets(volleys []volley, target *figure) []*figure {
	for n := 1; ; n++ {
		open := undecided(volleys)
		if len(open) == 0 {
			break
		}
		i, ok := q.figure(open, "-extra-"+strconv.Itoa(n), ChooseExtraTarget, ContextAttack)
		if !ok {
			return nil
		}
		volleys = holding(volleys, open[i])
	}
	others := slices.DeleteFunc(volleys[0].sure, func(f *figure) bool { return f == target })
	slices.SortFunc(others, byWorldOrder)
	return slices.Insert(others, 0, target)
}

func (q *asker) figure(tied []*figure, idSuffix string, sort DecisionType, context DecisionContext) (index int, ok bool) {
	*q.options = (*q.options)[:0]
	for _, f := range tied {
		*q.options = append(*q.options, Choice{f.id, Position(f.at)})
	}
	return q.choose(idSuffix, sort, context)
}

func (q *asker) choose(idSuffix string, sort DecisionType, context DecisionContext) (index int, ok bool) {
	d := Decision{
		Type: sort, Context: context, Options: *q.options,
		MonsterID: q.actor.id, ControllerID: q.actor.monster.ControllerID, TargetID: q.action.TargetID,
	}
	if len(q.answers) == 0 {
		asked := d
		asked.ID, asked.Options = "monster-"+q.actor.id+idSuffix, slices.Clone(d.Options)
		q.action.Decision = &asked
		return 0, false
	}
	index, q.err = d.Index(q.answers[0])
	q.answers = q.answers[1:]
	return index, q.err == nil
}
