package monster

import (
	"math"
	"strings"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/rng"
)

// A blow is an attack on one figure, with what the two figures bring to it.
type blow struct {
	*Attack
	defense                        int // the target's AC, or its bonus for the save
	bonus, damage, advantage, soak int // from effects
}

// blow returns an attack that one figure makes from a square on another.
func (r *roster) blow(a *Attack, attacker *figure, from grid.Point, target *figure) blow {
	mine, theirs := r.effectAt(attacker, from), r.effectAt(target, target.At)
	_, ac, saves := target.stats()
	b := blow{a, ac + theirs.AC, mine.Bonus, mine.Damage, mine.Advantage + theirs.Exposed, theirs.Soak}
	if a.Save != "" {
		b.defense = bonusFor(saves, a.Save)
	}
	return b
}

// bonusFor returns the entry for a save. Stat blocks spell them "DEX", "Dex" and "dex", so if
// none is spelt just so, it takes the first that differs only in case and outer spaces.
func bonusFor(saves map[string]int, save string) int {
	if bonus, exact := saves[save]; exact {
		return bonus
	}
	meant := ""
	for name := range saves {
		if strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(save)) && (meant == "" || name < meant) {
			meant = name
		}
	}
	return saves[meant]
}

const dieSides = 20

// result is the attack rule. It takes the d20 that counts, and the total of the dice that
// this calls for. Rolls and odds both come from it.
func (b blow) result(d20, rolled int) (r AttackResult) {
	switch {
	case b.Save != "":
		r = AttackResult{Save: b.Save, Roll: d20, AttackBonus: b.defense, Total: plus(b.defense, d20), TargetAC: b.DC}
		r.IsHit = r.Total < b.DC
	case b.NoRoll:
		r = AttackResult{AttackBonus: b.Bonus + b.bonus, TargetAC: b.defense, IsHit: true}
	default:
		r = AttackResult{Roll: d20, AttackBonus: b.Bonus + b.bonus, TargetAC: b.defense, IsCritical: d20 == dieSides}
		r.Total = plus(r.AttackBonus, d20)
		r.IsHit = r.IsCritical || r.Total >= r.TargetAC && !(b.Fumble && d20 == 1)
	}

	switch {
	case r.IsHit:
		r.Damage, r.Condition, r.Push = b.worth(rolled), b.Condition, b.Push
	case b.Half:
		r.Damage = b.worth(rolled) / 2
	default:
		r.Damage = max(b.MissDamage, 0)
	}
	if r.Damage > 0 && b.soak != 0 {
		r.Damage = min(max(r.Damage-b.soak, 0), MaxStat)
	}
	return r
}

// worth returns what a hit deals, before the target's Soak.
func (b blow) worth(rolled int) int {
	if b.Damage != 0 || !b.Dice.IsZero() {
		rolled += b.damage
	}
	if rolled == 0 && b.Dice.IsZero() {
		return max(b.Damage, 0)
	}
	return int(min(max(float64(b.Damage)+float64(rolled), 0), MaxStat)) // floats cannot overflow
}

// plus adds a roll to a number that may be as large as an int can be.
func plus(n, roll int) int { return roll + min(n, math.MaxInt-roll) }

// d20s returns how many d20s are rolled.
func (b blow) d20s() int {
	switch {
	case b.Save != "":
		return 1
	case b.NoRoll:
		return 0
	case b.Advantage+b.advantage == 0:
		return 1
	}
	return 2
}

// keep returns the one of two d20s that counts.
func (b blow) keep(first, second int) int {
	if b.Advantage+b.advantage > 0 {
		return max(first, second)
	}
	return min(first, second)
}

// diceFor returns the dice that are rolled after a d20. Either may be zero.
func (b blow) diceFor(r AttackResult) (dice, critDice rng.Formula) {
	if r.IsHit || b.Half {
		dice = b.Dice
	}
	if r.IsCritical {
		critDice = b.CritDice
	}
	return dice, critDice
}

func (b blow) roll(dice rng.Source) AttackResult {
	d20 := 0
	if b.d20s() > 0 {
		d20 = rng.Roll(dice, dieSides)
	}
	if b.d20s() > 1 {
		d20 = b.keep(d20, rng.Roll(dice, dieSides))
	}
	first, second := b.diceFor(b.result(d20, 0))
	return b.result(d20, first.Roll(dice)+second.Roll(dice))
}
