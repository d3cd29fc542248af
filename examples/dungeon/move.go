package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

const heroSpeed = 5

// speed returns the moves that the active hero has left.
func (d *delve) speed() int {
	if effect, _ := d.world().EffectOn(d.hero().ID); !d.Moved && !effect.Stunned {
		return max(heroSpeed+effect.Move, 0)
	}
	return 0
}

// walk takes the active hero along a path, or as far as a monster in the fog allows.
func (d *delve) walk(path []monster.Position) {
	w, hero := d.world(), d.hero()
	for len(path) > 0 && w.Apply(monster.Action{MonsterID: hero.ID, Path: path}) != nil {
		path = path[:len(path)-1]
	}
	d.say(console.Green, "%s moves to %v", hero.Name, hero.Position)
	if damage := w.Dungeon.PathDamage(hero.Movement, path); damage > 0 {
		d.say(console.Red, "%s takes %d damage on the way%s", hero.Name, damage, when(hero.HP == 0, ", and falls"))
	}
	springTraps(w, hero.ID, path, false)
	d.Moved = true
}

// undoably makes a change that the player may take back, unless it brings a monster into sight.
func (d *delve) undoably(change func()) error {
	saw := d.sight()
	if d.Undo == nil && !d.Moved {
		d.Undo = d.world().Clone()
	}
	change()
	if slices.ContainsFunc(d.known().world().Monsters, func(m *monster.Monster) bool { return !saw(m.ID) }) {
		d.Undo = nil
	}
	return nil
}

// hasWord reports whether a terrain has a word in its name, as "Oak door" has "door".
func hasWord(t monster.Terrain, word string) bool {
	return t.Name != "" && slices.Contains(strings.Fields(strings.ToLower(t.Name)), word)
}

// withFloor turns some squares into floor, unless the map would grow too large.
func withFloor(d *monster.Dungeon, squares ...monster.Position) *monster.Dungeon {
	changed, _ := d.WithTerrain(".", squares...)
	return cmp.Or(changed, d)
}

func withDoorsOpen(d *monster.Dungeon) *monster.Dungeon {
	var doors []monster.Position
	least, most := d.Bounds()
	for y := least.Y - 1; y <= most.Y+1; y++ { // a door may lie just outside the floor's bounds
		for x := least.X - 1; x <= most.X+1; x++ {
			if _, t := d.TerrainAt(monster.Position{X: x, Y: y}); t.Wall && hasWord(t, "door") {
				doors = append(doors, monster.Position{X: x, Y: y})
			}
		}
	}
	return withFloor(d, doors...)
}

// springTraps turns each trap that has hurt a figure on its path into floor.
func springTraps(w *monster.World, id string, path []monster.Position, pushed bool) {
	kind := kindOf(w, id)
	if hero := w.Hero(id); hero != nil {
		kind = monster.Kind{Movement: hero.Movement}
	}
	for i, at := range path {
		touches := kind.Movement != monster.Fly && (kind.Movement != monster.Jump || pushed || i == len(path)-1)
		there := monster.World{Dungeon: w.Dungeon, Bestiary: w.Bestiary, Monsters: []*monster.Monster{{ID: id, Kind: kind.ID, Position: at}}}
		for _, p := range append(there.Body(id), at) {
			if _, t := w.Dungeon.TerrainAt(p); touches && t.Damage > 0 && hasWord(t, "trap") {
				w.Dungeon = withFloor(w.Dungeon, p)
			}
		}
	}
}
