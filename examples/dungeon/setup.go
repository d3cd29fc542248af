package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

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

const lairMark = "X"

var heroMarks = map[string]string{"Q": "quinn", "V": "vistra", "T": "tarak", "H": "haskan"}

// markOf returns the letter of a kind, in a map file and on the screen.
func markOf(kind string) string {
	words := strings.FieldsFunc(strings.ToLower(kind), func(c rune) bool { return !unicode.IsLetter(c) })
	if len(words) == 0 {
		return "?"
	}
	return string([]rune(words[len(words)-1])[0])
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
	for _, p := range slices.SortedFunc(maps.Keys(markAt), readingOrder) {
		if err := d.place(w, markAt[p], p); err != nil {
			return nil, err
		}
	}
	switch {
	case len(w.Heroes) == 0:
		return nil, errors.New("the map has no hero: mark a square Q, V, T or H")
	case len(w.Monsters)+len(d.Lairs) == 0:
		return nil, errors.New("the map has no monster and no lair: mark a square k or X")
	}
	d.Game, err = villain.NewGame(w, villain.Config{})
	return d, err
}

func readingOrder(a, b monster.Position) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// place puts what a mark stands for on its square. Letter case counts only where
// a kind has the letter of a hero or lair: then the small letter is the monster.
func (d *delve) place(w *monster.World, mark string, p monster.Position) error {
	kinds, capital := w.Bestiary.Kinds(), strings.ToUpper(mark)
	i := slices.IndexFunc(kinds, func(k monster.Kind) bool { return markOf(k.ID) == strings.ToLower(mark) })
	switch isMonster := i >= 0 && mark != capital; {
	case !isMonster && capital == lairMark:
		d.Lairs = append(d.Lairs, p)
		return nil
	case !isMonster && heroMarks[capital] != "":
		hero, err := monster.NewHero(heroMarks[capital], p)
		w.Heroes = append(w.Heroes, hero)
		return err
	case i >= 0:
		m, err := w.Bestiary.NewMonster(kinds[i].ID, fmt.Sprintf("%s-%d", kinds[i].ID, len(w.Monsters)+1), p)
		w.Monsters = append(w.Monsters, m)
		return err
	}
	return fmt.Errorf("%q on %v is not a hero (Q, V, T, H), a lair (X) or the letter of a kind of monster", mark, p)
}
