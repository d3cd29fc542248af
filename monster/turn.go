package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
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
//     from hazards, and then for taking fewer moves. A route that would kill the
//     monster is no route.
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
	h, err := borrow(w)
	if err != nil {
		return Action{}, err
	}
	defer h.Release()
	return (*Planner)(&h.World).ExecuteMonsterTurn(dice, monsterID, answers...)
}

// PlanMonsterTurn is [ExecuteMonsterTurn] without the dice, to show what a monster
// intends. Each of the action's attacks holds only its TargetID, so it cannot be applied.
func PlanMonsterTurn(w *World, monsterID string, answers ...Choice) (Action, error) {
	return planning(w, func(p *Planner) (Action, error) { return p.PlanMonsterTurn(monsterID, answers...) })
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
	return planning(w, func(p *Planner) (Action, error) { return p.ContinueMonsterTurn(dice, last, answers...) })
}

// ExecuteMonsterTurn is the function [ExecuteMonsterTurn] in the planner's world.
func (p *Planner) ExecuteMonsterTurn(dice rng.Source, monsterID string, answers ...Choice) (Action, error) {
	h, _, err := p.findMonster(monsterID)
	if err != nil {
		return Action{}, err
	}
	return h.rolled(h.play(dice), &rules.Task{Do: rules.Act, ID: monsterID}, answers)
}

// PlanMonsterTurn is the function [PlanMonsterTurn] in the planner's world.
func (p *Planner) PlanMonsterTurn(monsterID string, answers ...Choice) (Action, error) {
	h, f, err := p.findMonster(monsterID)
	if err != nil {
		return Action{}, err
	}
	return h.planned(f, f.Kind.Tactics, answers)
}

// ContinueMonsterTurn is the function [ContinueMonsterTurn] in the planner's world.
func (p *Planner) ContinueMonsterTurn(dice rng.Source, last Action, answers ...Choice) (Action, error) {
	h, err := p.check()
	if err != nil {
		return Action{}, err
	}
	next := rules.Task{Do: rules.GoOn, ID: last.MonsterID, Tactic: last.Tactic, Part: last.Part, TargetID: last.TargetID}
	play := h.play(dice)
	switch actor := h.Figure(last.MonsterID); {
	case last.Type == ActionNeedsChoice:
		return Action{}, fmt.Errorf("%w: %s still needs a choice; pass the action before that one", ErrStaleAction, strict.Cut(last.MonsterID))
	case actor == nil || !last.More:
		next.Tactic = -1
	case last.Tactic != -1 && play.PartOf(actor, last.Tactic, last.Part) == nil:
		return Action{}, fmt.Errorf("%w: %s has no part %d of a tactic %d to go on from", ErrStaleAction, strict.Cut(actor.ID), last.Part, last.Tactic)
	}
	for _, r := range last.Attacks {
		if r.IsHit {
			next.Hit = append(next.Hit, r.TargetID)
		}
	}
	play.Steps = []rules.Steps{{ID: last.MonsterID, Path: mirror.To[[]grid.Point](last.Path)}}
	return h.rolled(play, &next, answers)
}

// rolled returns the action of a task, rolled unless it needs a choice.
func (h *host) rolled(play *rules.Play, task *rules.Task, answers []Choice) (Action, error) {
	given := h.answering(answers)
	a, err := given.finish(task.ID, play.Decide(play, task))
	err = cmp.Or(h.CheckHouseRule(), err)
	if err != nil {
		return Action{}, err
	}
	return h.roll(play, h.Figure(task.ID), a)
}

// roll rolls a planned action.
func (h *host) roll(play *rules.Play, actor *rules.Figure, a *rules.Action) (Action, error) {
	if a.Decision != nil {
		return publicAction(a), nil
	}
	defer h.Undo()
	play.Roll(actor, a)
	if play.Err != nil {
		return Action{}, play.Err
	}
	return publicAction(a), nil
}

// planned returns a figure's unrolled action, under the first of some tactics that it can follow.
func (h *host) planned(f *rules.Figure, list []rules.Tactic, answers []Choice) (Action, error) {
	play := h.play(nil)
	given := h.answering(answers)
	a, err := given.finish(f.ID, play.PlanFirst(f, list))
	err = cmp.Or(h.CheckHouseRule(), err)
	if err != nil {
		return Action{}, err
	}
	return publicAction(a), nil
}
