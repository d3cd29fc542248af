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
	Turns  int                 `json:"turnLimit"`
	Lairs  []monster.Position  `json:"lairsLeft,omitempty"`
	Opened int                 `json:"lairsOpened"`
	Done   []string            `json:"heroesDone,omitempty"` // in this hero phase
	Moved  bool                `json:"heroHasMoved"`
	Met    map[string][]string `json:"met,omitempty"`       // the IDs of each kind, in the order in which they were first seen
	Undo   *villain.Game       `json:"turnStart,omitempty"` // as it was before the hero moved or opened a door
	Level  *level              `json:"level,omitempty"`     // nil in a game of lairs
	Game   *villain.Game       `json:"game"`

	OldUndo *monster.World `json:"undo,omitempty"` // see upgradeSave

	screen *console.Console
	dice   rng.Source
	seen   map[string]bool // the figures that are in sight
}

// A level is the state of the rules that -level adds.
type level struct {
	AskSquares bool                        `json:"askSquares"`
	Homes      map[string]monster.Position `json:"patrols,omitempty"` // where each turns back to from its goal
	Mapped     *monster.Dungeon            `json:"mapped,omitempty"`  // in fog, its floor is all that has been seen

	OldSpent []string `json:"reactionsSpent,omitempty"` // see upgradeSave
}

func (d *delve) world() *monster.World { return d.Game.World() }

// hero returns the hero who is to be asked next, or nil.
func (d *delve) hero() *monster.Hero {
	for _, id := range d.Game.ActiveHeroIDs() {
		if h := d.world().Hero(id); h != nil && isStanding(h) && !slices.Contains(d.Done, id) && d.Game.Phase() == villain.PhaseHero {
			return h
		}
	}
	return nil
}

func (d *delve) Check() error {
	w := d.world()
	switch wall := slices.IndexFunc(d.Lairs, func(p monster.Position) bool { return !w.Dungeon.IsFloor(p) }); {
	case len(w.Bestiary.Kinds()) == 0:
		return errors.New("the save has no kinds of monster")
	case d.Turns < 1 || d.Opened < 0 || d.Opened > monster.MaxSquares:
		return fmt.Errorf("the save has a limit of %d turns, and %d lairs opened", d.Turns, d.Opened)
	case wall >= 0:
		return fmt.Errorf("the save has a lair on %v, which is a wall", d.Lairs[wall])
	}
	return d.upgradeSave()
}
