package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

// The letters of a map file, which are also those on the screen.
var (
	lairLetter  = "X"
	heroLetters = map[string]string{"Q": "quinn", "V": "vistra", "T": "tarak", "H": "haskan"}
	kindLetters = map[string]string{
		"kobold": "k", "snake": "s", "cultist": "c", "cave-bear": "b",
		"gibbering-mouther": "m", "legion-devil": "d", "bone-archer": "a", "grave-worm": "w",
	}
)

// lettersOf gives each kind a letter of its own, or "&" once they run out.
func lettersOf(bestiary *monster.Bestiary) map[string]string {
	letters := map[string]string{}
	free := "abcdefgijklmnoprsuwyz"
	kinds := bestiary.Kinds()
	for _, k := range kinds {
		free = strings.Replace(free, kindLetters[k.ID], "", 1)
	}
	for _, k := range kinds {
		wanted := strings.ToLower(k.ID[strings.LastIndexAny(k.ID, "-_ ")+1:]) + free + "&"
		letters[k.ID] = cmp.Or(kindLetters[k.ID], string(wanted[strings.IndexAny(wanted, free+"&")]))
		free = strings.Replace(free, letters[k.ID], "", 1)
	}
	return letters
}

func isStanding(h *monster.Hero) bool { return h.HP > 0 && !h.Absent }

// name returns a figure's name in the log, such as "Quinn" or "Kobold 2", or "" for one not yet seen.
func (d *delve) name(id string) string {
	if hero := d.world().Hero(id); hero != nil {
		return hero.Name
	}
	for kind, ids := range d.Met {
		if i := slices.Index(ids, id); i >= 0 {
			return d.world().Bestiary.KindName(kind) + when(len(ids) > 1, fmt.Sprint(" ", i+1))
		}
	}
	return ""
}

// tags returns each figure's name on the map, such as "Q" or "k2", by its ID.
func (d *delve) tags() map[string]string {
	tags := map[string]string{}
	letters := lettersOf(d.world().Bestiary)
	taken := map[string]bool{}
	for i, h := range d.world().Heroes {
		tag := string([]rune(strings.ToUpper(cmp.Or(h.Name, h.ID)))[0])
		if console.Width(strings.TrimSpace(tag)) != 1 {
			tag = "@"
		}
		tags[h.ID] = tag + when(taken[tag], strconv.Itoa(i+1))
		taken[tag] = true
	}
	for kind, ids := range d.Met {
		for i, id := range ids {
			tags[id] = letters[kind] + when(len(ids) > 1, strconv.Itoa((i+1)%10))
		}
	}
	return tags
}

// kindOf returns the zero Kind for nil.
func kindOf(w *monster.World, m *monster.Monster) (kind monster.Kind) {
	if m != nil {
		kind, _ = w.Bestiary.Kind(m.Kind)
	}
	return kind
}

// isThing reports whether a monster only reacts, as a barrel does. It need not be destroyed.
func isThing(w *monster.World, m *monster.Monster) bool {
	kind := kindOf(w, m)
	return len(kind.Tactics) == 0 && len(kind.Reactions) > 0
}

func isFoe(w *monster.World, m *monster.Monster) bool {
	return m != nil && kindOf(w, m).Faction != monster.FactionHeroes && !isThing(w, m)
}

// foes returns where each foe stands.
func foes(w *monster.World) (squares []monster.Position) {
	for _, m := range w.Monsters {
		if isFoe(w, m) {
			squares = append(squares, m.Position)
		}
	}
	return squares
}

// nameOf returns a tactic's name, or else its attack's.
func nameOf(t monster.Tactic) string {
	return cmp.Or(t.Name, cmp.Or(t.Attack, &monster.Attack{}).Name, when(t.Attack != nil, "Attack"), when(t.Opens, "Open"), "Power")
}
