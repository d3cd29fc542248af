package board_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// followOdds plays a game to its end as the odds advise.
func followOdds(g *board.Game, s *board.Solver, dice rng.Source) board.Phase {
	for !isOver(g) {
		switch e := engine(g); {
		case g.Phase() == board.PhaseSelectingDirection:
			Must(g.ExecuteMove(Must(s.Odds(g)).Direction))
		case e.IsPlayerTurn():
			Must(e.ExecutePlayerAttack(dice, Must(e.Odds()).Target))
		default:
			advance(g, dice)
		}
	}
	return g.Phase()
}

func gameOn(l board.Layout, pool int, cfg board.Config) *board.Game {
	l.MovementPool = pool
	return Must(board.NewGame(Must(board.New(l)), cfg))
}

func generated(seed uint64, cols, rows int) board.Layout {
	return Must(board.Generate(rng.New(seed), board.GenerateConfig{Cols: cols, Rows: rows, Difficulty: 10})).Layout()
}

func TestOddsWorkedByHand(t *testing.T) {
	Equal(t, Must(gameOn(layout([]string{"S..T"}), 3, board.Config{}).Odds()).Win, 1)
	Equal(t, Must(gameOn(layout([]string{"S..T"}), 2, board.Config{}).Odds()).Win, 0)
	Equal(t, Must(start(lane("S.O.T")).Odds()).Win, 0)
	// Only a 1 stops at the turning, and any other roll leaves too little to come back.
	near(t, Must(gameOn(layout([]string{"S..", " T"}), 2, board.Config{}).Odds()).Win, 1./6)
	// The first fight must be won.
	guarded := layout([]string{"S..T"}, picket("guard", 2, combat.West, 1))
	near(t, Must(gameOn(guarded, 3, board.Config{}).Odds()).Win, 31./32)
	// With one to spare, a fight lost on a roll of 1 can be tried again.
	near(t, Must(gameOn(guarded, 4, board.Config{}).Odds()).Win, 31./32+1./32/6*31/32)
	near(t, Must(gameOn(guarded, 4, board.Config{Advance: true}).Odds()).Win, 31./32+1./32*31/32)
}

func TestRoundingGivesNoChanceAbove1(t *testing.T) {
	for threshold := 2; threshold <= 6; threshold++ {
		for turns := 1; turns <= 5; turns++ {
			// However the fight ends, the way to the target is open.
			cfg := board.Config{Rules: combat.Rules{HitThreshold: threshold, MaxTurns: turns}, PersistentDamage: true}
			g := gameOn(layout([]string{"TS.."}, picket("guard", 3, combat.West, 1)), 9, cfg)
			fly(g, 1, combat.East)
			win := Must(g.Odds()).Win
			near(t, win, 1)
			Equal(t, win <= 1, true)
		}
	}
}

func TestOddsTellApartShipsThatDifferInOneNumber(t *testing.T) {
	var s board.Solver
	for _, gun := range []combat.Component{{}, {Power: 2}, {HitThreshold: 2}} {
		gun.Name, gun.Role, gun.MaxHP = "Gun", combat.Weapons, 1
		guard := picket("guard", 2, combat.West, 1)
		guard.Ship = combat.NewEnemyShip(gun, combat.Component{Name: combat.Bridge, MaxHP: 1})
		g := gameOn(layout([]string{"S..T"}, guard), 3, harsh)
		near(t, Must(s.Odds(g)).Win, newReference().chance(g))
	}
}

func TestOddsOfTheSturdiestPlayer(t *testing.T) {
	ship := combat.NewPlayerShip()
	ship.Components[0].MaxHP = combat.MaxComponentHP
	near(t, Must(gameOn(layout([]string{"S..T"}, picket("guard", 2, combat.West, 1)), 3, board.Config{PlayerShip: ship}).Odds()).Win, 31./32)
}

func TestTiedDirections(t *testing.T) {
	best := func(pool, roll int, rows ...string) board.Odds {
		g := gameOn(layout(rows), pool, board.Config{})
		Must(g.RollDice(rng.NewScript(roll)))
		return Must(g.Odds())
	}
	Equal(t, best(99, 1, "T.S.."), board.Odds{Win: 1, Direction: combat.West})
	Equal(t, best(1, 1, "T.S.."), board.Odds{Direction: combat.West})
	Equal(t, best(1, 1, "S.", ".T"), board.Odds{Direction: combat.East})
	// East is nearer as drawn, but a dead end.
	Equal(t, best(1, 1, "S.#T", ".##.", "...."), board.Odds{Direction: combat.SouthEast})
	Equal(t, best(1, 1, "OS..T"), board.Odds{Direction: combat.East})
	Equal(t, best(1, 1, "T.OS"), board.Odds{Direction: combat.West}) // the only open one
}

func TestChancesWithinATrillionthTie(t *testing.T) {
	// West leads to the target through a fight that is lost once in 2 to the power of
	// its turns. South-west leads round the fight, and is certain.
	l := layout([]string{"T..S", ".#.", "..#"}, picket("guard", 1, combat.East, 1))
	l.Enemies[0].Ship = combat.NewEnemyShip(combat.Component{Name: combat.Bridge, MaxHP: 1})
	for turns, want := range map[int]combat.Direction{35: combat.SouthWest, 45: combat.West} {
		g := gameOn(l, 5, board.Config{Rules: combat.Rules{MaxTurns: turns}})
		Must(g.RollDice(rng.NewScript(3)))
		Equal(t, Must(g.Odds()).Direction, want)
	}
}

// These digits differ wherever a multiply and an add are fused.
func TestOddsHaveTheSameDigitsEverywhere(t *testing.T) {
	var got []board.Odds
	for _, cfg := range []board.Config{{Rules: combat.Rules{HitThreshold: 5}}, harsh} {
		for seed := range uint64(3) {
			g := gameOn(generated(seed, 5, 4), 13, cfg)
			Must(g.RollDice(rng.NewScript(5)))
			got = append(got, Must(g.Odds()))
		}
	}
	Equal(t, JSON(got), `[{"win":0.38544782680550393,"direction":"north-east"},{"win":0.8931545561651572,"direction":"north-west"},{"win":0.8425154124710489,"direction":"north-west"},{"win":0.43229978166591304,"direction":"north-east"},{"win":0.9638383738694302,"direction":"north-west"},{"win":0.6814927074160009,"direction":"north-west"}]`)
}

func TestOddsForRefusesWhatAMoveWould(t *testing.T) {
	g := start(lane("S.T"))
	Refused(t, Err(g.OddsFor(combat.East)), board.ErrWrongPhase)
	Must(g.RollDice(rng.NewScript(1)))
	Refused(t, Err(g.OddsFor(combat.West)), board.ErrInvalidMove, "not open")
	Refused(t, Err(g.OddsFor(6)), board.ErrInvalidMove, "outside 0 to 5")
	Equal(t, Must((*board.Solver)(nil).OddsFor(g, combat.East)), board.Odds{Win: 1})
	for _, unbuilt := range []*board.Game{nil, {}} {
		Refused(t, Err(unbuilt.Odds()), board.ErrNoBoard)
		Refused(t, Err(unbuilt.OddsFor(combat.East)), board.ErrNoBoard)
	}
	g = ambush(board.Config{})
	*engine(g) = *Must(combat.NewCombatEngine(combat.Config{Rules: combat.Rules{MaxTurns: 9}}))
	Refused(t, Err(g.Odds()), board.ErrInvalidResult, "other ships or rules")
}

func TestOddsLimit(t *testing.T) {
	titan := picket("titan", 2, combat.West, 1)
	titan.Ship = combat.NewEnemyShip()
	for i := range titan.Ship.Components {
		titan.Ship.Components[i].MaxHP = 999
	}
	var s board.Solver
	for _, g := range []*board.Game{
		gameOn(layout([]string{"S...T"}), board.MaxSteps, board.Config{}),
		gameOn(generated(1, 40, 40), 400, board.Config{}),
		gameOn(layout([]string{"S..T"}, titan), 9, board.Config{Rules: combat.Rules{MaxTurns: 999}}),
	} {
		var err error
		if used := BytesAllocated(func() { _, err = s.Odds(g) }); used > 256e6 {
			t.Errorf("the refusal took %d bytes", used)
		}
		Refused(t, err, board.ErrTooLarge, "30000000 states")
		Equal(t, Must(s.Odds(start(lane("S...T")))).Win, 1)
	}
}

func TestASolverWithALowerLimit(t *testing.T) {
	g := gameOn(generated(1, 7, 6), 24, board.Config{})
	s := board.Solver{MaxStates: -1}
	want := Must(s.Odds(g))
	s.MaxStates = 2000
	RefusedAtOnce(t, func() error { return Err(s.Odds(g)) }, board.ErrTooLarge, "2000 states")
	long := gameOn(layout([]string{"S..T"}, picket("guard", 2, combat.West, 1)), 3, board.Config{Rules: combat.Rules{MaxTurns: 999}})
	Refused(t, Err(s.Odds(long)), board.ErrTooLarge) // the fight's states count too
	s.MaxStates = math.MaxInt
	Equal(t, Must(s.Odds(g)), want)
	Refused(t, Err(s.Odds(gameOn(layout([]string{"S...T"}), board.MaxSteps, board.Config{}))), board.ErrTooLarge, "30000000 states")
}

func TestAFullSolverStartsAfresh(t *testing.T) {
	s := board.Solver{MaxStates: 5000}
	for hp := 1; hp <= 50; hp++ {
		guard := picket("guard", 2, combat.West, 1)
		guard.Ship = combat.NewEnemyShip(combat.Component{Name: combat.Bridge, MaxHP: hp, Damage: hp - 1})
		near(t, Must(s.Odds(gameOn(layout([]string{"S..T"}, guard), 3, board.Config{}))).Win, 31./32)
	}
}

// Each game differs from the one before in one thing, so that a Solver that
// overlooked that thing would answer from its old work.
func TestASolverIsNeverStale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rng.New(rapid.Uint64().Draw(t, "seed"))
		l, cfg := smallGame(dice, board.Config{}).Board().Layout(), variant(dice.IntN(16))
		cfg.Rules.MaxTurns = 2
		anywhere := func() board.Vertex { return l.Vertices[dice.IntN(len(l.Vertices))] }
		enemy := func() *board.Enemy { return &l.Enemies[dice.IntN(len(l.Enemies))] }
		changes := []func(){
			func() { cfg.LineOfFire = !cfg.LineOfFire },
			func() { cfg.Advance = !cfg.Advance },
			func() { cfg.PersistentDamage = !cfg.PersistentDamage },
			func() { cfg.Rules.Vulnerable = !cfg.Rules.Vulnerable },
			func() { cfg.Rules.MaxTurns = 1 + dice.IntN(3) },
			func() { cfg.Rules.HitThreshold = dice.IntN(7) },
			func() { cfg.Rules.Flee = []combat.FleeRule{combat.FleeDisarmed, combat.FleeNever}[dice.IntN(2)] },
			func() { cfg.PlayerShip = smallShip(dice) },
			func() { l.MovementPool = 3 + dice.IntN(8) },
			func() { *l.Start = anywhere() },
			func() { *l.Target = anywhere() },
			func() { l.Vertices = append(l.Vertices, anywhere().Step(combat.Direction(dice.IntN(6)))) },
			func() { l.Obstacles = []board.Vertex{anywhere()}[:dice.IntN(2)] },
			func() { l.Blackholes = []board.Vertex{anywhere()}[:dice.IntN(2)] },
			func() { enemy().Vertex = anywhere() },
			func() { enemy().Facing = combat.Direction(dice.IntN(6)) },
			func() { enemy().Range = dice.IntN(4) },
			func() { enemy().Radius = dice.IntN(3) },
			func() { enemy().Ship = smallShip(dice) },
			func() { a, b := enemy(), enemy(); *a, *b = *b, *a },
			func() { l.Enemies = l.Enemies[len(l.Enemies)-1:] },
			func() { l.Enemies = append(l.Enemies, board.Enemy{ID: "c", Vertex: anywhere(), Radius: 1}) },
		}
		var s board.Solver
		b := Must(board.New(l))
		for range 30 {
			changes[dice.IntN(len(changes))]()
			if changed, err := board.New(l); err == nil && JSON(changed) != JSON(b) {
				b = changed
			}
			l = b.Layout()
			g := Must(board.NewGame(b, cfg))
			Equal(t, Must(s.Odds(g)), Must(g.Odds()))
		}
	})
}

func TestASolverKeepsItsWorkThroughAGame(t *testing.T) {
	for _, cfg := range []board.Config{{}, harsh} {
		g, dice := gameOn(generated(2, 5, 4), 20, cfg), rng.New(1)
		var s board.Solver
		first := BytesAllocated(func() { Must(s.Odds(g)) })
		for range 20 {
			followOdds(g, &s, dice)
			g = Reload(g)
			g.Reset()
			if again := BytesAllocated(func() { Must(s.Odds(g)) }); again > first/20 {
				t.Fatalf("the first answer took %d bytes, and a later one %d", first, again)
			}
		}
	}
}
