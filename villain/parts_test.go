package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// mauls is a bite, a trip if that hits, and a claw. A log tells them by their bonuses: +1,
// +0 and +2.
var mauls = monster.Tactic{Move: 2, Attack: &monster.Attack{Name: "Bite", Bonus: 1, Damage: 1}, Then: []monster.Tactic{
	{IfHit: true, Attack: &monster.Attack{Name: "Trip", Save: "str", DC: 11, Condition: "prone"}},
	{Attack: &monster.Attack{Name: "Claw", Bonus: 2, Damage: 1}},
}}

// resolved resolves the held action after an edit, and returns the steps.
func resolved(g *villain.Game, edits ...func(*monster.Action)) string {
	id, a := held(g)
	for _, edit := range edits {
		edit(&a)
	}
	return brief(Must(g.Resolve(id, a)))
}

// betweenParts is a game in which X has bitten Quinn, and its trip is due. K is still to act.
func betweenParts(t *testing.T) *villain.Game {
	g := holding(villain.HoldAttacks, world("X.Q#K", mauls))
	OK(t, g.SetOrder([]string{"X", "K"}))
	Equal(t, run(t, g, 19), "X")
	Equal(t, resolved(g), "to (1,0); quinn+1=7")
	return g
}

func atAHeldPart(t *testing.T) *villain.Game {
	g := betweenParts(t)
	Equal(t, run(t, g, 3), "")
	return g
}

// atAPartsTie is a game in which X has howled, chosen Quinn, and asks where to stand.
func atAPartsTie(t *testing.T) *villain.Game {
	g := started(".....\nQ.X.V\n.....", monster.Tactic{Event: "howl", Then: []monster.Tactic{{Move: 1, Attack: &monster.Attack{}}}})
	Equal(t, run(t, g), "X; howl ? choose-hero-target [quinn vistra]")
	pick(t, g, "quinn")
	Equal(t, run(t, g), "? choose-move-destination [(1,0) (1,1) (1,2)]")
	return g
}

func TestATurnWithPartsHasOneActivation(t *testing.T) {
	steps := Must(started("X.Q", mauls).Run(rng.NewScript(19, 3, 19)))
	Equal(t, brief(steps), "X; to (1,0); quinn+1=7; quinn+0=7; quinn+2=6; end")
	Equal(t, steps[2].AttackName+steps[3].AttackName+steps[4].AttackName, "BiteTripClaw")

	Equal(t, run(t, started("X.Q", mauls), 2, 19), "X; to (1,0); quinn+1=8; quinn+2=7; end")
}

func TestNextGivesAWholeTurn(t *testing.T) {
	g := holding("", withEffects(world("X.Q#K", mauls), "quinn poisoned", "X poisoned"))
	OK(t, g.SetOrder([]string{"X", "K"}))
	dice := rng.NewScript(1, 2, 19, 10)
	for _, want := range []string{"quinn ends 1=7 []", "X; to (1,0); quinn+1=7; quinn+2=6; X ends 1=2 [poisoned]", "K", "end", ""} {
		Equal(t, brief(Must(g.Next(dice))), want)
	}
}

func TestEachPartHasAHoldOfItsOwn(t *testing.T) {
	g := betweenParts(t)
	Equal(t, g.Paused(), false)
	for i, want := range []string{"quinn+0=7", "quinn+2=6"} {
		Equal(t, run(t, g, []int{3, 19}[i]), "")
		id, a := held(g)
		Equal(t, fmt.Sprint(id, " ", a.Part, a.More, g.Order()), fmt.Sprint("action-", i+2, " ", i+1, i == 0, []string{"K"}))
		Equal(t, resolved(g), want)
	}
	Equal(t, run(t, g), "K; end")
}

func TestAnActionThatOnlySaysNoPartIsLeftIsNotHeld(t *testing.T) {
	g := holding(villain.HoldAll, world("X...Q", mauls))
	Equal(t, run(t, g), "X")
	Equal(t, resolved(g), "to (2,0)")
	Equal(t, brief(Must(g.Next(nil))), "end")
}

func TestATurnGoesOnFromTheResolvedAction(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*monster.Action)
		want string // the next held action
	}{
		"as it is":       {func(*monster.Action) {}, "1 quinn"},
		"parried":        {func(a *monster.Action) { a.Attacks[0].IsHit = false }, "2 quinn"},
		"taken for her":  {func(a *monster.Action) { a.Attacks[0].TargetID = "vistra" }, "1 vistra"},
		"without More":   {func(a *monster.Action) { a.More = false }, ""},
		"the zero one":   {func(a *monster.Action) { *a = monster.Action{} }, ""},
		"with no tactic": {func(a *monster.Action) { a.Tactic = -1 }, ""},
		"with no part":   {func(a *monster.Action) { a.Part = 99 }, ""},
		"or a negative":  {func(a *monster.Action) { a.Part = -1 }, ""},
		"as a later one": {func(a *monster.Action) { a.Part = 1 }, "2 quinn"},
	} {
		g := holding(villain.HoldAttacks, world("XQ.V", mauls))
		run(t, g, 19)
		resolved(g, c.edit)
		g = Reload(g)
		run(t, g)
		got := ""
		if _, a, ok := g.HeldAction(); ok {
			got = fmt.Sprint(a.Part, " ", a.Attacks[0].TargetID)
		}
		Equal(t, name+": "+got, name+": "+c.want)
	}
}

func TestTheHostMayStopATurnBetweenParts(t *testing.T) {
	for _, stop := range []func(*monster.World){
		func(w *monster.World) { w.Monster("X").Inactive = true },
		func(w *monster.World) { withEffects(w, "X webbed") },
		func(w *monster.World) { Must(w, w.Damage("X", 9)) },
		func(w *monster.World) { w.Monster("X").Kind = "kobold" },
		func(w *monster.World) { w.Bestiary = world("Q", monster.Tactic{Move: 1}).Bestiary },
		func(w *monster.World) { w.Hero("quinn").Absent = true },
	} {
		g := betweenParts(t)
		stop(g.World())
		Equal(t, run(t, Reload(g)), "K; end")
		Equal(t, run(t, g), "K; end")
	}
}

func TestACancelGoesBackToTheStartOfThePresentPart(t *testing.T) {
	g := atAPartsTie(t)
	OK(t, g.CancelMonsterDecision())
	Equal(t, run(t, g), "? choose-hero-target [quinn vistra]")
	pick(t, g, "vistra")
	run(t, g)
	place(t, g, 3, 1)
	Equal(t, run(t, g), "to (3,1); vistra+0=10; end")
}

func TestAnAnswerIsForOnePartAlone(t *testing.T) {
	strike := monster.Tactic{Within: monster.Squares(1), Attack: &monster.Attack{}}
	first := strike
	first.Then = []monster.Tactic{{Event: "howl"}, strike}
	g := started("QXV", first)
	run(t, g)
	pick(t, g, "quinn")
	Equal(t, run(t, g), "quinn+0=8; howl ? choose-adjacent-target [quinn vistra]")
}

func TestASpawnWaitsForTheRestOfTheTurn(t *testing.T) {
	g := holding(villain.HoldEvents, withEffects(world("X..#Q", monster.Tactic{Event: "summon", Then: []monster.Tactic{{Gain: "poisoned"}}})))
	Equal(t, run(t, g), "X")
	OK(t, g.Spawn("snake", at(0, 0), ""))
	Equal(t, resolved(g), "summon")
	Equal(t, run(t, Reload(g), 1), "X ends 1=2 []; snake-1 on (1,0); snake-1; end")
}

func TestAPushHasAStepAfterItsAttack(t *testing.T) {
	gale := monster.Tactic{Within: monster.Squares(1), Area: true, Attack: &monster.Attack{NoRoll: true, Damage: 1, Push: 2}, Event: "roar"}
	Equal(t, run(t, holding("", onTerrain(".^QXV%", gale))), "X; quinn+0=7; quinn along [(1,0) (0,0)] 2=5; vistra+0=9; roar; end")

	gale.Targets = monster.TargetAllies
	w := onTerrain("Q#XB^.", gale)
	w.Monsters = []*monster.Monster{w.Monster("X"), w.Monster("B")}
	steps := Must(holding("", w).Run(nil))
	Equal(t, brief(steps), "X; B+0=1; B along [(4,0)] 2=0; roar; end")
	Equal(t, steps[2].String(), "Cave Bear is forced to (4,0) and takes 2 damage")
}

func TestAParriedHitDoesNotPush(t *testing.T) {
	g := holding(villain.HoldAttacks, world("XQ.", monster.Tactic{Move: 1, Attack: &monster.Attack{Damage: 1, Push: 1}}))
	run(t, g, 20)
	Equal(t, resolved(g, func(a *monster.Action) { a.Attacks[0].IsHit, a.Attacks[0].Damage = false, 0 }), "quinn+0=8")
}

func TestTheLinesOfSavesPushesAndEndsOfTurns(t *testing.T) {
	attack := func(r monster.AttackResult) villain.Step {
		return villain.Step{Type: villain.MonsterAttack, MonsterName: "Wolf", Result: &r}
	}
	for want, s := range map[string]villain.Step{
		"Wolf attacks Ash! Save (str): 6 + 2 = 8 vs DC 11. FAILED! Ash is prone":        attack(monster.AttackResult{Save: "str", Roll: 6, AttackBonus: 2, Total: 8, TargetAC: 11, IsHit: true, Condition: "prone"}),
		"Wolf attacks Ash! Save (dex): 20 - 1 = 19 vs DC 11. SAVED! Ash takes 3 damage": attack(monster.AttackResult{Save: "dex", Roll: 20, AttackBonus: -1, Total: 19, TargetAC: 11, Damage: 3}),

		"Ash is forced to (3,0)":                    {Type: villain.FigurePushed, Path: []monster.Position{at(2, 0), at(3, 0)}},
		"Ash is forced to (2,0) and takes 2 damage": {Type: villain.FigurePushed, Path: []monster.Position{at(2, 0)}, Damage: 2},
		"Ash is forced to move":                     {Type: villain.FigurePushed},

		"Ash ends the turn":                                        {Type: villain.TurnEnded},
		"Ash ends the turn and takes 1 damage":                     {Type: villain.TurnEnded, Damage: 1},
		"Ash ends the turn and regains 3 HP":                       {Type: villain.TurnEnded, Damage: -3},
		"Ash ends the turn and is no longer prone or slowed":       {Type: villain.TurnEnded, Ended: []string{"prone", "slowed"}},
		"Ash ends the turn, takes 1 damage and is no longer dazed": {Type: villain.TurnEnded, Damage: 1, Ended: []string{"dazed"}},
	} {
		s.TargetID, s.TargetName = "ash", "Ash"
		Equal(t, s.String(), want)
		Equal(t, Reload(&s).String(), want)
	}
	Equal(t, fmt.Sprint(villain.FigurePushed, " ", villain.TurnEnded), "figure-pushed turn-ended")
}

func TestBadSavesOfPartsAndEndsAreRefused(t *testing.T) {
	g := betweenParts(t)
	between, holds, ending := JSON(g), JSON(atAHeldPart(t)), JSON(beforeAMonstersEnd(t))
	version3 := func(keys string) string {
		return Replace(JSON(beforeTheHerosEnd(t)), `"tasks":[{"do":"end-turn","id":"quinn"}]`, keys)
	}
	for _, c := range [][2]string{
		{"the keys that those replace", version3(`"heroTurnEnding":true`)},
		{"not the start of a villain phase", Replace(version3(`"heroTurnEnding":true,"actingMonster":"K"`), `"version":4`, `"version":3`)},
		{"none is acting", version3(`"monsterTurnEnding":true`)},
		{"both to end and to go on", Replace(version3(`"actingMonster":"K","monsterTurnEnding":true,"lastPart":{"tactic":0}`), `"version":4`, `"version":3`)},
		{`the task "dance" of "X" is no such task`, Replace(between, `"go-on"`, `"dance"`)},
		{"whose turn it is not", Replace(holds, `"go-on"`, `"end-turn"`)},
		{"part 0 of tactic -2", Replace(between, `"go-on"`, `"go-on","tactic":-2`)},
		{"part 0 of tactic 64", Replace(between, `"go-on"`, `"go-on","tactic":64`)},
		{"part 65 of tactic 0", Replace(between, `"go-on"`, `"go-on","part":65`)},
		{"part -1 of tactic 0", Replace(between, `"go-on"`, `"go-on","part":-1`)},
		{"is part 65", Replace(holds, `"part":1`, `"part":65`)},
		{"pushes -1000001", Replace(holds, `"isHit":true`, `"isHit":true,"push":-1000001`)},
		{"too large", Replace(between, `"hit":[`, `"hit":[`+strings.Repeat("0,", monster.MaxFigures))},
	} {
		Refused(t, g.UnmarshalJSON([]byte(c[1])), villain.ErrInvalidSave, c[0])
		Equal(t, JSON(g), between)
	}

	// The host may have edited the world before saving, so these load, and lock nothing.
	for _, stale := range []string{
		Replace(between, `"go-on"`, `"go-on","tactic":63,"part":64`),
		Replace(between, `"go-on"`, `"go-on","tactic":-1`),
		Replace(between, `"hit":["quinn"]`, `"hit":["nobody","X","quinn","quinn"]`),
		Replace(between, `"go-on","id":"X"`, `"go-on","id":"quinn"`),
		Replace(ending, `"end-turn","id":"K"`, `"end-turn","id":"quinn"`),
	} {
		Mentions(t, playOn(Load[villain.Game](stale), rng.New(1), 1), "end\n")
	}
}
