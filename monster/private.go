package monster

import (
	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/rng"
)

type (
	door   = private.Door[Action, Position]
	change = private.Change[Position]
)

// A privatePlanner is a planner as package villain sees it; see [private.Planner].
type privatePlanner struct{ p *Planner }

func (v privatePlanner) Plan(monsterID string, last *Action, choose func(Action) (int, bool)) (a Action) {
	q := v.p.ask(v.p.roster.byID[monsterID], nil, choose)
	if last == nil {
		a, _ = v.p.planFirst(q, q.actor.kind.tactics) // only answers can be wrong
	} else {
		a, _ = v.p.planNext(q, last)
	}
	return a
}

func (v privatePlanner) Roll(dice rng.Source, a Action) { v.p.roll(dice, &a) }

func (v privatePlanner) Apply(a Action) ([]change, error) {
	err := v.p.Apply(a)
	return v.p.changes, err
}

func (v privatePlanner) EndTurn(dice rng.Source, id string) change {
	end := v.p.endTurn(v.p.roster.byID[id], rollToEnd(dice))
	c := v.p.changes[0]
	c.Damage = end.Damage
	return c
}

func (v privatePlanner) HasItsType(a Action) bool {
	return a.Type == a.sumUp(a.Type == ActionAreaAttack)
}

func (v privatePlanner) SaveVersion() int { return v.p.world.saveVersion() }

func (v privatePlanner) Lease(held bool) { v.p.leased, v.p.ownsMonsters = held, false }
