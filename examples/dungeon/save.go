package main

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// A delve is what is saved: the library's game, and the state of our own rules.
type delve struct {
	Turns  int                `json:"turnLimit"`
	Lairs  []monster.Position `json:"lairsLeft"`
	Opened int                `json:"lairsOpened"`
	Moved  bool               `json:"heroHasMoved"`
	Level  *level             `json:"level,omitempty"` // nil in a game of lairs
	Game   *villain.Game      `json:"game"`
}

func (d *delve) Version() int {
	if d.Level != nil {
		return 2
	}
	return 1
}

var nullLairs = regexp.MustCompile(`(?i)("lairsLeft"\s*:\s*)null`)

// UnmarshalJSON lets lairsLeft be null, as it is for a map that never had a lair.
// The strict reader would take that for a missing key.
func (d *delve) UnmarshalJSON(data []byte) error {
	type plain delve
	listed := nullLairs.ReplaceAll(data, []byte("${1}[  ]")) // as long, so that columns stay true
	saved, err := strict.Decode[plain](listed, strict.Format{
		Limits: map[string]int{"lairsLeft": monster.MaxSquares}, TooLarge: monster.ErrTooLarge,
	})
	if !bytes.Equal(listed, data) {
		saved.Lairs = nil
	}
	*d = delve(saved)
	return err
}

func (d *delve) Check() error {
	switch {
	case len(d.Game.World().Bestiary.Kinds()) == 0:
		return errors.New("the save has no kinds of monster")
	case d.Turns < 1 || d.Opened < 0 || d.Opened > monster.MaxSquares:
		return fmt.Errorf("the save has a limit of %d turns, and %d lairs opened", d.Turns, d.Opened)
	}
	for _, p := range d.Lairs {
		if !d.Game.World().Dungeon.IsFloor(p) {
			return fmt.Errorf("the save has a lair on %v, which is a wall", p)
		}
	}
	if d.Level != nil {
		return checkEvents(d.Game.World().Bestiary)
	}
	return nil
}
