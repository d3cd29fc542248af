package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// An archer backs off to shoot, and runs once it is badly hurt.
func ExampleTactic() {
	bow := &monster.Attack{Name: "Bow", Bonus: 4, Dice: must(rng.ParseFormula("1d4+1"))}
	world := drawn("Q.K.......")
	world.Bestiary = must(monster.NewBestiary(monster.Kind{ID: "kobold", AC: 12, HP: 3, Tactics: []monster.Tactic{
		{HPAtMost: 1, Move: 5, Keep: 99},
		{Move: 5, Reach: 6, Keep: 4, Sight: true, Attack: bow},
	}}))

	for _, world.Monsters[0].HP = range []int{3, 1} {
		action := must(monster.ExecuteMonsterTurn(rng.NewScript(15, 2), world, "kobold-1"))
		fmt.Println(action.Type, "from", action.Path[len(action.Path)-1])
		for _, result := range action.Attacks {
			fmt.Println(result.TargetID, "takes", result.Damage)
		}
	}
	// Output:
	// move-and-attack from (4,0)
	// quinn takes 3
	// move from (7,0)
}

func ExamplePlanMonsterTurn() {
	intent := must(monster.PlanMonsterTurn(drawn("K...Q"), "kobold-1"))
	fmt.Println(intent.Type, intent.Path, intent.Attacks[0].TargetID)
	// Output: move-and-attack [(1,0) (2,0) (3,0)] quinn
}

func ExampleAttack_Odds() {
	axe := monster.Attack{Bonus: 5, Dice: must(rng.ParseFormula("2d6")), MissDamage: 1}
	hit, damage := axe.Odds(16)
	fmt.Printf("%.0f%% to hit, %.1f damage a swing\n", 100*hit, damage)
	// Output: 50% to hit, 4.0 damage a swing
}

func ExampleWorld_Threats() {
	world := drawn("K....Q.....K")
	for _, threat := range must(world.Threats("quinn", must(world.Reachable("quinn", 1)))) {
		fmt.Println(threat.Position, threat.MonsterIDs, threat.Damage)
	}
	// Output:
	// (4,0) [kobold-1] 0.45
	// (6,0) [kobold-2] 0.45
}
