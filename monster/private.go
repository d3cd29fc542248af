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

func (v privatePlanner) Plan(monsterID string, choose func(Action) (int, bool)) Action {
	a, _ := v.p.planTurn(v.p.roster.byID[monsterID], nil, choose) // only answers can be wrong
	return a
}

func (v privatePlanner) Roll(dice rng.Source, a Action) { v.p.roll(dice, &a) }

func (v privatePlanner) Apply(a Action) ([]change, error) {
	err := v.p.Apply(a)
	return v.p.changes, err
}

func (v privatePlanner) HasItsType(a Action) bool {
	return a.Type == a.sumUp(a.Type == ActionAreaAttack)
}

func (v privatePlanner) SaveVersion() int { return v.p.world.saveVersion() }

func (v privatePlanner) Lease(held bool) { v.p.leased, v.p.ownsMonsters = held, false }
