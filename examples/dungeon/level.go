package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

//go:embed levels
var levels embed.FS

const (
	wakeRange = 6 // squares
	maxHeroes = 9
)

// A level is the state of the rules that -level adds.
type level struct {
	AskSquares bool     `json:"askSquares"`
	Spent      []string `json:"reactionsSpent,omitempty"` // by the IDs of their heroes
}

// readLevel starts the built-in level with a name, or else the one in that file.
func readLevel(name string, rules level, turns int) (*delve, error) {
	start := func(data []byte) (*delve, error) {
		game, err := newLevelGame(data)
		return &delve{Turns: turns, Level: &rules, Game: game}, err
	}
	if data, err := levels.ReadFile("levels/" + strings.ToLower(name) + ".json"); err == nil {
		return start(data)
	}
	d, err := console.Read(name, start)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("-level is not crypt, caverns or a file: %w", err)
	}
	return d, err
}

func newLevelGame(data []byte) (*villain.Game, error) {
	w, err := monster.ParseWorld(data)
	switch {
	case err != nil:
		return nil, err
	case !slices.ContainsFunc(w.Heroes, isStanding):
		return nil, errors.New(`the level has no hero with any HP: add one to "heroes"`)
	case len(w.Heroes) > maxHeroes:
		return nil, fmt.Errorf("the level has %d heroes, and may have %d", len(w.Heroes), maxHeroes)
	case len(foes(w)) == 0:
		return nil, errors.New(`the level has no foe: add one to "monsters"`)
	}
	for _, h := range w.Heroes {
		h.Name = nameOf(w, h.ID)
	}
	for _, m := range w.Monsters {
		if w.Hero(m.ControllerID) == nil { // so that it acts once a turn, after all the heroes
			m.ControllerID = w.Heroes[len(w.Heroes)-1].ID
		}
	}
	renumber(w)
	if err := checkEvents(w.Bestiary); err != nil {
		return nil, err
	}
	if p, ok := shutOff(w, nil); ok {
		return nil, fmt.Errorf(`walls shut off the monster on %v; to open, a wall needs the word "door" in its name`, p)
	}
	return villain.NewGame(w, villain.Config{Hold: villain.HoldAttacks})
}

// hasWord reports whether a terrain's name has a word in it, as "Oak door" has "door".
func hasWord(t monster.Terrain, word string) bool {
	return slices.Contains(strings.Fields(strings.ToLower(t.Name)), word)
}

func withDoorsOpen(d *monster.Dungeon) *monster.Dungeon {
	return replaced(d, func(t monster.Terrain) bool { return t.Wall && hasWord(t, "door") }, ".")
}

// replaced returns a dungeon with a symbol in place of some terrains.
func replaced(d *monster.Dungeon, isOld func(monster.Terrain) bool, symbol string) *monster.Dungeon {
	if !slices.ContainsFunc(slices.Collect(maps.Values(d.Config().Terrain)), isOld) {
		return d
	}
	var squares []monster.Position
	least, most := d.Bounds()
	for y := least.Y - 1; y <= most.Y+1; y++ { // a door may lie just outside the floor's bounds
		for x := least.X - 1; x <= most.X+1; x++ {
			if _, t := d.TerrainAt(monster.Position{X: x, Y: y}); isOld(t) {
				squares = append(squares, monster.Position{X: x, Y: y})
			}
		}
	}
	if changed, err := d.WithTerrain(symbol, squares...); err == nil {
		return changed
	}
	return d // no floor would be left
}

// springTraps turns each trap that has hurt a figure on its path into floor.
func springTraps(w *monster.World, m monster.Movement, path []monster.Position) (err error) {
	if m == monster.Jump {
		path = path[len(path)-1:]
	}
	for i, p := range path {
		if _, t := w.Dungeon.TerrainAt(p); hasWord(t, "trap") && w.Dungeon.PathDamage(m, path[i:i+1]) > 0 && err == nil {
			w.Dungeon, err = w.Dungeon.WithTerrain(".", p)
		}
	}
	return err
}

// wake wakes the monsters that a hero sees nearby.
func wake(c *console.Console, w *monster.World, hero *monster.Hero) {
	var woken []string
	seen := w.Dungeon.Visible(hero.Position, wakeRange)
	for _, m := range w.Monsters {
		if m.Inactive && slices.Contains(seen, m.Position) {
			m.Inactive, woken = false, append(woken, nameOf(w, m.ID))
		}
	}
	if len(woken) > 0 {
		c.Say(console.Magenta.Span("%s wakes %s", hero.Name, strings.Join(woken, ", ")))
	}
}

// follow carries out a level's rules for what a monster has done.
func (d *delve) follow(c *console.Console, step villain.Step) error {
	g, w := d.Game, d.Game.World()
	switch step.Type {
	case villain.MonsterMove:
		id, _ := splitID(w.Bestiary, step.MonsterID) // it may have fallen on the way
		kind, _ := w.Bestiary.Kind(id)
		return springTraps(w, kind.Movement, step.Path)
	case villain.MonsterAttack:
		if victim := w.Monster(step.TargetID); victim != nil {
			victim.Inactive = false
		}
	case villain.MonsterSpawn: // it waits a turn, so that the heroes see what it intends
		return g.SetOrder(slices.DeleteFunc(g.Order(), func(id string) bool { return id == step.MonsterID }))
	case villain.MonsterEvent:
		if m := w.Monster(step.MonsterID); m != nil {
			return d.carryOut(c, m, step.Event)
		}
	}
	return nil
}
