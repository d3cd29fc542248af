package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

//go:embed levels
var levels embed.FS

const maxHeroes = 9

// readLevel starts the built-in level with a name, or else the one in that file.
func (d *delve) readLevel(name string) (*delve, error) {
	if data, err := levels.ReadFile("levels/" + strings.ToLower(name) + ".json"); err == nil {
		return d.startLevel(data)
	}
	d, err := console.Read(name, d.startLevel)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("-level is not crypt, caverns, lair, keep or a file: %w", err)
	}
	return d, err
}

func (d *delve) startLevel(data []byte) (*delve, error) {
	w, err := monster.ParseWorld(data)
	if err != nil {
		return nil, err
	}
	if advice := upgrade(w.Clone(), nil); advice != nil {
		return nil, fmt.Errorf("the level needs the library's keys: %s", slices.Min(advice))
	}
	switch p, isShutOff := shutOff(w); {
	case !slices.ContainsFunc(w.Heroes, isStanding):
		return nil, errors.New(`the level has no hero with any HP: add one to "heroes"`)
	case len(w.Heroes) > maxHeroes:
		return nil, fmt.Errorf("the level has %d heroes, and may have %d", len(w.Heroes), maxHeroes)
	case len(foes(w)) == 0:
		return nil, errors.New(`the level has no foe: add one to "monsters"`)
	case isShutOff:
		return nil, fmt.Errorf(`walls shut off the monster on %v; to open, a wall needs "becomes"`, p)
	}
	var party []string
	for _, h := range w.Heroes {
		h.Name, party = cmp.Or(h.Name, h.ID), append(party, h.ID)
	}
	for _, m := range w.Monsters {
		if m.Goal != nil {
			d.Level.Homes[m.ID] = m.Position
		}
	}
	d.Game, err = villain.NewGame(w, villain.Config{})
	if err != nil {
		return nil, err
	}
	return d, d.Game.SetRound(party) // and then every monster
}

// shutOff returns a foe or a lair that walls shut off from all the heroes, if there is one.
func shutOff(w *monster.World, lairs ...monster.Position) (at monster.Position, found bool) {
	open := withDoorsOpen(w.Dungeon)
	for _, p := range append(foes(w), lairs...) {
		if !slices.ContainsFunc(w.Heroes, func(h *monster.Hero) bool { return isStanding(h) && distance(open, h.Position, p) < monster.MaxSteps }) {
			return p, true
		}
	}
	return at, false
}

func withDoorsOpen(d *monster.Dungeon) *monster.Dungeon {
	var doors []monster.Position
	least, most := d.Bounds()
	for y := least.Y - 1; y <= most.Y+1; y++ { // a door may lie just outside the floor's bounds
		for x := least.X - 1; x <= most.X+1; x++ {
			p := monster.Position{X: x, Y: y}
			if _, t := d.TerrainAt(p); t.Wall && t.Becomes != "" {
				doors = append(doors, p)
			}
		}
	}
	return withFloor(d, doors)
}
