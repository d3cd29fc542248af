package villain_test

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// drawn returns a game on a map with Quinn as Q, and perhaps a kobold K, a snake S, a
// cave bear B and a scout X, who explores.
func drawn(text string, cfg villain.Config) *villain.Game {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
	if err != nil {
		log.Fatal(err)
	}
	scout := monster.Kind{ID: "scout", Name: "Scout", AC: 12, HP: 2, Tactics: []monster.Tactic{{Event: "explore"}}}
	bestiary, _ := monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), scout)...)
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	world := &monster.World{Dungeon: dungeon, Bestiary: bestiary, Heroes: []*monster.Hero{quinn}}
	for i, kind := range []string{"kobold", "snake", "cave-bear", "scout"} {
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

func parry(r *monster.AttackResult, missDamage int) {
	if r.Save != "" || r.Roll == 0 { // no d20 was rolled against the AC
		return
	}
	r.TargetAC += 4
	if r.IsHit && !r.IsCritical && r.Total < r.TargetAC {
		r.IsHit, r.Damage, r.Condition = false, missDamage, ""
	}
}

// Ash sees each roll, and parries for +4 AC. That turns the maul into a miss, which still deals 1.
// It does not stop a 20, or help a save.
func ExampleGame_Resolve() {
	game := arena("mA", `{}`, `
		{"id": "Ogre", "ac": 11, "hp": 30, "tactics": [
			{"reach": 1, "attack": {"bonus": 5, "damage": 6, "missDamage": 1}, "then": [
				{"attack": {"bonus": -5, "damage": 2}}, {"attack": {"save": "con", "dc": 12, "damage": 3}}]}]}`, villain.HoldAttacks)
	card, _ := game.World().Bestiary.Kind("Ogre")
	parts := append(card.Tactics, card.Tactics[0].Then...)

	game.StartVillainPhase()
	for dice := rng.NewScript(11, 20, 11); game.Phase() == villain.PhaseVillain; {
		show(game.Run(dice))
		if id, action, ok := game.HeldAction(); ok {
			parry(&action.Attacks[0], parts[action.Part].Attack.MissDamage)
			show(game.Resolve(id, action))
		}
	}
	// Output:
	// Ogre attacks Ash! Roll: 11 + 5 = 16 vs AC 18. MISS! Ash takes 1 damage
	// Ogre attacks Ash! Roll: 20 - 5 = 15 vs AC 18. CRITICAL HIT! Ash takes 2 damage
	// Ogre attacks Ash! Save (con): 11 + 0 = 11 vs DC 12. FAILED! Ash takes 3 damage
}

// The scout's one tactic is {Event: "explore"}. Here that draws a room, with a snake in it.
func ExampleGame_HeldAction() {
	game, dice := drawn("X.Q", villain.Config{Hold: villain.HoldEvents}), rng.New(1)
	world, room := game.World(), []monster.Position{{X: 4}, {X: 3}}
	game.StartVillainPhase()
	for game.Phase() == villain.PhaseVillain {
		show(game.Run(dice))
		if id, action, ok := game.HeldAction(); ok {
			if action.Event == "explore" {
				world.Dungeon = must(world.Dungeon.WithTerrain(".", room...))
				check(game.Spawn("snake", room[0], ""))
			}
			show(game.Resolve(id, action))
		}
	}
	// Output:
	// Scout uses explore
	// Snake appears at (4,0)
	// Snake moves toward Quinn
	// Snake attacks Quinn! Roll: 14 + 4 = 18 vs AC 17. HIT! Quinn takes 1 damage
}

// For this phase the monsters act in another order, and the bear acts twice.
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

// Before the hero moves, show what each monster intends, and how many of them, each judged
// alone, could reach each free square. For what will happen there, see Game.Danger.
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
