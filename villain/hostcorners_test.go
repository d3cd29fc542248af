package villain_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestAHouseRuleSeesTheMapAsItIsByThen(t *testing.T) {
	tellStories(t, map[string]story{
		"just laid": {rows: "abA", cards: cardsOf{"a": laysOnce("~"), "b": surely(`"damage": 1`)}, want: "[(1,0) (2,0)] become ~; b hits A 3",
			rule: func(s situation, a *monster.Attack) {
				_, terrain := s.Dungeon.TerrainAt(s.Target.Position)
				a.Damage += terrain.Cost
			}},
	})
}

func TestAHouseRulesBonusNeedsAD20(t *testing.T) {
	w := story{rows: "aA", rule: func(_ situation, a *monster.Attack) { a.Bonus += 2 }}.world()
	Equal(t, Must(w.RollAttack(nil, "a", monster.Attack{NoRoll: true, Damage: 1}, "A")).Attacks[0].AttackBonus, 0)
}

func TestNoTurnEndsUntilALostHouseRuleIsSetAgain(t *testing.T) {
	w := Reload(story{rows: "A", rule: func(situation, *monster.Attack) {}}.world())
	Refused(t, Err(w.EndTurn(nil, "A")), monster.ErrInvalidWorld, "HouseRule")
}

func TestACopyOfAGamesWorldMayEndATurn(t *testing.T) {
	own := story{rows: "A"}.begin(t, "").World()
	Refused(t, Err(own.EndTurn(nil, "A")), monster.ErrStaleAction)
	copied := *own
	OK(t, Err(copied.EndTurn(nil, "A")))
}

func TestAFallLaysOnlyOverAnArea(t *testing.T) {
	Refused(t, Err(monster.ParseBestiary([]byte(`[{"id": "a", "ac": 1, "hp": 1, `+reacts(`"on": "fall", "lay": "."`)+`}]`))), monster.ErrInvalidKind, `"fall"`, `"area"`)
}

func TestAHeldActionThatNoLongerFitsIsRefused(t *testing.T) {
	healer := both(`"faction": "heroes"`, follows(adjacent+`"aid": {"heal": "1"}`))
	for want, c := range map[string]struct {
		story
		edit func(*teller, *monster.Action)
	}{
		"a is stunned": {story{rows: "aA", cards: cardsOf{"a": healer}, script: "hp A 5; start; next"}, func(p *teller, _ *monster.Action) { p.do("give a dazed") }},
		"A is down":    {story{rows: "aA", cards: cardsOf{"a": healer}, script: "hp A 5; start; next"}, func(p *teller, _ *monster.Action) { p.do("hp A 0") }},
		"cannot move in a reaction": {story{rows: "A.a", cards: cardsOf{"a": reacts(`"on": "fall", "event": "cries"`)}, script: "damage a 10; next"},
			func(_ *teller, a *monster.Action) { a.Path = []monster.Position{at(1, 0)} }},
		"B is out of the reach": {story{rows: "a.A./...B", cards: cardsOf{"a": follows(`"move": 2, "prefer": ["weakest"], "extraTargets": 1, ` + hitsFor(1))}, script: "hp A 5; start; next"},
			func(_ *teller, a *monster.Action) { a.Path = a.Path[:1] }},
	} {
		c.effects = reactionEffects
		p := c.begin(t, villain.HoldAll)
		id, a := held(p.Game)
		c.edit(p, &a)
		Refused(t, Err(p.Resolve(id, a)), monster.ErrStaleAction, want)
	}
}

func TestUseOddsListsOneWhoseGainsAndLossesCancel(t *testing.T) {
	// B is healed by 1, 2 or 3, and then takes 2 from a collision.
	p := story{rows: "AaB", script: "hp B 5", cards: cardsOf{
		"A": follows(`"within": "2 squares", "aid": {"heal": "d3"}, "then": [{` + adjacent + hitsWith(`"push": 1, "collide": 2`) + `}]`)}}.begin(t, "")
	power, aim := p.aim("A", "2,0")
	Equal(t, fmt.Sprint(Must(p.UseOdds("A", power, aim))), "[{B 0 0 0} {a 1 0 2}]")
}
