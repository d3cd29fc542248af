package monster

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster/internal/tactics"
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
	tactics.Figure
	id string

	hero    *Hero
	monster *Monster
	kind    *compiledKind

	checked *texts // see textsHold
}

// readStats takes in what a host may change without moving the figure.
func (f *figure) readStats() bool {
	if h := f.hero; h != nil {
		f.HP, f.Initiative, f.Gait = h.HP, h.Initiative, h.Movement.gait()
	} else {
		f.HP = f.monster.HP
	}
	return true
}

func (f *figure) name() string {
	if f.hero != nil {
		return cmp.Or(f.hero.Name, f.id)
	}
	return cmp.Or(f.kind.Name, f.kind.ID)
}

func (f *figure) ac() int {
	if f.hero != nil {
		return f.hero.AC
	}
	return f.kind.AC
}

// own returns the places of the host's own fields.
func (f *figure) own() (hp *int, at *Position, conditions *[]string) {
	if h := f.hero; h != nil {
		return &h.HP, &h.Position, &h.Conditions
	}
	return &f.monster.HP, &f.monster.Position, &f.monster.Conditions
}

// hurt is the one rule for HP after damage.
func (f *figure) hurt(damage int) {
	hp, _, _ := f.own()
	*hp = max(*hp-max(damage, 0), 0)
	f.HP = *hp
}

func (f *figure) gain(condition string) {
	if _, _, conditions := f.own(); condition != "" && !slices.Contains(*conditions, condition) {
		*conditions = append(slices.Clip(*conditions), condition) // the host may share the array
	}
}
