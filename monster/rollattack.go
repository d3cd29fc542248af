package monster

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

// RollAttack rolls an attack by a hero or monster on each of some figures in turn, with their
// effects. It changes nothing: pass the action to [World.Apply]. It does not check range, so
// take the targets from [World.Aims]. An attacker or a target that is downed or absent, a
// stunned attacker and a target that is named twice are [ErrStaleAction].
func (w *World) RollAttack(dice rng.Source, attackerID string, a Attack, targetIDs ...string) (Action, error) {
	return about(w, attackerID, func(h *host, attacker *rules.Figure) (Action, error) {
		action, err := h.attack(attacker, &a, targetIDs...)
		err = cmp.Or(err, attacker.CheckAble())
		if err != nil {
			return Action{}, err
		}
		return h.roll(h.play(dice), attacker, action)
	})
}

// AttackOdds are the exact odds of one attack on one figure.
type AttackOdds struct {
	Hit        float64 `json:"hit"`        // the chance of a hit, or of a failed save
	Fall       float64 `json:"fall"`       // that the target ends at 0 HP, its push included
	MeanDamage float64 `json:"meanDamage"` // of the attack alone, over hits and misses, however few HP are left
}

// AttackOdds returns the odds of [World.RollAttack] and then [World.Apply], for one target.
func (w *World) AttackOdds(attackerID string, a Attack, targetID string) (AttackOdds, error) {
	return about(w, attackerID, func(h *host, attacker *rules.Figure) (AttackOdds, error) {
		action, err := h.attack(attacker, &a, targetID)
		if err != nil {
			return AttackOdds{}, err
		}
		sums, err := odds.OfAttack(&h.World, action)
		if err != nil {
			return AttackOdds{}, err
		}
		return AttackOdds(sums), nil
	})
}

// attack checks an attack on some figures, and returns its unrolled action.
func (h *host) attack(attacker *rules.Figure, a *Attack, targetIDs ...string) (*rules.Action, error) {
	if err := cmp.Or(h.CheckHouseRule(), a.check(ErrInvalidKind, "the attack"), h.CheckFighters(attacker, targetIDs...)); err != nil {
		return nil, err
	}
	return rules.AttackOn(attacker, mirror.To[*rules.Attack](a), targetIDs...), nil
}
