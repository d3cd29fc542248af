package rules

import (
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/rng"
)

// An Effect mirrors monster.Effect.
type Effect struct {
	AC, Soak, Exposed        int
	Bonus, Damage, Advantage int
	Move                     int
	Hidden, Stunned          bool
	Hurt, Turns              int
	EndRoll                  rng.Formula
	EndsOn                   int
	EndSave                  string
	AtStart                  bool
	Type                     string
	Takes                    map[string]int
	Immune                   []string
	SaveBonus                int
}

// IsZero reports whether an effect has no field set.
func (e *Effect) IsZero() bool {
	return e.AC|e.Soak|e.Exposed|e.Bonus|e.Damage|e.Advantage|e.Move|e.Hurt|e.Turns|e.EndsOn|e.SaveBonus == 0 &&
		!e.Hidden && !e.Stunned && !e.AtStart && e.EndRoll.IsZero() && e.EndSave == "" && e.Type == "" && e.Takes == nil && e.Immune == nil
}

// EffectOn returns the sum of a figure's effects. MaxEffects of them fit 32 bits twice.
func (w *World) EffectOn(f *Figure) (sum Effect) {
	w.eachEffect(f, func(e Effect) {
		sum.AC += e.AC
		sum.Soak += e.Soak
		sum.Exposed += e.Exposed
		sum.SaveBonus += e.SaveBonus
		sum.Bonus += e.Bonus
		sum.Damage += e.Damage
		sum.Advantage += e.Advantage
		sum.Move, sum.Hurt = sum.Move+e.Move, sum.Hurt+e.Hurt
		sum.Hidden = sum.Hidden || e.Hidden
		sum.Stunned = sum.Stunned || e.Stunned
	})
	return sum
}

// Defenses returns the percentage that a figure takes of each type that its effects name, and the
// conditions to which it is immune, sorted.
func (w *World) Defenses(f *Figure) (takes map[string]int, immune []string) {
	w.eachEffect(f, func(e Effect) {
		for name := range e.Takes {
			if takes == nil {
				takes = map[string]int{}
			}
			takes[name] = w.scaleOf(f, name).of(100)
		}
		immune = append(immune, e.Immune...)
	})
	slices.Sort(immune)
	return takes, slices.Compact(slices.DeleteFunc(immune, func(c string) bool { return !w.isImmune(f, c) }))
}

// eachEffect visits a figure's traits, and the effects of its own conditions and those from terrain.
func (w *World) eachEffect(f *Figure, visit func(Effect)) {
	if f.Kind.hasTraits {
		visit(f.Kind.Traits)
	}
	if !w.hasEffects {
		return
	}
	for _, c := range f.now.Conditions {
		visit(w.host.Effect(c))
	}
	for _, c := range w.terrainConditions(f) {
		e := w.host.Effect(c)
		e.Move, e.Stunned = 0, false // these would hold the figure there for good
		visit(e)
	}
}

// terrainConditions returns those that a figure has only from the squares under it.
func (w *World) terrainConditions(f *Figure) (conditions []string) {
	if w.legend.HasConditions && f.Gait != route.Fly && !f.Absent {
		w.squares.Each(f.Body, func(p grid.Point) {
			c := w.terrainAt(p).Condition
			if c != "" && !slices.Contains(conditions, c) && !slices.Contains(f.now.Conditions, c) && !w.isImmune(f, c) {
				conditions = append(conditions, c)
			}
		})
	}
	return conditions
}

// Has reports whether a figure has a condition, of its own or from terrain.
func (w *World) Has(f *Figure, condition string) bool {
	return slices.Contains(f.now.Conditions, condition) || slices.Contains(w.terrainConditions(f), condition)
}

// gain gives a figure a condition, or starts its count afresh. It returns the condition as given,
// or else as ignored.
func (w *World) gain(f *Figure, condition string) (given, ignored string) {
	if condition == "" || w.isImmune(f, condition) {
		return "", condition
	}
	s := *f.now
	if !slices.Contains(s.Conditions, condition) {
		s.Conditions = append(slices.Clip(s.Conditions), condition)
	}
	s.Elapsed = withCount(s.Elapsed, condition, 0)
	w.set(f, s)
	return condition, ""
}

// withCount returns elapsed counts with one changed. They hold no 0, and are nil if empty.
func withCount(elapsed map[string]int, condition string, turns int) map[string]int {
	if _, counted := elapsed[condition]; !counted && turns == 0 {
		return elapsed
	}
	changed := map[string]int{}
	maps.Copy(changed, elapsed)
	changed[condition] = turns
	if turns == 0 {
		delete(changed, condition)
	}
	if len(changed) == 0 {
		return nil
	}
	return changed
}
