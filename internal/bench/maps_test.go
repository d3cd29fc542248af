package bench_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// rooms returns the floor of a winding level: a room in each block of 16×16 squares,
// joined by corridors to just enough of its neighbours, and to a few more.
func rooms(dice rng.Source, blocks int) (floor []square) {
	dig := func(a, b square) {
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				floor = append(floor, square{X: x, Y: y})
			}
		}
	}
	for _, block := range openFloor(blocks) {
		mid := square{X: 16*block.X + 8, Y: 16*block.Y + 8}
		dig(square{X: mid.X - 2 - dice.IntN(6), Y: mid.Y - 2 - dice.IntN(6)}, square{X: mid.X + 2 + dice.IntN(5), Y: mid.Y + 2 + dice.IntN(5)})
		west, both := block.Y == 0 || dice.IntN(2) == 0, dice.IntN(8) == 0
		if block.X > 0 && (west || both) {
			dig(mid, square{X: mid.X - 16, Y: mid.Y + 1})
		}
		if block.Y > 0 && (!west || both || block.X == 0) {
			dig(mid, square{X: mid.X + 1, Y: mid.Y - 16})
		}
	}
	return floor
}

// One kobold hunts one hero, from a hundred pairs of squares in turn. The baseline is
// the textbook search for that hero.
func BenchmarkTurnOnAWindingMap(b *testing.B) {
	for name, most := range map[string]int{"within-40": 40, "anywhere": monster.MaxSteps} {
		b.Run(name, func(b *testing.B) {
			dice := rng.New(1)
			d := Must(monster.NewDungeon(rooms(dice, 16), monster.DungeonConfig{}))
			floor := d.Floor()
			var worlds []*monster.World
			for len(worlds) < 100 {
				from, to := floor[dice.IntN(len(floor))], floor[dice.IntN(len(floor))]
				if steps, _ := d.Distance(from, to); steps > 0 && steps <= most {
					worlds = append(worlds, &monster.World{
						Dungeon: d, Heroes: []*monster.Hero{Must(monster.NewHero("quinn", to))},
						Monsters: []*monster.Monster{{ID: "k", Kind: "kobold", HP: 1, Position: from}},
					})
				}
			}
			versus(b, 100, func(i int) { Must(monster.ExecuteMonsterTurn(dice, worlds[i%100], "k")) }, func(i int) { closestHero(worlds[i%100]) })
		})
	}
}

// The baseline is NewDungeon of the same squares.
func BenchmarkOpenADoor(b *testing.B) {
	for _, c := range []struct {
		suffix      string
		side, batch int
	}{{"", 256, 50}, {"-2048", 2048, 5}} {
		floor := openFloor(c.side)
		door, edge := square{X: 100, Y: 100}, monster.Edge{{X: 9, Y: 9}, {X: 9, Y: 10}}
		d := Must(Must(monster.NewDungeon(floor, wilds)).WithTerrain("+", door))
		afresh := func(int) { Must(monster.NewDungeon(floor, wilds)) }
		b.Run("WithTerrain"+c.suffix, func(b *testing.B) { versus(b, c.batch, func(int) { Must(d.WithTerrain(".", door)) }, afresh) })
		b.Run("WithThinWalls"+c.suffix, func(b *testing.B) { versus(b, c.batch, func(int) { Must(d.WithThinWalls(edge)) }, afresh) })
	}
}

// In 256×256 of winding rooms the map is edited, and then a hunter that counts tiles plans its
// turn against a hero far off. The baseline is that turn on a map that is never edited.
func BenchmarkDoorThenTurn(b *testing.B) {
	floor := Must(monster.NewDungeon(rooms(rng.New(1), 16), monster.DungeonConfig{})).Floor()
	bestiary := Must(monster.NewBestiary(monster.Kind{ID: "hunter", HP: 1, Tactics: []monster.Tactic{{Within: monster.Tiles(999), Move: 4}}}))
	world := func() *monster.World {
		return &monster.World{
			Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{})), Bestiary: bestiary,
			Heroes:   []*monster.Hero{Must(monster.NewHero("quinn", floor[0]))},
			Monsters: []*monster.Monster{{ID: "h", Kind: "hunter", HP: 1, Position: floor[len(floor)/2]}},
		}
	}
	for name, edit := range map[string]func(d *monster.Dungeon, at square) *monster.Dungeon{
		"shut-and-open": func(d *monster.Dungeon, at square) *monster.Dungeon {
			return Must(Must(d.WithTerrain("#", at)).WithTerrain(".", at))
		},
		"dig": func(d *monster.Dungeon, at square) *monster.Dungeon { // a square that has never been floor
			for d.IsFloor(at) && at.X < 240 {
				at.X++
			}
			return Must(d.WithTerrain(".", at))
		},
	} {
		b.Run(name, func(b *testing.B) {
			dice, edited, still := rng.New(1), world(), world()
			work := func(int) {
				edited.Dungeon = edit(edited.Dungeon, floor[dice.IntN(len(floor))])
				Must(monster.PlanMonsterTurn(edited, "h"))
			}
			baseline := func(int) { Must(monster.PlanMonsterTurn(still, "h")) }
			for i := range 50 { // until there are landmarks
				work(i)
				baseline(i)
			}
			versus(b, 20, work, baseline)
		})
	}
}

// The baseline makes the dungeon anew for each tile. To keep it short, both lay only
// every fortieth of the 4,000 tiles, each on the dungeon as it is by then.
func BenchmarkLayATile(b *testing.B) {
	floor := tiled(rng.New(1), 4000)
	var before []*monster.Dungeon
	var tiles [][]square
	for n := 16; n+16 <= len(floor); n += len(floor) / 100 {
		before, tiles = append(before, Must(monster.NewDungeon(floor[:n], monster.DungeonConfig{}))), append(tiles, floor[n:n+16])
	}
	n := len(tiles)
	versus(b, n, func(i int) { Must(before[i%n].WithTerrain(".", tiles[i%n]...)) }, func(i int) {
		Must(monster.NewDungeon(append(before[i%n].Floor(), tiles[i%n]...), monster.DungeonConfig{}))
	})
}

// The baseline is Sees for each square within the radius of 12.
func BenchmarkVisible(b *testing.B) {
	floor := openFloor(64)
	shuffle(rng.New(1), floor)
	for _, c := range []struct {
		name   string
		grid   monster.Grid
		sight  monster.Sight
		opaque int
	}{
		{"open", "", "", 0}, {"pillars", "", "", len(floor) / 12},
		{"hex-open", monster.GridOddQ, "", 0}, {"hex-pillars", monster.GridOddQ, "", len(floor) / 12}, {"any-point-pillars", "", monster.SightAnyPoint, len(floor) / 12},
	} {
		b.Run(c.name, func(b *testing.B) {
			cfg := monster.DungeonConfig{Grid: c.grid, Sight: c.sight}
			open := Must(monster.NewDungeon(floor, cfg))
			d := Must(open.WithTerrain("#", floor[100:][:c.opaque]...))
			var around [100][]square
			for i := range around {
				around[i] = open.Visible(floor[i], 12)
			}
			versus(b, 100, func(i int) { d.Visible(floor[i%100], 12) }, func(i int) {
				for _, p := range around[i%100] {
					d.Sees(floor[i%100], p)
				}
			})
		})
	}
}

// All that is seen under any-point from the middle of a hall, open or with one square in
// a thousand a pillar. The baseline is the same under centers.
func BenchmarkVisibleAnyPoint(b *testing.B) {
	for _, side := range []int{100, 1000} {
		for name, pillars := range map[string]int{"open": 0, "pillars": side * side / 1000} {
			b.Run(fmt.Sprint(name, "-", side), func(b *testing.B) {
				floor, middle := openFloor(side), square{X: side / 2, Y: side / 2}
				shuffle(rng.New(1), floor)
				floor = append(floor[pillars:], middle)
				anyPoint := Must(monster.NewDungeon(floor, monster.DungeonConfig{Sight: monster.SightAnyPoint}))
				centers := Must(monster.NewDungeon(floor, monster.DungeonConfig{}))
				versus(b, 1, func(int) { anyPoint.Visible(middle, side) }, func(int) { centers.Visible(middle, side) })
			})
		}
	}
}

// The baseline is Visible, from the same squares and with the same radius of 12.
func BenchmarkVisibleWalls(b *testing.B) {
	pillars := openFloor(64)
	shuffle(rng.New(1), pillars)
	for _, c := range []struct {
		name  string
		grid  monster.Grid
		floor []square
	}{
		{"open", "", openFloor(64)}, {"pillars", "", pillars[len(pillars)/12:]}, {"rooms", "", rooms(rng.New(1), 4)},
		{"hex-pillars", monster.GridOddQ, pillars[len(pillars)/12:]},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := Must(monster.NewDungeon(c.floor, monster.DungeonConfig{Grid: c.grid}))
			from := func(i int) square { return c.floor[i%1000*97%len(c.floor)] }
			versus(b, 100, func(i int) { d.VisibleWalls(from(i), 12) }, func(i int) { d.Visible(from(i), 12) })
		})
	}
}

// A hero crosses a map of which a fifth is traps and a fifth water, with a tenth more
// moves than its side. The baseline is Path.
func BenchmarkSafestPath(b *testing.B) {
	for _, side := range []int{16, 256} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			floor, to := openFloor(side), square{X: side - 1, Y: side / 2}
			shuffle(rng.New(1), floor)
			d, n := Must(monster.NewDungeon(floor, wilds)), len(floor)/5
			w := &monster.World{
				Dungeon: Must(Must(d.WithTerrain("^", floor[:n]...)).WithTerrain("~", floor[n:2*n]...)),
				Heroes:  []*monster.Hero{Must(monster.NewHero("quinn", square{}))},
			}
			versus(b, 1, func(int) { Must(w.SafestPath("quinn", to, side+side/10)) }, func(int) { Must(w.Path("quinn", to)) })
		})
	}
}
