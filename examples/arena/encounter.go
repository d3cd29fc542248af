package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

// An encounter is what is being measured. No fight changes it, so all cores share one.
type encounter struct {
	world  *monster.World
	sideOf map[string]string // each monster's faction, by its ID
	sides  []string          // the factions, sorted
	seed   uint64
	rounds int // after which a fight is a draw
}

func parseEncounter(data []byte) (*encounter, error) {
	w, err := monster.ParseWorld(data)
	switch {
	case err != nil:
		return nil, err
	case len(w.Heroes) > 0:
		return nil, errors.New(`the world has heroes, who have no tactics: make them monsters of a "faction" of their own`)
	case len(w.Monsters) == 0:
		return nil, errors.New("the world has no monsters")
	}
	e := &encounter{world: w, sideOf: map[string]string{}}
	for _, m := range w.Monsters {
		kind, _ := w.Bestiary.Kind(m.Kind)
		e.sideOf[m.ID] = kind.Faction
	}
	if e.sides = slices.Compact(slices.Sorted(maps.Values(e.sideOf))); len(e.sides) == 1 {
		return nil, fmt.Errorf(`all the monsters are of one faction, %s: give some of their kinds another "faction"`, name(e.sides[0]))
	}
	return e, nil
}

// name returns a faction as it is shown. The quotes show an empty one, and stray spaces.
func name(side string) string { return `"` + console.Clean(side) + `"` }
