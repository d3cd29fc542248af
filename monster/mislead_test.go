package monster_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

func TestCallsThatWouldMisleadChangeNothing(t *testing.T) {
	w, dice := world("KQ.V.L"), rng.NewScript()
	w.Effects = map[string]monster.Effect{"dazed": {Stunned: true}}
	w.Hero("vistra").Conditions = []string{"dazed"}
	saved, planner := JSON(w), Must(monster.NewPlanner(w))
	plan := Must(monster.PlanMonsterTurn(w, "K"))
	stab := []monster.AttackResult{{TargetID: "L", IsHit: true, Damage: 1}}
	for cause, errs := range map[string][]error{
		"below 0":     {w.Damage("quinn", -1), w.Damage("K", -1)},
		"only a plan": {w.Apply(plan), planner.Apply(plan), w.Apply(*Reload(&plan)), w.Apply(Must(monster.PlanTactic(w, "quinn", heroSword)))},
		"named twice": {Err(w.RollAttack(dice, "quinn", monster.Attack{}, "K", "L", "K"))},
		"is stunned": {
			Err(w.RollAttack(dice, "vistra", monster.Attack{}, "L")),
			w.Apply(monster.Action{MonsterID: "vistra", Attacks: stab}),
			planner.Apply(monster.Action{MonsterID: "vistra", Path: []position{at(4, 0)}}),
		},
	} {
		for _, err := range errs {
			Refused(t, err, monster.ErrStaleAction, cause)
		}
	}
	Equal(t, JSON(w), saved)

	// Their nearest neighbours are no error.
	OK(t, w.Damage("quinn", 0))
	OK(t, w.Apply(monster.Action{MonsterID: "vistra"}))
	OK(t, w.Apply(Must(monster.ExecuteMonsterTurn(always(1), w, "K"))))
	Equal(t, JSON(w), saved)
}
