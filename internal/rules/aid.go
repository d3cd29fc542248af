package rules

import (
	"slices"

	"github.com/skirmish/skirmish/rng"
)

// An Aid mirrors monster.Aid.
type Aid struct {
	Heal      rng.Formula
	Condition string
	Cure      []string
	Revive    bool
}

// An AidResult mirrors monster.AidResult.
type AidResult struct {
	TargetID  string
	Heal      int
	Condition string
	Cure      []string
	Revive    bool
}

// unrolledHeal is the Heal of an aid that is only planned.
const unrolledHeal = -1

func (a *Aid) plannedFor(f *Figure) AidResult {
	r := AidResult{f.ID, unrolledHeal, a.Condition, a.Cure, a.Revive}
	if a.Heal.IsZero() {
		r.Heal = 0
	}
	return r
}

func (a *Aid) roll(c Chance) Number { return c.Roll(a.Heal).Map(func(n int) int { return max(n, 0) }) }

// wouldChange reports whether an aid would do anything for a figure.
func (p *Play) wouldChange(a *Aid, f *Figure) bool {
	return a.Condition != "" && !p.Has(f, a.Condition) && !p.isImmune(f, a.Condition) ||
		slices.ContainsFunc(a.Cure, func(c string) bool { return slices.Contains(f.now.Conditions, c) }) ||
		!a.Heal.IsZero() && p.HasAtMost(f, f.Kind.HP-1)
}

// aid carries out one of an action's aids, which it rolls if need be.
func (p *Play) aid(by *Figure, r AidResult) {
	target, heal := p.byID.get(r.TargetID), Sure(r.Heal)
	if r.Heal == unrolledHeal {
		heal = p.doing.action.unrolled.Aid.roll(p.Chance)
	}
	e := Event{Type: Aided, By: by, To: target, Action: p.doing.action, Tactic: p.partOf(by, p.doing.action)}
	for _, c := range r.Cure {
		if s := *target.now; slices.Contains(s.Conditions, c) {
			s.Conditions = append([]string(nil), slices.DeleteFunc(slices.Clone(s.Conditions), func(own string) bool { return own == c })...)
			s.Elapsed = withCount(s.Elapsed, c, 0)
			e.Ended = append(e.Ended, c)
			p.set(target, s)
		}
	}
	e.Condition, e.Ignored = p.gain(target, r.Condition)
	if before := target.now.HP; before > 0 || r.Revive && target.InParty {
		p.hurt(target, heal.Map(func(n int) int { return -n }))
		e.Damage = Sure(before - target.now.HP)
	}
	p.tell(&e)
}
