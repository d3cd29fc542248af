package monster

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/strict"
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
	// Dice are rolled on a hit and added to Damage. The sum is kept from 0 to MaxStat.
	Dice rng.Formula `json:"dice,omitzero"`
	// NoRoll makes it hit without a d20.
	NoRoll bool `json:"noRoll,omitempty"`
}

func (a *Attack) check(owner string) error {
	if !utf8.ValidString(a.Name) || !utf8.ValidString(a.Condition) {
		return fmt.Errorf("%w: %s has attack name %s and condition %s; both must be UTF-8", ErrInvalidKind, owner, strict.Quote(a.Name), strict.Quote(a.Condition))
	}
	return checkBounds(ErrInvalidKind, owner,
		bound{"bonus", a.Bonus, -MaxStat, MaxStat},
		bound{"damage", a.Damage, 0, MaxStat},
		bound{"miss damage", a.MissDamage, 0, MaxStat})
}

// An AttackResult tells of one roll against one figure.
type AttackResult struct {
	TargetID    string `json:"targetId"`
	Roll        int    `json:"roll"` // 0 if there was none
	AttackBonus int    `json:"attackBonus"`
	Total       int    `json:"total"`
	TargetAC    int    `json:"targetAc"`
	IsHit       bool   `json:"isHit"`
	IsCritical  bool   `json:"isCritical,omitempty"` // the roll was 20
	Damage      int    `json:"damage"`               // of the hit or the miss, however few HP were left
	Condition   string `json:"condition,omitempty"`  // given by this attack
}

const dieSides = 20

// ResolveAttack rolls a d20 and then, on a hit, the attack's dice. It hits if the roll
// plus its bonus is at least targetAC, or if the roll is 20, which deals no extra
// damage. The damage is never less than 0. Nothing is changed, and TargetID is left
// for you to fill.
func ResolveAttack(dice rng.Source, a Attack, targetAC int) AttackResult {
	r := AttackResult{AttackBonus: a.Bonus, TargetAC: targetAC, IsHit: true, Damage: max(a.MissDamage, 0)}
	if !a.NoRoll {
		r.Roll = rng.Roll(dice, dieSides)
		r.Total, r.IsCritical, r.IsHit = a.total(r.Roll), r.Roll == dieSides, a.hits(r.Roll, targetAC)
	}
	if r.IsHit {
		r.Damage, r.Condition = a.damage(a.Dice.Roll(dice)), a.Condition
	}
	return r
}

func (a *Attack) total(roll int) int { return roll + min(a.Bonus, math.MaxInt-roll) }

func (a *Attack) hits(roll, targetAC int) bool {
	return a.NoRoll || roll == dieSides || a.total(roll) >= targetAC
}

// damage returns what a hit deals if its dice come to some total.
func (a *Attack) damage(rolled int) int {
	if a.Dice.IsZero() {
		return max(a.Damage, 0)
	}
	return int(min(max(float64(a.Damage)+float64(rolled), 0), MaxStat)) // floats cannot overflow
}

// Odds returns the exact chance that the attack hits an AC, and its mean damage over
// hits and misses alike.
func (a Attack) Odds(targetAC int) (hit, meanDamage float64) {
	faces := 0
	for roll := 1; roll <= dieSides; roll++ {
		if a.hits(roll, targetAC) {
			faces++
		}
	}
	// Each product is rounded by itself, so that the digits are the same on every platform.
	onHit := 0.0
	lowest, chances := a.Dice.Chances()
	for i, chance := range chances {
		onHit += float64(chance * float64(a.damage(lowest+i)))
	}
	onMiss := float64(max(a.MissDamage, 0))
	return float64(faces) / dieSides, (float64(float64(faces)*onHit) + float64(float64(dieSides-faces)*onMiss)) / dieSides
}
