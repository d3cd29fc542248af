package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// An encounter is what is being measured. No fight changes it, so all cores share one.
type encounter struct {
	world  *monster.World
	sideOf map[string]string // each kind's faction, unless it only reacts
	sides  []string          // the factions, sorted
	seed   uint64
	rounds int // after which a fight is a draw
}

func parseEncounter(data []byte) (*encounter, error) {
	w, err := monster.ParseWorld(data)
	if err != nil {
		return nil, err
	}
	for _, h := range w.Heroes {
		if len(h.Tactics) == 0 {
			return nil, fmt.Errorf(`the hero %s has no "tactics" to fight by`, strict.Quote(h.ID))
		}
	}
	e := &encounter{world: w, sideOf: map[string]string{}}
	for _, kind := range w.Bestiary.Kinds() {
		if len(kind.Tactics) > 0 || len(kind.Reactions) == 0 {
			e.sideOf[kind.ID] = kind.Faction
		}
	}
	e.sides = slices.Compact(slices.Sorted(maps.Values(e.standing(w))))
	switch len(e.sides) {
	case 0:
		return nil, errors.New("the world has no monsters")
	case 1:
		return nil, fmt.Errorf(`all are of one faction, %s: add a kind of another "faction"`, name(e.sides[0]))
	}
	return e, nil
}

// standing returns the side of each figure that fights on, by its ID.
func (e *encounter) standing(w *monster.World) map[string]string {
	sides := map[string]string{}
	for _, h := range w.Heroes {
		if h.HP > 0 && !h.Absent {
			sides[h.ID] = monster.FactionHeroes
		}
	}
	for _, m := range w.Monsters {
		if side, fights := e.sideOf[m.Kind]; fights {
			sides[m.ID] = side
		}
	}
	return sides
}

// name returns a faction as it is shown. The quotes show an empty one, and stray spaces.
func name(side string) string { return `"` + console.Clean(side) + `"` }
