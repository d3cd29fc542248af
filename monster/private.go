package monster

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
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

func (v privatePlanner) Release() { v.p.release() }

func (v privatePlanner) Lease(held bool) { v.p.leased, v.p.ownsMonsters = held, false }

func (v privatePlanner) Squares(a Action) []Position {
	actor := v.p.roster.byID[a.MonsterID]
	if actor == nil || actor.tacticOf(&a) == nil || len(actor.tacticOf(&a).Shape) == 0 {
		return nil
	}
	victims, post := []*tactics.Figure{v.p.standing(a.TargetID)}, actor.At
	for _, r := range a.Attacks {
		victims = append(victims, v.p.standing(r.TargetID))
	}
	if len(a.Path) > 0 {
		post = a.Path[len(a.Path)-1].point()
	}
	if len(a.Attacks) == 0 || slices.Contains(victims, nil) || !v.p.dungeon.squares.Fits(actor.On(post)) {
		return nil
	}
	return positions(v.p.begin(actor).SquaresFor(&actor.tacticOf(&a).rules, post, victims))
}

func (v privatePlanner) Apart(id string, at Position, targetID string) (squared int64, ok bool) {
	f, target := v.p.roster.byID[id], v.p.roster.byID[targetID]
	body, there := grid.One(at.point()), grid.Body{}
	if f != nil {
		body = f.On(at.point())
	}
	switch {
	case target != nil:
		there = target.Body
	case targetID == "" && f != nil && f.Goal != nil:
		there = grid.One(*f.Goal)
	default:
		return 0, false
	}
	squares := v.p.dungeon.squares
	return squares.SquaredLength(squares.Between(body, there)), true
}

func (v privatePlanner) Steps(id string, at Position, targetID string) int {
	body, target := v.p.roster.byID[id].On(at.point()), v.p.roster.byID[targetID]
	if target == nil || target.absent || !v.p.dungeon.squares.Fits(body) {
		return 0
	}
	return v.p.search().Distance(route.Squares, body, target.Body, route.Any).Moves()
}

func (v privatePlanner) Part(monsterID string, tactic, part int) private.Part {
	actor := v.p.lookUp(monsterID)
	t := actor.tacticOf(&Action{Tactic: tactic, Part: part})
	if t == nil {
		return private.Part{}
	}
	p := private.Part{Keeps: t.Keep > 1, Flees: t.Flee > 0, HeadsForGoal: t.Targets == TargetGoal, IfHit: t.IfHit, HasMore: part < len(actor.kind.tactics[tactic].parts)}
	if t.Attack != nil {
		p.AttackName = t.Attack.Name
	}
	return p
}
