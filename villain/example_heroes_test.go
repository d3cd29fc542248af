package villain_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// orcs returns a game against orcs, who strike back when they are missed, and whoever steps away.
// Ash's one power is a fireball.
func orcs(text string) *villain.Game {
	game := arena(text, `{}`, `
		{"id": "Orc", "ac": 13, "hp": 4, "tactics": [{"move": 2, "attack": {"bonus": 3, "damage": 2}}], "reactions": [
			{"on": "miss", "attack": {"bonus": 3, "damage": 1}}, {"on": "leave", "attack": {"bonus": 3, "damage": 1}}]}`, "")
	game.World().Hero("Ash").Tactics = []monster.Tactic{
		{Reach: 4, Shape: []string{"burst 1"}, Attack: &monster.Attack{Save: "dex", DC: 13, Damage: 4, Half: true}},
	}
	return game
}

// Ash steps away from an orc, and through water, which costs 2.
func ExampleGame_Move() {
	game := orcs("mA~...")
	check(game.Move("Ash", monster.Position{X: 3}, 5))
	show(game.Run(rng.NewScript(15)))
	fmt.Println(game.MovesLeft("Ash", 5), "moves left")
	// Output:
	// In answer to a step away: Orc attacks Ash! Roll: 15 + 3 = 18 vs AC 14. HIT! Ash takes 1 damage
	// Ash moves to (3,0)
	// 2 moves left
}

func ExampleGame_MovesLeft() {
	game := arena("A", `{"slowed": {"move": -2}}`, `{"id": "Orc", "ac": 13, "hp": 4}`, "")
	game.World().Hero("Ash").Conditions = []string{"slowed"}
	fmt.Println(game.MovesLeft("Ash", 5))
	// Output: 3
}

// A hero's turn: Ash walks up, and drops a fireball between two orcs.
func ExampleGame_Use() {
	game, dice := orcs("A....m.m"), rng.NewScript(5, 15)
	ash, square, picked := game.World().Hero("Ash"), monster.Position{X: 2}, 6

	check(game.Move("Ash", square, 5)) // 5 is the speed for the whole turn
	show(game.RunWith(dice, game.Straightest))

	fireball := ash.Tactics[0]
	aims := must(game.World().Aims("Ash", fireball))
	check(game.Use("Ash", fireball, aims[picked]))
	show(game.RunWith(dice, game.Straightest))

	check(game.StartVillainPhase()) // ends the turn
	// Output:
	// Ash moves to (2,0)
	// Ash attacks Orc! Save (dex): 5 + 0 = 5 vs DC 13. FAILED! Orc takes 4 damage
	// Ash attacks Orc! Save (dex): 15 + 0 = 15 vs DC 13. SAVED! Orc takes 2 damage
}

func ExampleGame_Auto() {
	game := orcs("A..m")
	check(game.Auto("Ash"))
	show(game.RunWith(rng.NewScript(5), game.Straightest))
	// Output:
	// Ash attacks Orc! Save (dex): 5 + 0 = 5 vs DC 13. FAILED! Orc takes 4 damage
}

// The orc answers a miss, so Ash has odds too.
func ExampleGame_UseOdds() {
	game := orcs("Am")
	sword := monster.Tactic{Reach: 1, Attack: &monster.Attack{Bonus: 4, Damage: 4}}
	aim := must(game.World().Aims("Ash", sword))[0]
	for _, o := range must(game.UseOdds("Ash", sword, aim)) {
		fmt.Printf("%s: attacked %.0f%%, falls %.0f%%\n", o.ID, 100*o.Attacked, 100*o.Downed)
	}
	// Output:
	// Ash: attacked 40%, falls 0%
	// Orc-1: attacked 100%, falls 60%
}

// The orc reaches (3,0), and the trap hurts whoever goes past (5,0).
func ExampleGame_Danger() {
	game := orcs("m..A..^.")
	var safe []monster.Position
	for _, d := range must(game.Danger("Ash", 5)) {
		if d.Attacked == 0 && d.MeanDamage <= 0 && !d.Sampled {
			safe = append(safe, d.Position)
		}
	}
	fmt.Println(safe)
	// Output: [(4,0) (5,0)]
}

func ExampleGame_Sample() {
	game := orcs("mAm")
	sampled, exact := must(game.Sample(rng.New(1), 1000)), must(game.Odds())
	fmt.Printf("Ash loses %.1f HP by sampling, and %.1f exactly\n", sampled.Heroes[0].MeanDamage, exact.Heroes[0].MeanDamage)
	// Output: Ash loses 2.0 HP by sampling, and 2.0 exactly
}

// An orc waits round the corner. What the players are shown does not give it away.
func ExampleGame_AsSeen() {
	game := orcs("A..\n##.\n##m")
	for _, g := range []*villain.Game{game, game.AsSeen(6)} {
		fmt.Println(len(g.World().Monsters), must(g.Odds()).Heroes[0].Attacked)
	}
	// Output:
	// 1 1
	// 0 0
}

// Initiative: an orc goes first, the heroes share a turn, and the other orc acts twice.
func ExampleGame_SetRound() {
	game := orcs("m#AB#m")
	check(game.SetRound([]string{"Orc-2", "Birch", "Ash", "Orc-1", "Orc-1"}))
	for game.Turn() == 1 {
		heroes := game.ActiveHeroIDs()
		check(game.StartVillainPhase())
		fmt.Println(heroes, "and then", game.Order())
		must(game.Run(nil))
	}
	// Output:
	// [] and then [Orc-2]
	// [Birch Ash] and then [Orc-1 Orc-1]
}

// A rule of your own breaks a barrel, and the next Run plays what comes of that.
func ExampleGame_Damage() {
	game := arena("mA", `{}`, `
		{"id": "Barrel", "ac": 5, "hp": 1, "reactions": [{"on": "fall", "area": true, "attack": {"noRoll": true, "damage": 3}}]}`, "")
	check(game.Damage("Barrel-1", 1))
	show(game.Run(nil))
	// Output: In answer to its fall: Barrel attacks Ash! HIT! Ash takes 3 damage
}
