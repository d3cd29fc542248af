package villain_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// An odometer is dice that fall another way each time round.
type odometer struct {
	shown  []struct{ face, faces int }
	next   int
	chance float64
}

// Each bonus of a random skirmish is a multiple of 10 and each AC or DC ends in 1, so the faces
// of a d20 from 2 to 10 are alike, as are those from 11 to 19.
var d20Faces = []struct{ face, ways int }{{1, 1}, {2, 9}, {11, 9}, {20, 1}}

func (o *odometer) IntN(n int) int {
	if o.next == len(o.shown) {
		o.shown = append(o.shown, struct{ face, faces int }{0, n})
	}
	die := &o.shown[o.next]
	if o.next++; n != 20 {
		o.chance /= float64(n)
		return die.face
	}
	die.faces = len(d20Faces)
	o.chance *= float64(d20Faces[die.face].ways) / 20
	return d20Faces[die.face].face - 1
}

func (o *odometer) turn() (more bool) {
	o.next, o.chance = 0, 1
	for last := len(o.shown) - 1; last >= 0; last-- {
		if o.shown[last].face++; o.shown[last].face < o.shown[last].faces {
			return true
		}
		o.shown = o.shown[:last]
	}
	return false
}

// A walk is a game that holds all actions, as some falls of the dice have left it.
type walk struct {
	*villain.Game
	chance   float64
	attacked map[string]bool
}

// step plays up to the next action, and that too. It returns all that the rest depends on.
func (w *walk) step(dice rng.Source) string {
	var state strings.Builder
	Must(w.RunWith(dice, w.Straightest))
	if id, a, held := w.HeldAction(); held {
		for _, s := range Must(w.Resolve(id, a)) {
			if s.Type == villain.MonsterAttack {
				w.attacked[s.TargetID] = true
				fmt.Fprint(&state, s.TargetID, s.Result.IsHit)
			}
		}
		fmt.Fprint(&state, a.MonsterID, a.Tactic, a.Part, a.TargetID)
	}
	fmt.Fprint(&state, w.Phase(), w.Order(), w.attacked)
	for _, h := range w.World().Heroes {
		fmt.Fprint(&state, h.HP, h.Position, h.Conditions)
	}
	for _, m := range w.World().Monsters {
		fmt.Fprint(&state, m.ID, m.HP, m.Position, m.Conditions, m.Elapsed)
	}
	return state.String()
}

// oddsByWalking plays clones through every fall of every die, unless that takes too many.
func oddsByWalking(g *villain.Game, most int) (odds villain.Odds, ok bool) {
	before, first := g.World().Heroes, &walk{g.Clone(), 1, map[string]bool{}}
	if tie, asking := first.PendingDecision(); asking && first.Phase() != villain.PhaseVillain {
		choice, _ := first.Straightest(tie)
		Must(first, first.Select(tie.ID, choice))
	}
	if first.Phase() != villain.PhaseVillain {
		Must(first, first.StartVillainPhase())
	}
	for _, h := range before {
		odds.Heroes = append(odds.Heroes, villain.HeroOdds{ID: h.ID})
	}
	for open := map[string]*walk{"": first}; len(open) > 0; {
		next := map[string]*walk{}
		for _, w := range open {
			if w.Phase() != villain.PhaseVillain {
				w.addTo(&odds, before)
				continue
			}
			for dice, more := (&odometer{chance: 1}), true; more; more = dice.turn() {
				if most--; most < 0 {
					return odds, false
				}
				then := &walk{w.Clone(), 0, maps.Clone(w.attacked)}
				state := then.step(dice)
				if next[state] == nil {
					next[state] = then
				}
				next[state].chance += w.chance * dice.chance
			}
		}
		open = next
	}
	return odds, true
}

func (w *walk) addTo(odds *villain.Odds, before []*monster.Hero) {
	anyDowned := false
	for i, h := range w.World().Heroes {
		sums := &odds.Heroes[i]
		if sums.MeanDamage += w.chance * float64(before[i].HP-h.HP); w.attacked[h.ID] {
			sums.Attacked += w.chance
		}
		if h.HP == 0 {
			sums.Downed, anyDowned = sums.Downed+w.chance, anyDowned || before[i].HP > 0
		}
	}
	if anyDowned {
		odds.AnyDowned += w.chance
	}
}

// A croupier makes small random skirmishes that use every rule.
type croupier struct{ *rng.Rand }

func (c croupier) oneIn(n int) bool { return c.IntN(n) == 0 }

func anyOf[V any](c croupier, all ...V) V { return all[c.IntN(len(all))] }

func seldom[V any](c croupier, n int, all ...V) (v V) {
	if c.oneIn(n) {
		v = anyOf(c, all...)
	}
	return v
}

func diceOf(text string) rng.Formula { return Must(rng.ParseFormula(text)) }

var (
	skirmishConditions = []string{"prone", "poisoned", "slowed", "unseen", "dazed", "spent", "mending", "shielded", "hasted", "angry"}
	skirmishEffects    = map[string]monster.Effect{
		"prone": {Exposed: 1, Turns: 1}, "poisoned": {Hurt: 2, EndRoll: diceOf("d2"), EndsOn: 2}, "slowed": {Move: -2, Turns: 2},
		"unseen": {Hidden: true, EndRoll: diceOf("d2"), EndsOn: 2}, "dazed": {Stunned: true, Turns: 1}, "spent": {EndRoll: diceOf("d3"), EndsOn: 3},
		"mending": {Hurt: -2}, "shielded": {AC: 10, Soak: 1, EndRoll: diceOf("d2"), EndsOn: 2}, "hasted": {Move: 3, Damage: 1},
	}
)

func (c croupier) attack() *monster.Attack {
	a := &monster.Attack{
		Damage: c.IntN(3), Dice: seldom(c, 2, diceOf("d2"), diceOf("d3")), Half: c.oneIn(6),
		Condition: seldom(c, 3, skirmishConditions...), Push: seldom(c, 4, 1, 2, 3, -1),
	}
	switch c.IntN(6) {
	case 0:
		a.Save, a.DC = "dex", 11
	case 1:
		a.NoRoll = true
	case 2:
		a.Bonus, a.Fumble, a.CritDice = 10, true, diceOf("d2")
	}
	return a
}

func (c croupier) tactic() monster.Tactic {
	t := monster.Tactic{
		Attack: c.attack(), Move: 1 + c.IntN(4), Reach: seldom(c, 3, 2, 3), Flank: c.oneIn(4), HPAtMost: seldom(c, 5, 2, 3),
		Targets: seldom[monster.Targets](c, 3, "foes", "foes", "monsters", "party"), Unless: seldom(c, 8, "spent"), If: seldom(c, 12, "angry"),
		Gain: seldom(c, 6, skirmishConditions...),
	}
	switch c.IntN(14) {
	case 0:
		t.Move, t.Within, t.Area, t.FriendlyFire = 0, monster.Squares(2), true, c.oneIn(2)
		return t
	case 1:
		return monster.Tactic{HPAtMost: t.HPAtMost, Move: t.Move, Flee: 4}
	case 2:
		return monster.Tactic{Targets: monster.TargetGoal, Move: t.Move, Flank: t.Flank}
	case 3:
		t.Shape, t.FriendlyFire = []string{anyOf(c, "cone 2", "burst 1", "xx")}, c.oneIn(2)
	case 4:
		t.ExtraTargets = 1
	}
	t.Prefer = seldom(c, 2, []monster.Preference{"weakest"}, []monster.Preference{"strongest"}, []monster.Preference{"closest", "weakest"}, []monster.Preference{"strongest", "easiest"})
	return t
}

func (c croupier) kind(id string) monster.Kind {
	k := monster.Kind{ID: id, AC: 11, HP: 2 + c.IntN(4), Faction: seldom(c, 3, "heroes", "orcs"), Size: seldom(c, 8, 2), Movement: seldom(c, 6, monster.Fly, monster.Jump)}
	for range 1 + c.IntN(2) {
		t := c.tactic()
		for range anyOf(c, 0, 0, 1, 2) {
			t.Then = append(t.Then, anyOf(c, c.tactic(), monster.Tactic{IfHit: true, Attack: c.attack()}))
		}
		k.Tactics = append(k.Tactics, t)
	}
	return k
}

// skirmish returns a game at some moment before or in a villain phase.
func (c croupier) skirmish() *villain.Game {
	width, height := anyOf(c, 4, 5, 6, 24), 2+c.IntN(3)
	var rows strings.Builder
	for i := range width * height {
		if rows.WriteString(anyOf(c, ".", ".", ".", ".", ".", ".", ".", "^", "^", ",", "%")); i%width == width-1 {
			rows.WriteString("\n")
		}
	}
	d, _, err := monster.ParseDungeon(rows.String(), monster.DungeonConfig{
		Grid:    seldom(c, 3, monster.GridOddQ, monster.GridEvenR),
		Terrain: map[string]monster.Terrain{"^": {Damage: 1 + c.IntN(2)}, ",": {Condition: anyOf(c, skirmishConditions...)}, "%": {Obstacle: true}},
	})
	w := &monster.World{Dungeon: Must(d, err), Effects: seldom(c, 1, skirmishEffects, skirmishEffects, nil), Bestiary: Must(monster.NewBestiary(c.kind("a"), c.kind("b"), c.kind("c")))}
	square := func() monster.Position { return at(c.IntN(width), c.IntN(height)) }
	for i := range 2 + c.IntN(2) {
		h := &monster.Hero{ID: fmt.Sprint("hero", i), HP: c.IntN(7), MaxHP: 6, AC: 11, Position: square(), Absent: c.oneIn(20)}
		if h.Conditions = seldom(c, 3, []string{anyOf(c, skirmishConditions...)}); w.FigureAt(h.Position) == "" {
			w.Heroes = append(w.Heroes, h)
		}
	}
	for i := range 2 + c.IntN(2) + width/6 {
		m, goal := Must(w.Bestiary.NewMonster(anyOf(c, "a", "b", "c"), fmt.Sprint("m", i), square())), square()
		m.Goal, m.Conditions = &goal, seldom(c, 3, []string{anyOf(c, skirmishConditions...)})
		if w.Monsters = append(w.Monsters, m); w.Validate() != nil {
			w.Monsters = w.Monsters[:len(w.Monsters)-1]
		}
	}
	g := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll, ActivateSameKind: c.oneIn(4)}))
	if c.oneIn(4) {
		Must(g, g.Spawn("a", square(), seldom(c, 2, "hero0")))
	}
	if c.oneIn(3) {
		return g
	}
	Must(g, g.StartVillainPhase())
	if order := g.Order(); len(order) > 0 && c.oneIn(3) {
		slices.Reverse(order)
		Must(g, g.SetOrder(append(order, anyOf(c, order...))))
	}
	for range c.IntN(5) {
		if tie, asking := g.PendingDecision(); asking {
			Must(g, g.Select(tie.ID, anyOf(c, tie.Options...)))
		} else if id, a, held := g.HeldAction(); held {
			Must(g.Resolve(id, a))
		} else {
			Must(g.Run(c))
		}
	}
	return g
}

func TestOddsAreThoseOfEveryFallOfTheDice(t *testing.T) {
	walked, tried := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		c := croupier{rng.New(rapid.Uint64().Draw(t, "seed"))}
		g := c.skirmish()
		want, ok := oddsByWalking(g, 1500)
		if tried++; !ok {
			return
		}
		walked++
		before, got := JSON(g), Must(g.Odds())
		Equal(t, JSON(g), before)
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
			t.Fatalf("-want +got:\n%s\n%s", diff, before)
		}
	})
	if walked < tried/2 {
		t.Errorf("only %d of %d games were small enough to walk", walked, tried)
	}
}

func TestAHeroWithNoChanceOfAnAttackIsNeverAttacked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := croupier{rng.New(rapid.Uint64().Draw(t, "seed"))}
		g := c.skirmish()
		odds, err := g.Odds()
		if errors.Is(err, monster.ErrTooLarge) {
			t.Skip()
		}
		OK(t, err)
		for range 10 {
			w := &walk{g.Clone(), 1, map[string]bool{}}
			if w.Phase() != villain.PhaseVillain {
				OK(t, w.StartVillainPhase())
			}
			for w.Phase() == villain.PhaseVillain {
				w.step(c)
			}
			for _, h := range odds.Heroes {
				Equal(t, h.Attacked == 0 && w.attacked[h.ID], false)
			}
		}
	})
}
