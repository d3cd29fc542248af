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
	own, err := monster.ParseBestiary(defaultBestiary)
	if err != nil {
		return nil, err
	}
	rest := append(own.Kinds(), monster.DefaultBestiary().Kinds()...)
	for i := range rest {
		j := dice.IntN(i + 1)
		rest[i], rest[j] = rest[j], rest[i]
	}
	if path == "" {
		return monster.NewBestiary(rest...)
	}
	return console.Read(path, func(data []byte) (*monster.Bestiary, error) {
		given, err := monster.ParseBestiary(data)
		if err != nil {
			return nil, err
		}
		return monster.NewBestiary(append(given.Kinds(), slices.DeleteFunc(rest, func(k monster.Kind) bool {
			_, replaced := given.Kind(k.ID)
			return replaced
		})...)...)
	})
}

func newDelve(text string, bestiary *monster.Bestiary, turns int) (*delve, error) {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
	if err != nil {
		return nil, err
	}
	markAt := map[monster.Position]string{}
	for mark, squares := range marks {
		for _, p := range squares {
			markAt[p] = mark
		}
	}
	d, w := &delve{Turns: turns}, &monster.World{Dungeon: dungeon, Bestiary: bestiary}
	letters := lettersOf(bestiary)
	for _, p := range slices.SortedFunc(maps.Keys(markAt), readingOrder) {
		if err := d.place(w, letters, markAt[p], p); err != nil {
			return nil, err
		}
	}
	switch {
	case len(w.Heroes) == 0:
		return nil, errors.New("the map has no hero: mark a square Q, V, T or H")
	case len(w.Monsters)+len(d.Lairs) == 0:
		return nil, errors.New("the map has no monster and no lair: mark a square k or X")
	}
	if p, ok := shutOff(w, d.Lairs); ok {
		return nil, fmt.Errorf("no hero has a route to the monster or lair on %v", p)
	}
	d.Game, err = villain.NewGame(w, villain.Config{})
	return d, err
}

func readingOrder(a, b monster.Position) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// place puts what a mark stands for, in either letter case, on its square.
func (d *delve) place(w *monster.World, letters map[string]string, mark string, p monster.Position) error {
	if strings.EqualFold(mark, lairLetter) {
		d.Lairs = append(d.Lairs, p)
		return nil
	}
	if id := heroLetters[strings.ToUpper(mark)]; id != "" {
		if first := w.Hero(id); first != nil {
			return fmt.Errorf("%s is on both %v and %v", first.Name, first.Position, p)
		}
		hero, err := monster.NewHero(id, p)
		w.Heroes = append(w.Heroes, hero)
		return err
	}
	var known []string
	for _, kind := range slices.Sorted(maps.Keys(letters)) {
		if strings.EqualFold(mark, letters[kind]) {
			m, err := w.Bestiary.NewMonster(kind, fmt.Sprintf("%s-%d", kind, len(w.Monsters)+1), p)
			w.Monsters = append(w.Monsters, m)
			return err
		}
		known = append(known, letters[kind]+" "+kind)
	}
	return fmt.Errorf("%q on %v is not a hero (Q, V, T, H), a lair (X) or a monster (%s)", mark, p, strings.Join(known, ", "))
}

// shutOff returns a foe or a lair that walls shut off from all the heroes, if there is one.
func shutOff(w *monster.World, lairs []monster.Position) (at monster.Position, found bool) {
	open, joined := withDoorsOpen(w.Dungeon), map[monster.Position]int{}
	for _, h := range w.Heroes {
		if _, done := joined[h.Position]; !done && h.HP > 0 {
			maps.Copy(joined, movesFrom(open, h.Position, monster.Fly, monster.MaxSteps))
		}
	}
	for _, g := range goals(w, lairs) {
		if _, ok := joined[g.at]; !ok {
			return g.at, true
		}
	}
	return at, false
}
