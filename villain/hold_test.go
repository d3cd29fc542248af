package villain_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// holding is a game with a hold, at the start of its first villain phase.
func holding(hold villain.Hold, w *monster.World) *villain.Game {
	g := Must(villain.NewGame(w, villain.Config{Hold: hold}))
	return Must(g, g.StartVillainPhase())
}

func held(g *villain.Game) (string, monster.Action) {
	id, a, _ := g.HeldAction()
	return id, a
}

// atAHold is a game in which K's charge at Quinn has hit and is held. L is still to act.
func atAHold(t *testing.T) *villain.Game {
	g := holding(villain.HoldAttacks, world("K..Q..L#."))
	Equal(t, run(t, g, 15), "K")
	return g
}

func TestWhatEachHoldHolds(t *testing.T) {
	// K attacks, L only moves, N can do nothing and X has an event.
	w := world("KQ.......L#N#X", monster.Tactic{Event: "howl"})
	for hold, want := range map[villain.Hold]string{"": "", villain.HoldEvents: "X", villain.HoldAttacks: "KX", villain.HoldAll: "KLNX"} {
		g, got, all := holding(hold, w), "", []villain.Step(nil)
		for g.Phase() == villain.PhaseVillain {
			all = append(all, Must(g.Run(misses))...)
			if id, a, ok := g.HeldAction(); ok {
				got += a.MonsterID
				all = append(all, Must(g.Resolve(id, a))...)
			}
		}
		Equal(t, got, want)
		Equal(t, brief(all), "K; quinn+5=8; L; to (5,0); N; X; howl; end")
	}
}

func TestAHoldIsAPauseWithNoDecision(t *testing.T) {
	g := atAHold(t)
	saved, noDice := JSON(g), rng.Func(func() float64 { panic("rolled again") })
	id, a := held(g)
	Equal(t, fmt.Sprint(id, " ", a.Path, a.Attacks[0].Roll, g.Paused()), "action-1 [(1,0) (2,0)] 15 true")
	Equal(t, g.World().Monster("K").Position, at(0, 0))
	_, asking := g.PendingDecision()
	Equal(t, asking, false)

	Equal(t, brief(Must(g.Run(noDice)))+brief(Must(g.Next(noDice)))+brief(Must(g.RunWith(noDice, villain.FirstOption))), "")
	Refused(t, g.Select(id, monster.Choice{TargetID: "quinn"}), villain.ErrStaleDecision)
	Refused(t, g.CancelMonsterDecision(), villain.ErrStaleDecision)
	Refused(t, g.StartVillainPhase(), villain.ErrPaused, "action-1")
	a.Path[0], a.Attacks[0].Damage = at(9, 9), 5 // in a copy
	Equal(t, JSON(g), saved)
}

func TestAnActionIsResolvedOnce(t *testing.T) {
	g := atAHold(t)
	id, a := held(g)
	Refused(t, Err(g.Resolve("action-2", a)), villain.ErrStaleDecision, `the held action is "action-1"`)
	steps := Must(g.Resolve(id, a))
	a.Path[0], a.Attacks[0].Roll = at(9, 9), 1 // the steps have their own
	Equal(t, fmt.Sprint(brief(steps), steps[0].Path, steps[1].Result.Roll, g.Paused()), "to (2,0); quinn+5=7[(1,0) (2,0)] 15 false")
	Refused(t, Err(g.Resolve(id, a)), villain.ErrStaleDecision, "no action is held")
	Equal(t, run(t, g), "L")
	Refused(t, Err(g.Resolve(id, monster.Action{})), villain.ErrStaleDecision, `the held action is "action-2"`)
	Equal(t, g.World().Hero("quinn").HP, 7)
}

func TestAnActionThatDoesNotFitIsRefused(t *testing.T) {
	for detail, spoil := range map[string]func(*monster.World, *monster.Action){
		`it is for "L"`:          func(_ *monster.World, a *monster.Action) { a.MonsterID, a.Path = "L", nil },
		`for "L", but`:           func(_ *monster.World, a *monster.Action) { *a = monster.Action{MonsterID: "L"} },
		`it is for "", but`:      func(_ *monster.World, a *monster.Action) { *a = monster.Action{Path: a.Path} },
		`"", but the turn`:       func(_ *monster.World, a *monster.Action) { *a = monster.Action{Attacks: a.Attacks} },
		`for "", but the`:        func(_ *monster.World, a *monster.Action) { *a = monster.Action{Event: "howl"} },
		"cannot step":            func(_ *monster.World, a *monster.Action) { a.Path = a.Path[1:] },
		"cannot step from (1,0)": func(_ *monster.World, a *monster.Action) { a.Path[1] = at(math.MaxInt, math.MinInt) },
		`no target "tarak"`:      func(_ *monster.World, a *monster.Action) { a.Attacks[0].TargetID = "tarak" },
		"is more than":           func(_ *monster.World, a *monster.Action) { a.Attacks[0].Damage = math.MaxInt },
		"still needs a choice":   func(_ *monster.World, a *monster.Action) { a.Type = monster.ActionNeedsChoice },
		"quinn is in the way":    func(w *monster.World, _ *monster.Action) { w.Hero("quinn").Position.X-- },
		"quinn is down":          func(w *monster.World, _ *monster.Action) { w.Hero("quinn").HP = 0 },
		"K has left":             func(w *monster.World, _ *monster.Action) { w.Monsters = w.Monsters[1:] },
	} {
		g := atAHold(t)
		id, a := held(g)
		spoil(g.World(), &a)
		g.World().Monster("L").ID = "kobold-7" // which a refused call must not note
		saved := JSON(g)
		Refused(t, Err(g.Resolve(id, a)), monster.ErrStaleAction, detail)
		Equal(t, JSON(g), saved)
		Equal(t, len(Must(g.Clone().Resolve(id, monster.Action{}))), 0)
		Equal(t, len(Must(g.Resolve(id, *Load[monster.Action](`{"path": [], "attacks": []}`)))), 0)
		Equal(t, g.Paused(), false)
	}
}

func TestAHoldWaitsForAnInvalidWorldToBeMended(t *testing.T) {
	g := atAHold(t)
	id, a := held(g)
	g.World().Monster("L").HP = 0
	Refused(t, Err(g.Resolve(id, monster.Action{})), monster.ErrInvalidWorld)
	Refused(t, g.SetOrder(nil), monster.ErrInvalidWorld)
	g.World().Monster("L").HP = 1
	Equal(t, brief(Must(g.Resolve(id, a))), "to (2,0); quinn+5=7")
}

func TestRunDropsTheHoldOfAMonsterThatCannotAct(t *testing.T) {
	for _, stop := range []func(*monster.World){
		func(w *monster.World) { w.Monster("K").Inactive = true },
		func(w *monster.World) { OK(t, w.Damage("K", 1)) },
	} {
		g := atAHold(t)
		stop(g.World())
		g = Reload(g)
		Equal(t, run(t, g), "L")
		id, a := held(g)
		Equal(t, fmt.Sprint(id, " ", a.MonsterID, " ", g.World().Hero("quinn").HP), "action-2 L 8")
	}
}

func TestASpawnWaitsForTheHoldToEnd(t *testing.T) {
	g := atAHold(t)
	OK(t, g.Spawn("snake", at(8, 0), ""))
	Equal(t, run(t, g), "")
	Must(g.Resolve(held(g)))
	Equal(t, run(t, g), "snake-1 on (8,0); L")
	Equal(t, fmt.Sprint(g.Order()), "[snake-1]")
}

func TestResolveAndSetOrderSeeNewIDs(t *testing.T) {
	for _, call := range []func(*villain.Game) error{
		func(g *villain.Game) error { return Err(g.Resolve("action-1", monster.Action{})) },
		func(g *villain.Game) error {
			return Err(g.Resolve("action-1", monster.Action{MonsterID: "K", Attacks: []monster.AttackResult{{TargetID: "kobold-7", Damage: 1}}}))
		},
		func(g *villain.Game) error { return g.SetOrder(nil) },
	} {
		g := atAHold(t)
		g.World().Monster("L").ID = "kobold-7"
		OK(t, call(g))
		g.World().Monsters = nil
		OK(t, g.Spawn("kobold", at(8, 0), ""))
		Equal(t, run(t, g), "kobold-8 on (8,0); kobold-8; end")
	}
}

func TestTheStepsOfAnActionOfTheHostsOwn(t *testing.T) {
	g := holding(villain.HoldAll, onTerrain("X^.QK", monster.Tactic{}))
	OK(t, g.SetOrder([]string{"X"}))
	Equal(t, run(t, g), "X")
	hit := func(id string, damage int) monster.AttackResult {
		return monster.AttackResult{TargetID: id, Damage: damage, IsHit: true}
	}
	steps := Must(g.Resolve("action-1", monster.Action{
		MonsterID: "X", Tactic: 1, Path: []monster.Position{at(1, 0)},
		Attacks: []monster.AttackResult{hit("quinn", 3), hit("quinn", -2), hit("quinn", 4), hit("K", 5), hit("K", 1), hit("X", 0)},
	}))
	Equal(t, brief(steps), "to (1,0); hurt 2=1; quinn+0=5; quinn+0=5; quinn+0=1; K+0=0; K+0=0; X+0=1")
	Equal(t, fmt.Sprint(g.World().Hero("quinn").HP, len(g.World().Monsters), g.World().Monster("X").HP), "1 1 1")
}

func TestAHoldIsChecked(t *testing.T) {
	Refused(t, Err(villain.NewGame(world("Q"), villain.Config{Hold: "Attacks"})), villain.ErrInvalidConfig, `"Attacks" is not "events", "attacks" or "all"`)
	for text, want := range map[string]villain.Hold{"": "", " Events": villain.HoldEvents, "ATTACKS": villain.HoldAttacks, "all": villain.HoldAll} {
		Equal(t, Load[villain.Config](`{"hold": "`+text+`"}`).Hold, want)
	}
	Refused(t, (*villain.Hold)(nil).UnmarshalText([]byte("all")), villain.ErrInvalidConfig)
	hold := villain.HoldAll
	err := hold.UnmarshalText([]byte(strings.Repeat("moves", 1000)))
	Refused(t, err, villain.ErrInvalidConfig, "moves")
	Equal(t, hold == villain.HoldAll && len(err.Error()) < 300, true)
}

func TestAnUnbuiltGameHoldsNothing(t *testing.T) {
	for _, g := range []*villain.Game{nil, {}} {
		_, _, ok := g.HeldAction()
		Equal(t, ok || g.Paused() || g.Order() != nil, false)
		Refused(t, Err(g.Resolve("action-1", monster.Action{})), monster.ErrInvalidWorld)
		Refused(t, g.SetOrder(nil), monster.ErrInvalidWorld)
		c, _ := g.Straightest(monster.Decision{Type: monster.ChooseMoveDestination, Options: []monster.Choice{{Position: at(1, 2)}}})
		Equal(t, c.Position, at(1, 2))
	}
}

func TestAHoldReplacesAQuestionThatHasGone(t *testing.T) {
	g := holding(villain.HoldAttacks, world("QKV"))
	Equal(t, run(t, g), "K ? choose-adjacent-target [quinn vistra]")
	g.World().Hero("quinn").HP = 0
	Equal(t, run(t, g), "")
	Equal(t, brief(Must(Reload(g).Resolve(held(g)))), "vistra+5=10")
}

func TestEverySortOfHeldActionIsSaved(t *testing.T) {
	smite := monster.Tactic{Within: monster.Squares(1), Area: true, Attack: &monster.Attack{NoRoll: true, Damage: monster.MaxStat}}
	tactics := append(slices.Repeat([]monster.Tactic{{If: "asleep"}}, monster.MaxTactics-1), smite)
	for text, want := range map[string]string{"X#Q": "none -1", "XQ": "area-attack 63", "K.....Q": "move 0", "KQ": "attack 0", "K.Q": "move-and-attack 0"} {
		g := holding(villain.HoldAll, world(text, tactics...))
		run(t, g)
		_, a := held(Reload(g))
		Equal(t, fmt.Sprint(a.Type, " ", a.Tactic), want)
		Equal(t, JSON(Reload(g)), JSON(g))
	}
}
