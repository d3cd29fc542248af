package monster_test

import (
	"fmt"
	"log"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A kobold walks up to a hero and hits.
func Example() {
	dungeon, marks, err := monster.ParseDungeon("K....Q", monster.DungeonConfig{})
	if err != nil {
		log.Fatal(err)
	}
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	kobold, _ := monster.DefaultBestiary().NewMonster("kobold", "kobold-1", marks["K"][0])
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}, Monsters: []*monster.Monster{kobold}}

	action, err := monster.ExecuteMonsterTurn(rng.NewScript(12), world, "kobold-1")
	if err == nil {
		err = world.Apply(action)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(action.Type, action.Path)
	fmt.Println("Quinn has", quinn.HP, "HP")
	// Output:
	// move-and-attack [(1,0) (2,0) (3,0) (4,0)]
	// Quinn has 7 HP
}

// drawn returns the world in a map on which Q is Quinn, V is Vistra and each K
// is a kobold, from "kobold-1" on.
func drawn(text string) *monster.World {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
	if err != nil {
		log.Fatal(err)
	}
	world := &monster.World{Dungeon: dungeon}
	for _, who := range [][2]string{{"Q", "quinn"}, {"V", "vistra"}} {
		for _, p := range marks[who[0]] {
			hero, _ := monster.NewHero(who[1], p)
			world.Heroes = append(world.Heroes, hero)
		}
	}
	for i, p := range marks["K"] {
		world.Monsters = append(world.Monsters, &monster.Monster{ID: fmt.Sprint("kobold-", i+1), Kind: "kobold", HP: 1, Position: p})
	}
	return world
}

// Two heroes tie, and then three squares do.
func ExampleExecuteMonsterTurn() {
	world := drawn(`
		.............
		Q.....K.....V
		.............`)
	dice := rng.New(1)
	var answers []monster.Choice
	for {
		action, err := monster.ExecuteMonsterTurn(dice, world, "kobold-1", answers...)
		if err != nil {
			log.Fatal(err)
		}
		if action.Type != monster.ActionNeedsChoice {
			fmt.Println(action.Type, action.Path)
			break
		}
		fmt.Println(action.Decision.Prompt(), action.Decision.Options)
		answers = append(answers, action.Decision.Options[1])
	}
	// Output:
	// Select which hero the monster should target [quinn vistra]
	// Select where the monster should move [(10,0) (10,1) (10,2)]
	// move [(7,1) (8,1) (9,1) (10,1)]
}

// An attack can be changed before it lands.
func ExampleWorld_Apply() {
	world := drawn("KQ")
	action, _ := monster.ExecuteMonsterTurn(rng.NewScript(18), world, "kobold-1")
	for i, attack := range action.Attacks {
		if attack.IsHit && attack.TargetID == "quinn" {
			fmt.Println("Quinn parries", attack.Damage, "damage")
			action.Attacks[i].Damage = 0
		}
	}
	if err := world.Apply(action); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Quinn has", world.Hero("quinn").HP, "HP")
	// Output:
	// Quinn parries 1 damage
	// Quinn has 8 HP
}

// A hero's turn, by the same rules as a monster's.
func ExampleResolveAttack() {
	world := drawn("QK")
	kind, _ := world.Bestiary.Kind(world.Monster("kobold-1").Kind)
	result := monster.ResolveAttack(rng.NewScript(11), monster.Attack{Bonus: 6, Damage: 1}, kind.AC)
	if err := world.Damage("kobold-1", result.Damage); err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Total, "against AC", result.TargetAC, "leaves", len(world.Monsters), "monsters")
	// Output: 17 against AC 16 leaves 0 monsters
}

// Quinn can pass Vistra, but not the kobold.
func ExampleWorld_Reachable() {
	fmt.Println(drawn("..VQ.K.").Reachable("quinn", 3))
	// Output: [(0,0) (1,0) (4,0)] <nil>
}

func ExampleWorld_Path() {
	world := drawn(`
		Q#.
		...`)
	fmt.Println(world.Path("quinn", monster.Position{X: 2, Y: 0}))
	// Output: [(1,1) (2,0)] <nil>
}

func ExampleWorld_SpawnPositions() {
	world := drawn(".QK.")
	fmt.Println(world.SpawnPositions(world.Hero("quinn").Position))
	// Output: [(0,0)] <nil>
}

func ExampleWorld_Validate() {
	world := drawn("Q.K")
	world.Hero("quinn").Position.X = 2
	fmt.Println(world.Validate())
	// Output: monster: invalid world: quinn and kobold-1 are both on (2,0)
}

func ExampleFindClosestHeroes() {
	fmt.Println(monster.FindClosestHeroes(drawn("Q..K..V"), "kobold-1"))
	// Output: [quinn vistra] 3 <nil>
}

func ExampleFindAdjacentHeroes() {
	fmt.Println(monster.FindAdjacentHeroes(drawn("QK.V"), "kobold-1"))
	// Output: [quinn] <nil>
}

// The second kobold sees that the first has taken the square beside Quinn.
func ExampleNewPlanner() {
	world := drawn("Q..KK")
	planner, err := monster.NewPlanner(world)
	if err != nil {
		log.Fatal(err)
	}
	dice := rng.New(1)
	for _, m := range world.Monsters {
		action, _ := planner.ExecuteMonsterTurn(dice, m.ID)
		planner.Apply(action)
		fmt.Println(m.ID, action.Type, m.Position)
	}
	// Output:
	// kobold-1 move-and-attack (1,0)
	// kobold-2 move (2,0)
}

func ExampleParseDungeon() {
	dungeon, marks, err := monster.ParseDungeon(`
		.....
		.###.
		A###B`, monster.DungeonConfig{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(marks)
	fmt.Println(dungeon.Distance(marks["A"][0], marks["B"][0]))

	_, _, err = monster.ParseDungeon("..\n.?", monster.DungeonConfig{})
	fmt.Println(err)
	// Output:
	// map[A:[(0,2)] B:[(4,2)]]
	// 6 true
	// monster: invalid map: stray character '?'; want '.', '#', a space, a letter or a digit, or add it to the legend, as in "terrain": {"?": {"cost": 2}} (line 2, column 2)
}

// A dungeon grows by being replaced.
func ExampleNewDungeon() {
	world := drawn("Q.")
	floor := append(world.Dungeon.Floor(), monster.Position{X: -1, Y: 0}, monster.Position{X: -1, Y: -1})
	larger, err := monster.NewDungeon(floor, world.Dungeon.Config())
	if err != nil {
		log.Fatal(err)
	}
	world.Dungeon = larger
	fmt.Println(world.Reachable("quinn", 1))
	// Output: [(-1,-1) (-1,0) (1,0)] <nil>
}

// A monster that closes to three squares and throws.
func ExampleNewBestiary() {
	slinger := monster.Kind{ID: "slinger", AC: 12, HP: 1, Tactics: []monster.Tactic{
		{Move: 2, Reach: 3, Attack: &monster.Attack{Bonus: 5, Damage: 1}},
	}}
	bestiary, err := monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), slinger)...)
	if err != nil {
		log.Fatal(err)
	}
	world := drawn("....Q")
	world.Bestiary = bestiary
	m, _ := bestiary.NewMonster("slinger", "slinger-1", monster.Position{})
	world.Monsters = append(world.Monsters, m)

	action, _ := monster.ExecuteMonsterTurn(rng.New(1), world, m.ID)
	fmt.Println(action.Type, action.Path)
	// Output: move-and-attack [(1,0)]
}

func ExampleParseBestiary() {
	bestiary, err := monster.ParseBestiary([]byte(`[{
		"id": "archer", "name": "Bone Archer", "ac": 13, "hp": 1,
		"tactics": [
			{"within": "2 tiles", "attack": {"bonus": 6, "damage": 2, "missDamage": 1}},
			{"move": 4}
		]
	}]`))
	if err != nil {
		log.Fatal(err)
	}
	archer, _ := bestiary.Kind("archer")
	fmt.Println(archer.Name, "shoots within", archer.Tactics[0].Within)

	_, err = monster.ParseBestiary([]byte(`[{"id": "rat", "ac": 10, "hits": 1}]`))
	fmt.Println(err)
	// Output:
	// Bone Archer shoots within 2 tiles
	// monster: invalid kind: ["rat"]: unknown key "hits"; the keys here are "id", "name", "ac", "hp", "count", "tactics", "movement", "faction", "saves", "size", "traits", "reactions" (line 1, column 26)
}

func ExampleDefaultBestiary() {
	for _, kind := range monster.DefaultBestiary().Kinds() {
		fmt.Println(kind.ID)
	}
	// Output:
	// kobold
	// snake
	// cultist
	// cave-bear
	// gibbering-mouther
	// legion-devil
}

func ExampleNewHero() {
	hero, _ := monster.NewHero("vistra", monster.Position{X: 2, Y: 1})
	fmt.Println(hero.Name, "has", hero.HP, "HP and AC", hero.AC)
	// Output: Vistra has 10 HP and AC 18
}

func ExampleParseWorld() {
	world, err := monster.ParseWorld([]byte(`{
		"dungeon": {"rows": ["....", ".##."]},
		"heroes": [{"id": "ash", "hp": 8, "maxHp": 8, "ac": 15, "position": {"x": 0, "y": 1}}],
		"monsters": [{"id": "guard", "kind": "kobold", "hp": 1, "position": {"x": 3, "y": 1}}]
	}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(monster.FindClosestHeroes(world, "guard"))
	// Output: [ash] 3 <nil>
}
