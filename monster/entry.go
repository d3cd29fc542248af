package monster

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/tactics"
)

// A figure is a roster's entry for a hero or a monster, as a Planner last saw it.
type figure struct {
	tactics.Figure
	id string

	hero    *Hero
	monster *Monster
	kind    *compiledKind

	absent, stunned bool
	affected        bool   // whether it is stunned or Hidden, or has an ExtraMove
	checked         *texts // see textsHold
}

// ownFields point to the fields of the host's own Hero or Monster that play changes.
type ownFields struct {
	hp         *int
	position   *Position
	conditions *[]string
	elapsed    *map[string]int
}

func (f *figure) own() ownFields {
	if h := f.hero; h != nil {
		return ownFields{&h.HP, &h.Position, &h.Conditions, &h.Elapsed}
	}
	m := f.monster
	return ownFields{&m.HP, &m.Position, &m.Conditions, &m.Elapsed}
}

func (f *figure) name() string {
	if f.hero != nil {
		return cmp.Or(f.hero.Name, f.id)
	}
	return cmp.Or(f.kind.Name, f.kind.ID)
}

// stats returns what a hero has of its own, and a monster from its kind.
func (f *figure) stats() (fullHP, ac int, saves map[string]int) {
	if h := f.hero; h != nil {
		return h.MaxHP, h.AC, h.Saves
	}
	return f.kind.HP, f.kind.AC, f.kind.Saves
}

// hpAfter is the one rule for HP after damage or, if that is negative, healing.
func (f *figure) hpAfter(hp, damage int) int {
	if damage >= 0 {
		return max(hp-damage, 0)
	}
	full, _, _ := f.stats()
	return max(min(hp-damage, full), hp) // a monster may have been given more than its kind's
}

// isStill reports whether a monster is just as it was last seen, and has nothing more to check.
func (f *figure) isStill(m *Monster) bool {
	return f.monster == m && f.At == m.Position.point() && f.HP == m.HP && f.Goal == nil && m.Goal == nil &&
		!f.affected && len(m.Conditions)+len(m.ControllerID) == 0 && m.Elapsed == nil
}

// canAct reports whether a figure may follow a tactic at all.
func (f *figure) canAct() bool {
	return f.Stands() && !f.absent && !f.stunned && (f.monster == nil || !f.monster.Inactive)
}

// tacticOf returns the tactic or part that an action names, or nil if the figure has none such.
func (f *figure) tacticOf(a *Action) *compiledTactic {
	if f.kind == nil || a.Tactic < 0 || a.Tactic >= len(f.kind.tactics) || a.Part < 0 || a.Part > len(f.kind.tactics[a.Tactic].parts) {
		return nil
	}
	return f.kind.tactics[a.Tactic].part(a.Part)
}
