package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A delve is what is saved: the library's game, and the state of our own rules.
type delve struct {
	Turns  int                `json:"turnLimit"`
	Lairs  []monster.Position `json:"lairsLeft,omitempty"`
	Opened int                `json:"lairsOpened"`
	Moved  bool               `json:"heroHasMoved"`
	Undo   *monster.World     `json:"undo,omitempty"`  // as it was before the hero moved or opened a door
	Level  *level             `json:"level,omitempty"` // nil in a game of lairs
	Game   *villain.Game      `json:"game"`

	screen *console.Console
	dice   rng.Source
}

// A level is the state of the rules that -level adds.
type level struct {
	AskSquares bool                        `json:"askSquares"`
	Spent      []string                    `json:"reactionsSpent,omitempty"` // by the IDs of their heroes
	Homes      map[string]monster.Position `json:"patrols,omitempty"`        // where each turns back to from its goal
	Mapped     *monster.Dungeon            `json:"mapped,omitempty"`         // in fog, its floor is all that has been seen
}

func (d *delve) world() *monster.World { return d.Game.World() }
func (d *delve) hero() *monster.Hero   { return d.world().Hero(d.Game.ActiveHeroID()) }

// clone returns a silent copy in which to try a hero's turn. It shares the Level.
func (d *delve) clone() *delve {
	trial := *d
	trial.Game, trial.Lairs, trial.screen = d.Game.Clone(), slices.Clone(d.Lairs), nil
	return &trial
}

func (d *delve) Check() error {
	w := d.world()
	switch wall := slices.IndexFunc(d.Lairs, func(p monster.Position) bool { return !w.Dungeon.IsFloor(p) }); {
	case len(w.Bestiary.Kinds()) == 0 || d.Undo != nil && len(d.Undo.Bestiary.Kinds()) == 0:
		return errors.New("the save has no kinds of monster")
	case d.Turns < 1 || d.Opened < 0 || d.Opened > monster.MaxSquares:
		return fmt.Errorf("the save has a limit of %d turns, and %d lairs opened", d.Turns, d.Opened)
	case wall >= 0:
		return fmt.Errorf("the save has a lair on %v, which is a wall", d.Lairs[wall])
	case d.Level != nil:
		return checkEvents(w.Bestiary)
	}
	return nil
}
