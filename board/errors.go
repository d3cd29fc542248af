package board

import (
	"errors"
	"fmt"
)

// Every error of this package wraps one of these or one of package combat's, for
// [errors.Is].
var (
	ErrInvalidLayout = errors.New("board: invalid layout") // a layout, or the file that holds it, makes no sense
	ErrTooLarge      = errors.New("board: too large")      // a limit is passed
	ErrNoBoard       = errors.New("board: no board")       // a board or game was never built, or none could be generated
	ErrInvalidMove   = errors.New("board: invalid move")   // a direction, vertex or number of steps cannot be used
	ErrUnknownEnemy  = errors.New("board: unknown enemy")  // no enemy has the ID
	ErrWrongPhase    = errors.New("board: wrong phase")    // the game waits for another call
	ErrInvalidResult = errors.New("board: invalid result") // the fight cannot have ended so
	ErrInvalidSave   = errors.New("board: invalid save")   // the JSON is not a game that the rules allow
)

var (
	errNoBoard = fmt.Errorf("%w: the board was not made by New, Parse or Generate", ErrNoBoard)
	errNoGame  = fmt.Errorf("%w: the game was not made by NewGame or loaded from a save", ErrNoBoard)
)

// Limits on a board. Passing one is [ErrTooLarge].
const (
	MaxVertices   = 1 << 22    // in the bounding box of Q and R
	MaxCoordinate = 1_000_000  // Q and R, either side of 0
	MaxEnemies    = 100_000    // on one board
	MaxZoneSize   = 1 << 22    // vertices in all zones together, were nothing to stop them
	MaxSteps      = 10_000_000 // in a path, and in the movement pool
	MaxOddsStates = 30_000_000 // see Game.Odds
)
