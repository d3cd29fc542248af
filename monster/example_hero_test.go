package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A bow is aimed at a figure, and a cone at a square.
func ExampleWorld_Aims() {
	world := drawn("K.Q.K")
	bow := monster.Tactic{Within: monster.Squares(6), Sight: true, Attack: &monster.Attack{Bonus: 5, Damage: 1}}
	for _, aim := range must(world.Aims("quinn", bow)) {
		fmt.Println("bow at", aim.At, "hits", aim.TargetIDs)
	}

	flames := monster.Tactic{Shape: []string{"cone 2"}, Attack: &monster.Attack{Save: "dex", DC: 13, Damage: 2}}
	for _, aim := range must(world.Aims("quinn", flames)) {
		fmt.Println("flames at", aim.At, "cover", aim.Squares, "and hit", aim.TargetIDs)
	}
	// Output:
	// bow at (0,0) hits [kobold-1]
	// bow at (4,0) hits [kobold-2]
	// flames at (0,0) cover [(0,0) (1,0)] and hit [kobold-1]
	// flames at (1,0) cover [(0,0) (1,0)] and hit [kobold-1]
	// flames at (3,0) cover [(3,0) (4,0)] and hit [kobold-2]
	// flames at (4,0) cover [(3,0) (4,0)] and hit [kobold-2]
}

// The odds count the effects on both figures.
func ExampleWorld_AttackOdds() {
	world := drawn("QK") // the kobold has AC 16 and 1 HP
	world.Effects = map[string]monster.Effect{"prone": {Exposed: 1}}
	sling := monster.Attack{Bonus: 5, Dice: must(rng.ParseFormula("d4-1"))}
	fmt.Printf("%+v\n", must(world.AttackOdds("quinn", sling, "kobold-1")))

	world.Monster("kobold-1").Conditions = []string{"prone"}
	fmt.Printf("%+v\n", must(world.AttackOdds("quinn", sling, "kobold-1")))
	// Output:
	// {Hit:0.5 Fall:0.375 MeanDamage:0.75}
	// {Hit:0.75 Fall:0.5625 MeanDamage:1.125}
}

// Quinn rolls against two kobolds. Neither is hurt until the action is applied.
func ExampleWorld_RollAttack() {
	world := drawn("KQK")
	sweep := monster.Attack{Bonus: 6, Damage: 2}
	action := must(world.RollAttack(rng.NewScript(13, 4), "quinn", sweep, "kobold-1", "kobold-2"))
	for _, r := range action.Attacks {
		fmt.Println(r.TargetID, r.Total, "against", r.TargetAC, "for", r.Damage)
	}
	fmt.Println(len(world.Monsters), "kobolds")

	world.Apply(action)
	fmt.Println(len(world.Monsters), "kobold")
	// Output:
	// kobold-1 19 against 16 for 2
	// kobold-2 10 against 16 for 0
	// 2 kobolds
	// 1 kobold
}

// A shove of three squares would drive Quinn over a trap and into Vistra.
func ExampleWorld_PreviewPush() {
	dungeon, marks, _ := monster.ParseDungeon("KQ^.V", monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 2}}})
	world := &monster.World{
		Dungeon:  dungeon,
		Heroes:   []*monster.Hero{must(monster.NewHero("quinn", marks["Q"][0])), must(monster.NewHero("vistra", marks["V"][0]))},
		Monsters: []*monster.Monster{{ID: "kobold-1", Kind: "kobold", HP: 1, Position: marks["K"][0]}},
	}
	fmt.Printf("%+v\n", must(world.PreviewPush("kobold-1", "quinn", 3)))
	// Output: {Path:[(2,0) (3,0)] Damage:2 Blocked:true BlockerID:vistra}
}

// A bot plays Quinn: it plans, walks, and then rolls.
func ExamplePlanTactic() {
	world := drawn("Q....K")
	charge := monster.Tactic{Move: 5, Attack: &monster.Attack{Bonus: 6, Damage: 2}}
	plan := must(monster.PlanTactic(world, "quinn", charge)) // on a tie it would hold a Decision
	fmt.Println(plan.Type, plan.Path, plan.TargetID)

	world.Apply(monster.Action{MonsterID: "quinn", Path: plan.Path})
	world.Apply(must(world.RollAttack(rng.NewScript(15), "quinn", *charge.Attack, plan.Attacks[0].TargetID)))
	fmt.Println(world.Hero("quinn").Position, len(world.Monsters), "monsters left")
	// Output:
	// move-and-attack [(1,0) (2,0) (3,0) (4,0)] kobold-1
	// (4,0) 0 monsters left
}

// A hero's action has the hero's ID as its MonsterID. Quinn walks over a trap.
func ExampleWorld_Apply_hero() {
	dungeon, marks, _ := monster.ParseDungeon("Q^X", monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 2}}})
	quinn := must(monster.NewHero("quinn", marks["Q"][0]))
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}}

	path := must(world.Path("quinn", marks["X"][0]))
	err := world.Apply(monster.Action{MonsterID: "quinn", Path: path})
	fmt.Println(quinn.Position, quinn.HP, "of", quinn.MaxHP, err)
	// Output: (2,0) 6 of 8 <nil>
}

func ExampleWorld_FigureAt() {
	world := drawn("Q.K")
	for x := range 3 {
		fmt.Printf("%q\n", world.FigureAt(monster.Position{X: x}))
	}
	// Output:
	// "quinn"
	// ""
	// "kobold-1"
}

// A monster of size 2 covers four squares, or three hexes.
func ExampleWorld_Body() {
	for _, grid := range []monster.Grid{monster.GridSquare, monster.GridOddR} {
		dungeon, marks, _ := monster.ParseDungeon("O.\n..", monster.DungeonConfig{Grid: grid})
		bestiary := must(monster.NewBestiary(monster.Kind{ID: "ogre", AC: 11, HP: 9, Size: 2}))
		ogre := must(bestiary.NewMonster("ogre", "ogre-1", marks["O"][0]))
		world := &monster.World{Dungeon: dungeon, Bestiary: bestiary, Monsters: []*monster.Monster{ogre}}
		fmt.Println(grid, world.Body("ogre-1"))
	}
	// Output:
	// square [(0,0) (1,0) (0,1) (1,1)]
	// odd-r [(0,0) (1,0) (0,1)]
}
