package main

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// inSight returns the squares and walls that the standing heroes see.
func (d *delve) inSight() (squares []monster.Position) {
	for _, h := range d.world().Heroes {
		if dungeon := d.world().Dungeon; isStanding(h) {
			squares = slices.Concat(squares, dungeon.Visible(h.Position, sightRange), dungeon.VisibleWalls(h.Position, sightRange))
		}
	}
	return slices.DeleteFunc(squares, func(p monster.Position) bool { return max(p.X, -p.X, p.Y, -p.Y) > monster.MaxCoordinate })
}

func (d *delve) isMapped(p monster.Position) bool {
	return !d.hasRule(fog) || d.Level.Mapped.IsFloor(p)
}

func (d *delve) unmapped() []monster.Position {
	return slices.DeleteFunc(d.world().Dungeon.Floor(), d.isMapped)
}

// look maps what is in sight and numbers the monsters there, so that no number hints at one in
// the fog. A turn that has shown something new cannot be undone.
func (d *delve) look() {
	if d.Met == nil {
		d.Met = map[string][]string{}
	}
	if d.hasRule(fog) {
		if d.Level.Mapped == nil {
			d.Level.Mapped, _ = monster.NewDungeon(d.inSight(), monster.DungeonConfig{})
		}
		if found := slices.DeleteFunc(d.inSight(), d.isMapped); len(found) > 0 {
			d.Level.Mapped = withFloor(d.Level.Mapped, found)
			d.Undo = nil
		}
	}
	w, saw := d.known().World(), d.seen
	d.seen = map[string]bool{"": !d.hasRule(fog)} // "" is the subject of a step that has none
	for _, h := range w.Heroes {
		d.seen[h.ID] = true
	}
	for _, m := range w.Monsters {
		d.seen[m.ID] = true
		if !saw[m.ID] && !slices.Contains(d.Met[m.Kind], m.ID) {
			d.Met[m.Kind] = append(d.Met[m.Kind], m.ID)
		}
		if saw != nil && !saw[m.ID] {
			d.Undo = nil
		}
	}
}

// known returns a copy of the game as the heroes know it: in fog, without the monsters that are out
// of sight, and with plain floor for the terrain that they have not seen. Every picture, menu and
// forecast is made from it, so none can give those away.
func (d *delve) known() *villain.Game {
	if !d.hasRule(fog) {
		return d.Game.Clone()
	}
	known := d.Game.AsSeen(sightRange)
	w := known.World()
	w.Dungeon = withFloor(w.Dungeon, d.unmapped())
	return known
}

// withFloor turns some squares into floor, unless the map would grow too large.
func withFloor(d *monster.Dungeon, squares []monster.Position) *monster.Dungeon {
	changed, _ := d.WithTerrain(".", squares...)
	return cmp.Or(changed, d)
}
