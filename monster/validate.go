package monster

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

func checkFigureCount(n int) error {
	return checkBounds(ErrInvalidWorld, "the world", bound{"a number of figures of", n, 0, MaxFigures})
}

func checkID(sort, id string, at Position) error {
	if id == "" || !utf8.ValidString(id) {
		return fmt.Errorf("%w: the %s on %v has the ID %s, which is empty or not UTF-8", ErrInvalidWorld, sort, at, strict.Quote(id))
	}
	return nil
}

// checkHero checks all of a hero but its place.
func checkHero(h *Hero) error {
	if err := checkID("hero", h.ID, h.Position); err != nil {
		return err
	}
	if err := checkHeroStats(h); err != nil {
		return err
	}
	return checkTexts(h.ID, h.Name, h.Conditions)
}

func checkHeroStats(h *Hero) error {
	maxHP := bound{"MaxHP", h.MaxHP, 1, MaxStat}
	hp := bound{"HP", h.HP, 0, MaxStat}
	ac := stat("AC", h.AC)
	initiative := stat("initiative", h.Initiative)
	switch {
	case !maxHP.holds() || !hp.holds() || !ac.holds() || !initiative.holds():
		return checkBounds(ErrInvalidWorld, strict.Cut(h.ID), maxHP, hp, ac, initiative)
	case h.HP > h.MaxHP:
		return fmt.Errorf("%w: %s has HP %d, more than its MaxHP of %d", ErrInvalidWorld, strict.Cut(h.ID), h.HP, h.MaxHP)
	case !movements.Has(h.Movement):
		return fmt.Errorf("%w: %s: %s", ErrInvalidWorld, strict.Cut(h.ID), movements.Fault(h.Movement))
	}
	if len(h.Saves) > 0 {
		return cmp.Or(checkSaves(ErrInvalidWorld, strict.Cut(h.ID), h.Saves), checkElapsed(h.ID, h.Elapsed))
	}
	return checkElapsed(h.ID, h.Elapsed)
}

// checkMonster checks all of a monster but its place. Its kind is nil if unknown.
func checkMonster(m *Monster, kind *rules.Kind) error {
	if err := checkID("monster", m.ID, m.Position); err != nil {
		return err
	}
	if kind == nil {
		return fmt.Errorf("%w: %s, on %v: %w: %s", ErrInvalidWorld, strict.Cut(m.ID), m.Position, ErrUnknownKind, strict.Quote(m.Kind))
	}
	if err := checkMonsterStats(m); err != nil {
		return err
	}
	return checkTexts(m.ID, m.ControllerID, m.Conditions)
}

func checkMonsterStats(m *Monster) error {
	if b := (bound{"HP", m.HP, 1, MaxStat}); !b.holds() {
		return b.refuse(ErrInvalidWorld, strict.Cut(m.ID))
	}
	if m.Goal != nil {
		if err := m.Goal.check(); err != nil {
			return fmt.Errorf("%w, and is the goal of %s%.0w", err, strict.Cut(m.ID), ErrInvalidWorld)
		}
	}
	return checkElapsed(m.ID, m.Elapsed)
}

func checkSaves(sentinel error, owner string, saves map[string]int) error {
	return checkNamed(sentinel, owner, "saves", saves, MaxSaves, func(name string, bonus int) error {
		if b := stat("", bonus); !b.holds() {
			b.name = "for the save " + strict.Quote(name) + " a bonus of"
			return b.refuse(sentinel, owner)
		}
		return nil
	})
}

func checkElapsed(id string, elapsed map[string]int) error {
	if len(elapsed) == 0 {
		return nil
	}
	return checkNamed(ErrInvalidWorld, strict.Cut(id), "elapsed counts", elapsed, MaxEffects, func(name string, turns int) error {
		if b := (bound{"", turns, 0, MaxStat}); !b.holds() {
			b.name = "for " + strict.Quote(name) + " an elapsed count of"
			return b.refuse(ErrInvalidWorld, strict.Cut(id))
		}
		return nil
	})
}

// checkNamed checks the size of a map, its keys, and each of its values. Of several
// faults it gives the first by name, so that the error is the same every time.
func checkNamed[V any](sentinel error, owner, what string, named map[string]V, most int, check func(string, V) error) (err error) {
	if len(named) > most {
		return bound{"a number of " + what + " of", len(named), 0, most}.refuse(sentinel, owner)
	}
	first := ""
	for name, value := range named {
		fault := check(name, value)
		if name == "" || !utf8.ValidString(name) {
			fault = fmt.Errorf("%w: among the %s of %s, the name %s is empty or not UTF-8", sentinel, what, owner, strict.Quote(name))
		}
		if fault != nil && (err == nil || name < first) {
			first, err = name, fault
		}
	}
	return err
}

// checkTexts checks a figure's conditions, and the name or ID that it carries.
func checkTexts(id, text string, conditions []string) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%w: %s carries the text %s, which is not UTF-8", ErrInvalidWorld, strict.Cut(id), strict.Quote(text))
	}
	const few = 24 // more are too many to compare each with each
	if len(conditions) > few {
		conditions = slices.Sorted(slices.Values(conditions))
	}
	for i, c := range conditions {
		if c == "" || !utf8.ValidString(c) || slices.Contains(conditions[max(i-few, 0):i], c) {
			return fmt.Errorf("%w: %s has the condition %s, which is empty, repeated or not UTF-8", ErrInvalidWorld, strict.Cut(id), strict.Quote(c))
		}
	}
	return nil
}

// texts are a copy of what passed checkTexts. Comparing is far quicker than checking.
type texts struct {
	text       string
	conditions []string
}

// textsHold reports whether a figure's texts pass checkTexts, given those that last did.
func textsHold(checked **texts, text string, conditions []string) bool {
	if len(conditions) == 0 {
		return text == "" || utf8.ValidString(text)
	}
	if last := *checked; last != nil && last.text == text && slices.Equal(last.conditions, conditions) {
		return true
	}
	if checkTexts("", text, conditions) != nil {
		return false
	}
	*checked = &texts{text, slices.Clone(conditions)}
	return true
}
