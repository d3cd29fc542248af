package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// A Hero is a player's figure. At 0 HP it is downed: no monster targets it and
// any may pass it, but its square is taken.
type Hero struct {
	ID         string   `json:"id"`
	Name       string   `json:"name,omitempty"`
	HP         int      `json:"hp"`
	MaxHP      int      `json:"maxHp"`
	AC         int      `json:"ac"`
	Position   Position `json:"position"`
	Conditions []string `json:"conditions,omitempty"` // each at most once
}

// A Monster is a figure of some [Kind]. At 0 HP it leaves the world.
type Monster struct {
	ID       string   `json:"id"`
	Kind     string   `json:"kind"`
	HP       int      `json:"hp"`
	Position Position `json:"position"`
	// ControllerID is the hero on whose turn it acts, and who breaks its ties.
	// With none, or one who is not in the world, it acts on every hero's turn.
	ControllerID string   `json:"controllerId,omitempty"`
	Inactive     bool     `json:"inactive,omitempty"`   // asleep or stunned: it does nothing
	Conditions   []string `json:"conditions,omitempty"` // each at most once
}

// A figure is a hero or a monster, as a Planner last saw it.
type figure struct {
	id   string
	at   Position
	cell cell

	hero  *Hero
	flood *search // from a hero's square, once the planner keeps such

	monster *Monster
	kind    *Kind
}

func (f *figure) standing() bool { return f.hero == nil || f.hero.HP > 0 }

func (f *figure) ac() int {
	if f.hero != nil {
		return f.hero.AC
	}
	return f.kind.AC
}

// hurt applies damage and a condition.
func (f *figure) hurt(damage int, condition string) {
	var hp *int
	var conditions *[]string
	if f.hero != nil {
		hp, conditions = &f.hero.HP, &f.hero.Conditions
	} else {
		hp, conditions = &f.monster.HP, &f.monster.Conditions
	}
	*hp = max(*hp-max(damage, 0), 0)
	if condition != "" && !slices.Contains(*conditions, condition) {
		*conditions = append(slices.Clip(*conditions), condition) // the host may share the array
	}
}

func checkID(sort, id string, at Position) error {
	if id == "" || !utf8.ValidString(id) {
		return fmt.Errorf("%w: the %s on %v has the ID %q, which is empty or not UTF-8", ErrInvalidWorld, sort, at, id)
	}
	return nil
}

// checkStats checks all of a hero but its ID and place.
func (h *Hero) checkStats() error {
	for _, b := range [...]bound{{"MaxHP", h.MaxHP, 1, MaxStat}, {"HP", h.HP, 0, MaxStat}, {"AC", h.AC, -MaxStat, MaxStat}} {
		if !b.holds() {
			return b.refuse(ErrInvalidWorld, h.ID)
		}
	}
	if h.HP > h.MaxHP {
		return fmt.Errorf("%w: %s has HP %d, more than its MaxHP of %d", ErrInvalidWorld, h.ID, h.HP, h.MaxHP)
	}
	return checkTexts(h.ID, h.Name, h.Conditions)
}

// checkStats checks all of a monster but its ID, kind and place.
func (m *Monster) checkStats() error {
	if b := (bound{"HP", m.HP, 1, MaxStat}); !b.holds() {
		return b.refuse(ErrInvalidWorld, m.ID)
	}
	if m.ControllerID == "" && len(m.Conditions) == 0 {
		return nil
	}
	return checkTexts(m.ID, m.ControllerID, m.Conditions)
}

// checkTexts checks a figure's conditions, and the name or ID that it carries.
func checkTexts(id, text string, conditions []string) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%w: %s carries the text %q, which is not UTF-8", ErrInvalidWorld, id, text)
	}
	if len(conditions) > 16 { // too many to compare each with each
		conditions = slices.Sorted(slices.Values(conditions))
	}
	for i, c := range conditions {
		if c == "" || !utf8.ValidString(c) || slices.Contains(conditions[max(i-16, 0):i], c) {
			return fmt.Errorf("%w: %s has the condition %q, which is empty, repeated or not UTF-8", ErrInvalidWorld, id, c)
		}
	}
	return nil
}
