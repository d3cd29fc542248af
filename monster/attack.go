package monster

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/skirmish/skirmish/rng"
)

// An Attack is a d20 roll against a figure's armour class (AC).
type Attack struct {
	_ [0]func()

	Name       string `json:"name,omitempty"`       // for your display
	Bonus      int    `json:"bonus,omitempty"`      // added to the roll
	Damage     int    `json:"damage,omitempty"`     // dealt by a hit
	MissDamage int    `json:"missDamage,omitempty"` // dealt by a miss
	// Condition is given by a hit. What it does, and when it ends, is your rule.
	Condition string `json:"condition,omitempty"`
}

func (a *Attack) check(owner string) error {
	if !utf8.ValidString(a.Name) || !utf8.ValidString(a.Condition) {
		return fmt.Errorf("%w: %s has attack name %q and condition %q; both must be UTF-8", ErrInvalidKind, owner, a.Name, a.Condition)
	}
	return checkBounds(ErrInvalidKind, owner,
		bound{"bonus", a.Bonus, -MaxStat, MaxStat},
		bound{"damage", a.Damage, 0, MaxStat},
		bound{"miss damage", a.MissDamage, 0, MaxStat})
}

// An AttackResult tells of one roll against one figure.
type AttackResult struct {
	TargetID    string `json:"targetId"`
	Roll        int    `json:"roll"`
	AttackBonus int    `json:"attackBonus"`
	Total       int    `json:"total"`
	TargetAC    int    `json:"targetAc"`
	IsHit       bool   `json:"isHit"`
	IsCritical  bool   `json:"isCritical,omitempty"` // the roll was 20
	Damage      int    `json:"damage"`               // of the hit or the miss, however few HP were left
	Condition   string `json:"condition,omitempty"`  // given by this attack
}

const dieSides = 20

// ResolveAttack rolls a d20. The attack hits if the roll plus its bonus is at
// least targetAC, or if the roll is 20, which deals no extra damage. Nothing is
// changed, and TargetID is left for you to fill.
func ResolveAttack(dice rng.Source, a Attack, targetAC int) AttackResult {
	r := AttackResult{Roll: rng.Roll(dice, dieSides), AttackBonus: a.Bonus, TargetAC: targetAC, Damage: a.MissDamage}
	r.Total = r.Roll + min(a.Bonus, math.MaxInt-r.Roll)
	r.IsCritical = r.Roll == dieSides
	if r.IsHit = r.IsCritical || r.Total >= targetAC; r.IsHit {
		r.Damage, r.Condition = a.Damage, a.Condition
	}
	return r
}
