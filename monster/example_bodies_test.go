package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
)

// An ogre of 2×2 squares cannot take the narrow way, and so goes round.
func ExampleKind_size() {
	world, ogre, _ := alone(`
		M.#...
		.....Q
		..#...
		......
		......`,
		monster.Kind{ID: "ogre", HP: 9, Size: 2, Tactics: []monster.Tactic{{Move: 9, Attack: &monster.Attack{Damage: 2}}}})
	action := takeTurn(world, ogre)
	fmt.Println(action.Type, action.Path)
	fmt.Println(world.Body("ogre"))
	// Output:
	// move-and-attack [(0,1) (0,2) (1,3) (2,3) (3,2)]
	// [(3,2) (4,2) (3,3) (4,3)]
}

// A drake aims its breath at Quinn. The action lists the squares to draw it on.
func ExampleTactic_cone() {
	world, drake, _ := alone(`
		M....
		.....
		...Q.
		.....`,
		monster.Kind{ID: "drake", HP: 8, Tactics: []monster.Tactic{
			{Shape: []string{"cone 3"}, Attack: &monster.Attack{Name: "Breath", NoRoll: true, Damage: 2}},
		}})
	action := takeTurn(world, drake)
	picture := [][]byte{[]byte("M...."), []byte("....."), []byte("....."), []byte(".....")}
	for _, p := range action.Squares {
		picture[p.Y][p.X] = 'x'
	}
	for _, row := range picture {
		fmt.Println(string(row))
	}
	fmt.Println("Quinn has", world.Heroes[0].HP, "HP")
	// Output:
	// M....
	// .xxx.
	// .xxx.
	// ..xx.
	// Quinn has 6 HP
}
