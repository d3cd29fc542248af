package board

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/rng"
)

// A Phase is what a [Game] waits for.
type Phase string

// The phases.
const (
	PhaseRolling            Phase = "rolling"
	PhaseSelectingDirection Phase = "selectingDirection"
	PhaseCombat             Phase = "combat"
	PhaseWon                Phase = "won"
	PhaseLost               Phase = "lost"
)

// A LoseReason is why a game was lost. It is "" unless it was.
type LoseReason string

// The ways to lose.
const (
	LostToEnemy     LoseReason = "enemy"     // the ship was destroyed in a fight
	LostToBlackhole LoseReason = "blackhole" // it flew into a black hole
	LostExhausted   LoseReason = "exhausted" // the movement pool ran out
	LostTrapped     LoseReason = "trapped"   // the start has no open step
)

// dieSides is the size of the movement die.
const dieSides = 6

// Config describes the player's ship and fights. A zero field means its default.
type Config struct {
	_ [0]func()

	// PlayerShip is the ship with which the player starts each fight.
	PlayerShip combat.Ship  `json:"playerShip"`
	Rules      combat.Rules `json:"rules"`
	// PersistentDamage carries the player's damage from one fight to the next.
	// An enemy always keeps its own.
	PersistentDamage bool `json:"persistentDamage"`
}

// A Game is one flight across a board. Make one with [NewGame] or load one with
// encoding/json; any other refuses to play. It is not safe for concurrent use:
// give each goroutine a [Game.Clone].
type Game struct {
	// Clones share these, so they are replaced and never changed.
	first, board *Board
	cfg          Config
	ship         combat.Ship

	phase      Phase
	loseReason LoseReason
	position   Vertex
	pool, roll int
	fight      fight // in PhaseCombat
}

// NewGame starts a game on a board that has a start, a target and a movement
// pool. If the start has no open step, the game begins lost.
func NewGame(b *Board, cfg Config) (*Game, error) {
	switch {
	case !b.built():
		return nil, errNoBoard
	case b.layout.Start == nil:
		return nil, fmt.Errorf("%w: a game needs a start", ErrInvalidLayout)
	case b.layout.Target == nil:
		return nil, fmt.Errorf("%w: a game needs a target", ErrInvalidLayout)
	case b.layout.MovementPool == 0:
		return nil, fmt.Errorf("%w: a game needs a movement pool", ErrInvalidLayout)
	}
	trial, err := combat.NewCombatEngine(combat.Config{PlayerShip: cfg.PlayerShip, Rules: cfg.Rules})
	if err != nil {
		return nil, err
	}
	cfg.PlayerShip, cfg.Rules = trial.PlayerShip(), trial.Rules()
	g := &Game{first: b, cfg: cfg}
	g.Reset()
	return g, nil
}

// Reset returns the game to its first state, even from the middle of a fight.
func (g *Game) Reset() {
	if !g.built() {
		return
	}
	l := g.first.layout
	*g = Game{first: g.first, board: g.first, cfg: g.cfg, ship: g.cfg.PlayerShip, position: *l.Start, pool: l.MovementPool}
	g.endTurn()
}

// Clone returns a copy of the game that can be played without touching g. Its
// cost does not depend on the size of the board.
func (g *Game) Clone() *Game {
	if g == nil {
		return nil
	}
	clone := *g
	clone.fight.engine = g.fight.engine.Clone()
	return &clone
}

func (g *Game) built() bool { return g != nil && g.first != nil }

// orZero lets a nil game be read like a zero one.
func (g *Game) orZero() *Game {
	if g == nil {
		return new(Game)
	}
	return g
}

// Board returns the board as it stands: destroyed enemies are gone, and the
// others bear the damage of finished fights.
func (g *Game) Board() *Board { return g.orZero().board }

// Phase returns what the game waits for.
func (g *Game) Phase() Phase { return g.orZero().phase }

// LoseReason returns why the game was lost, or "".
func (g *Game) LoseReason() LoseReason { return g.orZero().loseReason }

// Position returns where the player is. In a fight that is where the move began.
func (g *Game) Position() Vertex { return g.orZero().position }

// MovementPool returns the steps that the player has left.
func (g *Game) MovementPool() int { return g.orZero().pool }

// DiceValue returns the roll that waits to be used, or 0. A fight keeps it.
func (g *Game) DiceValue() int { return g.orZero().roll }

// PlayerShip returns a copy of the player's ship as it is between fights. During
// one, ask its engine.
func (g *Game) PlayerShip() combat.Ship { return g.orZero().ship.Clone() }

func (g *Game) checkPhase(call string, allowed ...Phase) error {
	switch {
	case !g.built():
		return errNoGame
	case !slices.Contains(allowed, g.phase):
		return fmt.Errorf("%w: cannot %s in phase %q", ErrWrongPhase, call, g.phase)
	}
	return nil
}

// RollDice rolls a d6 for the next move and returns it, capped at the pool.
func (g *Game) RollDice(dice rng.Source) (int, error) {
	if err := g.checkPhase("roll", PhaseRolling); err != nil {
		return 0, err
	}
	g.roll = min(rng.Roll(dice, dieSides), g.pool)
	g.phase = PhaseSelectingDirection
	return g.roll, nil
}

// Directions returns, in order, the directions whose first step is on the board
// and not blocked. It answers in any phase.
func (g *Game) Directions() []combat.Direction {
	open := make([]combat.Direction, 0, directions)
	for d := range directions {
		if g.isOpen(d) {
			open = append(open, d)
		}
	}
	return open
}

func (g *Game) isOpen(d combat.Direction) bool {
	return g.Board().at(g.Position().Step(d)).holds.isOpen()
}

// PreviewMove returns what [Game.ExecuteMove] would, and changes nothing.
func (g *Game) PreviewMove(d combat.Direction) (PathResult, error) {
	if err := g.checkPhase("move", PhaseSelectingDirection); err != nil {
		return PathResult{}, err
	}
	r, err := ComputePath(g.board, g.position, d, g.roll)
	if err == nil && len(r.Path) == 0 {
		return PathResult{}, fmt.Errorf("%w: the way %v from %v is not open", ErrInvalidMove, d, g.position)
	}
	return r, err
}

// ExecuteMove flies the roll in an open direction, as [ComputePath] does. The
// move is instant: animate the returned path as you like.
//
// A move that meets no zone costs its length. A move that enters one costs
// nothing yet: the player stays put and a fight starts, with the advantage that
// the direction and the enemy's facing give.
func (g *Game) ExecuteMove(d combat.Direction) (PathResult, error) {
	r, err := g.PreviewMove(d)
	if err != nil {
		return PathResult{}, err
	}
	if met := r.EngageEnemy; met != nil {
		e, _ := g.board.Enemy(met.EnemyID)
		return r, g.StartCombat(e.ID, combat.GetApproachAdvantage(d, e.Facing), r.Path, met.VertexIndex)
	}
	g.position = r.Path[len(r.Path)-1]
	g.pool -= len(r.Path)
	g.endTurn()
	return r, nil
}

// endTurn moves to the phase that follows from the position and the pool.
func (g *Game) endTurn() {
	g.roll, g.fight = 0, fight{}
	switch holds := g.board.at(g.position).holds; {
	case holds == blackhole:
		g.lose(LostToBlackhole)
	case holds == target:
		g.phase = PhaseWon
	case g.pool == 0:
		g.lose(LostExhausted)
	case len(g.Directions()) == 0:
		g.lose(LostTrapped)
	default:
		g.phase = PhaseRolling
	}
}

func (g *Game) lose(why LoseReason) { g.phase, g.loseReason = PhaseLost, why }
