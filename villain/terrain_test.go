package villain_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// onTerrain is world with spikes "^" that deal 2, rocks "%" and doors "+".
func onTerrain(text string, tactics ...monster.Tactic) *monster.World {
	return worldWith(monster.DungeonConfig{Terrain: map[string]monster.Terrain{
		"^": {Damage: 2}, "%": {Obstacle: true}, "+": {Wall: true},
	}}, text, tactics...)
}

// withKind edits the kind of X.
func withKind(w *monster.World, edit func(*monster.Kind)) *monster.World {
	kinds := w.Bestiary.Kinds()
	edit(&kinds[len(kinds)-1])
	w.Bestiary = Must(monster.NewBestiary(kinds...))
	return w
}

func moving(m monster.Movement, w *monster.World) *monster.World {
	return withKind(w, func(k *monster.Kind) { k.Movement = m })
}

var charge = monster.Tactic{Move: 4, Attack: &monster.Attack{Name: "Horn", Bonus: 1, Damage: 1}, Event: "roar"}

func TestHazardsAreToldAfterTheMove(t *testing.T) {
	for _, c := range []struct {
		text     string
		movement monster.Movement
		hp       int
		want     string
	}{
		{"X^.Q", monster.Walk, 3, "X; to (2,0); hurt 2=1; quinn+1=8; roar; end"},
		{"X^.Q", monster.Walk, 2, "X; end"},
		{"X^^Q", monster.Walk, 3, "X; end"},
		{"X^^Q", monster.Jump, 3, "X; to (2,0); hurt 2=1; quinn+1=8; roar; end"},
		{"X^^Q", monster.Fly, 3, "X; to (2,0); quinn+1=8; roar; end"},
	} {
		g := holding("", moving(c.movement, onTerrain(c.text, charge)))
		g.World().Monster("X").HP = c.hp
		Equal(t, run(t, g), c.want)
	}
}

func TestATrapSprungDuringAHoldKillsBeforeTheAttack(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, onTerrain("B...Q"))
	h.react = func(a *monster.Action) { h.World().Dungeon = Must(h.World().Dungeon.WithTerrain("^", a.Path[0])) }
	h.plays(`Cave Bear moves toward Quinn
		Cave Bear takes 2 damage on the way`, 20)
	h.shows("quinn(4,0) 8")
}

func TestADoorOpenedInMidPhase(t *testing.T) {
	g := holding("", onTerrain("K+Q+L"))
	Equal(t, brief(Must(g.Next(misses))), "K")
	g.World().Dungeon = Must(g.World().Dungeon.WithTerrain(".", at(1, 0), at(3, 0)))
	Equal(t, run(t, g), "L; to (3,0); quinn+5=8; end")
}

func TestOnlyAFlyerSpawnsOnAnObstacle(t *testing.T) {
	for movement, want := range map[monster.Movement]string{
		monster.Walk: "own-1 on (3,0); no own", monster.Jump: "own-1 on (3,0); no own", monster.Fly: "own-1 on (1,0); own-2 on (2,0)",
	} {
		g := Must(villain.NewGame(moving(movement, onTerrain("Q%%.", charge)), villain.Config{}))
		OK(t, g.Spawn("own", at(1, 0), ""))
		OK(t, g.Spawn("own", at(1, 0), ""))
		Equal(t, run(t, g), want)
	}
}

func TestTheNewStepsInFull(t *testing.T) {
	steps := Must(holding("", onTerrain("X^Q", monster.Tactic{If: "asleep"}, charge)).Run(misses))
	const by, at = `"monsterId":"X","monsterName":"own",`, `"targetId":"quinn","targetName":"Quinn",`
	Equal(t, JSON(steps[2]), `{"type":"monster-hurt",`+by+`"targetHp":1,"damage":2}`)
	Equal(t, steps[3].AttackName, "Horn")
	Equal(t, JSON(steps[4]), `{"type":"monster-event",`+by+at+`"targetHp":0,"event":"roar"}`)
}

func TestAttackNamesFollowANewBestiary(t *testing.T) {
	g := started("XQ", charge)
	Must(g.Run(misses))
	g.World().Bestiary = world("Q", monster.Tactic{Move: 1, Attack: &monster.Attack{Name: "Hoof"}}).Bestiary
	OK(t, g.StartVillainPhase())
	Equal(t, Must(g.Run(misses))[1].AttackName, "Hoof")
}

func TestAMoveToKeepAwayIsToldAsOne(t *testing.T) {
	archer := monster.Tactic{Move: 2, Keep: 2}
	for text, want := range map[string]string{".XQ": "own moves away from Quinn", "X...Q": "own moves toward Quinn"} {
		Equal(t, Must(started(text, archer).Run(nil))[1].String(), want)
	}
	// The way round the spikes leads farther off at first, but is no retreat.
	g := holding("", onTerrain(".X^Q\n.##.\n.##.\n....", monster.Tactic{Move: 2, Keep: 1}))
	step := Must(g.Run(nil))[1]
	Equal(t, fmt.Sprint(step, " ", step.Destination), "own moves toward Quinn (0,2)")

	// Nor is a step to the side, or a move with no target.
	for _, a := range []monster.Action{
		{MonsterID: "X", TargetID: "quinn", Path: []monster.Position{at(2, 1)}},
		{MonsterID: "X", Path: []monster.Position{at(3, 0)}},
	} {
		g := holding(villain.HoldAll, world("Q.X.\n....", archer))
		run(t, g)
		Equal(t, Must(g.Resolve("action-1", a))[0].Away, false)
	}
}

func TestAGameSavesAndCancelsBetweenAnyTwoAnswers(t *testing.T) {
	// The target, the square and two of three further targets all tie.
	w := world("VHQL\n....\n....\n....\n.X..", monster.Tactic{Targets: monster.TargetFoes, Move: 2, Reach: 3, ExtraTargets: 2, Attack: &monster.Attack{}})
	w.Monster("L").Inactive = true
	w = withKind(w, func(k *monster.Kind) { k.Faction = "wild" })

	finish := func(g *villain.Game) string { return brief(Must(g.RunWith(rng.New(1), villain.FirstOption))) }
	g, asked := holding("", w), ""
	want := finish(g.Clone())
	for Must(g.Run(rng.New(1))); g.Paused(); Must(g.Run(rng.New(1))) {
		d := pending(g)
		asked += fmt.Sprintln(d.Type, d.Options)
		Equal(t, "X; "+finish(Reload(g)), want)

		cancelled := Reload(g)
		OK(t, cancelled.CancelMonsterDecision())
		Equal(t, run(t, cancelled), "? choose-monster-target [haskan quinn vistra L]")

		OK(t, g.Select(d.ID, d.Options[0]))
		Equal(t, "X; "+finish(Reload(g)), want)
	}
	Equal(t, asked, `choose-monster-target [haskan quinn vistra L]
choose-move-destination [(0,3) (1,3) (2,3)]
choose-extra-target [quinn vistra L]
choose-extra-target [vistra L]
`)
}
