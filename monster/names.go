package monster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
)

// Conditions, factions, saves and types of damage are the user's own words, so a slip in one would
// just be another word. This file finds the likely ones.

// A nameSort is a sort of such words, as errors call it.
type nameSort string

const (
	conditionName nameSort = "condition"
	factionName   nameSort = "faction"
	saveName      nameSort = "save"
	typeName      nameSort = "damage type"
)

// A use is a set of things that are done with a name.
type use uint8

const (
	given   use = 1 << iota // a condition is given, or a type is dealt
	tested                  // a condition is tested, a type is resisted, or a save is rolled
	defined                 // a condition has an effect, or a figure has a save
)

func (u use) leadsNowhere() bool { return u == given || u == tested }

var whyNowhere = map[nameSort]map[use]string{
	conditionName: {given: "has no effect and is never tested", tested: "is never given"},
	saveName:      {tested: "nobody has"},
	typeName:      {given: "nobody resists", tested: "is never dealt"},
}

// howToKeep tells how to have a name accepted that is no slip after all.
var howToKeep = map[nameSort]string{
	conditionName: `give it an entry in "effects", if need be {}`,
	saveName:      `list it in some figure's "saves", if need be as 0`,
	typeName:      `rename it, or have it both dealt and in some "takes", if need be as 100`,
}

type name struct {
	sort nameSort
	text string
}

// A user is whatever has a name, as in kind "orc".
type user struct{ sort, id string }

func (u user) String() string { return u.sort + " " + strict.Quote(u.id) }

type usage struct {
	first user
	use   use
}

// names are all that a bestiary or a world uses.
type names struct {
	usages map[name]usage
	fault  string // the first slip that one figure or terrain shows by itself
}

func (n *names) add(by user, sort nameSort, u use, texts ...string) {
	for _, text := range texts {
		if text != "" {
			old := n.usages[name{sort, text}]
			n.usages[name{sort, text}] = usage{cmp.Or(old.first, by), old.use | u}
		}
	}
}

func (n *names) addEffect(by user, e Effect) {
	n.add(by, conditionName, tested, e.Immune...)
	n.add(by, saveName, tested, e.EndSave)
	n.add(by, typeName, given, e.Type)
	for text := range e.Takes {
		n.add(by, typeName, tested, text)
	}
}

func (n *names) addFigure(by user, c card, saves map[string]int) {
	n.addEffect(by, c.Traits)
	for t := range c.parts() {
		n.add(by, conditionName, tested, t.If, t.Unless)
		n.add(by, conditionName, given, t.Gain)
		if a := t.Aid; a != nil {
			n.add(by, conditionName, tested, a.Cure...)
			n.add(by, conditionName, given, a.Condition)
		}
		if a := t.Attack; a != nil {
			n.add(by, conditionName, given, a.Condition)
			n.add(by, saveName, tested, a.Save)
			n.add(by, typeName, given, a.Type)
			for _, d := range a.Plus {
				n.add(by, typeName, given, d.Type)
			}
		}
	}
	spelt := map[string]string{}
	for _, save := range slices.Sorted(maps.Keys(saves)) {
		if other, twice := spelt[strict.Fold(save)]; twice && n.fault == "" {
			n.fault = fmt.Sprintf("%v lists one save twice, as %s and %s", by, strict.Quote(other), strict.Quote(save))
		}
		spelt[strict.Fold(save)] = save
		n.add(by, saveName, defined, save)
	}
}

func (n *names) addKind(k *Kind) {
	by := user{"kind", k.ID}
	if word := strict.Fold(k.Faction); n.fault == "" && (word == "hero" || strict.OneEdit(word, FactionHeroes)) {
		n.fault = fmt.Sprintf("%v has the faction %s; did you mean %q?", by, strict.Quote(k.Faction), FactionHeroes)
	}
	n.add(by, factionName, given|tested, k.Faction)
	n.addFigure(by, k.card(), k.Saves)
}

// slip returns what is wrong with the names of a valid world, or "".
func (w *World) slip() string {
	b := w.Bestiary.orDefault()
	n := names{make(map[name]usage, len(b.names.usages)), b.names.fault}
	maps.Copy(n.usages, b.names.usages)
	for _, h := range w.Heroes {
		n.addFigure(user{"hero", h.ID}, h.card(), h.Saves)
		n.add(user{"hero", h.ID}, conditionName, given, h.Conditions...)
	}
	for _, m := range w.Monsters {
		n.add(user{"monster", m.ID}, conditionName, given, m.Conditions...)
	}
	for i, t := range w.Dungeon.legend.terrains {
		by := user{"terrain", w.Dungeon.legend.Characters[i]}
		e := w.Effects[t.Condition]
		isGiven := n.usages[name{conditionName, t.Condition}].use&given != 0
		if (e.Move != 0 || e.Stunned) && !isGiven && n.fault == "" { // the first terrain that has it tells
			n.fault = fmt.Sprintf(`%v has the condition %s, whose "move" and "stunned" do nothing, as only terrain gives it; remove them, and use "cost" to slow a figure`, by, strict.Quote(t.Condition))
		}
		n.add(by, conditionName, given, t.Condition)
		n.add(by, typeName, given, t.Type)
	}
	for _, condition := range slices.Sorted(maps.Keys(w.Effects)) {
		n.add(user{"the effect", condition}, conditionName, defined, condition)
		n.addEffect(user{"the effect", condition}, w.Effects[condition])
	}
	return n.slip(true)
}

// CheckNames refuses a slip in the world's names, unless it was saved with one.
func (h *host) CheckNames() error {
	if h.world.savedWithSlip {
		return nil
	}
	return slipError(ErrInvalidWorld, h.world.slip())
}

func slipError(sentinel error, slip string) error {
	if slip == "" {
		return nil
	}
	return fmt.Errorf("%w: %s", sentinel, slip)
}

// A word is a name with its use, and without its letter case, width and outer spaces.
type word struct {
	name
	usage
	folded string
}

func (w word) String() string {
	return fmt.Sprintf("%v has the %s %s", w.first, w.sort, strict.Quote(w.text))
}

// slip returns the first slip, or "". Only a whole world can show that a name leads nowhere.
func (n *names) slip(whole bool) string {
	bySort := map[nameSort][]word{}
	for name, usage := range n.usages {
		bySort[name.sort] = append(bySort[name.sort], word{name, usage, strict.Fold(strings.Map(narrow, name.text))})
	}
	fault := n.fault
	for _, sort := range [...]nameSort{conditionName, factionName, saveName, typeName} {
		if fault == "" {
			fault = slipAmong(bySort[sort], whole)
		}
	}
	return fault
}

// narrow turns a full-width character, as East Asian keyboards type them, into plain ASCII.
func narrow(c rune) rune {
	if '！' <= c && c <= '～' {
		return c - '！' + '!'
	}
	return c
}

// slipAmong is slip for the words of one sort.
func slipAmong(all []word, whole bool) string {
	// Of those that differ only in case, the one that is most likely meant comes first.
	slices.SortFunc(all, func(a, b word) int {
		if a.folded != b.folded {
			return cmp.Compare(a.folded, b.folded)
		}
		return cmp.Or(cmp.Compare(b.use, a.use), cmp.Compare(b.text, a.text))
	})
	words, folded := all[:0], []string(nil)
	for _, w := range all {
		if w.sort == typeName && w.folded == "any" {
			if w.text != "any" {
				return fmt.Sprintf(`%v; did you mean "any"?`, w)
			}
			w.use = defined
		}
		if len(words) == 0 || words[len(words)-1].folded != w.folded {
			words, folded = append(words, w), append(folded, w.folded)
			continue
		}
		meant := words[len(words)-1]
		isSameSave := w.sort == saveName && strict.Fold(w.text) == strict.Fold(meant.text)
		if !isSameSave && w.use&defined == 0 {
			return fmt.Sprintf("%v, and %v; they differ only in letter case, width or outer spaces, so spell them alike", w, meant)
		}
	}
	slip, meant, found := strict.FindSlip(folded, func(i int) bool { return whole && words[i].use.leadsNowhere() })
	if !found {
		return ""
	}
	w := words[slip]
	return fmt.Sprintf("%v, which %s; did you mean %s? If not, %s", w, whyNowhere[w.sort][w.use], strict.Quote(words[meant].text), howToKeep[w.sort])
}
