package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
)

// Which hex is under the mouse, if hexes are drawn 32 pixels apart?
func ExampleDungeon_SquareAt() {
	dungeon, _ := mapped("...\n...", monster.DungeonConfig{Grid: monster.GridOddR})
	mouseX, mouseY := 50.0, 30.0
	fmt.Println(dungeon.SquareAt(mouseX/32, mouseY/32))
	// Output: (1,1)
}

// A shot grazes a corner on the side where there is sight.
func ExampleDungeon_Line() {
	for _, text := range []string{"A#\n.B", "A.\n#B"} {
		dungeon, marks := mapped(text, monster.DungeonConfig{Diagonals: monster.DiagonalsNone})
		a, b := marks["A"][0], marks["B"][0]
		fmt.Println(dungeon.Sees(a, b), dungeon.Line(a, b))
	}
	// Output:
	// true [(0,0) (0,1) (1,1)]
	// true [(0,0) (1,0) (1,1)]
}

// Fog of war: what A sees of two rooms with a shut door between them.
func ExampleDungeon_VisibleWalls() {
	dungeon, marks := mapped(`
		#########
		#A..#...#
		#...+...#
		#########`, monster.DungeonConfig{})
	from := marks["A"][0]

	var screen [4]string
	for _, p := range append(dungeon.Visible(from, 8), dungeon.VisibleWalls(from, 8)...) {
		symbol, _ := dungeon.TerrainAt(p)
		row := fmt.Sprintf("%-9s", screen[p.Y])
		screen[p.Y] = row[:p.X] + symbol + row[p.X+1:]
	}
	for _, row := range screen {
		fmt.Printf("|%s|\n", row)
	}
	// Output:
	// |#####    |
	// |#...#    |
	// |#...+    |
	// |#####    |
}

// With moves to spare, a hero goes round the traps.
func ExampleWorld_SafestPath() {
	dungeon, marks := mapped(`
		Q^B
		.^.
		...`, monster.DungeonConfig{})
	quinn := must(monster.NewHero("quinn", marks["Q"][0]))
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}}

	for _, moves := range []int{3, 4} {
		path := must(world.SafestPath("quinn", marks["B"][0], moves))
		fmt.Println(path, dungeon.PathDamage(quinn.Movement, path))
	}
	// Output:
	// [(1,0) (2,0)] 1
	// [(0,1) (1,2) (2,1) (2,0)] 0
}
