package board_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func start(b *board.Board) *board.Game { return Must(board.NewGame(b, board.Config{})) }

func fly(g *board.Game, roll int, d combat.Direction) board.PathResult {
	Must(g.RollDice(rng.NewScript(roll)))
	return Must(g.ExecuteMove(d))
}

func status(g *board.Game) string {
	return fmt.Sprintf("%s%s at %v, pool %d, roll %d", g.Phase(), map[bool]string{true: " " + string(g.LoseReason())}[g.LoseReason() != ""], g.Position(), g.MovementPool(), g.DiceValue())
}

func engine(g *board.Game) *combat.CombatEngine {
	state, _ := g.CombatState()
	return state.Engine
}

// ambush is a game in which a roll of 4 has just met "guard" head-on at 2,0.
func ambush(cfg board.Config) *board.Game {
	g := Must(board.NewGame(lane("S....T", picket("guard", 3, combat.West, 1)), cfg))
	fly(g, 4, combat.East)
	return g
}

// trade plays a turn of a head-on fight in which both sides hit.
func trade(g *board.Game, target string) {
	Must(engine(g).ExecuteEnemyAttack(rng.NewScript(1, 6)))
	Must(engine(g).ExecutePlayerAttack(rng.NewScript(6), target))
}

func TestEveryEndOfAMove(t *testing.T) {
	for _, c := range []struct {
		row  string
		pool int
		want string
	}{
		{"S......T", 10, "rolling at 4,0, pool 6, roll 0"},
		{"S..#T", 10, "rolling at 2,0, pool 8, roll 0"},
		{"S.T..", 10, "won at 2,0, pool 8, roll 0"},
		{"S.T..", 2, "won at 2,0, pool 0, roll 0"},
		{"S.O.T", 2, "lost blackhole at 2,0, pool 0, roll 0"},
		{"S...T", 3, "lost exhausted at 3,0, pool 0, roll 0"},
	} {
		l := layout([]string{c.row})
		l.MovementPool = c.pool
		g := start(Must(board.New(l)))
		Equal(t, Must(g.RollDice(rng.NewScript(4))), min(4, c.pool))
		Equal(t, status(g), fmt.Sprintf("selectingDirection at 0,0, pool %d, roll %d", c.pool, min(4, c.pool)))
		preview := Must(g.PreviewMove(combat.East))
		NoDiff(t, cmp.Diff(preview, Must(g.ExecuteMove(combat.East))))
		Equal(t, status(g), c.want)
	}
	Equal(t, status(start(lane("#S.T", picket("e", 2, 0, 0)))), "lost trapped at 1,0, pool 10, roll 0")
}

func TestOnlyOpenDirectionsMayBeFlown(t *testing.T) {
	g := start(Must(board.New(layout([]string{" O ", "TS#", ".. "}, board.Enemy{ID: "e", Vertex: v(1, 2)}))))
	NoDiff(t, cmp.Diff([]combat.Direction{combat.SouthWest, combat.West, combat.NorthWest}, g.Directions()))
	Refused(t, Err(g.ExecuteMove(combat.West)), board.ErrWrongPhase, "rolling")
	Must(g.RollDice(rng.NewScript(1)))
	Refused(t, Err(g.RollDice(rng.NewScript())), board.ErrWrongPhase, "selectingDirection")
	for _, d := range []combat.Direction{combat.East, combat.SouthEast, combat.NorthEast, 9} {
		Refused(t, Err(g.ExecuteMove(d)), board.ErrInvalidMove)
	}
	Must(g.ExecuteMove(combat.West))
	Refused(t, Err(g.RollDice(rng.NewScript())), board.ErrWrongPhase, "won")
	Refused(t, g.StartCombat("e", combat.Advantage{}, nil, 0), board.ErrWrongPhase, "won")
}

func TestEnteringAZoneStartsAFight(t *testing.T) {
	for facing, approach := range map[combat.Direction]combat.Approach{combat.West: combat.Front, combat.NorthEast: combat.Side, combat.East: combat.Rear} {
		g := start(lane("S.....T", picket("far", 5, 0, 0), board.Enemy{ID: "guard", Vertex: v(3, 0), Facing: facing, Radius: 1}))
		fly(g, 5, combat.East).Path[0] = v(9, 9)
		Equal(t, status(g), "combat at 0,0, pool 10, roll 5")
		state, _ := g.CombatState()
		Equal(t, state.Advantage.Approach, approach)
		Equal(t, state.Engine.IsPlayerTurn(), approach != combat.Front)
		state.PreCombatPath[0] = v(9, 9)
		state, _ = g.CombatState()
		Equal(t, fmt.Sprintln(state.EnemyID, state.PreCombatPlayerPos, state.PreCombatPath, state.TriggerVertexIndex), "guard 0,0 [1,0 2,0] 1\n")
		Refused(t, Err(g.RollDice(rng.NewScript())), board.ErrWrongPhase, "combat")
		Refused(t, Err(g.ExecuteMove(combat.East)), board.ErrWrongPhase, "combat")
		Refused(t, g.StartCombat("far", combat.Advantage{}, nil, 0), board.ErrWrongPhase, "combat")
	}
}

func TestAnEnemyWithNoRadiusIsMetFromTheRearAlongItsLine(t *testing.T) {
	g := start(lane(".S..T", picket("e", 0, combat.East, 2)))
	fly(g, 1, combat.East)
	Equal(t, engine(g).Advantage().Approach, combat.Rear)
}

func TestEachResultOfAFight(t *testing.T) {
	for result, want := range map[combat.Result]string{
		combat.PlayerWin:       "rolling at 0,0, pool 10, roll 0",
		combat.PlayerLose:      "rolling at 0,0, pool 6, roll 0",
		combat.EnemyFled:       "rolling at 0,0, pool 6, roll 0",
		combat.PlayerDestroyed: "lost enemy at 0,0, pool 10, roll 0",
	} {
		g := ambush(board.Config{})
		OK(t, g.ResolveCombat(result))
		Equal(t, status(g), want)
		Equal(t, status(Reload(g)), want)
		_, fighting := g.CombatState()
		_, stays := g.Board().Enemy("guard")
		Equal(t, [3]bool{fighting, stays, len(g.Board().EnemyZoneMap()) > 0}, [3]bool{false, result != combat.PlayerWin, result != combat.PlayerWin})
		Refused(t, g.ResolveCombat(result), board.ErrWrongPhase)
	}
}

func TestRetreatsCanExhaustThePool(t *testing.T) {
	g := ambush(board.Config{})
	OK(t, g.ResolveCombat(combat.PlayerLose))
	fly(g, 6, combat.East)
	OK(t, g.ResolveCombat(combat.EnemyFled))
	Equal(t, status(g), "lost exhausted at 0,0, pool 0, roll 0")
}

func TestAWonFightOpensTheRoute(t *testing.T) {
	g := ambush(board.Config{})
	Refused(t, g.ResolveCombat("draw"), board.ErrInvalidResult, "draw")
	Refused(t, g.ResolveCombat(""), board.ErrInvalidResult)
	trade(g, combat.Bridge)
	Refused(t, g.ResolveCombat(combat.PlayerLose), board.ErrInvalidResult, "playerWin")
	OK(t, g.ResolveCombat(combat.PlayerWin))
	Equal(t, fly(g, 5, combat.East).ReachedTarget, true)
}

func TestDamageCarriesIntoASecondFight(t *testing.T) {
	for persistent, want := range map[bool]int{false: 0, true: 1} {
		g := ambush(board.Config{PersistentDamage: persistent, Rules: combat.Rules{MaxTurns: 1}})
		trade(g, combat.Engines)
		old := engine(g)
		OK(t, g.ResolveCombat(old.Result()))
		Equal(t, g.PlayerShip().Components[0].Damage, want)
		g = Reload(g)
		fly(g, 2, combat.East)
		Equal(t, engine(g).PlayerShip().Components[0].Damage, want)
		Equal(t, engine(g).EnemyShip().CanFlee(), false)
	}
}

func TestTheHostMayStartAFight(t *testing.T) {
	g, rear := start(lane("S..T", picket("e", 2, 0, 0))), combat.Advantage{Approach: combat.Rear}
	Refused(t, g.StartCombat("z", rear, nil, 0), board.ErrUnknownEnemy, `"z"`)
	Refused(t, g.StartCombat("e", combat.Advantage{Approach: "below"}, nil, 0), combat.ErrInvalidConfig, "below")
	Refused(t, g.StartCombat("e", rear, nil, 1), board.ErrInvalidMove, "index 1")
	Refused(t, g.StartCombat("e", rear, east(1, 2), 2), board.ErrInvalidMove, "index 2")
	Refused(t, g.StartCombat("e", rear, east(1, 2), -1), board.ErrInvalidMove, "index -1")
	Refused(t, g.StartCombat("e", rear, east(3, 4), 0), board.ErrInvalidMove, "4,0")
	OK(t, g.StartCombat("e", rear, nil, 0))
	Equal(t, engine(g).Advantage().BonusAttacks, 1)
	OK(t, g.ResolveCombat(combat.PlayerLose))
	Equal(t, status(g), "rolling at 0,0, pool 10, roll 0")
}

func TestASwappedEngineIsNoticed(t *testing.T) {
	g := ambush(board.Config{})
	undo := engine(g).Clone()
	for _, cfg := range []combat.Config{
		{PlayerShip: combat.NewEnemyShip()}, {EnemyShip: combat.NewPlayerShip()},
		{Rules: combat.Rules{MaxTurns: 9}}, {Rules: combat.Rules{HitThreshold: 1}}, {Rules: combat.Rules{Flee: combat.FleeNever}},
	} {
		*engine(g) = *Must(combat.NewCombatEngine(cfg))
		Refused(t, g.ResolveCombat(combat.PlayerLose), board.ErrInvalidResult, "guard")
		Refused(t, Err(g.MarshalJSON()), board.ErrInvalidSave, "guard")
	}
	*engine(g) = *undo
	OK(t, g.ResolveCombat(combat.PlayerLose))
}

func TestResetInMidFight(t *testing.T) {
	cfg := board.Config{PersistentDamage: true}
	b := lane("S......T", picket("first", 3, combat.West, 1), picket("second", 6, combat.West, 1))
	g := Must(board.NewGame(b, cfg))
	fly(g, 2, combat.East)
	trade(g, combat.Bridge)
	OK(t, g.ResolveCombat(combat.PlayerWin))
	fly(g, 2, combat.East)
	fly(g, 3, combat.East)
	trade(g, combat.Engines)
	for _, g := range []*board.Game{Reload(g), g} {
		g.Reset()
		Equal(t, JSON(g), JSON(Must(board.NewGame(b, cfg))))
	}
}

func TestNewGame(t *testing.T) {
	Refused(t, Err(board.NewGame(lane(".T"), board.Config{})), board.ErrInvalidLayout, "start")
	Refused(t, Err(board.NewGame(lane("S."), board.Config{})), board.ErrInvalidLayout, "target")
	l := layout([]string{"ST"})
	l.MovementPool = 0
	Refused(t, Err(board.NewGame(Must(board.New(l)), board.Config{})), board.ErrInvalidLayout, "pool")
	Refused(t, Err(board.NewGame(lane("ST"), board.Config{Rules: combat.Rules{MaxTurns: -1}})), combat.ErrInvalidConfig, "MaxTurns")

	ship := combat.NewPlayerShip()
	g := Must(board.NewGame(lane("ST"), board.Config{PlayerShip: ship}))
	ship.Components[0].Damage = 1
	g.PlayerShip().Components[0].Damage = 1
	NoDiff(t, cmp.Diff(combat.NewPlayerShip(), g.PlayerShip()))
}

func TestAnUnbuiltGameRefusesToPlay(t *testing.T) {
	for _, g := range []*board.Game{nil, {}} {
		g = g.Clone()
		g.Reset()
		_, fighting := g.CombatState()
		Equal(t, status(g), " at 0,0, pool 0, roll 0")
		Equal(t, fighting || g.Board() != nil || len(g.Directions())+len(g.PlayerShip().Components) > 0, false)
		for _, err := range []error{
			Err(g.RollDice(rng.NewScript())), Err(g.ExecuteMove(0)), g.StartCombat("e", combat.Advantage{}, nil, 0),
			g.ResolveCombat(combat.PlayerWin), Err(board.Game{}.MarshalJSON()),
		} {
			Refused(t, err, board.ErrNoBoard, "NewGame")
		}
	}
}

func TestConfigIsACopyThatOutlastsASave(t *testing.T) {
	g, want := ambush(harsh), harsh
	want.PlayerShip, want.Rules = combat.NewPlayerShip(), engine(g).Rules()
	g.Config().PlayerShip.Components[0].MaxHP = 9
	NoDiff(t, cmp.Diff(want, Reload(g).Config()))
	NoDiff(t, cmp.Diff(board.Config{}, (*board.Game)(nil).Config()))
}

func TestSetEnemy(t *testing.T) {
	g := start(lane("S......T", picket("guard", 3, combat.West, 1)))
	first, clone := JSON(g), g.Clone()
	Must(g.RollDice(rng.NewScript(6)))
	second := picket("second", 5, combat.West, 1)
	second.Ship = combat.NewEnemyShip()
	OK(t, g.SetEnemy(second))
	OK(t, g.SetEnemy(picket("guard", 6, combat.West, 2)))
	second.Ship.Components[2].MaxHP = 9 // the game has a copy
	Equal(t, status(g), "selectingDirection at 0,0, pool 10, roll 6")
	Equal(t, JSON(clone), first)

	for _, g := range []*board.Game{g.Clone(), Reload(g), g} {
		e, _ := g.Board().Enemy("second")
		Equal(t, JSON(e.Ship), JSON(combat.NewEnemyShip()))
		Equal(t, *Must(g.ExecuteMove(combat.East)).EngageEnemy, board.Engagement{VertexIndex: 3, EnemyID: "guard"}) // still listed first
		OK(t, g.ResolveCombat(combat.PlayerWin))
		Equal(t, JSON(Reload(g).Board()), JSON(g.Board()))
		g.Reset()
		Equal(t, JSON(g), first)
	}
}

func TestSetEnemyRefuses(t *testing.T) {
	g := start(lane("S.#...T", picket("guard", 4, combat.West, 1)))
	fly(g, 1, combat.East)
	before := JSON(g)
	for q, detail := range map[int]string{0: "the start", 1: "the player", 2: "an obstacle", 4: "an enemy", 6: "the target", 7: "off the board"} {
		Refused(t, g.SetEnemy(picket("new", q, 0, 0)), board.ErrInvalidLayout, detail)
	}
	Refused(t, g.SetEnemy(picket("", 5, 0, 0)), board.ErrInvalidLayout, "no ID")
	Equal(t, JSON(g), before)
	Refused(t, ambush(board.Config{}).SetEnemy(picket("new", 4, 0, 0)), board.ErrWrongPhase)
	Refused(t, (*board.Game)(nil).SetEnemy(board.Enemy{}), board.ErrNoBoard)
}

func TestSetEnemyCanTrapThePlayerButChangesNoEnd(t *testing.T) {
	for _, roll := range []bool{false, true} {
		g := start(lane("S...T"))
		if roll {
			Must(g.RollDice(rng.NewScript(3)))
		}
		OK(t, g.SetEnemy(picket("e", 1, 0, 0)))
		Equal(t, status(Reload(g)), "lost trapped at 0,0, pool 10, roll 0")
		OK(t, g.SetEnemy(picket("e", 3, 0, 0)))
		Equal(t, status(Reload(g)), "lost trapped at 0,0, pool 10, roll 0")
	}
	g := start(lane("S.T"))
	fly(g, 2, combat.East)
	OK(t, g.SetEnemy(picket("e", 1, 0, 0)))
	Equal(t, status(Reload(g)), "won at 2,0, pool 8, roll 0")

	g = ambush(board.Config{})
	OK(t, g.ResolveCombat(combat.PlayerDestroyed))
	OK(t, g.SetEnemy(picket("e", 1, 0, 0)))
	Equal(t, status(Reload(g)), "lost enemy at 0,0, pool 10, roll 0")
}

func TestARenamedEnemyShipIsSaved(t *testing.T) {
	for _, ship := range []combat.Ship{{}, combat.NewEnemyShip()} {
		guard := picket("guard", 2, 0, 0)
		guard.Ship = ship
		g := start(lane("S..T", guard))
		guard.Ship.Name = "Revenge"
		OK(t, g.SetEnemy(guard))
		loaded, _ := Reload(g).Board().Enemy("guard")
		NoDiff(t, cmp.Diff(guard, loaded))
	}
}
