package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"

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
	for _, b := range [...]bound{
		{"MaxHP", h.MaxHP, 1, MaxStat}, {"HP", h.HP, 0, MaxStat}, {"AC", h.AC, -MaxStat, MaxStat}, {"initiative", h.Initiative, -MaxStat, MaxStat},
	} {
		if !b.holds() {
			return b.refuse(ErrInvalidWorld, strict.Cut(h.ID))
		}
	}
	switch {
	case h.HP > h.MaxHP:
		return fmt.Errorf("%w: %s has HP %d, more than its MaxHP of %d", ErrInvalidWorld, strict.Cut(h.ID), h.HP, h.MaxHP)
	case !movements.Has(h.Movement):
		return fmt.Errorf("%w: %s: %s", ErrInvalidWorld, strict.Cut(h.ID), movements.Fault(h.Movement))
	}
	return nil
}

// checkMonster checks all of a monster but its place. Its kind is nil if unknown.
func checkMonster(m *Monster, kind *compiledKind) error {
	if err := checkID("monster", m.ID, m.Position); err != nil {
		return err
	}
	if kind == nil {
		return fmt.Errorf("%w: %s, on %v: %w: %s", ErrInvalidWorld, strict.Cut(m.ID), m.Position, ErrUnknownKind, strict.Quote(m.Kind))
	}
	if b := monsterHP(m); !b.holds() {
		return b.refuse(ErrInvalidWorld, strict.Cut(m.ID))
	}
	return checkTexts(m.ID, m.ControllerID, m.Conditions)
}

func monsterHP(m *Monster) bound { return bound{"HP", m.HP, 1, MaxStat} }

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

// textsHold reports whether a figure's texts pass checkTexts.
func (f *figure) textsHold(text string, conditions []string) bool {
	if len(conditions) == 0 {
		return text == "" || utf8.ValidString(text)
	}
	if f.checked != nil && f.checked.text == text && slices.Equal(f.checked.conditions, conditions) {
		return true
	}
	if checkTexts(f.id, text, conditions) != nil {
		return false
	}
	f.checked = &texts{text, slices.Clone(conditions)}
	return true
}
