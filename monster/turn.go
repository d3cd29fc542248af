package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/rng"
)

// ExecuteMonsterTurn works out one monster's turn and rolls its attacks. It
// changes nothing: pass the action to [World.Apply].
//
// The monster follows the first [Tactic] that has prey in range, and targets the
// closest. To get near, it may pass other monsters and downed heroes, but not a
// standing hero or its target. Of the free squares that it can so get to, it
// takes those nearest the target, all in reach counting as equal, and of those
// the ones that take the fewest steps. If none is nearer than where it stands,
// it stays.
//
// On a tie the action is [ActionNeedsChoice] and no dice are rolled. Call again
// with all the answers so far: a target, then a square, each only if it was
// asked for. An answer that is no option or is not needed is [ErrInvalidChoice].
func ExecuteMonsterTurn(dice rng.Source, w *World, monsterID string, answers ...Choice) (Action, error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.ExecuteMonsterTurn(dice, monsterID, answers...)
}

// ExecuteMonsterTurn is the function [ExecuteMonsterTurn] in the planner's world.
func (p *Planner) ExecuteMonsterTurn(dice rng.Source, monsterID string, answers ...Choice) (Action, error) {
	actor, err := p.findMonster(monsterID)
	if err != nil {
		return Action{}, err
	}
	t := turn{gauge: p.gauge(actor), answers: answers, action: Action{MonsterID: actor.id, Tactic: -1}}
	defer t.release()

	attack, victims := t.plan()
	if t.err != nil {
		return Action{}, t.err
	}
	if len(t.answers) > 0 {
		return Action{}, fmt.Errorf("%w: %s has no tie left for the answer %v", ErrInvalidChoice, actor.id, t.answers[0])
	}
	t.roll(dice, attack, victims)
	t.action.Type = t.actionType()
	return t.action, nil
}

// A turn is an action being worked out.
type turn struct {
	gauge
	answers []Choice // not yet used
	action  Action
	err     error // a bad answer
}

// plan picks a tactic, a target and a square, and returns the attack to make.
func (t *turn) plan() (attack *Attack, victims []*figure) {
	tactic, prey, inside := t.pickTactic()
	switch {
	case tactic == nil:
		return nil, nil
	case tactic.Area:
		return tactic.Attack, inside
	case tactic.Move == 0:
		prey = inside
	}

	tied, distance := t.closest(prey)
	moves := tactic.Move > 0 && distance > tactic.reach()
	if !moves && tactic.Attack == nil {
		return nil, nil
	}
	i, ok := t.pickTarget(tied, distance, moves)
	if !ok {
		return nil, nil
	}
	t.action.TargetID = tied[i].id

	if moves {
		squares, inReach := t.approaches(tied[i], distance, tactic)
		if !t.pickSquare(squares) || !inReach || tactic.Attack == nil {
			return nil, nil
		}
	}
	return tactic.Attack, tied[i : i+1]
}

func (t *turn) pickTactic() (tactic *Tactic, prey, inside []*figure) {
	if t.actor.monster.Inactive {
		return nil, nil, nil
	}
	for i := range t.actor.kind.Tactics {
		tactic = &t.actor.kind.Tactics[i]
		prey = t.findPrey(tactic.Targets)
		if inside = t.within(tactic.Within, prey); len(inside) > 0 {
			t.action.Tactic = i
			return tactic, prey, inside
		}
	}
	return nil, nil, nil
}

func (t *turn) pickTarget(tied []*figure, distance int, moves bool) (index int, ok bool) {
	sort, context := ChooseHeroTarget, ContextAttack
	switch {
	case tied[0].monster != nil:
		sort = ChooseMonsterTarget
	case distance == 1:
		sort = ChooseAdjacentTarget
	}
	if moves {
		context = ContextMovement
	}
	t.options = t.options[:0]
	for _, f := range tied {
		t.options = append(t.options, Choice{f.id, f.at})
	}
	return t.choose("-target", sort, context)
}

// pickSquare sets the path, if there is a square to go to and no question about it.
func (t *turn) pickSquare(squares []cell) bool {
	t.options = t.options[:0]
	for _, c := range squares {
		t.options = append(t.options, Choice{Position: t.dungeon.squares.position(c)})
	}
	i, ok := t.choose("-move", ChooseMoveDestination, ContextMovement)
	if ok {
		t.action.Path = t.fromActor.path(squares[i])
	}
	return ok
}

// choose picks among t.options. A tie takes the next answer or, with none left,
// becomes the action's decision.
func (t *turn) choose(idSuffix string, sort DecisionType, context DecisionContext) (index int, ok bool) {
	if len(t.options) < 2 {
		return 0, len(t.options) == 1
	}
	d := Decision{
		Type: sort, Context: context, Options: t.options,
		MonsterID: t.actor.id, ControllerID: t.actor.monster.ControllerID, TargetID: t.action.TargetID,
	}
	if len(t.answers) == 0 {
		asked := d
		asked.ID, asked.Options = "monster-"+t.actor.id+idSuffix, slices.Clone(d.Options)
		t.action.Decision = &asked
		return 0, false
	}
	index, t.err = d.Index(t.answers[0])
	t.answers = t.answers[1:]
	return index, t.err == nil
}

func (t *turn) roll(dice rng.Source, attack *Attack, victims []*figure) {
	t.action.Attacks = slices.Grow(t.action.Attacks, len(victims))
	for _, f := range victims {
		r := ResolveAttack(dice, *attack, f.ac())
		r.TargetID = f.id
		t.action.Attacks = append(t.action.Attacks, r)
	}
}

func (t *turn) actionType() ActionType {
	switch moves, attacks := len(t.action.Path) > 0, len(t.action.Attacks) > 0; {
	case t.action.Decision != nil:
		return ActionNeedsChoice
	case moves && attacks:
		return ActionMoveAndAttack
	case moves:
		return ActionMove
	case attacks && t.actor.kind.Tactics[t.action.Tactic].Area:
		return ActionAreaAttack
	case attacks:
		return ActionAttack
	}
	return ActionNone
}
