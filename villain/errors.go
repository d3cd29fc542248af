package villain

import (
	"errors"
	"fmt"

	"github.com/skirmish/skirmish/monster"
)

// Every error of this package wraps one of these or one of package monster's,
// for [errors.Is].
var (
	ErrWrongPhase    = errors.New("villain: wrong phase")    // the call does not suit the phase
	ErrPaused        = errors.New("villain: paused")         // a decision, a held action or a hero's Move, Use or Auto must be dealt with first
	ErrStaleDecision = errors.New("villain: stale decision") // no such decision is pending, or no such action held
	ErrInvalidSave   = errors.New("villain: invalid save")   // the JSON is not a game that the rules allow
	ErrInvalidConfig = errors.New("villain: invalid config") // a Config, or a number of trials, makes no sense
)

var (
	errNotBuilt = fmt.Errorf("%w: the game was not made by NewGame or loaded from a save", monster.ErrInvalidWorld)
	errNoHeroes = fmt.Errorf("%w: a game that has had heroes needs at least one hero", monster.ErrInvalidWorld)
)

// Limits on a game. Passing one is [monster.ErrTooLarge].
const (
	MaxTurns      = 100_000_000 // no villain phase starts in this turn
	MaxQueued     = 100_000     // calls to Game.Spawn that wait for Game.Run
	MaxOddsWork   = 1 << 25     // of Game.Odds, which is up to a second; a monster's plan is a few hundred
	MaxDangerWork = 1 << 20     // of Game.Danger for one exact square; past that it samples
	MaxTrials     = 1_000_000   // of Game.Sample
	MaxOrder      = 200_000     // activations that are still to come in a phase
)
