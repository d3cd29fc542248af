package villain_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// Both kobolds go for Quinn, so judged one by one they are no threat to Vistra. But if the
// first fells him, the second turns on her. Errors are left out.
func ExampleGame_Odds() {
	dungeon, marks, _ := monster.ParseDungeon("KQK.V", monster.DungeonConfig{})
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	vistra, _ := monster.NewHero("vistra", marks["V"][0])
	quinn.HP = 1
	game, _ := villain.NewGame(&monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn, vistra}}, villain.Config{})
	game.Spawn("kobold", marks["K"][0], "")
	game.Spawn("kobold", marks["K"][1], "")

	odds, _ := game.Odds()
	for _, hero := range odds.Heroes {
		fmt.Printf("%s: attacked %.0f%%, downed %.0f%%, loses %.2f HP\n", hero.ID, 100*hero.Attacked, 100*hero.Downed, hero.MeanDamage)
	}
	// Output:
	// quinn: attacked 100%, downed 70%, loses 0.70 HP
	// vistra: attacked 45%, downed 0%, loses 0.18 HP
}

// The players choose who goes next. For an order that is known in advance, see Game.SetRound.
func ExampleGame_SetActiveHero() {
	dungeon, _, _ := monster.ParseDungeon("...", monster.DungeonConfig{})
	world := &monster.World{Dungeon: dungeon}
	for x, id := range []string{"quinn", "vistra", "tarak"} {
		hero, _ := monster.NewHero(id, monster.Position{X: x})
		world.Heroes = append(world.Heroes, hero)
	}
	game, _ := villain.NewGame(world, villain.Config{})
	dice := rand.New(rand.NewPCG(1, 2))

	for round := 1; round <= 3; round++ {
		fmt.Print("round ", round, ":")
		heroes := game.World().Heroes
		for _, i := range dice.Perm(len(heroes)) {
			game.SetActiveHero(heroes[i].ID)
			fmt.Print(" ", game.ActiveHeroID()) // the hero's turn goes here
			game.StartVillainPhase()
			game.RunWith(dice, game.Straightest)
		}
		fmt.Println()
	}
	// Output:
	// round 1: vistra quinn tarak
	// round 2: vistra quinn tarak
	// round 3: vistra tarak quinn
}
