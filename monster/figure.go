package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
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
	Movement   Movement `json:"movement,omitempty"`   // the default is Walk
	Initiative int      `json:"initiative,omitempty"` // for PreferInitiative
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
	id     string
	at     grid.Point
	number int32 // rises in the world's order, heroes first
	side   side

	hero    *Hero
	monster *Monster
	kind    *Kind

	checked *texts // see textsHold
}

func byWorldOrder(a, b *figure) int { return int(a.number - b.number) }

func (f *figure) standing() bool { return f.hero == nil || f.hero.HP > 0 }

func (f *figure) ac() int {
	if f.hero != nil {
		return f.hero.AC
	}
	return f.kind.AC
}

func (f *figure) hp() *int {
	if f.hero != nil {
		return &f.hero.HP
	}
	return &f.monster.HP
}

func (f *figure) conditions() *[]string {
	if f.hero != nil {
		return &f.hero.Conditions
	}
	return &f.monster.Conditions
}

func (f *figure) initiative() int {
	if f.hero != nil {
		return f.hero.Initiative
	}
	return 0
}

func (f *figure) movement() Movement {
	if f.hero != nil {
		return f.hero.Movement
	}
	return f.kind.Movement
}

// hurt applies damage and a condition.
func (f *figure) hurt(damage int, condition string) {
	*f.hp() = max(*f.hp()-max(damage, 0), 0)
	if conditions := f.conditions(); condition != "" && !slices.Contains(*conditions, condition) {
		*conditions = append(slices.Clip(*conditions), condition) // the host may share the array
	}
}
