package monster_test

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/monster"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// mapped returns a map with water, traps, pits, smoke and doors.
func mapped(text string, cfg monster.DungeonConfig) (*monster.Dungeon, map[string][]monster.Position) {
	cfg.Terrain = map[string]monster.Terrain{
		"~": {Name: "water", Cost: 2},
		"^": {Name: "trap", Damage: 1},
		"%": {Name: "pit", Obstacle: true},
		"&": {Name: "smoke", Opaque: true},
		"+": {Name: "door", Wall: true},
	}
	dungeon, marks, err := monster.ParseDungeon(text, cfg)
	return must(dungeon, err), marks
}

func ExampleTerrain() {
	dungeon, marks, err := monster.ParseDungeon(`
		#######
		#@.~~+>
		#######`,
		monster.DungeonConfig{Terrain: map[string]monster.Terrain{
			"~": {Name: "water", Cost: 2},
			"+": {Name: "door", Wall: true},
			"@": {Name: "start"},
			">": {Name: "stairs"},
		}})
	if err != nil {
		log.Fatal(err)
	}
	symbol, terrain := dungeon.TerrainAt(marks["~"][0])
	fmt.Println(symbol, terrain.Name, terrain.Cost)
	fmt.Println(dungeon.Distance(marks["@"][0], marks[">"][0]))
	// Output:
	// ~ water 2
	// 0 false
}

func ExampleDungeon_TerrainAt() {
	dungeon, _ := mapped(".^+#", monster.DungeonConfig{})
	for x := range 4 {
		symbol, t := dungeon.TerrainAt(monster.Position{X: x})
		fmt.Printf("%s %q damage %d, wall %t\n", symbol, t.Name, t.Damage, t.Wall)
	}
	// Output:
	// . "" damage 0, wall false
	// ^ "trap" damage 1, wall false
	// + "door" damage 0, wall true
	// # "" damage 0, wall true
}

// Opening a door gives a new dungeon, and leaves the old one as it was.
func ExampleDungeon_WithTerrain() {
	shut, marks := mapped("A.+.B", monster.DungeonConfig{})
	world := &monster.World{Dungeon: shut}

	opened, err := world.Dungeon.WithTerrain(".", marks["+"]...)
	if err != nil {
		log.Fatal(err)
	}
	world.Dungeon = opened

	a, b := marks["A"][0], marks["B"][0]
	fmt.Println(shut.Sees(a, b), opened.Sees(a, b))
	// Output: false true
}

func ExampleDungeon_WithThinWalls() {
	open, marks := mapped("AB\n..", monster.DungeonConfig{Diagonals: monster.DiagonalsNone})
	a, b := marks["A"][0], marks["B"][0]

	fenced := must(open.WithThinWalls(monster.Edge{b, a}))
	fmt.Println(fenced.ThinWalls())
	fmt.Println(fenced.Distance(a, b))
	fmt.Println(must(fenced.WithoutThinWalls(monster.Edge{a, b})).Distance(a, b))
	// Output:
	// [[(0,0) (1,0)]]
	// 3 true
	// 1 true
}

func ExampleDungeon_Neighbors() {
	for _, grid := range []monster.Grid{monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR} {
		dungeon, marks := mapped("...\n.A.\n...", monster.DungeonConfig{Grid: grid})
		fmt.Println(grid, dungeon.Neighbors(marks["A"][0]))
	}
	// Output:
	// odd-q [(1,0) (0,1) (2,1) (0,2) (1,2) (2,2)]
	// even-q [(0,0) (1,0) (2,0) (0,1) (2,1) (1,2)]
	// odd-r [(1,0) (2,0) (0,1) (2,1) (1,2) (2,2)]
	// even-r [(0,0) (1,0) (0,1) (2,1) (0,2) (1,2)]
}

// The same three rows of text, as each grid lays them out.
func ExampleDungeon_XY() {
	picture := slices.Repeat([]string{strings.Repeat(" ", 70)}, 7)
	write := func(row, column int, text string) {
		picture[row] = picture[row][:column] + text + picture[row][column+len(text):]
	}
	for i, grid := range []monster.Grid{monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR} {
		write(0, 14*i, string(grid))
		dungeon, marks := mapped("abc\ndef\nghi", monster.DungeonConfig{Grid: grid})
		left, top := 0.0, 0.0
		for _, p := range dungeon.Floor() {
			x, y := dungeon.XY(p)
			left, top = min(left, x), min(top, y)
		}
		for letter, squares := range marks {
			x, y := dungeon.XY(squares[0])
			write(1+int(2*(y-top)+0.6), 14*i+2*int(2*(x-left)+0.6), letter)
		}
	}
	for _, line := range picture {
		if line = strings.TrimRight(line, " "); line != "" {
			fmt.Println(line)
		}
	}
	// Output:
	// square        odd-q         even-q        odd-r         even-r
	// a   b   c     a       c         b         a   b   c       a   b   c
	//                   b         a       c
	// d   e   f     d       f         e           d   e   f   d   e   f
	//                   e         d       f
	// g   h   i     g       i         h         g   h   i       g   h   i
	//                   h         g       i
}

func ExampleDungeon_Sees() {
	dungeon, marks := mapped("A.%.B&C", monster.DungeonConfig{})
	a := marks["A"][0]
	fmt.Println("over a pit:", dungeon.Sees(a, marks["B"][0]))
	fmt.Println("into smoke:", dungeon.Sees(a, marks["&"][0]))
	fmt.Println("through it:", dungeon.Sees(a, marks["C"][0]))
	// Output:
	// over a pit: true
	// into smoke: true
	// through it: false
}

// What A sees under each rule. A '-' is out of sight.
func ExampleDungeon_Visible() {
	picture := []string{"", "", "", "", "", ""}
	for _, rule := range []monster.Sight{monster.SightCenters, monster.SightAnyPoint} {
		rows := []string{
			"..........",
			"...#......",
			"A.....#...",
			".#........",
			"..........",
		}
		dungeon, marks := mapped(strings.Join(rows, "\n"), monster.DungeonConfig{Sight: rule})
		visible := dungeon.Visible(marks["A"][0], 12)

		picture[0] += fmt.Sprintf("%-14s", rule)
		for y, row := range rows {
			for x, c := range row {
				if c == '.' && !slices.Contains(visible, monster.Position{X: x, Y: y}) {
					c = '-'
				}
				picture[y+1] += string(c)
			}
			picture[y+1] += "    "
		}
	}
	for _, line := range picture {
		fmt.Println(strings.TrimSpace(line))
	}
	// Output:
	// centers       any-point
	// ....------    ......-...
	// ...#---...    ...#......
	// A.....#---    A.....#---
	// .#-.......    .#........
	// .-----....    ..-.......
}

func ExampleWorld_Routes() {
	dungeon, marks := mapped("Q~^.%", monster.DungeonConfig{})
	quinn := must(monster.NewHero("quinn", marks["Q"][0]))
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}}

	for _, quinn.Movement = range []monster.Movement{monster.Walk, monster.Jump, monster.Fly} {
		fmt.Println(quinn.Movement, must(world.Routes("quinn", 4)))
	}
	// Output:
	// walk [{(1,0) 2 0} {(2,0) 3 1} {(3,0) 4 1}]
	// jump [{(1,0) 1 0} {(2,0) 2 1} {(3,0) 3 0}]
	// fly [{(1,0) 1 0} {(2,0) 2 0} {(3,0) 3 0} {(4,0) 4 0}]
}

// A hero is yours to move, and to hurt.
func ExampleDungeon_PathDamage() {
	dungeon, marks := mapped("Q^^B", monster.DungeonConfig{})
	quinn := must(monster.NewHero("quinn", marks["Q"][0]))
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}}

	path := must(world.Path("quinn", marks["B"][0]))
	quinn.Position = path[len(path)-1]
	if err := world.Damage("quinn", dungeon.PathDamage(quinn.Movement, path)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(quinn.Position, quinn.HP)
	// Output: (3,0) 6
}

func ExamplePlanner_SpawnPositionsFor() {
	dungeon, marks := mapped("^%.", monster.DungeonConfig{})
	bestiary := must(monster.NewBestiary(monster.Kind{ID: "rat", HP: 1}, monster.Kind{ID: "bat", HP: 1, Movement: monster.Fly}))
	planner := must(monster.NewPlanner(&monster.World{Dungeon: dungeon, Bestiary: bestiary}))
	fmt.Println(must(planner.SpawnPositionsFor("rat", marks["%"][0])), must(planner.SpawnPositionsFor("bat", marks["%"][0])))
	// Output: [(2,0)] [(1,0)]
}

// A tile editor gives a layer as numbers, row by row.
func ExampleDungeonConfig() {
	width, layer := 4, []int{
		0, 1, 1, 0,
		1, 2, 2, 1,
	}
	symbols := []string{"#", ".", "~"} // by tile number
	var text strings.Builder
	for i, tile := range layer {
		text.WriteString(symbols[tile])
		if i%width == width-1 {
			text.WriteString("\n")
		}
	}
	dungeon, _, err := monster.ParseDungeon(text.String(), monster.DungeonConfig{
		Grid:    monster.GridOddR,
		Terrain: map[string]monster.Terrain{"~": {Name: "water", Cost: 2}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dungeon.Floor())
	// Output: [(1,0) (2,0) (0,1) (1,1) (2,1) (3,1)]
}
