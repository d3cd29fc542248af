package playtest_test

import (
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// The dealer's cards. TestEveryFieldIsVaried fails for a field that is set nowhere here.

var (
	dealtConditions = []string{"spent", "cursed", "marked", "wet"}

	d2, d3 = Must(rng.ParseFormula("d2")), Must(rng.ParseFormula("d3"))
)

func (d *dealer) condition() string  { return pickWith(d, dealtConditions) }
func (d *dealer) damageType() string { return seldom(d, 2, "fire", "cold") }

func (d *dealer) traits() monster.Effect {
	e := monster.Effect{
		AC: seldom(d, 8, 10, -10), Soak: seldom(d, 6, 1, -1), Exposed: seldom(d, 14, 1, -1), SaveBonus: seldom(d, 8, 10, -10),
		Bonus: seldom(d, 8, 10, -10), Damage: seldom(d, 6, 1, -1), Advantage: seldom(d, 14, 1, -1),
		Move: seldom(d, 4, 2, -2), Hidden: d.oneIn(12), Hurt: seldom(d, 3, 1, 2, -2), Immune: seldom(d, 6, []string{d.condition()}),
		Takes: seldom(d, 3, map[string]int{anyOf(d, "fire", "cold", "any"): anyOf(d, 0, 50, 200)}),
	}
	if e.AtStart = e.Hurt != 0 && d.oneIn(2); e.Hurt > 0 {
		e.Type = d.damageType()
	}
	return e
}

func (d *dealer) effect() monster.Effect {
	e := d.traits()
	if e.Stunned, e.Turns = d.oneIn(8), d.IntN(3); d.oneIn(4) {
		e.EndRoll, e.EndsOn, e.EndSave = d2, 2, seldom(d, 3, "dex")
	}
	e.AtStart = e.AtStart || e.Turns > 0 && d.oneIn(3)
	return e
}

func (d *dealer) attack() *monster.Attack {
	a := &monster.Attack{
		Name: seldom(d, 4, "Bite"), Damage: anyOf(d, 0, 1, 2, 2, 3), Dice: seldom(d, 3, d2, d2, d3), Type: d.damageType(),
		Condition: seldom(d, 3, d.condition()), Push: seldom(d, 2, 1, 2, 3, -1), Plus: seldom(d, 8, []monster.Damage{{Dice: d2, Type: d.damageType()}}),
	}
	if a.RollOnce = !a.Dice.IsZero() && d.oneIn(2); a.Push > 0 && !d.plain {
		a.Collide = d.IntN(3)
	}
	switch d.IntN(8) {
	case 0, 1:
		a.NoRoll = true
		return a
	case 2, 3:
		a.Save, a.DC = "dex", 11
	case 4:
		if a.Bonus, a.Fumble, a.CritDice = 10, d.oneIn(2), seldom(d, 2, d2); a.Plus != nil {
			a.Plus[0].CritDice = d2
		}
	}
	if a.Advantage, a.Half = seldom(d, 12, 1, -1), d.oneIn(6); !a.Half {
		a.MissDamage = seldom(d, 6, 1)
	}
	return a
}

func (d *dealer) aid() *monster.Aid {
	a := &monster.Aid{Heal: seldom(d, 1, d2, d2, rng.Formula{}), Condition: seldom(d, 2, d.condition()), Cure: seldom(d, 3, []string{d.condition()})}
	a.Revive = !a.Heal.IsZero() && d.oneIn(2)
	return a
}

// deeds gives a tactic what it does where it stands, and the squares that this covers.
func (d *dealer) deeds() monster.Tactic {
	t := monster.Tactic{
		Name: seldom(d, 4, "Power"), Attack: d.attack(), Sight: d.oneIn(5), Event: seldom(d, 10, "roar"), Gain: seldom(d, 5, d.condition()),
		If: seldom(d, 20, d.condition()), Unless: seldom(d, 8, d.condition()), HPAtMost: seldom(d, 10, 2, 3),
		Targets: seldom[monster.Targets](d, 4, "foes", "foes", "foes", "foes", "foes", "monsters", "party", "heroes"),
	}
	switch d.IntN(6) {
	case 0:
		t.Area, t.Within, t.FriendlyFire = true, monster.Squares(1+d.IntN(2)), d.oneIn(2)
	case 1:
		t.Shape, t.FriendlyFire = []string{anyOf(d, "cone 2", "burst 1", "line 3", "xx", "@xx")}, d.oneIn(2)
	}
	if d.plain {
		return t
	}
	if (t.Area || t.Shape != nil) && d.oneIn(2) {
		t.Lay, t.Attack = anyOf(d, "^", "^", ",", "%", "+", "!", "."), seldom(d, 2, t.Attack)
	}
	switch d.IntN(9) {
	case 0, 1:
		t.Attack, t.Aid, t.Targets = nil, d.aid(), seldom[monster.Targets](d, 2, "self", "allies")
	case 2:
		t.Summon, t.AtMost, t.Attack = pickWith(d, dealtKinds), anyOf(d, 0, 1, 2, 3), seldom(d, 3, t.Attack)
	}
	return t
}

// part returns a tactic with no Then, which may make no sense.
func (d *dealer) part() monster.Tactic {
	t, move := d.deeds(), 1+d.IntN(4)
	switch n := d.IntN(18); {
	case t.Area || t.Attack == nil && n < 6:
		return t
	case n == 0:
		return monster.Tactic{HPAtMost: t.HPAtMost, Move: move, Flee: 4}
	case n == 1:
		return monster.Tactic{Targets: monster.TargetGoal, Move: move, Flank: d.oneIn(2)}
	case n == 2 && !d.plain:
		return monster.Tactic{Opens: true, Move: move, Gain: t.Gain}
	case n == 3:
		t.MoveTiles = 1
	case n < 7:
		t.Within = anyOf(d, monster.Squares(1), monster.Squares(3), monster.Tiles(1))
	default:
		t.Move, t.Flank, t.Keep, t.Within = move, d.oneIn(4), seldom(d, 6, 2), seldom(d, 8, monster.Squares(3))
		t.Patient = t.Flank && d.oneIn(2)
	}
	t.Reach, t.ExtraTargets = seldom(d, 3, 2, 3), seldom(d, 8, 1)
	t.Prefer = seldom(d, 3, [][]monster.Preference{{"weakest"}, {"strongest", "easiest"}, {"closest", "wounded"}, {"initiative", "farthest"}}...)
	return t
}

// card returns a tactic that makes sense, perhaps with parts.
func (d *dealer) card() monster.Tactic {
	t := d.part()
	for range seldom(d, 3, 1, 1, 2) {
		t.Then = append(t.Then, anyOf(d, d.part(), d.part(), monster.Tactic{IfHit: true, Attack: d.attack()}))
	}
	if !makesSense(monster.Kind{Tactics: []monster.Tactic{t}}) {
		return d.card()
	}
	return t
}

func (d *dealer) reaction() monster.Tactic {
	on := anyOf[monster.Trigger](d, "attacked", "hit", "miss", "leave", "leave", "move", "move", "fall", "fall")
	for {
		t := d.deeds()
		if t.On = on; !t.Area {
			t.Reach = seldom(d, 2, 2)
		}
		if !t.Area && (t.Aid != nil && (t.Targets != "self" || t.Lay != "") || on == "fall" && (t.Attack != nil || t.Lay != "")) {
			continue
		}
		if makesSense(monster.Kind{Reactions: []monster.Tactic{t}}) {
			return t
		}
	}
}

func makesSense(k monster.Kind) bool {
	k.ID, k.HP = "any", 9
	kinds := []monster.Kind{k}
	for _, id := range dealtKinds {
		kinds = append(kinds, monster.Kind{ID: id, HP: 1})
	}
	return Err(monster.NewBestiary(kinds...)) == nil
}

func (d *dealer) tactics() []monster.Tactic {
	// With the last, few turns are idle, and many moves lead away from a foe.
	last := monster.Tactic{Move: 4, Prefer: seldom(d, 2, []monster.Preference{"farthest"}), Keep: seldom(d, 3, 2), Attack: d.attack()}
	return []monster.Tactic{d.card(), d.card(), last}[d.IntN(3):]
}

func (d *dealer) reactions() (list []monster.Tactic) {
	for n := anyOf(d, 0, 1, 2, 2, 3); d.reacts && n > 0; n-- {
		list = append(list, d.reaction())
	}
	return list
}
