package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Kind mirrors monster.Kind. Each hero has one of its own, with no ID.
type Kind struct {
	ID, Name      string
	AC, HP, Count int
	Tactics       []Tactic
	Movement      string
	Faction       string
	Saves         map[string]int
	Size          int
	Traits        Effect
	Reactions     []Tactic

	side      int32
	hasTraits bool
}

// Compile makes a checked kind ready for play. Its side is its faction's number; the heroes' is 0.
func (k *Kind) Compile(side int32) {
	k.side, k.hasTraits = side, !k.Traits.IsZero()
	for _, list := range [...][]Tactic{k.Tactics, k.Reactions} {
		for i := range list {
			list[i].Compile()
		}
	}
}

// Gait returns the gait of a monster.Movement.
func Gait(movement string) route.Gait {
	switch movement {
	case "fly":
		return route.Fly
	case "jump":
		return route.Jump
	}
	return route.Walk
}

// A Figure is a hero or a monster.
type Figure struct {
	tactics.Figure
	ID, Controller string
	Kind           *Kind
	Inactive       bool

	stunned bool
	resists bool // whether it has an effect with Takes or Immune
	changed bool // whether it is among the world's
	now     *Status
	kept    Status // as the host has it
}

// A Status is all of a figure that play changes. It is replaced and never edited, lists and all,
// so the host and any number of snapshots may share one.
type Status struct {
	At grid.Point
	// HP are for reports. The odds keep them true only as far as being 0, so rules ask a Chance.
	HP         int
	Conditions []string
	Elapsed    map[string]int

	unborn bool // it appears only in some other way that the dice could fall
}

// Status returns a figure's status.
func (f *Figure) Status() *Status { return f.now }

// Name returns what to call a figure.
func (f *Figure) Name() string {
	switch {
	case f.Kind.Name != "":
		return f.Kind.Name
	case f.InParty:
		return f.ID
	}
	return f.Kind.ID
}

// HPAfter returns what is left of some HP after damage or, if that is negative, healing.
func (f *Figure) HPAfter(hp, damage int) int {
	if damage >= 0 {
		return max(hp-damage, 0)
	}
	return max(min(hp-damage, f.Kind.HP), hp) // a monster may have been given more than its kind's
}

// isThere reports whether a figure with some status is in the world. A hero stays when it falls.
func (f *Figure) isThere(s *Status) bool { return s.HP > 0 || f.InParty }

// IsIn reports whether a figure, which may be nil, takes part in play.
func (f *Figure) IsIn() bool { return f != nil && f.Stands() && !f.Inactive }

// CanAct reports whether a figure may follow a tactic at all. It may be nil.
func (f *Figure) CanAct() bool { return f.IsIn() && !f.stunned }

// hurt deals a figure damage or, if that is negative, heals it.
func (p *Play) hurt(f *Figure, damage Number) {
	if damage.isZero() {
		return
	}
	if s, hp := *f.now, p.Hurt(f, damage); hp != s.HP {
		s.HP = hp
		p.set(f, s)
		if hp == 0 && !f.Absent && len(f.Kind.Reactions) > 0 {
			p.doing.fell = append(slices.Clip(p.doing.fell), f)
		}
	}
}

// Damage deals a figure damage that no rule has brought about.
func (p *Play) Damage(f *Figure, amount int) {
	p.hurt(f, Sure(amount))
	p.setOff()
}

// HasAtMost reports whether a figure has no more than some HP.
func (p *Play) HasAtMost(f *Figure, hp int) bool {
	p.planner.hasCompared = true
	return p.Compare(f, nil, min(max(hp, -1), MaxStat)) <= 0
}

func inOrder(a, b *Figure) int { return tactics.InOrder(&a.Figure, &b.Figure) }

// IsBlank reports whether a kind has no tactics, reactions or traits.
func (k *Kind) IsBlank() bool { return len(k.Tactics)+len(k.Reactions) == 0 && !k.hasTraits }
