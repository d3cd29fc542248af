package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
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
		if known = append(known, letters[kind]+" "+kind); strings.EqualFold(mark, letters[kind]) {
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
	effects := map[string]monster.Effect{}
	for _, kind := range w.Bestiary.Kinds() {
		for _, t := range withParts(kind.Tactics...) {
			if t.Attack != nil && t.Attack.Condition != "" {
				effects[t.Attack.Condition] = monster.Effect{Turns: 1, Move: map[string]int{"dazed": -3}[strict.Fold(t.Attack.Condition)]}
			}
		}
	}
	maps.DeleteFunc(effects, func(name string, _ monster.Effect) bool { _, has := w.Effects[name]; return has })
	added = slices.Sorted(maps.Keys(effects))
	maps.Copy(effects, w.Effects)
	w.Effects = effects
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
func (d *delve) distance(a, b monster.Position) int {
	if steps, isJoined := d.world().Dungeon.Distance(a, b); isJoined {
		return steps
	}
	return monster.MaxSteps
}

// nearestLair returns an index of Lairs, or -1.
func (d *delve) nearestLair(hero *monster.Hero) int {
	nearest, least := -1, monster.MaxSteps
	for i, p := range d.Lairs {
		if steps := d.distance(hero.Position, p); steps < least {
			nearest, least = i, steps
		}
	}
	return nearest
}

// explore ends the hero phase. It opens the hero's nearest lair if that is within a tile, and
// the hero then controls its monsters.
func (d *delve) explore() error {
	hero := d.world().Hero(d.Game.ActiveHeroID())
	if err := d.Game.StartExplorationPhase(); err != nil || hero == nil || !isStanding(hero) {
		return err
	}
	i := d.nearestLair(hero)
	if i < 0 {
		return nil
	}
	lair, kinds := d.Lairs[i], d.world().Bestiary.Kinds()
	if tiles, ok := d.world().Dungeon.TileDistance(hero.Position, lair); (!ok || tiles > 1) && d.distance(hero.Position, lair) > 1 {
		return nil
	}
	d.Lairs, d.Opened = slices.Delete(d.Lairs, i, i+1), d.Opened+1
	d.screen.Say(console.Magenta.Span("%s disturbs the lair at %v", hero.Name, lair))
	return d.Game.Spawn(kinds[(d.Opened-1)%len(kinds)].ID, lair, hero.ID)
}
