package monster_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// An odometer is dice that go through every way in which they can fall.
type odometer struct {
	faces, sides []int // faces count from 0
	shown        int
}

func (o *odometer) IntN(sides int) int {
	if o.shown == len(o.faces) {
		o.faces, o.sides = append(o.faces, 0), append(o.sides, sides)
	}
	o.shown++
	return o.faces[o.shown-1]
}

// everyFall calls roll once for each fall of the dice that it asks for, and returns the
// chance of a hit and the mean damage.
func everyFall(roll func(dice *odometer) monster.AttackResult) (hit, meanDamage float64) {
	for o := new(odometer); ; o.shown = 0 {
		r, chance := roll(o), 1.0
		for _, sides := range o.sides {
			chance /= float64(sides)
		}
		if meanDamage += chance * float64(r.Damage); r.IsHit {
			hit += chance
		}
		n := len(o.faces)
		for n > 0 && o.faces[n-1] == o.sides[n-1]-1 {
			n--
		}
		if n == 0 {
			return hit, meanDamage
		}
		o.faces, o.sides = o.faces[:n], o.sides[:n]
		o.faces[n-1]++
	}
}

func closeTo(t T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*max(1, want)) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// attackToCount returns a valid attack with few dice, which changes nothing but HP.
func attackToCount(d dealer) *monster.Attack {
	a := &monster.Attack{Damage: sometimes(d, 2, 1, 4), Dice: sometimes(d, 2, formula("d3"), formula("d4-3"), formula("2d2kl1"), formula("2"))}
	if a.Half = d.oneIn(3); !a.Half {
		a.MissDamage = sometimes(d, 2, 1, 3)
	}
	if d.oneIn(4) {
		a.Save, a.DC = oneOf(d, "dex", "con"), 1+d.IntN(25)
		return a
	}
	a.Bonus, a.Advantage, a.NoRoll, a.Fumble = d.IntN(24)-12, sometimes(d, 2, -2, -1, 1), d.oneIn(8), d.oneIn(2)
	a.CritDice = sometimes(d, 2, formula("d4"), formula("-d3"), formula("2d3kh1-2"))
	return a
}

func effectToCount(d dealer) monster.Effect {
	n := func() int { return sometimes(d, 2, -2, -1, 1, 3) }
	return monster.Effect{AC: n(), Soak: n(), Exposed: n(), Bonus: n(), Damage: n(), Advantage: n()}
}

// byTheBook rolls an attack as the rules word it, on a hero and with the effects on each side.
func byTheBook(dice rng.Source, a *monster.Attack, mine, theirs monster.Effect, h *monster.Hero) (hit bool, damage int) {
	roll, sources := 0, []int{a.Advantage, mine.Advantage, theirs.Exposed}
	better, worse := slices.Max(sources) > 0, slices.Min(sources) < 0
	switch {
	case a.NoRoll:
		hit = true
	case a.Save != "":
		hit = rng.Roll(dice, 20)+h.Saves[a.Save] < a.DC
	default:
		if roll = rng.Roll(dice, 20); better && !worse {
			roll = max(roll, rng.Roll(dice, 20))
		} else if worse && !better {
			roll = min(roll, rng.Roll(dice, 20))
		}
		hit = roll == 20 || roll+a.Bonus+mine.Bonus >= h.AC+theirs.AC && (roll > 1 || !a.Fumble)
	}
	if damage = a.MissDamage; hit || a.Half {
		if damage = a.Damage + a.Dice.Roll(dice); roll == 20 {
			damage += a.CritDice.Roll(dice)
		}
		if a.Damage != 0 || !a.Dice.IsZero() {
			damage += mine.Damage
		}
		if damage = max(damage, 0); !hit {
			damage /= 2
		}
	}
	if damage > 0 {
		damage = max(damage-theirs.Soak, 0)
	}
	return hit, damage
}

func TestRollsAndOddsMatchTheRulesOnEveryFace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		a, mine, theirs := attackToCount(d), effectToCount(d), effectToCount(d)
		w := world("XQ", monster.Tactic{Within: monster.Squares(1), Attack: a})
		h := w.Heroes[0]
		w.Effects = map[string]monster.Effect{"mine": mine, "theirs": theirs}
		w.Monsters[0].Conditions, h.Conditions, h.AC, h.Saves = []string{"mine"}, []string{"theirs"}, d.IntN(20), map[string]int{"dex": d.IntN(12) - 3}

		p := Must(monster.NewPlanner(w))
		_, mean := everyFall(func(dice *odometer) monster.AttackResult {
			r, again := Must(p.ExecuteMonsterTurn(dice, "X")).Attacks[0], &odometer{faces: slices.Clone(dice.faces)}
			if hit, damage := byTheBook(again, a, mine, theirs, h); hit != r.IsHit || damage != r.Damage || again.shown != dice.shown {
				t.Fatalf("%s with %s on %s: %+v, but the rules give %v and %d", JSON(a), JSON(mine), JSON(theirs), r, hit, damage)
			}
			return r
		})
		closeTo(t, "the threat", Must(w.Threats("quinn", []monster.Position{h.Position}))[0].Damage, mean)

		wantHit, wantMean := everyFall(func(dice *odometer) monster.AttackResult { return monster.ResolveAttack(dice, *a, h.AC) })
		hit, mean := a.Odds(h.AC)
		closeTo(t, "the chance of "+JSON(a), hit, wantHit)
		closeTo(t, "the mean of "+JSON(a), mean, wantMean)
	})
}

func TestOddsOfMoreDiceThanOneFormulaHolds(t *testing.T) {
	hit, mean := monster.Attack{Dice: formula("100d6"), CritDice: formula("100d4")}.Odds(11)
	closeTo(t, "the chance", hit, 0.5)
	closeTo(t, "the mean", mean, 0.5*350+0.05*250)
}

// A trialOfATurn plays X's turn in every way, to find the most mean damage that it can do to Quinn.
// Its attacks must change nothing but HP, and nobody but X may be near to falling.
type trialOfATurn struct {
	rolls map[string][2]float64 // the chance of a hit and the mean damage, by all that they depend on
	rest  map[string]float64
}

func meanOfPlay(w *monster.World) float64 {
	return trialOfATurn{map[string][2]float64{}, map[string]float64{}}.worst(w, nil)
}

func (tr trialOfATurn) worst(w *monster.World, last *monster.Action, answers ...monster.Choice) (mean float64) {
	a := nextPart(always(1), w, last, answers...)
	if a.Decision != nil {
		for _, option := range a.Decision.Options {
			mean = max(mean, tr.worst(w, last, append(slices.Clip(answers), option)...))
		}
		return mean
	}
	if a.Tactic < 0 {
		return 0
	}
	after := w.Clone()
	Must(after, after.Apply(a))
	if len(a.Attacks) == 0 {
		return tr.after(after, a, false)
	}
	victim := a.Attacks[0].TargetID
	key := fmt.Sprint(a.Part, victim, Must(after.EffectOn("X")))
	odds, known := tr.rolls[key]
	if !known {
		odds[0], odds[1] = everyFall(func(dice *odometer) monster.AttackResult { return nextPart(dice, w, last, answers...).Attacks[0] })
		tr.rolls[key] = odds
	}
	if victim == "quinn" {
		mean = odds[1]
	}
	return mean + odds[0]*tr.after(after, a, true) + (1-odds[0])*tr.after(after, a, false)
}

func (tr trialOfATurn) after(w *monster.World, a monster.Action, hit bool) float64 {
	if !a.More {
		return 0
	}
	key := fmt.Sprint(a.Part, a.TargetID, hit, stateOf(w, "X"))
	if _, known := tr.rest[key]; !known {
		if a.Attacks = slices.Clone(a.Attacks); len(a.Attacks) > 0 {
			a.Attacks[0].IsHit = hit
		}
		tr.rest[key] = tr.worst(w, &a)
	}
	return tr.rest[key]
}

func threatToQuinn(w *monster.World) float64 {
	return Must(w.Threats("quinn", []monster.Position{w.Hero("quinn").Position}))[0].Damage
}

func TestTheThreatOfABiteAndTwoClaws(t *testing.T) {
	card := inParts(`"move": 3, "attack": {"dice": "d4+2"}`,
		`"ifHit": true, "attack": {"save": "dex", "dc": 14, "damage": 4, "half": true}`, `"attack": {"damage": 3}`, `"attack": {"damage": 3}`)
	for setup, want := range map[string]float64{
		"":              0.55 * (4.5 + 3 + 2*3),
		"quinn =":       0.45 * (4.5 + 3 + 2*3),
		"quinn armored": 0.55 * (2.5 + 1 + 2*1),
		"quinn prone":   (1 - 0.45*0.45) * (4.5 + 3 + 2*3),
		"X elite":       0.60 * (5.5 + 3 + 2*4), // the part with ifHit gains no damage
		"X slowed":      0,
		"X stunned":     0,
		"quinn *":       0,
	} {
		w := stage("X..Q", card, setup)
		w.Heroes[0].HP, w.Heroes[0].MaxHP = 99, 99
		closeTo(t, "the threat with "+setup, threatToQuinn(w), want)
		closeTo(t, "the mean of play with "+setup, meanOfPlay(w), want)
	}
}

func TestThreatsMatchTheMeanOfPlay(t *testing.T) {
	threatened := 0
	for seed := range uint64(120) {
		d := dealer{rng.New(seed)}
		tactic := monster.Tactic{Move: 1 + d.IntN(3), Reach: 1 + d.IntN(2), Sight: d.oneIn(3), Attack: attackToCount(d)}
		for range 1 + d.IntN(3) {
			part := oneOf(d, monster.Tactic{}, monster.Tactic{IfHit: true}, monster.Tactic{Move: 2}, monster.Tactic{Within: monster.Squares(3)},
				monster.Tactic{If: "cover"}, monster.Tactic{HPAtMost: 1}, monster.Tactic{Move: 1, Keep: 3}, monster.Tactic{Prefer: []monster.Preference{monster.PreferFarthest}})
			part.Attack = attackToCount(d)
			tactic.Then = append(tactic.Then, part)
		}
		marks := []byte("XQV.............^^==__~#")
		for i := range marks {
			j := d.IntN(i + 1)
			marks[i], marks[j] = marks[j], marks[i]
		}
		setup := oneOf(d, "quinn =", "quinn armored", "quinn prone") + oneOf(d, "", ", X hasted", ", X weak", ", vistra hidden", ", map odd-q")
		w := stage(fmt.Sprintf("%s/%s/%s/%s", marks[:6], marks[6:12], marks[12:18], marks[18:]), JSON(tactic), setup)
		for _, h := range w.Heroes {
			h.HP, h.MaxHP = 999, 999
		}
		mean := meanOfPlay(w)
		closeTo(t, JSON(w), threatToQuinn(w), mean)
		if mean > 0 {
			threatened++
		}
	}
	Equal(t, threatened > 40, true)
}

func TestThreatsCountEffectsSquareBySquare(t *testing.T) {
	for name, c := range map[string]struct{ text, tactics, setup, want string }{
		"cover and hiding":     {"X.=*Q", `{"move": 4, "attack": {"damage": 20}}`, "", "[11 9 0 11]"},
		"the moves add up":     {"X...Q", inParts(`"move": 1`, `"move": 1, HIT`), "", "[1 1 1 0]"},
		"haste adds to each":   {"X......Q.", inParts(`"move": 1`, `"move": 1, HIT`), "X hasted", "[1 1 1 1 1 1 1 0]"},
		"hazards hurt it":      {"X.^.Q", inParts(`"move": 3, HIT`, `"hpAtMost": 1, HIT`), "", "[1 1 2 2]"},
		"and may kill it":      {"X.^^.Q", inParts(`"move": 4, HIT`, `HIT`), "", "[2 2 2 0 0]"},
		"nobody falls":         {"XQ", inParts(`"move": 1, HIT`, `HIT`, `"ifHit": true, HIT`), "quinn 1", "[3]"},
		"a push saves it":      {"XQ.", inParts(`"within": "1 square", "attack": {"noRoll": true, "push": 1}`, `HIT`), "", "[0 0]"},
		"so does a stun":       {"XQ", inParts(`"move": 1, "gain": "stunned", "attack": {"noRoll": true, "condition": "armored"}`, `HIT`), "", "[0]"},
		"an area, and hiding":  {"X**.Q/V####", `{"within": "1 square", "area": true, "attack": {"noRoll": true, "damage": 1}}`, "", "[1 0 0 0]"},
		"the best of the ties": {"X#Q/._./...", `{"move": 2, "attack": {"noRoll": true, "damage": 1}}`, "", "[2]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := stage(c.text, c.tactics, c.setup)
			firstRow := keep(w.Dungeon.Floor(), func(p monster.Position) bool { return p.Y == 0 && p.X > 0 })
			Equal(t, fmt.Sprintf("%.3g", each(Must(w.Threats("quinn", firstRow)), func(th monster.Threat) float64 { return th.Damage })), c.want)
		})
	}
}
