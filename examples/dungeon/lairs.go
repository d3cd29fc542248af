package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var (
	//go:embed crypt.txt
	defaultMap []byte
	//go:embed bestiary.json
	defaultBestiary []byte
)

// readBestiary returns all the kinds in the order in which lairs give them: those
// in the file, if there is one, and then the rest shuffled.
func readBestiary(path string, dice rng.Source) (*monster.Bestiary, error) {
	own, _ := monster.ParseBestiary(defaultBestiary) // which every test plays
	rest := append(own.Kinds(), monster.DefaultBestiary().Kinds()...)
	for i := range rest {
		j := dice.IntN(i + 1)
		rest[i], rest[j] = rest[j], rest[i]
	}
	if path == "" {
		return monster.NewBestiary(rest...)
	}
	given, err := console.Read(path, monster.ParseBestiary)
	if err != nil {
		return nil, err
	}
	isReplaced := func(k monster.Kind) bool { _, found := given.Kind(k.ID); return found }
	return monster.NewBestiary(append(given.Kinds(), slices.DeleteFunc(rest, isReplaced)...)...)
}

// startMap starts a game of lairs, on a map drawn as text.
func (d *delve) startMap(text []byte, bestiary *monster.Bestiary) (*delve, error) {
	dungeon, marks, err := monster.ParseDungeon(string(text), monster.DungeonConfig{})
	if err != nil {
		return nil, err
	}
	w, letters, markAt := &monster.World{Dungeon: dungeon, Bestiary: bestiary}, lettersOf(bestiary), map[monster.Position]string{}
	for mark, squares := range marks {
		for _, p := range squares {
			markAt[p] = mark
		}
	}
	for _, p := range slices.DeleteFunc(dungeon.Floor(), func(p monster.Position) bool { return markAt[p] == "" }) {
		if err := d.place(w, letters, markAt[p], p); err != nil {
			return nil, err
		}
	}
	switch p, isShutOff := shutOff(w, d.Lairs); {
	case len(w.Heroes) == 0:
		return nil, errors.New("the map has no hero: mark a square Q, V, T or H")
	case len(w.Monsters)+len(d.Lairs) == 0:
		return nil, errors.New("the map has no monster and no lair: mark a square k or X")
	case isShutOff:
		return nil, fmt.Errorf("no hero has a route to the monster or lair on %v", p)
	}
	d.Game, err = villain.NewGame(w, villain.Config{})
	return d, err
}

// place puts what a mark stands for, in either letter case, on its square.
func (d *delve) place(w *monster.World, letters map[string]string, mark string, p monster.Position) error {
	switch id := heroLetters[strings.ToUpper(mark)]; {
	case strings.EqualFold(mark, lairLetter):
		d.Lairs = append(d.Lairs, p)
		return nil
	case w.Hero(id) != nil:
		return fmt.Errorf("%s is on both %v and %v", nameOf(w, id), w.Hero(id).Position, p)
	case id != "":
		hero, err := monster.NewHero(id, p)
		w.Heroes = append(w.Heroes, hero)
		return err
	}
	var known []string
	for _, kind := range slices.Sorted(maps.Keys(letters)) {
		if known = append(known, letters[kind]+" "+kind); strings.EqualFold(mark, letters[kind]) {
			m, err := w.Bestiary.NewMonster(kind, fmt.Sprintf("%s-%d", kind, len(w.Monsters)+1), p)
			w.Monsters = append(w.Monsters, m)
			return err
		}
	}
	return fmt.Errorf("%q on %v is not a hero (Q, V, T, H), a lair (X) or a monster (%s)", mark, p, strings.Join(known, ", "))
}

// explore opens the nearest lair within a tile of the hero, who then controls its monsters.
func (d *delve) explore(hero *monster.Hero) error {
	dungeon, nearest, least := d.world().Dungeon, -1, math.MaxInt
	col, row := dungeon.TileOf(hero.Position)
	for i, p := range d.Lairs {
		if c, r := dungeon.TileOf(p); max(c-col, col-c, r-row, row-r) <= 1 { // which spares a search across the map
			steps, isJoined := dungeon.Distance(hero.Position, p)
			if !isJoined {
				steps = monster.MaxSteps
			}
			if tiles, ok := dungeon.TileDistance(hero.Position, p); steps < least && (ok && tiles <= 1 || steps == 1) {
				nearest, least = i, steps
			}
		}
	}
	if err := d.Game.StartExplorationPhase(); err != nil || nearest < 0 {
		return err
	}
	lair, kinds := d.Lairs[nearest], d.world().Bestiary.Kinds()
	d.Lairs, d.Opened = slices.Delete(d.Lairs, nearest, nearest+1), d.Opened+1
	d.say(console.Magenta, "%s disturbs the lair at %v", hero.Name, lair)
	return d.Game.Spawn(kinds[(d.Opened-1)%len(kinds)].ID, lair, hero.ID)
}
