package monster

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/internal/tactics"
)

// This file is a planner's [private.Odds].

func (v privatePlanner) Outcomes(a Action, attack int) *private.Outcomes {
	b := v.p.plannedBlow(&a, attack)
	if v.p.outcomes[b] == nil {
		if v.p.outcomes == nil {
			v.p.outcomes = map[blow]*private.Outcomes{}
		}
		v.p.outcomes[b] = b.outcomes()
	}
	return v.p.outcomes[b]
}

func (b blow) outcomes() *private.Outcomes {
	o := &private.Outcomes{Condition: b.Condition, Push: b.Push}
	verdicts, all := b.verdicts()
	for _, v := range verdicts {
		list := &o.Miss
		if v.hit {
			list = &o.Hit
		}
		lowest, chances := v.chances()
		for i, chance := range chances {
			*list = append(*list, private.Loss{Damage: b.result(v.d20, lowest+i).Damage, Chance: float64(chance*float64(v.ways)) / float64(all)})
		}
	}
	o.Either = byDamage(slices.Concat(o.Miss, o.Hit))
	o.Miss, o.Hit = byDamage(o.Miss), byDamage(o.Hit)
	return o
}

// byDamage adds up the chances of each amount.
func byDamage(all private.Losses) (sums private.Losses) {
	slices.SortStableFunc(all, func(a, b private.Loss) int { return cmp.Compare(a.Damage, b.Damage) })
	for _, loss := range all {
		if last := len(sums) - 1; last >= 0 && sums[last].Damage == loss.Damage {
			sums[last].Chance += loss.Chance
		} else {
			sums = append(sums, loss)
		}
	}
	return sums
}

func (v privatePlanner) HPAfter(id string) func(hp, damage int) int {
	return v.p.roster.byID[id].hpAfter
}

func (v privatePlanner) Ending(id string) (damage int, rolls []private.EndRoll) {
	f := v.p.roster.byID[id]
	for _, c := range *f.own().conditions {
		if e := v.p.roster.effects[c]; !e.EndRoll.IsZero() {
			roll := private.EndRoll{Condition: c}
			lowest, chances := e.EndRoll.Chances()
			for i, chance := range chances {
				if e.isEndedBy(lowest + i) {
					roll.Ends += chance
				} else {
					roll.Stays += chance
				}
			}
			rolls = append(rolls, roll)
		}
	}
	return v.p.roster.hurtAtEnd(f), rolls
}

func (v privatePlanner) EndTurnAs(id string, ended []string) {
	v.p.endTurn(v.p.roster.byID[id], func(condition string, _ Effect) bool { return slices.Contains(ended, condition) })
}

func (v privatePlanner) Watch(on bool) { v.p.turn.Watch(on) }

func (v privatePlanner) Doubt(monsterID string, a Action, hpRange func(string) (least, most int)) (id string, hp int, doubts bool) {
	actor := v.p.roster.byID[monsterID]
	if least, most := hpRange(monsterID); least < most {
		lines := []int{pathDamage(v.p.dungeon.squares.For(actor.Size), actor.Gait, a.Path)}
		for t := range actor.kind.allParts {
			lines = append(lines, t.HPAtMost)
		}
		if i := slices.IndexFunc(lines, func(hp int) bool { return least <= hp && hp < most }); i >= 0 {
			return monsterID, lines[i], true
		}
	}
	f, hp := v.p.turn.Doubt(func(f *tactics.Figure) int {
		_, most := hpRange(v.p.roster.of(f).id)
		return most
	})
	if f == nil {
		return "", 0, false
	}
	return v.p.roster.of(f).id, hp, true
}

func (v privatePlanner) Effort(monsterID string) (squares int64) {
	actor := v.p.roster.byID[monsterID]
	for t := range actor.kind.allParts {
		squares = max(squares, t.rules.Effort(v.p.dungeon.squares, &actor.Figure))
	}
	return squares
}

func (v privatePlanner) Matters(order []string) (turns []string, matters func(string) bool) {
	r, haste := &v.p.roster, 0
	for _, e := range r.effects {
		haste += max(e.Move, 0)
	}
	var ids []string
	var all []tactics.Activation
	sways := map[*compiledKind]*tactics.Sway{}
	for _, id := range order {
		if f := r.byID[id]; f != nil && f.monster != nil && !f.monster.Inactive {
			if sways[f.kind] == nil {
				sways[f.kind] = v.p.swayOf(f, haste)
			}
			ids, all = append(ids, id), append(all, tactics.Activation{Actor: &f.Figure, Sway: sways[f.kind]})
		}
	}
	needed := r.placed.ThatMatter(all)
	for i, id := range ids {
		if all[i].Matters {
			turns = append(turns, id)
		}
	}
	return turns, func(id string) bool { return needed[r.byID[id].Number] }
}

// swayOf returns the most that a turn of a monster's kind can do, if effects add up to some haste.
func (p *Planner) swayOf(f *figure, haste int) *tactics.Sway {
	sway, hasty := new(tactics.Sway), f.Figure
	hasty.ExtraMove = haste
	for _, t := range f.kind.tactics {
		var parts []tactics.Part
		for n := range len(t.parts) + 1 {
			part := tactics.Part{Tactic: &t.part(n).rules, IfHit: t.part(n).IfHit}
			if a := t.part(n).Attack; a != nil {
				part.Push = max(a.Push, -a.Push)
			}
			parts = append(parts, part)
		}
		sway.Allow(p.dungeon.squares, &hasty, parts)
	}
	return sway
}
