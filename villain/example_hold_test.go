package villain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"strings"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// drawn returns a game on a map with Quinn as Q, and perhaps a kobold K, a snake S, a
// cave bear B and a shaman X, who summons.
func drawn(text string, cfg villain.Config) *villain.Game {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
	if err != nil {
		log.Fatal(err)
	}
	shaman := monster.Kind{ID: "shaman", Name: "Shaman", AC: 12, HP: 2, Tactics: []monster.Tactic{{Event: "summon"}}}
	bestiary, _ := monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), shaman)...)
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	world := &monster.World{Dungeon: dungeon, Bestiary: bestiary, Heroes: []*monster.Hero{quinn}}
	for i, kind := range []string{"kobold", "snake", "cave-bear", "shaman"} {
		for _, square := range marks["KSBX"[i:i+1]] {
			m, _ := bestiary.NewMonster(kind, kind, square)
			world.Monsters = append(world.Monsters, m)
		}
	}
	game, err := villain.NewGame(world, cfg)
	if err != nil {
		log.Fatal(err)
	}
	return game
}

// Quinn sees the roll, and parries for +4 AC. The game is saved while the player thinks. Do not
// offer this against an attack with a Save, whose TargetAC is the DC.
func ExampleGame_Resolve() {
	game := drawn("K..Q", villain.Config{Hold: villain.HoldAttacks})
	game.StartVillainPhase()
	game.Run(rng.NewScript(14))

	saved, _ := json.Marshal(game)
	if err := json.Unmarshal(saved, game); err != nil {
		log.Fatal(err)
	}

	id, action, _ := game.HeldAction()
	attack := &action.Attacks[0]
	fmt.Println(attack.Total, "would hit AC", attack.TargetAC)
	if attack.TargetAC += 4; attack.Total < attack.TargetAC && !attack.IsCritical {
		attack.IsHit, attack.Damage, attack.Condition = false, 0, ""
	}
	steps, _ := game.Resolve(id, action)
	for _, step := range steps {
		fmt.Println(step)
	}
	// Output:
	// 19 would hit AC 17
	// Kobold moves toward Quinn
	// Kobold attacks Quinn! Roll: 14 + 5 = 19 vs AC 21. MISS!
}

// The shaman's one tactic is {Event: "summon"}. What that does is up to you.
func ExampleGame_HeldAction() {
	game, dice := drawn("X...Q", villain.Config{Hold: villain.HoldEvents}), rng.New(1)
	game.StartVillainPhase()
	for game.Phase() == villain.PhaseVillain {
		steps, _ := game.Run(dice)
		if id, action, ok := game.HeldAction(); ok {
			if action.Event == "summon" {
				game.Spawn("snake", game.World().Monster(action.MonsterID).Position, "")
			}
			more, _ := game.Resolve(id, action)
			steps = append(steps, more...)
		}
		for _, step := range steps {
			fmt.Println(step)
		}
	}
	// Output:
	// Shaman activates
	// Shaman uses summon
	// Snake appears at (1,0)
	// Snake activates
	// Snake moves toward Quinn
	// Snake attacks Quinn! Roll: 14 + 4 = 18 vs AC 17. HIT! Quinn takes 1 damage
	// Villain phase complete
}

// The monsters act in an order of initiative, and the bear acts twice.
func ExampleGame_SetOrder() {
	game := drawn("KS\nBQ", villain.Config{})
	game.StartVillainPhase()
	fmt.Println(game.Order())
	game.SetOrder([]string{"cave-bear", "snake", "kobold", "cave-bear"})
	steps, _ := game.Run(rng.New(1))
	for _, step := range steps {
		if step.Type == villain.MonsterAttack {
			fmt.Println(step.MonsterName+":", step.AttackName)
		}
	}
	// Output:
	// [kobold snake cave-bear]
	// Cave Bear: Claws
	// Snake: Bite
	// Kobold: Spear
	// Cave Bear: Claws
}

// In an open hall many squares are equally good. The first of them is by the top wall.
func ExampleGame_Straightest() {
	hall := strings.Repeat("....................\n", 7) + "K..................Q"
	first, straight := drawn(hall, villain.Config{}), drawn(hall, villain.Config{})
	for range 4 {
		first.StartVillainPhase()
		first.RunWith(nil, villain.FirstOption)
		straight.StartVillainPhase()
		straight.RunWith(nil, straight.Straightest)
		fmt.Println(first.World().Monster("kobold").Position, straight.World().Monster("kobold").Position)
	}
	// Output:
	// (4,3) (4,7)
	// (8,0) (8,7)
	// (12,0) (12,7)
	// (16,4) (16,7)
}

// Before the hero moves, show what each monster intends, and a map of how many could
// attack the hero on each free square.
func Example_previews() {
	world := drawn(`
		K........#####
		.###.###.#####
		...Q.........S`, villain.Config{}).World()

	for _, m := range world.Monsters {
		intent, _ := monster.PlanMonsterTurn(world, m.ID)
		for answers := []monster.Choice{}; intent.Decision != nil; { // guess how ties will be broken
			answers = append(answers, intent.Decision.Options[0])
			intent, _ = monster.PlanMonsterTurn(world, m.ID, answers...)
		}
		fmt.Println(m.ID, intent.Type, intent.TargetID, intent.Path)
	}

	rows := bytes.Fields(bytes.Repeat([]byte("############## "), 3))
	threats, _ := world.Threats("quinn", world.Dungeon.Floor())
	for _, threat := range threats {
		rows[threat.Position.Y][threat.Position.X] = ".12"[len(threat.MonsterIDs)]
	}
	fmt.Printf("%s\n%s\n%s\n", rows[0], rows[1], rows[2])
	// Output:
	// kobold move-and-attack quinn [(0,1) (1,2) (2,2)]
	// snake move quinn [(12,2) (11,2) (10,2) (9,2)]
	// .11111...#####
	// 1###1###1#####
	// 111111..11111.
}
