package playtest_test

import (
	"maps"
	"slices"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// clock is a condition that never ends, so that Elapsed counts a figure's turns.
const clock = "clock"

var (
	effects = *Load[map[string]monster.Effect](`{
		"clock": {"turns": 1000000}, "scared": {"advantage": -1, "turns": 2}, "cover": {"ac": 2, "soak": 1},
		"prone": {"exposed": 1, "move": -2, "turns": 1}, "elite": {"bonus": 1, "damage": 1, "move": 1},
		"hidden": {"hidden": true, "turns": 2}, "stunned": {"stunned": true, "turns": 1},
		"poisoned": {"hurt": 1, "endRoll": "d20", "endsOn": 10}, "mending": {"hurt": -2, "turns": 3}, "spent": {"endRoll": "d6", "endsOn": 5}
	}`)
	conditions = []string{"scared", "cover", "prone", "elite", "hidden", "stunned", "poisoned", "mending", "spent", "wet"}
)

// A twist changes a value at random. To have the games use a field, add a twist that sets it.
// It need not leave the value valid, as it is undone if it does not.
type twist[V any] func(dice rng.Source, v *V)

// twisted applies each twist one time in three. A twist must replace what a field points to,
// and not edit it.
func twisted[V any](dice rng.Source, v V, twists []twist[V], isValid func(V) bool) V {
	for _, apply := range twists {
		if trial := v; dice.IntN(3) == 0 {
			if apply(dice, &trial); isValid(trial) {
				v = trial
			}
		}
	}
	return v
}

var attackTwists = []twist[monster.Attack]{
	func(dice rng.Source, a *monster.Attack) {
		a.Save, a.DC, a.Bonus, a.NoRoll = "dex", 8+dice.IntN(12), 0, false
	},
	func(dice rng.Source, a *monster.Attack) { a.Advantage = pickWith(dice, []int{-1, 1}) },
	func(_ rng.Source, a *monster.Attack) { a.Fumble, a.CritDice = true, Must(rng.ParseFormula("2d4kl1")) },
	func(_ rng.Source, a *monster.Attack) { a.Half = true },
	func(dice rng.Source, a *monster.Attack) { a.Push = pickWith(dice, []int{-2, 1, 1, 3}) },
	func(dice rng.Source, a *monster.Attack) { a.Condition = pickWith(dice, conditions) },
}

// tacticTwists are for tactics and parts alike.
var tacticTwists = []twist[monster.Tactic]{
	func(dice rng.Source, t *monster.Tactic) { t.Gain = pickWith(dice, conditions) },
	func(dice rng.Source, t *monster.Tactic) { t.Unless = pickWith(dice, []string{t.Gain, "cover"}) },
	func(dice rng.Source, t *monster.Tactic) {
		t.FriendlyFire = dice.IntN(2) == 0 && (t.Area || t.Shape != nil)
	},
	func(dice rng.Source, t *monster.Tactic) {
		t.Shape = []string{pickWith(dice, []string{"line 4", "cone 3", "burst 1", "xx"})}
	},
	func(dice rng.Source, t *monster.Tactic) {
		if moves := []monster.Tactic{{Move: 3, Flee: 5}, {Move: 2, Targets: monster.TargetGoal}}; dice.IntN(3) == 0 {
			*t = pickWith(dice, moves)
		}
	},
}

var kindTwists = []twist[monster.Kind]{
	func(dice rng.Source, k *monster.Kind) { k.HP += dice.IntN(5) },
	func(dice rng.Source, k *monster.Kind) { k.Saves = map[string]int{"dex": dice.IntN(7) - 3} },
}

var heroTwists = []twist[monster.Hero]{
	func(dice rng.Source, h *monster.Hero) { h.Saves = map[string]int{"dex": dice.IntN(7) - 3} },
	func(dice rng.Source, h *monster.Hero) { h.Conditions = with(h.Conditions, pickWith(dice, conditions)) },
	func(dice rng.Source, h *monster.Hero) { h.Absent = dice.IntN(3) == 0 },
}

var monsterTwists = []twist[monster.Monster]{
	func(dice rng.Source, m *monster.Monster) {
		m.Goal = &monster.Position{X: dice.IntN(8), Y: dice.IntN(8)}
	},
	func(dice rng.Source, m *monster.Monster) {
		m.Conditions = with(m.Conditions, pickWith(dice, conditions))
	},
}

// partCards are valid only as parts.
var partCards = []monster.Tactic{{Attack: sting}, {Attack: curse}, {IfHit: true, Attack: sting}, {IfHit: true, Attack: curse, Event: "gloat"}}

func with(conditions []string, c string) []string {
	if slices.Contains(conditions, c) {
		return conditions
	}
	return append(slices.Clip(conditions), c)
}

func isValidTactic(t monster.Tactic) bool {
	return Err(monster.NewBestiary(monster.Kind{ID: "any", HP: 1, Tactics: []monster.Tactic{t}})) == nil
}

func twistedCard(dice rng.Source, card monster.Tactic, isValid func(monster.Tactic) bool) monster.Tactic {
	if card.Attack != nil {
		attack := twisted(dice, *card.Attack, attackTwists, func(a monster.Attack) bool { return isValidTactic(monster.Tactic{Move: 1, Attack: &a}) })
		card.Attack = &attack
	}
	return twisted(dice, card, tacticTwists, isValid)
}

func withParts(dice rng.Source, t monster.Tactic) monster.Tactic {
	fits := func(part monster.Tactic) bool {
		trial := t
		trial.Then = []monster.Tactic{part}
		return isValidTactic(trial)
	}
	for range dice.IntN(4) {
		if part := pickWith(dice, pickWith(dice, [][]monster.Tactic{partCards, cards})); fits(part) {
			t.Then = append(t.Then, twistedCard(dice, part, fits))
		}
	}
	return t
}

// twistedWorld is a richWorld with twists, parts and conditions from terrain. Most have effects.
func twistedWorld(dice rng.Source) *monster.World {
	w := richWorld(dice)
	terrain := maps.Clone(legend)
	for _, symbol := range symbols {
		t := terrain[symbol]
		t.Condition = pickWith(dice, append([]string{"", "", ""}, conditions...))
		terrain[symbol] = t
	}
	w.Dungeon = Load[monster.Dungeon](Replace(JSON(w.Dungeon), JSON(w.Dungeon.Config().Terrain), JSON(terrain)))
	if dice.IntN(5) > 0 {
		w.Effects = maps.Clone(effects)
	}

	dealt := w.Bestiary.Kinds()
	for i := range dealt {
		for n, t := range dealt[i].Tactics {
			dealt[i].Tactics[n] = withParts(dice, twistedCard(dice, t, isValidTactic))
		}
	}
	for i, k := range dealt {
		dealt[i] = twisted(dice, k, kindTwists, func(k monster.Kind) bool {
			dealt[i] = k
			b, err := monster.NewBestiary(dealt...)
			trial := *w
			trial.Bestiary = b
			return err == nil && trial.Validate() == nil
		})
	}
	w.Bestiary = Must(monster.NewBestiary(dealt...))

	for _, h := range w.Heroes {
		h.Conditions = []string{clock}
		*h = twisted(dice, *h, heroTwists, func(trial monster.Hero) bool { *h = trial; return w.Validate() == nil })
	}
	for _, m := range w.Monsters {
		kind, _ := w.Bestiary.Kind(m.Kind)
		m.HP, m.Conditions = kind.HP, []string{clock}
		*m = twisted(dice, *m, monsterTwists, func(trial monster.Monster) bool { *m = trial; return w.Validate() == nil })
	}
	return w
}

// editEffects changes a world that has effects as a host might, and leaves it valid.
func editEffects(w *monster.World, dice rng.Source) {
	h, c := pickWith(dice, w.Heroes), pickWith(dice, conditions)
	switch n := dice.IntN(6); {
	case n == 0:
		if h.Absent = !h.Absent; w.Validate() != nil {
			h.Absent = true // its square is taken
		}
	case n == 1:
		h.Conditions = with(h.Conditions, c)
	case n == 2: // and leaves their counts behind
		h.Conditions = slices.DeleteFunc(slices.Clone(h.Conditions), func(c string) bool { return c != clock })
	case n == 3:
		w.Effects[c] = effects[pickWith(dice, conditions)]
	case len(w.Monsters) > 0:
		m := pickWith(dice, w.Monsters)
		m.Conditions = with(m.Conditions, c)
	}
}
