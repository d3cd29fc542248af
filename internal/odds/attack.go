package odds

import (
	"math"

	"github.com/skirmish/skirmish/internal/rules"
)

// Attack mirrors monster.AttackOdds.
type Attack struct{ Hit, Fall, MeanDamage float64 }

func (a Attack) over(whole float64) Attack {
	return Attack{Round(a.Hit / whole), Round(a.Fall / whole), Round(a.MeanDamage / whole)}
}

// OfStrike returns the odds of a strike's rolls, which fell nobody.
func OfStrike(s rules.Strike) (sums Attack) {
	c, whole := NewCounter(math.MaxInt64), 0.0
	c.Ways(func() {
		var r rules.Result
		damage := s.Roll(c, &r, nil)
		sums.add(c.Weight(), r.IsHit, damage)
		whole += c.Weight()
	})
	return sums.over(whole)
}

func (a *Attack) add(weight float64, isHit bool, damage rules.Number) {
	a.MeanDamage += float64(weight * Mean(damage))
	if isHit {
		a.Hit += weight
	}
}

// OfAttack returns the odds of an action that attacks one figure.
func OfAttack(w *rules.World, a *rules.Action) (sums Attack, err error) {
	defer w.Undo()
	var isHit bool
	var damage rules.Number
	c := NewCounter(math.MaxInt64)
	target := w.Figure(a.TargetID)
	whole := 0.0
	p := rules.Play{World: w, Chance: c, Agenda: rules.Agenda{Tasks: []rules.Task{{Do: rules.Act, ID: a.MonsterID}}}}
	p.Tell = func(e *rules.Event) {
		if e.Type == rules.Attacked {
			isHit, damage = e.Result.IsHit, e.Damage
		}
	}
	start := p.Snapshot()
	c.Ways(func() {
		p.Restore(&start)
		p.Apply(a)
		sums.add(c.Weight(), isHit, damage)
		whole += c.Weight()
		if !target.Stands() {
			sums.Fall += c.Weight()
		}
	})
	return sums.over(whole), p.Err
}
