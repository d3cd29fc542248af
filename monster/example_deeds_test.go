package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A troll's traits heal it as its turn starts. A villain.Game makes this call itself.
func ExampleWorld_StartTurn() {
	world, troll, _ := alone("M", monster.Kind{ID: "troll", HP: 9, Traits: monster.Effect{Hurt: -3, AtStart: true}})
	troll.HP = 4
	must(world.StartTurn(nil, "troll"))
	fmt.Println(troll.HP)
	// Output: 7
}

// With no Targets, an aid is for its own side, itself included.
func ExampleAid() {
	world, priest, _ := alone("M", monster.Kind{ID: "priest", HP: 9, Tactics: []monster.Tactic{
		{Reach: 3, Aid: &monster.Aid{Heal: must(rng.ParseFormula("2")), Cure: []string{"poisoned"}}},
	}})
	priest.HP, priest.Conditions = 4, []string{"poisoned"}
	takeTurn(world, priest)
	fmt.Println(priest.HP, priest.Conditions)
	// Output: 6 []
}

// An imp takes all of a flaming sword's steel, and half of its fire.
func ExampleDamage() {
	world, _, _ := alone("QM", monster.Kind{ID: "imp", HP: 9, Traits: monster.Effect{Takes: map[string]int{"fire": 50}}})
	sword := monster.Attack{NoRoll: true, Damage: 3, Plus: []monster.Damage{{Dice: must(rng.ParseFormula("d6")), Type: "fire"}}}
	result := must(world.RollAttack(rng.NewScript(4), "quinn", sword, "imp")).Attacks[0]
	fmt.Println(result.Damage, "dealt,", result.Resisted, "resisted")
	// Output: 5 dealt, 2 resisted
}
