package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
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
	if len(a.Attacks) == 0 {
		return a, err
	}
	attack := p.turn.tactic.Attack
	for i, planned := range a.Attacks {
		a.Attacks[i] = ResolveAttack(dice, *attack, p.lookUp(planned.TargetID).ac())
		a.Attacks[i].TargetID = planned.TargetID
	}
	return a, nil
}

// PlanMonsterTurn is the function [PlanMonsterTurn] in the planner's world.
func (p *Planner) PlanMonsterTurn(monsterID string, answers ...Choice) (Action, error) {
	actor, err := p.findMonster(monsterID)
	if err != nil {
		return Action{}, err
	}
	t := p.turn
	if len(answers) == 0 || p.asking != actor {
		t = p.begin(actor)
		t.action.Tactic, t.targets = t.pickTactic()
	}
	t.action, p.asking = Action{MonsterID: actor.id, Tactic: t.action.Tactic}, nil
	asker := asker{actor: actor, action: &t.action, answers: answers, options: &t.options}
	victims := t.plan(&t.action, &asker)
	if asker.err != nil {
		return Action{}, asker.err
	}
	if len(asker.answers) > 0 {
		return Action{}, fmt.Errorf("%w: %s has no tie left for the answer %s", ErrInvalidChoice, strict.Cut(actor.id), strict.Cut(asker.answers[0].String()))
	}
	a := t.action
	if a.Decision != nil {
		p.asking = actor
	}
	a.Attacks = slices.Grow(a.Attacks, len(victims))
	for _, f := range victims {
		a.Attacks = append(a.Attacks, AttackResult{TargetID: f.id})
	}
	a.Type = a.sumUp(t.tactic != nil && t.tactic.Area)
	return a, nil
}

// A turn is one monster's action being worked out.
type turn struct {
	dungeon  *Dungeon
	squares  *grid.Map
	roster   *roster
	searches *searches
	actor    *figure
	action   Action
	hunters  int // how many monsters may share its searches

	// Steps 1 and 2.
	tactic  *Tactic
	aim     aim
	targets []*figure // that tie

	// Step 3.
	target *figure
	bars   bars
	routes *grid.Routes

	// Memory that serves one turn after another.
	near, tied, spare, others []*figure
	stops, spots              []grid.Point
	marks                     []mark
	volley                    volley
	options                   []Choice
}

// begin starts a monster's turn, which holds until the next call.
func (p *Planner) begin(actor *figure) *turn {
	if p.turn == nil {
		p.turn = new(turn)
	}
	t := p.turn
	t.dungeon, t.squares, t.roster, t.searches, t.actor = p.dungeon, p.dungeon.squares, &p.roster, p.search(), actor
	t.searches.roundFigures.Reset()
	t.target, t.hunters = nil, 0
	if !p.borrowed {
		t.hunters = len(p.roster.monsters)
	}
	return t
}

// plan goes on from pickTactic. It fills in all of an action but its attacks, and returns
// whom it attacks. It stops at a tie that has no answer.
func (t *turn) plan(a *Action, ask *asker) (victims []*figure) {
	tied := t.targets
	if t.tactic == nil {
		return nil
	}
	if a.Event = t.tactic.Event; t.tactic.Area || tied == nil {
		return tied
	}

	moves := slices.ContainsFunc(tied, func(f *figure) bool { return !t.staysFor(f) })
	if !moves && t.tactic.Attack == nil && a.Event == "" {
		return nil // it would make no difference whom it picked
	}
	i, ok := ask.target(tied, t.squares, moves)
	if !ok {
		return nil
	}
	a.TargetID, victims = tied[i].id, tied[i:i+1]
	if t.target != tied[i] {
		t.setTarget(tied[i])
		t.stops = t.destinations()
	}
	stops := t.stops
	if i, ok = ask.square(stops); !ok {
		return nil
	}
	a.Path = pathTo(t.routes, t.actor.at, stops[i])

	switch {
	case !t.attacksFrom(stops[i]):
		return nil
	case t.tactic.hitsMany():
		return ask.furtherTargets(t.bestVolleys(stops[i]), t.target)
	}
	return victims
}

// attacksFrom reports whether the actor attacks after moving to a stop: it must be
// on a post, and have outlived the hazards on the way.
func (t *turn) attacksFrom(stop grid.Point) bool {
	return t.tactic.Attack != nil && t.aim.isPost(stop, t.target.at) && t.routes.To(stop, grid.Any).Damage() < int64(t.actor.monster.HP)
}
