package combat

import (
	"errors"
	"fmt"
)

// Every error of this package wraps one of these, for [errors.Is].
var (
	ErrInvalidConfig = errors.New("combat: invalid config") // a ship, rule or advantage makes no sense
	ErrInvalidTarget = errors.New("combat: invalid target") // the component is unknown or destroyed
	ErrWrongTurn     = errors.New("combat: wrong turn")     // the call is out of turn
	ErrCombatOver    = errors.New("combat: fight is over")  // the call comes after the end
	ErrTooLarge      = errors.New("combat: too large")      // a limit is passed
	ErrInvalidSave   = errors.New("combat: invalid save")   // the JSON is not a fight that could have been played
)

var errNotBuilt = fmt.Errorf("%w: the engine was not made by NewCombatEngine or loaded from a save", ErrInvalidConfig)

// Limits on a fight. Passing one is [ErrTooLarge].
const (
	MaxComponents   = 64        // in one ship
	MaxComponentHP  = 1_000_000 // Component.MaxHP and Component.Power
	MaxTurns        = 10_000    // Rules.MaxTurns
	MaxBonusAttacks = 100       // Advantage.BonusAttacks
	MaxOddsStates   = 1 << 26   // see CombatEngine.Odds
)

// checkRange refuses a number below least as invalid and one above most as too
// large.
func checkRange(name string, n, least, most int) error {
	switch {
	case n < least:
		return fmt.Errorf("%w: %s is %d, less than %d", ErrInvalidConfig, name, n, least)
	case n > most:
		return fmt.Errorf("%w: %s is %d, more than %d", ErrTooLarge, name, n, most)
	}
	return nil
}
