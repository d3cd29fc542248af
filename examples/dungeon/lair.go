package main

import (
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

// explore opens the nearest lair within a tile of the hero, who then controls its monsters.
func (d *delve) explore(c *console.Console, hero *monster.Hero) error {
	w := d.Game.World()
	near := slices.DeleteFunc(slices.Clone(d.Lairs), func(p monster.Position) bool { return !isWithinATile(w.Dungeon, hero.Position, p) })
	if err := d.Game.StartExplorationPhase(); err != nil || len(near) == 0 {
		return err
	}
	distance := func(p monster.Position) int {
		if steps, ok := w.Dungeon.Distance(hero.Position, p); ok {
			return steps
		}
		return monster.MaxSteps
	}
	lair := slices.MinFunc(near, func(a, b monster.Position) int { return distance(a) - distance(b) })
	i, kinds := slices.Index(d.Lairs, lair), w.Bestiary.Kinds()
	kind := kinds[d.Opened%len(kinds)]
	d.Lairs, d.Opened = slices.Delete(d.Lairs, i, i+1), d.Opened+1
	c.Say(console.Magenta.Span("%s disturbs the lair at %v", hero.Name, lair))
	return d.Game.Spawn(kind.ID, lair, hero.ID)
}

func isWithinATile(d *monster.Dungeon, a, b monster.Position) bool {
	colA, rowA := d.TileOf(a)
	colB, rowB := d.TileOf(b)
	if max(colA-colB, colB-colA, rowA-rowB, rowB-rowA) > 1 {
		return false // without a search across the map
	}
	tiles, ok := d.TileDistance(a, b)
	return ok && tiles <= 1 || d.Adjacent(a, b)
}
