package monster_test

import (
	"math"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

var heroSword = monster.Tactic{Within: monster.Squares(1), Attack: strike(5)}

// refusedUntouched checks that each call is refused, and has rolled and changed nothing.
func refusedUntouched(t *testing.T, w *monster.World, calls func(rng.Source) []error, sentinel error, details ...string) {
	t.Helper()
	before, dice := JSON(w), rng.NewScript(20, 20)
	for _, err := range calls(dice) {
		Refused(t, err, sentinel, details...)
	}
	Equal(t, JSON(w), before)
	Equal(t, dice.Remaining(), 2)
}

// callsOnATarget returns the errors of the calls that take two figures. A good target comes first.
func callsOnATarget(w *monster.World, dice rng.Source, id, targetID string) []error {
	return []error{
		Err(w.RollAttack(dice, id, *heroSword.Attack, "K", targetID)),
		Err(w.AttackOdds(id, *heroSword.Attack, targetID)),
		Err(w.PreviewPush(id, targetID, 1)),
	}
}

func callsWithATactic(w *monster.World, id string, t monster.Tactic) []error {
	return []error{Err(w.Aims(id, t)), Err(monster.PlanTactic(w, id, t))}
}

func TestAHerosCallNamesAnUnknownFigure(t *testing.T) {
	w := world("QK")
	for _, id := range []string{"Quinn", ""} {
		refusedUntouched(t, w, func(dice rng.Source) []error {
			errs := append(callsOnATarget(w, dice, id, "K"), callsOnATarget(w, dice, "quinn", id)...)
			return append(append(errs, callsWithATactic(w, id, heroSword)...), w.Apply(monster.Action{MonsterID: id}))
		}, monster.ErrUnknownFigure, `"`+id+`"`)
		Equal(t, len(w.Body(id)), 0)
	}
}

func TestADownedOrAbsentHeroTakesNoPart(t *testing.T) {
	for cause, edit := range map[string]func(*monster.Hero){
		"quinn is down": func(h *monster.Hero) { h.HP = 0 }, "quinn is absent": func(h *monster.Hero) { h.Absent = true },
	} {
		w := world(".QKV")
		edit(w.Hero("quinn"))
		refusedUntouched(t, w, func(dice rng.Source) []error {
			errs := append(callsOnATarget(w, dice, "quinn", "K"), callsOnATarget(w, dice, "vistra", "quinn")...)
			return append(errs, w.Apply(monster.Action{MonsterID: "quinn", Path: []position{at(0, 0)}}))
		}, monster.ErrStaleAction, cause)
		Equal(t, len(Must(w.Aims("quinn", heroSword))), 0)
		Equal(t, Must(monster.PlanTactic(w, "quinn", heroSword)).Type, monster.ActionNone)
	}
}

func TestAHerosBadTacticIsRefusedByName(t *testing.T) {
	w, hit := world("QK"), strike(5)
	for _, c := range []struct {
		tactic   monster.Tactic
		sentinel error
		cause    string
	}{
		{monster.Tactic{Attack: hit}, monster.ErrInvalidKind, `needs a "within"`},
		{monster.Tactic{Shape: []string{"burst 2"}, Attack: hit}, monster.ErrInvalidKind, `needs a "within"`},
		{monster.Tactic{Shape: []string{"cone 0"}, Attack: hit}, monster.ErrInvalidKind, `"cone 0"`},
		{monster.Tactic{Shape: []string{"ring 2"}, Attack: hit}, monster.ErrInvalidKind, `'r' in row 1`},
		{monster.Tactic{Shape: []string{"line 1001"}, Attack: hit}, monster.ErrTooLarge, "length 1001"},
		{monster.Tactic{Move: -1}, monster.ErrInvalidKind, "move -1"},
		{monster.Tactic{Move: 1, Targets: "everyone"}, monster.ErrInvalidKind, `"everyone"`},
		{monster.Tactic{IfHit: true, Attack: hit}, monster.ErrInvalidKind, `"ifHit"`},
		{monster.Tactic{Move: 1, Attack: &monster.Attack{Save: "dex"}}, monster.ErrInvalidKind, `"dc"`},
	} {
		for _, hp := range []int{8, 0} { // even for one who could not use it
			w.Hero("quinn").HP = hp
			refusedUntouched(t, w, func(rng.Source) []error { return callsWithATactic(w, "quinn", c.tactic) }, c.sentinel, "the tactic", c.cause)
		}
	}
}

func TestAHerosBadAttackIsRefusedByName(t *testing.T) {
	w := world("QK")
	for _, c := range []struct {
		attack   monster.Attack
		sentinel error
		cause    string
	}{
		{monster.Attack{DC: 12}, monster.ErrInvalidKind, `"save"`},
		{monster.Attack{Save: "dex", DC: 12, Bonus: 1}, monster.ErrInvalidKind, `"bonus"`},
		{monster.Attack{Half: true, MissDamage: 1}, monster.ErrInvalidKind, `"half"`},
		{monster.Attack{Damage: -1}, monster.ErrInvalidKind, "damage -1"},
		{monster.Attack{Condition: "\xff"}, monster.ErrInvalidKind, "UTF-8"},
		{monster.Attack{Push: math.MinInt}, monster.ErrTooLarge, "push"},
	} {
		refusedUntouched(t, w, func(dice rng.Source) []error {
			return []error{Err(w.RollAttack(dice, "quinn", c.attack, "K")), Err(w.AttackOdds("quinn", c.attack, "K"))}
		}, c.sentinel, "the attack", c.cause)
	}
	Refused(t, Err(w.PreviewPush("quinn", "K", math.MinInt)), monster.ErrTooLarge, "a push")
}

func TestAHerosBadPathIsRefusedByName(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: meleeLegend}, "%QK./#V##", monster.Kind{})
	for cause, path := range map[string][]position{
		"K is in the way": {at(2, 0), at(3, 0)}, "vistra is in the way": {at(1, 1)}, "an obstacle": {at(0, 0)}, "cannot step": {at(3, 0)},
	} {
		refusedUntouched(t, w, func(rng.Source) []error {
			return []error{w.Apply(monster.Action{MonsterID: "quinn", Path: path})}
		}, monster.ErrStaleAction, cause)
	}
}

func TestAHerosCallsInAnInvalidWorld(t *testing.T) {
	crowded := world("QK")
	crowded.Monsters[0].Position = at(0, 0)
	unknown := []*monster.Monster{nil, {ID: "K", Kind: "nothing", HP: 1}}
	for _, w := range []*monster.World{nil, {}, crowded, {Heroes: []*monster.Hero{nil}, Monsters: unknown}} {
		for _, err := range append(callsOnATarget(w, nil, "quinn", "K"), callsWithATactic(w, "quinn", heroSword)...) {
			Refused(t, err, monster.ErrInvalidWorld)
		}
		// These two give no error, so they answer as far as they can.
		if w == nil || len(w.Monsters) == 0 {
			Equal(t, len(w.Body("K")), 0)
		} else {
			Equal(t, JSON(w.Body("K")), JSON([]position{at(0, 0)}))
		}
		for _, p := range []position{at(1, 0), at(math.MinInt, 0), at(math.MaxInt, math.MinInt), at(math.MinInt, math.MinInt)} {
			Equal(t, w.FigureAt(p), "")
		}
	}
}

func TestFigureAtFindsNobodyFarBeyondTheMap(t *testing.T) {
	ends := []int{math.MinInt, math.MinInt + 1, math.MinInt / 2, 0, 1, math.MaxInt/2 + 1, math.MaxInt}
	for _, cfg := range layouts {
		for size := range 4 {
			w := worldWith(cfg, "X", monster.Kind{Size: size})
			for _, x := range ends {
				for _, y := range ends {
					if id := w.FigureAt(at(x, y)); id != "" && (x>>1 != 0 || y>>1 != 0) {
						t.Fatalf("on %s, %s of size %d is on %v", JSON(cfg), id, size, at(x, y))
					}
				}
			}
		}
	}
}

func TestPlanTacticRefusesABadAnswer(t *testing.T) {
	w := world("KQLV")
	Refused(t, Err(monster.PlanTactic(w, "quinn", heroSword, target("vistra"))), monster.ErrInvalidChoice, "vistra")
	Refused(t, Err(monster.PlanTactic(w, "quinn", heroSword, target("K"), target("L"))), monster.ErrInvalidChoice, "L")
}

func TestWhatAimsAndPlanTacticLookAt(t *testing.T) {
	w := world("QK")
	counts := func(t monster.Tactic) [2]int {
		return [2]int{len(Must(w.Aims("quinn", t))), len(Must(monster.PlanTactic(w, "quinn", t)).Attacks)}
	}
	raging, parts := heroSword, heroSword
	raging.If, parts.Then = "raging", []monster.Tactic{{Move: 1}}
	Equal(t, counts(raging), [2]int{0, 0})
	w.Hero("quinn").Conditions = []string{"raging"}
	Equal(t, counts(raging), [2]int{1, 1})
	Equal(t, counts(parts), [2]int{1, 1})
	Equal(t, Must(monster.PlanTactic(w, "quinn", parts)).More, false)
	Equal(t, counts(monster.Tactic{Move: 2, Flee: 2}), [2]int{})
	Equal(t, counts(monster.Tactic{Move: 2, Targets: monster.TargetGoal}), [2]int{})
}

func TestAimsWithTooManySquaresAreRefused(t *testing.T) {
	w := world("QK")
	w.Dungeon = Must(monster.NewDungeon(box(at(0, 0), 23), monster.DungeonConfig{})) // 2,209 aims, each over all the floor
	storm := monster.Tactic{Within: monster.Squares(99), Shape: []string{"burst 99"}, Attack: strike(0)}
	Refused(t, Err(w.Aims("quinn", storm)), monster.ErrTooLarge, "the aims of quinn")
}
