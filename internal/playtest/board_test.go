package playtest_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A flight is the result of any call on a ship game.
type flight struct {
	Move     board.PathResult
	Attack   combat.AttackResult
	Resolved combat.Result
	Reset    bool
	Set      string // the ID of an enemy that was set
}

type flightCall = call[board.Game, flight]

func fly(g *board.Game, dice rng.Source) (f flight, err error) {
	switch state, inCombat := g.CombatState(); {
	case inCombat && state.Engine.CombatOver():
		f.Resolved = state.Engine.Result()
		err = g.ResolveCombat(f.Resolved)
	case inCombat:
		f.Attack, err = attack(state.Engine, dice)
	case g.Phase() == board.PhaseSelectingDirection:
		f.Move, err = g.ExecuteMove(pickWith(dice, g.Directions()))
	default:
		_, err = g.RollDice(dice)
	}
	return f, err
}

func drawFlightCall(t *rapid.T, now *board.Game) flightCall {
	d := combat.Direction(rapid.IntRange(-1, 6).Draw(t, "direction"))
	result := oneOf(t, "result", combat.PlayerWin, combat.PlayerLose, combat.EnemyFled, combat.PlayerDestroyed, "")
	enemy, advantage := oneOf(t, "enemy", "enemy-1", "enemy-2", "ghost"), drawAdvantage(t)
	length, trigger, inFight := rapid.IntRange(0, 2).Draw(t, "path"), rapid.IntRange(0, 2).Draw(t, "trigger"), drawFightCall(t, nil)
	// It is set beside the player, where it is most in the way.
	patrol := board.Enemy{ID: enemy, Vertex: now.Position().Step(d), Facing: d, Range: length, Radius: trigger % 2, Ship: drawShip(t)}
	return oneOf(t, "call",
		flightCall(func(g *board.Game, _ rng.Source) (f flight, err error) {
			return f, g.StartCombat(enemy, advantage, []board.Vertex{g.Position(), g.Position().Step(d)}[:length], trigger)
		}),
		func(g *board.Game, _ rng.Source) (flight, error) { return flight{Set: patrol.ID}, g.SetEnemy(patrol) },
		func(g *board.Game, _ rng.Source) (flight, error) {
			return flight{Resolved: result}, g.ResolveCombat(result)
		},
		func(g *board.Game, _ rng.Source) (f flight, err error) {
			f.Move, err = g.ExecuteMove(d)
			return f, err
		},
		func(g *board.Game, dice rng.Source) (f flight, err error) {
			state, _ := g.CombatState()
			f.Attack, err = inFight(state.Engine, dice)
			return f, err
		},
		func(g *board.Game, dice rng.Source) (f flight, err error) { return f, Err(g.RollDice(dice)) },
		func(g *board.Game, _ rng.Source) (f flight, err error) { return f, Err(g.PreviewMove(d)) },
		func(g *board.Game, _ rng.Source) (flight, error) {
			g.Reset()
			return flight{Reset: true}, nil
		})
}

func checkFlight(t *rapid.T, cfg board.Config, before, g *board.Game, f flight) {
	l, at := g.Board().Layout(), g.Position()
	holds(t, g.Board().Contains(at) && !g.Board().IsBlocked(at), "the player is on %v", at)
	holds(t, 0 <= g.DiceValue() && g.DiceValue() <= g.MovementPool(), "the roll is %d and the pool %d", g.DiceValue(), g.MovementPool())
	Equal(t, g.Phase() == board.PhaseWon, at == *l.Target)
	Equal(t, g.LoseReason() == board.LostToBlackhole, slices.Contains(l.Blackholes, at))
	Equal(t, g.Phase() == board.PhaseLost, g.LoseReason() != "")
	totalHP(t, g.PlayerShip())
	if f.Reset {
		Equal(t, at, *l.Start)
		return
	}

	if cfg.Rules.Vulnerable && !g.PlayerShip().CanFlee() {
		holds(t, g.DiceValue() <= 2, "a ship with no engine has a roll of %d", g.DiceValue())
	}

	enemies, cost, wantAt := len(before.Board().Layout().Enemies), 0, before.Position()
	if _, isKnown := before.Board().Enemy(f.Set); f.Set != "" && !isKnown {
		enemies++
	} else if f.Resolved == combat.PlayerWin {
		enemies--
	}
	// The path of a fight that drawFlightCall starts begins at the player, and is not flown.
	state, _ := before.CombatState()
	flown := state.PreCombatPath
	if slices.Contains(flown, before.Position()) {
		flown = nil
	}
	switch path := f.Move.Path; {
	case f.Resolved == combat.PlayerDestroyed:
	case f.Resolved != "" && cfg.Advance:
		if cost = len(flown); cost > 0 && f.Resolved != combat.PlayerLose {
			wantAt = flown[cost-1]
		}
	case f.Resolved == combat.PlayerLose, f.Resolved == combat.EnemyFled:
		cost = before.DiceValue()
	case len(path) > 0 && f.Move.EngageEnemy == nil:
		cost, wantAt = len(path), path[len(path)-1]
	}
	Equal(t, len(l.Enemies), enemies)
	Equal(t, g.MovementPool(), before.MovementPool()-cost)
	Equal(t, at, wantAt)
}

func shipGames(b *board.Board, cfg board.Config) subject[board.Game, flight] {
	return subject[board.Game, flight]{
		start:     func() *board.Game { return Must(board.NewGame(b, cfg)) },
		clone:     (*board.Game).Clone,
		advance:   fly,
		isOver:    func(g *board.Game, _ flight) bool { return g.Phase() == board.PhaseWon || g.Phase() == board.PhaseLost },
		drawCall:  drawFlightCall,
		check:     func(t *rapid.T, before, g *board.Game, f flight) { checkFlight(t, cfg, before, g, f) },
		sentinels: append([]error{board.ErrWrongPhase, board.ErrInvalidMove, board.ErrUnknownEnemy, board.ErrInvalidResult, board.ErrInvalidLayout}, fightSentinels...),
	}
}

func TestShipGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := Must(board.Generate(rng.New(rapid.Uint64().Draw(t, "board")), board.GenerateConfig{
			Cols: rapid.IntRange(2, 4).Draw(t, "cols"), Rows: 3, Difficulty: 10 - rapid.IntRange(0, 9).Draw(t, "ease"),
		})).Layout()
		for i := range l.Enemies {
			l.Enemies[i].Ship = drawShip(t)
		}
		cfg := board.Config{
			PlayerShip: drawShip(t), Rules: drawRules(t), PersistentDamage: rapid.Bool().Draw(t, "persistent"),
			LineOfFire: rapid.Bool().Draw(t, "lineOfFire"), Advance: rapid.Bool().Draw(t, "advance"),
		}
		shipGames(Must(board.New(l)), cfg).play(t)
	})
}
