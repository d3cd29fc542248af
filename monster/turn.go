package monster

import (
	"slices"

	"github.com/skirmish/skirmish/rng"
)

// ExecuteMonsterTurn works out one monster's turn and rolls its attacks. It
// changes nothing: pass the action to [World.Apply]. A turn has five steps:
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
	p, err := borrowPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.ExecuteMonsterTurn(dice, monsterID, answers...)
}

// PlanMonsterTurn is [ExecuteMonsterTurn] without the dice, to show what a monster
// intends. Each of the action's attacks holds only its TargetID.
func PlanMonsterTurn(w *World, monsterID string, answers ...Choice) (Action, error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	return p.PlanMonsterTurn(monsterID, answers...)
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
	return p.planTurn(actor, answers, nil)
}

func (p *Planner) planTurn(actor *figure, answers []Choice, choose func(Action) (int, bool)) (Action, error) {
	q := &p.asker
	*q = asker{roster: &p.roster, actor: actor, answers: answers, choose: choose, options: q.options}
	q.action.MonsterID = actor.id
	if q.action.Tactic = p.follow(actor, actor.kind.tactics); q.action.Tactic < 0 {
		return q.finish(false)
	}
	t := actor.kind.tactics[q.action.Tactic]
	q.action.Event = t.Event
	q.note(p.turn.Plan(q))
	return q.finish(t.Area)
}

// follow begins a turn with the first of some tactics that a figure can follow, and
// returns its index, or -1.
func (p *Planner) follow(actor *figure, list []compiledTactic) int {
	turn, m := p.begin(actor), actor.monster
	for i := range list {
		t := &list[i]
		if !m.Inactive && (t.If == "" || slices.Contains(m.Conditions, t.If)) && (t.HPAtMost == 0 || actor.HP <= t.HPAtMost) && turn.Follow(&t.rules) {
			return i
		}
	}
	return -1
}

// roll rolls the attacks that an action plans.
func (p *Planner) roll(dice rng.Source, a *Action) {
	for i, planned := range a.Attacks {
		attack := p.roster.byID[a.MonsterID].kind.Tactics[a.Tactic].Attack
		a.Attacks[i] = ResolveAttack(dice, *attack, p.roster.byID[planned.TargetID].ac())
		a.Attacks[i].TargetID = planned.TargetID
	}
}
