package board_test

import (
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// harsh has every optional rule.
var harsh = board.Config{LineOfFire: true, Advance: true, PersistentDamage: true, Rules: combat.Rules{Vulnerable: true}}

// without returns a ship with one component destroyed.
func without(s combat.Ship, component string) combat.Ship {
	Must(s.TakeDamage(component, 99))
	return s
}

// meets flies a 6 to the east along the first of two rows, and tells of the fight.
func meets(cfg board.Config, enemies ...board.Enemy) string {
	g := Must(board.NewGame(Must(board.New(layout([]string{"S.....T", "......."}, enemies...))), cfg))
	move := fly(g, 6, combat.East)
	if state, inCombat := g.CombatState(); inCombat {
		return state.EnemyID + " on " + move.Path[state.TriggerVertexIndex].String() + " " + JSON(state.Advantage)
	}
	return "nobody"
}

func TestLineOfFire(t *testing.T) {
	on := board.Config{LineOfFire: true}
	// Each zone first meets the flight on 3,0.
	around := func(facing combat.Direction) board.Enemy {
		return board.Enemy{ID: "around", Vertex: v(3, 1), Facing: facing, Radius: 1}
	}
	ahead := board.Enemy{ID: "ahead", Vertex: v(2, 1), Facing: combat.NorthEast, Range: 1}
	both, disarmed := around(combat.NorthWest), ahead
	both.ID, both.Range, disarmed.Ship = "both", 1, without(combat.NewEnemyShip(), combat.Weapons)
	bothDisarmed, second := both, picket("second", 4, combat.West, 0)
	bothDisarmed.Ship, second.Radius = disarmed.Ship, 1
	const (
		playerFirst = ` on 3,0 {"approach":"side","firstAttacker":"player","bonusAttacks":0}`
		enemyFirst  = ` on 3,0 {"approach":"side","firstAttacker":"enemy","bonusAttacks":0}`
	)

	Equal(t, meets(board.Config{}, around(combat.SouthEast), ahead), "around"+playerFirst)
	Equal(t, meets(on, around(combat.SouthEast), ahead), "ahead"+enemyFirst)
	Equal(t, meets(on, ahead, both), "ahead"+enemyFirst)
	Equal(t, meets(on, both, ahead), "both"+enemyFirst)
	Equal(t, meets(on, around(combat.SouthEast), second), "around"+playerFirst)
	Equal(t, meets(on, around(combat.West)), `around on 3,0 {"approach":"front","firstAttacker":"player","bonusAttacks":0}`)
	Equal(t, meets(on, around(combat.East)), `around on 3,0 {"approach":"rear","firstAttacker":"player","bonusAttacks":0,"rollBonus":1}`)

	Equal(t, meets(board.Config{}, disarmed), "ahead"+playerFirst)
	Equal(t, meets(on, disarmed), "nobody")
	Equal(t, meets(on, bothDisarmed), "both"+playerFirst)
	Equal(t, meets(on, around(combat.SouthEast), disarmed), "around"+playerFirst)
}

func TestALineOfFireGivesNoBonusFromTheRear(t *testing.T) {
	g := Must(board.NewGame(lane(".S..T", picket("e", 0, combat.East, 3)), board.Config{LineOfFire: true}))
	fly(g, 1, combat.East)
	Equal(t, engine(g).Advantage(), combat.Advantage{Approach: combat.Rear, FirstAttacker: combat.Enemy})
}

func TestDisarmingAnEnemyClearsItsLineForTheGameAlone(t *testing.T) {
	g := ambush(board.Config{LineOfFire: true})
	trade(g, combat.Weapons)
	OK(t, g.ResolveCombat(combat.PlayerLose))
	Equal(t, fly(g, 3, combat.East).StoppedByObstacle, true)
	Equal(t, status(g), "rolling at 2,0, pool 4, roll 0")
	Equal(t, len(g.Board().EnemyZoneMap()), 1)
	Equal(t, Must(board.ComputePath(g.Board(), v(0, 0), combat.East, 3)).EngageEnemy.EnemyID, "guard")
}

func TestAdvance(t *testing.T) {
	for result, want := range map[combat.Result]string{
		combat.PlayerWin:       "rolling at 2,0, pool 8, roll 0",
		combat.EnemyFled:       "rolling at 2,0, pool 8, roll 0",
		combat.PlayerLose:      "rolling at 0,0, pool 8, roll 0",
		combat.PlayerDestroyed: "lost enemy at 0,0, pool 10, roll 0",
	} {
		g := ambush(board.Config{Advance: true})
		Equal(t, status(g), "combat at 0,0, pool 10, roll 4")
		for _, g := range []*board.Game{g.Clone(), Reload(g), g} {
			OK(t, g.ResolveCombat(result))
			Equal(t, status(g), want)
		}
	}
}

func TestAdvanceOntoTheTargetWinsWithAnEmptyPool(t *testing.T) {
	l := layout([]string{"S.T."}, picket("guard", 3, combat.West, 1))
	l.MovementPool = 2
	for result, want := range map[combat.Result]string{
		combat.PlayerWin:  "won at 2,0, pool 0, roll 0",
		combat.EnemyFled:  "won at 2,0, pool 0, roll 0",
		combat.PlayerLose: "lost exhausted at 0,0, pool 0, roll 0",
	} {
		g := Must(board.NewGame(Must(board.New(l)), board.Config{Advance: true}))
		fly(g, 6, combat.East)
		OK(t, g.ResolveCombat(result))
		Equal(t, status(Reload(g)), want)
	}
}

func TestAFightThatTheHostStartsAdvancesNowhere(t *testing.T) {
	for _, result := range []combat.Result{combat.PlayerWin, combat.EnemyFled, combat.PlayerLose} {
		g := Must(board.NewGame(lane("S....T", picket("guard", 3, combat.West, 1)), board.Config{Advance: true}))
		Must(g.RollDice(rng.NewScript(4)))
		OK(t, g.StartCombat("guard", combat.Advantage{}, east(1, 2), 1))
		g = Reload(g)
		OK(t, g.ResolveCombat(result))
		Equal(t, status(g), "rolling at 0,0, pool 10, roll 0")
	}
}

func TestAVulnerableShipWithNoEngineIsSlow(t *testing.T) {
	rolls := func(ship combat.Ship, vulnerable bool, pool int) (steps [6]int) {
		l := layout([]string{"S.T"})
		l.MovementPool = pool
		g := Must(board.NewGame(Must(board.New(l)), board.Config{PlayerShip: ship, Rules: combat.Rules{Vulnerable: vulnerable}}))
		for i := range steps {
			steps[i] = Must(g.Clone().RollDice(rng.NewScript(i + 1)))
		}
		return steps
	}
	adrift := without(combat.NewPlayerShip(), combat.Engines)
	spare := combat.NewPlayerShip(append(adrift.Clone().Components, combat.Component{Name: "Sail", MaxHP: 1, Role: combat.Engines})...)
	Equal(t, rolls(adrift, true, 9), [6]int{1, 1, 1, 2, 2, 2})
	Equal(t, rolls(adrift, true, 1), [6]int{1, 1, 1, 1, 1, 1})
	Equal(t, rolls(adrift, false, 9), [6]int{1, 2, 3, 4, 5, 6})
	Equal(t, rolls(spare, true, 9), [6]int{1, 2, 3, 4, 5, 6})

	headless := board.Config{PlayerShip: without(combat.NewPlayerShip(), combat.Bridge), Rules: combat.Rules{Vulnerable: true}}
	Refused(t, Err(board.NewGame(lane("S.T"), headless)), combat.ErrInvalidConfig, "no working Bridge")
}

func TestAnEngineLostInAFightSlowsOnlyAShipThatKeepsItsDamage(t *testing.T) {
	for persistent, want := range map[bool]int{false: 6, true: 2} {
		g := ambush(board.Config{PersistentDamage: persistent, Rules: combat.Rules{Vulnerable: true}})
		for range 2 {
			Must(engine(g).ExecuteEnemyAttack(rng.NewScript(2, 6)))
			Must(engine(g).ExecutePlayerAttack(rng.NewScript(1), combat.Bridge))
		}
		OK(t, g.ResolveCombat(combat.PlayerWin))
		Equal(t, Must(g.RollDice(rng.NewScript(6))), want)
	}
}
