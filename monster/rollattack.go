package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/rng"
)

// RollAttack rolls an attack by a hero or monster on each of some figures in turn, with their
// effects. It changes nothing: pass the action to [World.Apply]. It does not check range, so
// take the targets from [World.Aims]. An attacker or a target that is downed or absent is
// [ErrStaleAction].
func (w *World) RollAttack(dice rng.Source, attackerID string, a Attack, targetIDs ...string) (Action, error) {
	p, attacker, err := borrowPlannerFor(w, attackerID)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	if err := cmp.Or(a.check("the attack"), p.checkFighters(attacker, targetIDs...)); err != nil {
		return Action{}, err
	}
	action := Action{MonsterID: attackerID, Tactic: -1}
	for _, id := range targetIDs {
		r := p.roster.blow(&a, attacker, attacker.At, p.roster.byID[id]).roll(dice)
		r.TargetID = id
		action.TargetID, action.Attacks = targetIDs[0], append(action.Attacks, r)
	}
	action.Type = action.sumUp(false)
	return action, nil
}

// AttackOdds are the exact odds of one attack on one figure.
type AttackOdds struct {
	Hit        float64 `json:"hit"`        // the chance of a hit, or of a failed save
	Fall       float64 `json:"fall"`       // that the target ends at 0 HP, its push included
	MeanDamage float64 `json:"meanDamage"` // of the attack alone, over hits and misses, however few HP are left
}

// AttackOdds returns the odds of [World.RollAttack] and then [World.Apply], for one target.
func (w *World) AttackOdds(attackerID string, a Attack, targetID string) (AttackOdds, error) {
	p, attacker, err := borrowPlannerFor(w, attackerID)
	if err != nil {
		return AttackOdds{}, err
	}
	defer p.release()
	if err := cmp.Or(a.check("the attack"), p.checkFighters(attacker, targetID)); err != nil {
		return AttackOdds{}, err
	}
	target := p.roster.byID[targetID]
	hazards := p.push(attacker, target, a.Push).Damage // a push that fells it now would with fewer HP
	return p.roster.blow(&a, attacker, attacker.At, target).oddsOf(func(r AttackResult) bool {
		if r.IsHit {
			r.Damage += hazards
		}
		return !target.Survives(int64(r.Damage))
	}), nil
}

// checkFighters checks that a figure can attack, and that others can be attacked.
func (p *Planner) checkFighters(attacker *figure, targetIDs ...string) error {
	for _, id := range targetIDs {
		target, err := p.find(id)
		if err != nil {
			return err
		}
		if err := target.checkStands("the target "); err != nil {
			return fmt.Errorf("%w: %w", ErrStaleAction, err)
		}
	}
	if err := attacker.checkStands(""); err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	return nil
}
