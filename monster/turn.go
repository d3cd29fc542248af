package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// ExecuteMonsterTurn works out one monster's turn and rolls its attacks. It
// changes nothing: pass the action to [World.Apply]. If the action has More, go on with
// [ContinueMonsterTurn], and if the world has effects, finish with [World.EndTurn].
//
// A turn has five steps:
//
//  1. The monster follows the first [Tactic] that has prey in range.
//  2. It targets the prey that it prefers: by default the one to which it has the
//     best route, and of those the closest. A route is better for taking less damage
//     from hazards, and then for taking fewer moves. If the only route would kill the
//     monster, it takes it all the same.
//  3. It moves to the best square from which to attack or, failing that, as far along
//     as it can. It may pass its allies and downed heroes, but not a standing foe or
//     its target. If no square is better than its own, it stays.
//  4. With ExtraTargets or a Shape, it adds as many further targets as it can.
//  5. It rolls for its target, and then for the others in the world's order.
//
// On a tie the action is [ActionNeedsChoice] and no dice are rolled. Call again with
// all the answers so far, in the order in which they were asked for. An answer that
// is no option or is not needed is [ErrInvalidChoice].
func ExecuteMonsterTurn(dice rng.Source, w *World, monsterID string, answers ...Choice) (Action, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.ExecuteMonsterTurn(dice, monsterID, answers...)
}

// PlanMonsterTurn is [ExecuteMonsterTurn] without the dice, to show what a monster
// intends. Each of the action's attacks holds only its TargetID, so applying it deals nothing.
func PlanMonsterTurn(w *World, monsterID string, answers ...Choice) (Action, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.PlanMonsterTurn(monsterID, answers...)
}

// ContinueMonsterTurn gives the next part of a turn, rolled as [ExecuteMonsterTurn] rolls
// the first. Call it after you have applied last, while that has More:
//
//	for action.More && world.Monster(action.MonsterID) != nil { // hazards may have killed it
//		action, _ = monster.ContinueMonsterTurn(dice, world, action)
//		world.Apply(action) // once any tie is broken
//	}
//
// Each part has ties and answers of its own; give the same last with them. If no part can be
// followed, or the monster has gone or is inactive or stunned, the action is an [ActionNone]
// without More. A last that needs a choice, or names a part that the
// monster's kind does not have, is [ErrStaleAction].
func ContinueMonsterTurn(dice rng.Source, w *World, last Action, answers ...Choice) (Action, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.ContinueMonsterTurn(dice, last, answers...)
}

// ExecuteMonsterTurn is the function [ExecuteMonsterTurn] in the planner's world.
func (p *Planner) ExecuteMonsterTurn(dice rng.Source, monsterID string, answers ...Choice) (Action, error) {
	a, err := p.PlanMonsterTurn(monsterID, answers...)
	p.roll(dice, &a)
	return a, err
}

// PlanMonsterTurn is the function [PlanMonsterTurn] in the planner's world.
func (p *Planner) PlanMonsterTurn(monsterID string, answers ...Choice) (Action, error) {
	actor, err := p.findMonster(monsterID)
	if err != nil {
		return Action{}, err
	}
	return p.planFirst(p.ask(actor, answers, nil), actor.kind.tactics)
}

// ContinueMonsterTurn is the function [ContinueMonsterTurn] in the planner's world.
func (p *Planner) ContinueMonsterTurn(dice rng.Source, last Action, answers ...Choice) (Action, error) {
	if err := p.check(); err != nil {
		return Action{}, err
	}
	actor := p.roster.byID[last.MonsterID]
	switch {
	case last.Type == ActionNeedsChoice:
		return Action{}, fmt.Errorf("%w: %s still needs a choice; pass the action before that one", ErrStaleAction, strict.Cut(last.MonsterID))
	case actor == nil:
		return p.ask(&figure{id: last.MonsterID}, answers, nil).finish(false)
	case last.More && last.Tactic != -1 && actor.tacticOf(&last) == nil:
		return Action{}, fmt.Errorf("%w: %s has no part %d of a tactic %d to go on from", ErrStaleAction, strict.Cut(actor.id), last.Part, last.Tactic)
	}
	a, err := p.planNext(p.ask(actor, answers, nil), &last)
	p.roll(dice, &a)
	return a, err
}
