package main

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// isFoggy reports whether the level asks for fog of war, by having an effect of that name.
func (d *delve) isFoggy() bool {
	_, foggy := d.world().Effects["fog"]
	return foggy && d.Level != nil
}

// inSight returns what the heroes see through fog. A downed hero's torch still burns.
func (d *delve) inSight() (squares []monster.Position) {
	for _, h := range d.world().Heroes {
		if dungeon := d.world().Dungeon; d.isFoggy() && !h.Absent {
			squares = slices.Concat(squares, dungeon.Visible(h.Position, sightRange), dungeon.VisibleWalls(h.Position, sightRange))
		}
	}
	return slices.DeleteFunc(squares, func(p monster.Position) bool { return max(p.X, -p.X, p.Y, -p.Y) > monster.MaxCoordinate })
}

func (d *delve) isMapped(p monster.Position) bool { return !d.isFoggy() || d.Level.Mapped.IsFloor(p) }

// look maps what is in sight. A turn that has shown something new cannot be undone.
func (d *delve) look() {
	if d.isFoggy() && d.Level.Mapped == nil {
		d.Level.Mapped, _ = monster.NewDungeon(d.inSight(), monster.DungeonConfig{})
	}
	if found := slices.DeleteFunc(d.inSight(), d.isMapped); len(found) > 0 {
		d.Level.Mapped, d.Undo = withFloor(d.Level.Mapped, found...), nil
	}
}

// A sight reports whether the heroes saw a figure at some moment.
type sight func(id string) bool

func (d *delve) sight() sight {
	w, foggy, seen := d.world(), d.isFoggy(), map[string]bool{}
	for _, p := range d.inSight() {
		seen[w.FigureAt(p)] = true
	}
	return func(id string) bool { return !foggy || id != "" && seen[id] || w.Hero(id) != nil }
}

// known returns a copy of the game without the monsters that are out of sight. Every
// picture, menu and forecast is made from it, so none can give them away.
func (d *delve) known() *delve {
	known, sees := d.clone(), d.sight()
	known.world().Monsters = slices.DeleteFunc(known.world().Monsters, func(m *monster.Monster) bool { return !sees(m.ID) })
	return known
}

func nameIf(sees sight, w *monster.World, id string) string {
	return cmp.Or(when(id != "" && !sees(id), "Something"), nameOf(w, id))
}
