package board

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/strict"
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
	LostTrapped     LoseReason = "trapped"   // there is no open step, at the start or after SetEnemy
)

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
	if err := cfg.fillDefaults(); err != nil {
		return nil, err
	}
	g := &Game{first: b, cfg: cfg}
	g.Reset()
	return g, nil
}

// Reset returns the game to its first state, even from the middle of a fight. That
// undoes [Game.SetEnemy].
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

// Config returns a copy of the game's config, with the defaults filled in.
func (g *Game) Config() Config {
	cfg := g.orZero().cfg
	cfg.PlayerShip = cfg.PlayerShip.Clone()
	return cfg
}

// Phase returns what the game waits for.
func (g *Game) Phase() Phase { return g.orZero().phase }

// LoseReason returns why the game was lost, or "".
func (g *Game) LoseReason() LoseReason { return g.orZero().loseReason }

// Position returns where the player is. In a fight that is where the move began.
func (g *Game) Position() Vertex { return g.orZero().position }

// MovementPool returns the steps that the player has left.
func (g *Game) MovementPool() int { return g.orZero().pool }

// DiceValue returns the steps that [Game.RollDice] gave, or 0 once they are used.
// A fight keeps it.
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

// RollDice rolls a d6 for the next move and returns the steps that it gives: the
// roll, or fewer for a slow ship (see Config.Rules), capped at the pool.
func (g *Game) RollDice(dice rng.Source) (int, error) {
	if err := g.checkPhase("roll", PhaseRolling); err != nil {
		return 0, err
	}
	g.roll = stepsFor(rng.Roll(dice, dieSides), g.pool, g.cfg.isSlow(g.ship))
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
	m, err := g.plan(d)
	if err != nil {
		return PathResult{}, err
	}
	return g.board.pathOf(m), nil
}

// plan returns the move in a direction, if it may be made now.
func (g *Game) plan(d combat.Direction) (move, error) {
	if err := cmp.Or(g.checkPhase("move", PhaseSelectingDirection), checkDirection(d)); err != nil {
		return move{}, err
	}
	m := g.board.fly(g.position, d, g.roll, g.board.status, g.cfg.LineOfFire)
	if m.steps == 0 {
		return move{}, fmt.Errorf("%w: the way %v from %v is not open", ErrInvalidMove, d, g.position)
	}
	return m, nil
}

// ExecuteMove flies the roll in an open direction, as [ComputePath] does but for
// Config.LineOfFire. The move is instant: animate the returned path as you like.
//
// A move that meets no zone costs its length. A move that enters one costs
// nothing yet: the player stays put and a fight starts, with the advantage that
// the direction and the enemy's facing give.
func (g *Game) ExecuteMove(d combat.Direction) (PathResult, error) {
	m, err := g.plan(d)
	if err != nil {
		return PathResult{}, err
	}
	r := g.board.pathOf(m)
	if m.stop == stopZone {
		e := &g.board.layout.Enemies[m.enemy]
		err := g.StartCombat(e.ID, g.cfg.advantage(&m, e.Facing), r.Path, m.steps-1)
		g.fight.byMove = err == nil && g.cfg.Advance
		return r, err
	}
	g.position = m.vertex(m.steps)
	g.pool -= m.steps
	g.endTurn()
	return r, nil
}

// SetEnemy adds an enemy or replaces the one with its ID, as [Board.WithEnemy]
// does and at the same cost. Use it for patrols, repairs and reinforcements. In a
// fight it is [ErrWrongPhase]. A vertex that is off the board or holds anything
// else, be it the player or the start, is [ErrInvalidLayout].
//
// A zone that comes to cover the player starts no fight: see [Game.StartCombat].
// A player who is left with no open step loses, as [LostTrapped]. A game that is
// over stays as it ended.
func (g *Game) SetEnemy(e Enemy) error {
	if err := g.checkPhase("set an enemy", PhaseRolling, PhaseSelectingDirection, PhaseWon, PhaseLost); err != nil {
		return err
	}
	if e.Vertex == g.position {
		return fmt.Errorf("%w: enemy %s is on %v, and so is the player", ErrInvalidLayout, strict.Quote(e.ID), e.Vertex)
	}
	b, err := g.board.WithEnemy(e)
	if err != nil {
		return err
	}
	g.board = b
	if g.phase != PhaseWon && g.phase != PhaseLost && len(g.Directions()) == 0 {
		g.endTurn()
	}
	return nil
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
