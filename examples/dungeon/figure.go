package main

import (
	"cmp"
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
	letters, free, kinds := map[string]string{}, "abcdefgijklmnoprsuwyz", bestiary.Kinds()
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

// renumber gives the monsters the IDs that splitID reads.
func renumber(w *monster.World) {
	count, last := map[string]int{}, map[string]int{}
	for _, m := range w.Monsters {
		count[m.Kind]++
	}
	for _, m := range w.Monsters {
		m.ID = m.Kind
		for clashes := count[m.Kind] > 1; clashes || w.Hero(m.ID) != nil; _, clashes = w.Bestiary.Kind(m.ID) {
			last[m.Kind]++
			m.ID = m.Kind + "-" + strconv.Itoa(last[m.Kind])
		}
	}
}

// splitID reads a monster's ID, which is "<kind>-<number>" or, for the only one of
// its kind in a level, the kind. So it serves for one that has gone or is yet to come.
func splitID(b *monster.Bestiary, id string) (kind, number string) {
	i := strings.LastIndex(id, "-")
	if _, isKind := b.Kind(id); isKind || i < 0 {
		return id, ""
	}
	return id[:i], id[i+1:]
}

// nameOf returns a figure's name in the log, such as "Quinn" or "Kobold 2".
func nameOf(w *monster.World, id string) string {
	if hero := w.Hero(id); hero != nil {
		return cmp.Or(hero.Name, id)
	}
	kind, number := splitID(w.Bestiary, id)
	return strings.TrimSpace(w.Bestiary.KindName(kind) + " " + number)
}

// tagsOf returns each figure's name on the map, such as "Q" or "k2", by its ID.
func tagsOf(w *monster.World) map[string]string {
	tags, letters, taken := map[string]string{}, lettersOf(w.Bestiary), map[string]bool{}
	for i, h := range w.Heroes {
		tag := string([]rune(strings.ToUpper(cmp.Or(h.Name, h.ID)))[0])
		if console.Width(strings.TrimSpace(tag)) != 1 {
			tag = "@" + strconv.Itoa(i+1)
		} else if taken[tag] {
			tag += strconv.Itoa(i + 1)
		}
		tags[h.ID], taken[tag] = tag, true
	}
	for _, m := range w.Monsters {
		_, number := splitID(w.Bestiary, m.ID)
		tags[m.ID] = letters[m.Kind] + number[max(len(number)-1, 0):]
	}
	return tags
}

func isStanding(h *monster.Hero) bool { return h.HP > 0 && !h.Absent }

// kindOf returns the kind of a monster, even one that has fallen.
func kindOf(w *monster.World, id string) monster.Kind {
	kindID, _ := splitID(w.Bestiary, id)
	kind, _ := w.Bestiary.Kind(cmp.Or(w.Monster(id), &monster.Monster{Kind: kindID}).Kind)
	return kind
}

// partsOf returns a kind's tactics, with all their further parts.
func partsOf(kind monster.Kind) (all []monster.Tactic) {
	for _, t := range kind.Tactics {
		all = append(append(all, t), t.Then...)
	}
	return all
}

func isFoe(w *monster.World, id string) bool {
	return w.Hero(id) == nil && kindOf(w, id).Faction != monster.FactionHeroes
}

// foes returns where each foe stands.
func foes(w *monster.World) (squares []monster.Position) {
	for _, m := range w.Monsters {
		if kind, _ := w.Bestiary.Kind(m.Kind); kind.Faction != monster.FactionHeroes {
			squares = append(squares, m.Position)
		}
	}
	return squares
}

func hpOf(w *monster.World, id string) int {
	return cmp.Or(w.Monster(id), &monster.Monster{}).HP + cmp.Or(w.Hero(id), &monster.Hero{}).HP
}

// isOnAny reports whether a figure covers any of some squares.
func isOnAny(w *monster.World, id string, squares []monster.Position) bool {
	return slices.ContainsFunc(w.Body(id), func(p monster.Position) bool { return slices.Contains(squares, p) })
}
