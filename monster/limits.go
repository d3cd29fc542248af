package monster

import (
	"fmt"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/strict"
)

// Limits on dungeons, kinds and worlds. Passing one is [ErrTooLarge].
const (
	MaxSquares      = 1 << 22   // in a dungeon's bounding box
	MaxCoordinate   = 1_000_000 // X and Y, either side of 0; also a side of the box or of a tile
	MaxTerrains     = 250       // in a dungeon's legend
	MaxCost         = 100       // of a terrain
	MaxThinWalls    = 1 << 20   // in a dungeon
	MaxSteps        = 1 << 22   // a Move, MoveTiles, Reach, Keep, Flee or Range, and the moves of World.Reachable
	MaxStat         = 1_000_000 // HP, AC and each other number of a figure, an attack or an effect, either side of 0
	MaxFigures      = 100_000   // heroes and monsters in a world; also ExtraTargets and AtMost
	MaxKinds        = 10_000    // in a bestiary
	MaxTactics      = 64        // of one kind or hero; also its reactions
	MaxParts        = 64        // in the Then of one tactic
	MaxPreferences  = 16        // of one tactic
	MaxShapeSquares = 256       // a shape's rows times its columns
	MaxEffects      = 1_000     // in a world
	MaxSaves        = 64        // of one hero or kind
	MaxShapeLength  = 1_000     // of a line, a cone or a burst
	MaxSize         = 8         // of a kind
	MaxPlus         = 8         // further portions of one attack
	MaxTypes        = 64        // in the Takes of one effect; also conditions in its Immune, or in a Cure
	MaxCount        = 1_000     // figures in one spawn
)

// A bound is a number and the range that it must lie in.
type bound struct {
	name           string
	n, least, most int
}

// stat bounds a number by MaxStat, either side of 0.
func stat(name string, n int) bound { return bound{name, n, -MaxStat, MaxStat} }

func (b bound) holds() bool { return b.least <= b.n && b.n <= b.most }

// refuse returns the error for a bound that does not hold. Past one of the
// limits, it is ErrTooLarge as well as the sentinel.
func (b bound) refuse(sentinel error, owner string) error {
	if b.n > b.most || b.least < 0 {
		return fmt.Errorf("%w: %s has %s %d, outside %d to %d%.0w", ErrTooLarge, owner, b.name, b.n, b.least, b.most, sentinel)
	}
	return fmt.Errorf("%w: %s has %s %d, less than %d", sentinel, owner, b.name, b.n, b.least)
}

func checkBounds(sentinel error, owner string, bounds ...bound) error {
	for _, b := range bounds {
		if !b.holds() {
			return b.refuse(sentinel, owner)
		}
	}
	return nil
}

// refuse returns the error for a fault such as "has no ID", or nil if that is "".
func refuse(sentinel error, owner, fault string) error {
	if fault == "" {
		return nil
	}
	return fmt.Errorf("%w: %s %s", sentinel, owner, fault)
}

// textFault takes keys, each followed by its text, and returns the fault of any that is not UTF-8.
func textFault(keysAndTexts ...string) string {
	for i := 0; i < len(keysAndTexts); i += 2 {
		if key, text := keysAndTexts[i], keysAndTexts[i+1]; !utf8.ValidString(text) {
			return "has " + strict.Quote(key) + " " + strict.Quote(text) + ", which is not UTF-8"
		}
	}
	return ""
}

// checkConditions checks the list of conditions under a key.
func checkConditions(sentinel error, owner, key string, conditions []string) error {
	if len(conditions) > MaxTypes {
		return bound{"in " + strict.Quote(key) + " a number of conditions of", len(conditions), 0, MaxTypes}.refuse(sentinel, owner)
	}
	for _, c := range conditions {
		if c == "" || !utf8.ValidString(c) {
			return refuse(sentinel, owner, fmt.Sprintf("has in %q the condition %s, which is empty or not UTF-8", key, strict.Quote(c)))
		}
	}
	return nil
}
