package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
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
	w := &monster.World{Dungeon: dungeon, Bestiary: bestiary}
	letters := lettersOf(bestiary)
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		for _, p := range marks[mark] {
			if err := d.place(w, letters, mark, p); err != nil {
				return nil, err
			}
		}
	}
	switch p, isShutOff := shutOff(w, d.Lairs...); {
	case len(w.Heroes) == 0:
		return nil, errors.New("the map has no hero: mark a square Q, V, T or H")
	case len(w.Monsters)+len(d.Lairs) == 0:
		return nil, errors.New("the map has no monster and no lair: mark a square k or X")
	case isShutOff:
		return nil, fmt.Errorf("no hero has a route to the monster or lair on %v", p)
	}
	arm(w)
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
		return fmt.Errorf("%s is on both %v and %v", w.Hero(id).Name, w.Hero(id).Position, p)
	case id != "":
		hero, err := monster.NewHero(id, p)
		w.Heroes = append(w.Heroes, hero)
		return err
	}
	var known []string
	for _, kind := range slices.Sorted(maps.Keys(letters)) {
		known = append(known, letters[kind]+" "+kind)
		if strings.EqualFold(mark, letters[kind]) {
			m, err := w.Bestiary.NewMonster(kind, fmt.Sprintf("%s-%d", kind, len(w.Monsters)+1), p)
			w.Monsters = append(w.Monsters, m)
			return err
		}
	}
	return fmt.Errorf("%q on %v is not a hero (Q, V, T, H), a lair (X) or a monster (%s)", mark, p, strings.Join(known, ", "))
}

// arm gives the heroes of a game of lairs their one attack, and each condition its effect.
func arm(w *monster.World) {
	for _, h := range w.Heroes {
		h.Tactics = []monster.Tactic{{Move: speed, Attack: &monster.Attack{Bonus: 7, Damage: 1}}}
	}
	addEffects(w)
}

// addEffects makes each condition that an attack gives end with a turn, unless it has an effect
// already. It returns their names.
func addEffects(w *monster.World) (added []string) {
	if w.Effects == nil {
		w.Effects = map[string]monster.Effect{}
	}
	for _, kind := range w.Bestiary.Kinds() {
		for _, t := range withParts(kind.Tactics...) {
			name := cmp.Or(t.Attack, &monster.Attack{}).Condition
			if _, has := w.Effects[name]; name != "" && !has {
				w.Effects[name] = monster.Effect{Turns: 1, Move: map[string]int{"dazed": -3}[name]}
				added = append(added, name)
			}
		}
	}
	return added
}

// withParts returns some tactics, each followed by its further parts.
func withParts(tactics ...monster.Tactic) (all []monster.Tactic) {
	for _, t := range tactics {
		all = append(append(all, t), t.Then...)
	}
	return all
}

// distance is MaxSteps between squares that no floor joins.
func distance(d *monster.Dungeon, a, b monster.Position) int {
	if steps, isJoined := d.Distance(a, b); isJoined {
		return steps
	}
	return monster.MaxSteps
}

// nearest returns the nearest of one or more squares.
func nearest(d *monster.Dungeon, from monster.Position, squares []monster.Position) monster.Position {
	return slices.MinFunc(squares, func(a, b monster.Position) int { return distance(d, from, a) - distance(d, from, b) })
}

// explore ends the hero phase. It opens the hero's nearest lair if that is within a tile, and
// the hero then controls its monsters.
func (d *delve) explore() error {
	w := d.world()
	hero := w.Hero(d.Game.ActiveHeroID())
	kinds := w.Bestiary.Kinds()
	if err := d.Game.StartExplorationPhase(); err != nil || len(d.Lairs) == 0 || hero == nil || !isStanding(hero) {
		return err
	}
	lair := nearest(w.Dungeon, hero.Position, d.Lairs)
	if tiles, ok := w.Dungeon.TileDistance(hero.Position, lair); (!ok || tiles > 1) && !w.Dungeon.Adjacent(hero.Position, lair) {
		return nil
	}
	d.Lairs = slices.DeleteFunc(d.Lairs, func(p monster.Position) bool { return p == lair })
	d.Opened++
	d.screen.Say(console.Magenta.Span("%s disturbs the lair at %v", hero.Name, lair))
	return d.Game.Spawn(kinds[(d.Opened-1)%len(kinds)].ID, lair, hero.ID)
}
