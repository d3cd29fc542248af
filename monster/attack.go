package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/rng"
)

// An Attack is a d20 roll against a figure's armour class (AC), or a save that the figure
// must roll. The [Effect] of each figure's conditions may alter it.
type Attack struct {
	Name       string `json:"name,omitempty"`       // for your display
	Bonus      int    `json:"bonus,omitempty"`      // added to the roll
	Damage     int    `json:"damage,omitempty"`     // dealt by a hit
	MissDamage int    `json:"missDamage,omitempty"` // dealt by a miss
	// Condition is given by a hit. What it does, and when it ends, is in World.Effects.
	Condition string `json:"condition,omitempty"`
	// Dice are rolled on a hit and added to Damage. The sum is kept from 0 to MaxStat.
	Dice rng.Formula `json:"dice,omitzero"`
	// NoRoll makes it hit without a d20.
	NoRoll bool `json:"noRoll,omitempty"`

	// Advantage above 0 takes the better of two d20s, and below 0 the worse.
	Advantage int `json:"advantage,omitempty"`
	// Fumble makes a 1 always miss.
	Fumble bool `json:"fumble,omitempty"`
	// CritDice are rolled as well on a 20.
	CritDice rng.Formula `json:"critDice,omitzero"`

	// Save, such as "dex", makes the target roll in place of the attacker. It adds that entry
	// of its Saves to a d20, whatever its letter case, and is hit if the total is below DC. An attack with a Save
	// has no Bonus, NoRoll, Fumble or CritDice. Its Advantage above 0 gives the target the worse of two d20s.
	Save string `json:"save,omitempty"`
	DC   int    `json:"dc,omitempty"`
	// Half, in place of MissDamage, makes a miss deal half of what a hit would, rounded down.
	Half bool `json:"half,omitempty"`

	// Push is how many squares a hit moves its target away. A negative number pulls.
	Push int `json:"push,omitempty"`
	// Collide is dealt to a target whose push is cut short, and to whoever was in its way. It has
	// no type, and no Soak comes off it.
	Collide int `json:"collide,omitempty"`

	// Type is that of its damage, in your own word, such as "fire"; see Effect.Takes.
	Type string `json:"type,omitempty"`
	// Plus is further damage of a hit, of other types.
	Plus []Damage `json:"plus,omitempty"`
	// RollOnce makes its targets share one roll of its damage dice, as those of a fireball do.
	RollOnce bool `json:"rollOnce,omitempty"`
}

// A Damage is a further portion of a hit, such as the fire on a flaming sword.
type Damage struct {
	Dice     rng.Formula `json:"dice,omitzero"`     // or a plain number
	CritDice rng.Formula `json:"critDice,omitzero"` // rolled as well on a 20
	Type     string      `json:"type,omitempty"`
}

// check allocates nothing if it passes, as it also follows each call of a house rule.
func (a *Attack) check(sentinel error, owner string) error {
	err := checkBounds(sentinel, owner,
		stat("bonus", a.Bonus), stat("advantage", a.Advantage), stat("push", a.Push),
		bound{"damage", a.Damage, 0, MaxStat},
		bound{"miss damage", a.MissDamage, 0, MaxStat},
		bound{"DC", a.DC, 0, MaxStat},
		bound{"collide", a.Collide, 0, MaxStat},
		bound{`in "plus" a number of portions of`, len(a.Plus), 0, MaxPlus})
	if err != nil {
		return err
	}
	return refuse(sentinel, owner, a.fault())
}

func (a *Attack) fault() string {
	crits := !a.CritDice.IsZero()
	for i, d := range a.Plus {
		if d.Dice.IsZero() && d.CritDice.IsZero() {
			return fmt.Sprintf(`has no "dice" in portion %d of "plus"`, i+1)
		}
		if fault := textFault("type", d.Type); fault != "" {
			return fault
		}
		crits = crits || !d.CritDice.IsZero()
	}
	switch {
	case a.Save != "" && a.DC == 0:
		return `has a "save" but no "dc" to roll it against`
	case a.Save == "" && a.DC != 0:
		return `has a "dc" but no "save", such as "dex"`
	case a.Save != "" && (a.Bonus != 0 || a.NoRoll || a.Fumble || crits):
		return `has a "save", which the target rolls, so it takes no "bonus", "noRoll", "fumble" or "critDice"`
	case a.Half && a.MissDamage != 0:
		return `has both "half" and "missDamage"; a miss deals one or the other`
	case a.Collide != 0 && a.Push <= 0:
		return `has "collide", so it needs a "push" above 0`
	}
	return textFault("name", a.Name, "condition", a.Condition, "save", a.Save, "type", a.Type)
}

// An AttackResult tells of one roll against one figure. Its numbers include effects. For a
// save the roll and its bonus are the target's, and TargetAC is the DC.
type AttackResult struct {
	TargetID    string `json:"targetId"`
	Roll        int    `json:"roll"` // the d20 that counts; 0 if there was none
	AttackBonus int    `json:"attackBonus"`
	Total       int    `json:"total"`
	TargetAC    int    `json:"targetAc"`
	IsHit       bool   `json:"isHit"`
	IsCritical  bool   `json:"isCritical,omitempty"` // the roll was 20
	Damage      int    `json:"damage"`               // of the hit or the miss, however few HP were left
	Condition   string `json:"condition,omitempty"`  // given by this attack
	Save        string `json:"save,omitempty"`       // that the target rolled
	Push        int    `json:"push,omitempty"`       // the attack's; it counts only if IsHit
	Collide     int    `json:"collide,omitempty"`    // likewise
	Resisted    int    `json:"resisted,omitempty"`   // by how much the target's Takes lowered Damage; negative if they raised it
	Ignored     string `json:"ignored,omitempty"`    // a condition to which the target is immune
}

// ResolveAttack rolls an attack on a bare AC or, if it has a Save, on a bare bonus for
// that. It knows no figures, and so no effects. It rolls the d20s and then, on a hit, the
// attack's dice. It hits if the roll plus its bonus is at least targetAC, or if the roll is
// 20. Nothing is changed, and TargetID is left for you to fill.
func ResolveAttack(dice rng.Source, a Attack, targetAC int) AttackResult {
	strike := a.on(targetAC)
	var r rules.Result
	strike.Roll(rules.Dice{Source: dice}, &r, nil)
	return AttackResult(r)
}

// Odds returns the exact chance that [ResolveAttack] hits, and its mean damage over
// hits and misses alike.
func (a Attack) Odds(targetAC int) (hit, meanDamage float64) {
	o := odds.OfStrike(a.on(targetAC))
	return o.Hit, o.MeanDamage
}

func (a *Attack) on(targetAC int) rules.Strike {
	attack := mirror.To[*rules.Attack](a)
	attack.Plus = attack.Plus[:min(len(a.Plus), MaxPlus)] // it has not been checked
	return rules.Strike{Attack: attack, Defense: targetAC}
}
