package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A bear bites, and then claws twice. Each part is applied before the next is planned.
func ExampleContinueMonsterTurn() {
	world := must(monster.ParseWorld([]byte(`{
		"dungeon": {"rows": ["...."]},
		"heroes": [{"id": "ash", "hp": 20, "maxHp": 20, "ac": 14, "position": {"x": 3, "y": 0}}],
		"monsters": [{"id": "bear-1", "kind": "bear", "hp": 30, "position": {"x": 0, "y": 0}}],
		"bestiary": [{"id": "bear", "ac": 11, "hp": 30, "tactics": [
			{"move": 4, "attack": {"name": "Bite", "bonus": 5, "damage": 4}, "then": [
				{"attack": {"name": "Claw", "bonus": 5, "damage": 2}},
				{"attack": {"name": "Claw", "bonus": 5, "damage": 2}}]}]}]
	}`)))
	dice := rng.NewScript(12, 3, 17)

	action := must(monster.ExecuteMonsterTurn(dice, world, "bear-1"))
	for {
		world.Apply(action)
		fmt.Println("part", action.Part, action.Type, "leaves", world.Hero("ash").HP, "HP")
		if !action.More {
			break
		}
		action = must(monster.ContinueMonsterTurn(dice, world, action))
	}
	// Output:
	// part 0 move-and-attack leaves 16 HP
	// part 1 attack leaves 16 HP
	// part 2 attack leaves 14 HP
}

// Quinn is slowed for two turns, and poisoned until a d20 shows 10 or more.
func ExampleWorld_EndTurn() {
	world := drawn("Q")
	world.Effects = map[string]monster.Effect{
		"slowed":   {Move: -2, Turns: 2},
		"poisoned": {Hurt: 1, EndRoll: must(rng.ParseFormula("d20")), EndsOn: 10},
	}
	quinn := world.Hero("quinn")
	quinn.Conditions = []string{"slowed", "poisoned"}

	dice := rng.NewScript(4, 9, 15)
	for len(quinn.Conditions) > 0 {
		moves := 5 + must(world.EffectOn("quinn")).Move
		end := must(world.EndTurn(dice, "quinn"))
		fmt.Println(moves, "moves,", end.Damage, "damage, ended:", end.Ended)
	}
	// Output:
	// 3 moves, 1 damage, ended: []
	// 3 moves, 1 damage, ended: [slowed]
	// 5 moves, 1 damage, ended: [poisoned]
}
