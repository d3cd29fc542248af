package monster

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// Every error of this package wraps one of these, for [errors.Is].
var (
	ErrInvalidMap    = errors.New("monster: invalid map")    // a dungeon or its text makes no sense
	ErrInvalidKind   = rules.ErrInvalidKind                  // a kind, a tactic, an attack or their file makes no sense
	ErrInvalidWorld  = errors.New("monster: invalid world")  // see World.Validate
	ErrTooLarge      = rules.ErrTooLarge                     // a limit is passed
	ErrUnknownKind   = errors.New("monster: unknown kind")   // the bestiary has no such kind
	ErrUnknownFigure = rules.ErrUnknownFigure                // there is no such hero or monster
	ErrNoPath        = rules.ErrNoPath                       // a square is a wall, taken or cut off
	ErrInvalidChoice = errors.New("monster: invalid choice") // an answer is not an option, or is not needed
	ErrStaleAction   = rules.ErrStaleAction                  // an action does not fit the world
)

// A ParseError is a fault at a place in a map, a bestiary or a world. Err wraps
// [ErrInvalidMap], [ErrInvalidKind] or [ErrInvalidWorld].
type ParseError struct {
	Line, Column int // from 1; a column is a character
	Err          error
}

// Error returns the fault and its place.
func (e *ParseError) Error() string {
	return fmt.Sprintf("%v (line %d, column %d)", e.Err, e.Line, e.Column)
}

// Unwrap returns Err.
func (e *ParseError) Unwrap() error { return e.Err }

// parseError converts an error from reading a file.
func parseError(sentinel, err error) error {
	var placed *strict.Error
	if !errors.As(err, &placed) {
		return fmt.Errorf("%w: %w", sentinel, err)
	}
	// %.0w wraps without printing, so the outer decoder adds no second line number.
	return &ParseError{placed.Line, placed.Column, fmt.Errorf("%w: %s%.0w", sentinel, withoutSentinel(placed.Err), placed)}
}

// withoutSentinel returns the text of an error in a part of a file, for one that has a sentinel of its own.
func withoutSentinel(err error) string {
	return strings.NewReplacer(ErrInvalidKind.Error()+": ", "", ErrInvalidMap.Error()+": ", "").Replace(err.Error())
}
