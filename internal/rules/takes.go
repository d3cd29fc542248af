package rules

import (
	"encoding/binary"
	"slices"

	"github.com/skirmish/skirmish/internal/route"
)

// A scale is what a figure takes of one type of damage: a percentage of at most 100, and then one
// of at least 100. Each is kept as its distance from 100, so that the zero scale changes nothing.
type scale struct{ less, more int32 }

func (w *World) scaleOf(f *Figure, damageType string) (s scale) {
	if !f.resists {
		return s
	}
	w.eachEffect(f, func(e Effect) {
		for _, name := range [...]string{damageType, "any"} {
			if percent, given := e.Takes[name]; given {
				s = scale{max(s.less, 100-int32(percent)), max(s.more, int32(percent)-100)}
			}
		}
	})
	return s
}

func (s scale) of(damage int) int {
	if s == (scale{}) {
		return damage
	}
	return int(min(int64(damage)*int64(100-s.less)/100*int64(100+s.more)/100, MaxStat))
}

func (s scale) takesNothing() bool { return s.less == 100 }

// hazardsOf returns what each terrain deals to a figure. Figures that take the same have the same
// hazards, and so share their searches.
func (w *World) hazardsOf(f *Figure) *route.Hazards {
	hazards := make(route.Hazards, len(w.legend.Terrains))
	var key []byte
	for i, t := range w.legend.Terrains {
		if t.Damage > 0 {
			hazards[i] = w.scaleOf(f, t.Type).of(t.Damage)
			key = binary.AppendUvarint(key, uint64(hazards[i]))
		}
	}
	if w.hazards[string(key)] == nil {
		if len(w.hazards) == 0 || len(w.hazards) > 256 { // a host may edit its effects without end
			w.hazards = map[string]*route.Hazards{}
		}
		w.hazards[string(key)] = &hazards
	}
	return w.hazards[string(key)]
}

// isImmune reports whether a figure's traits or its own conditions keep a condition from it.
func (w *World) isImmune(f *Figure, condition string) bool {
	return slices.Contains(f.Kind.Traits.Immune, condition) ||
		w.hasEffects && slices.ContainsFunc(f.now.Conditions, func(own string) bool { return slices.Contains(w.host.Effect(own).Immune, condition) })
}

// isInVain reports whether a tactic and its parts would do nothing to a figure, because of what it ignores.
func (w *World) isInVain(tactic *Tactic, f *Figure) (vain bool) {
	for t := range tactic.parts {
		a := t.Attack
		if t.Lay != "" || a != nil && a.Push != 0 {
			return false
		}
		if a == nil {
			continue
		}
		deals := a.Damage > 0 || a.MissDamage > 0 || !a.Dice.IsZero() || !a.CritDice.IsZero()
		if deals && !w.scaleOf(f, a.Type).takesNothing() || a.Condition != "" && !w.isImmune(f, a.Condition) ||
			slices.ContainsFunc(a.Plus, func(d Damage) bool { return !w.scaleOf(f, d.Type).takesNothing() }) {
			return false
		}
		vain = vain || deals || a.Condition != "" || len(a.Plus) > 0
	}
	return vain
}
