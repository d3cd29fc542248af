package monster_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// describe returns all that can be asked of a dungeon near the origin.
func describe(d *monster.Dungeon) string {
	floor := d.Floor()
	text := fmt.Sprintln(floor, d.ThinWalls(), d.Visible(floor[0], 99), fmt.Sprint(d.Bounds()))
	for _, p := range floor {
		symbol, _ := d.TerrainAt(p)
		text += fmt.Sprintln(p, symbol, d.Neighbors(p), orNone(d.Distance(floor[0], p)), orNone(d.TileDistance(floor[0], p)))
	}
	return text + JSON(d)
}

// afresh reads a dungeon from rows that are drawn square by square.
func afresh(cfg monster.DungeonConfig, drawn map[position]string, thin map[monster.Edge]bool) *monster.Dungeon {
	const radius = 34
	var rows []string
	for row := range slices.Chunk(box(at(0, 0), radius), 2*radius+1) {
		rows = append(rows, strings.Join(each(row, func(p position) string { return max(drawn[p], " ") }), ""))
	}
	return Load[monster.Dungeon](fmt.Sprintf(`{"origin": %s, "rows": %s, "thinWalls": %s, %s`,
		JSON(at(-radius, -radius)), JSON(rows), JSON(slices.Collect(maps.Keys(thin))), JSON(cfg)[1:]))
}

func TestAnEditedDungeonIsOneBuiltAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		cfg, first := d.config(), at(d.IntN(9)-6, d.IntN(9)-6)
		dungeon := Must(monster.NewDungeon(box(first, 1), cfg))
		drawn, thin := map[position]string{}, map[monster.Edge]bool{}
		for _, p := range box(first, 1) {
			drawn[p] = "."
		}
		for range 1 + d.IntN(12) {
			old, before := dungeon, describe(dungeon)
			if n := d.IntN(5); n < 3 {
				symbol := oneOf(d, ".", "#", oneOf(d, symbols...))
				squares := keep(box(oneOf(d, dungeon.Floor()...), d.IntN(3)), func(p position) bool { return p != first && !d.oneIn(3) })
				dungeon = Must(dungeon.WithTerrain(symbol, squares...))
				for _, p := range squares {
					drawn[p] = symbol
				}
			} else {
				edges, change := d.edges(dungeon, 6), dungeon.WithThinWalls
				if n == 3 {
					edges, change = append(edges, keep(dungeon.ThinWalls(), func(monster.Edge) bool { return d.oneIn(3) })...), dungeon.WithoutThinWalls
				}
				dungeon = Must(change(edges...))
				for _, e := range edges {
					if thin[e] = true; n == 3 {
						delete(thin, e)
						delete(thin, monster.Edge{e[1], e[0]})
					}
				}
			}
			Equal(t, describe(old), before)
		}
		Equal(t, describe(dungeon), describe(afresh(cfg, drawn, thin)))
		Equal(t, describe(Reload(dungeon)), describe(dungeon))
		for p, want := range drawn {
			symbol, _ := dungeon.TerrainAt(p)
			Equal(t, symbol, want)
			Equal(t, dungeon.IsFloor(p), want != "#" && want != "+")
		}
	})
}

func TestAThinWallOutlastsAShutDoor(t *testing.T) {
	edge := monster.Edge{at(2, 0), at(1, 0)}
	for _, shut := range []string{"+", "#"} {
		d := Must(dungeon("...", monster.DungeonConfig{Terrain: legend}).WithThinWalls(edge, edge))
		d = Must(Reload(Must(d.WithTerrain(shut, at(2, 0)))).WithTerrain(".", at(2, 0)))
		Equal(t, fmt.Sprint(d.ThinWalls(), d.Adjacent(at(1, 0), at(2, 0)), d.Sees(at(0, 0), at(2, 0))), "[[(1,0) (2,0)]] false false")
		Equal(t, Must(d.WithoutThinWalls(edge)).Sees(at(0, 0), at(2, 0)), true)
	}
}

func TestADiagonalStepPastThinWalls(t *testing.T) {
	right, down, below := monster.Edge{at(0, 0), at(1, 0)}, monster.Edge{at(0, 0), at(0, 1)}, monster.Edge{at(1, 0), at(1, 1)}
	for rule, want := range map[monster.Diagonals]string{monster.DiagonalsNoSqueeze: "[true true true false false]", monster.DiagonalsNoCorners: "[true false false false false]"} {
		d := dungeon("..\n..", monster.DungeonConfig{Diagonals: rule})
		got := each([][]monster.Edge{nil, {right}, {right, below}, {right, down}, {down, below}}, func(edges []monster.Edge) bool {
			return Must(d.WithThinWalls(edges...)).Adjacent(at(0, 0), at(1, 1))
		})
		Equal(t, fmt.Sprint(got), want)
	}
}

func TestEachGridHasItsNeighbors(t *testing.T) {
	for grid, want := range map[monster.Grid]string{ // of (-1,-1)
		monster.GridOddQ:  "[(-1,-2) (-2,-1) (0,-1) (-2,0) (-1,0) (0,0)]",
		monster.GridEvenQ: "[(-2,-2) (-1,-2) (0,-2) (-2,-1) (0,-1) (-1,0)]",
		monster.GridOddR:  "[(-1,-2) (0,-2) (-2,-1) (0,-1) (-1,0) (0,0)]",
		monster.GridEvenR: "[(-2,-2) (-1,-2) (-2,-1) (0,-1) (-2,0) (-1,0)]",
	} {
		d := Must(monster.NewDungeon(box(at(0, 0), 3), monster.DungeonConfig{Grid: grid, Diagonals: monster.DiagonalsNone}))
		Equal(t, fmt.Sprint(d.Neighbors(at(-1, -1)), d.Neighbors(at(4, 0))), want+" []")
	}
}

func TestSquaresThatShareASideAreDrawnOneApart(t *testing.T) {
	for _, grid := range grids {
		d := Must(monster.NewDungeon(box(at(0, 0), 3), monster.DungeonConfig{Grid: grid}))
		o := newObviousMap(d)
		Equal(t, fmt.Sprint(d.XY(at(0, 0))), "0 0")
		x, y := d.XY(at(2, 2))
		Equal(t, x > 1.7 && y > 1.7, true)
		for _, a := range o.floor {
			for _, b := range o.floor {
				ax, ay := d.XY(a)
				bx, by := d.XY(b)
				Equal(t, math.Abs(math.Hypot(ax-bx, ay-by)-1) < 1e-9, o.shareASide(a, b))
			}
		}
	}
}

func TestALegend(t *testing.T) {
	cfg := monster.DungeonConfig{Terrain: map[string]monster.Terrain{"w": {Name: "water", Cost: 2}, "W": {Wall: true}, "≈": {}, "@": {}, ">": {}}}
	d, marks, err := monster.ParseDungeon("#@wW≈K>#", cfg)
	OK(t, err)
	cfg.Terrain["w"], d.Config().Terrain["w"] = monster.Terrain{}, monster.Terrain{}
	Equal(t, fmt.Sprint(marks), "map[>:[(6,0)] @:[(1,0)] K:[(5,0)] W:[(3,0)] w:[(2,0)] ≈:[(4,0)]]")
	for _, d := range []*monster.Dungeon{d, Reload(d)} {
		got := each([]int{-9, 0, 2, 3, 4, 5}, func(x int) string { symbol, terrain := d.TerrainAt(at(x, 0)); return symbol + JSON(terrain) })
		NoDiff(t, cmp.Diff([]string{`#{"wall":true}`, `#{"wall":true}`, `w{"name":"water","cost":2}`, `W{"wall":true}`, `≈{"cost":1}`, `.{"cost":1}`}, got))
	}
}

func TestPathsWeighCosts(t *testing.T) {
	for cost, want := range map[int]string{2: "[(1,0) (2,0) (3,0) (4,0)] 5", 4: "(2,1)"} {
		w := worldWith(monster.DungeonConfig{Diagonals: monster.DiagonalsNone, Terrain: map[string]monster.Terrain{"m": {Cost: cost}}}, "K.m../.....", monster.Kind{})
		routes := keep(Must(w.Routes("K", 9)), func(r monster.Route) bool { return r.To == at(4, 0) })
		Mentions(t, fmt.Sprint(Must(w.Path("K", at(4, 0))), routes[0].Moves), want, fmt.Sprint("] ", min(3+cost, 6)))
	}
}

func TestAPlayerHurriesWhereAMonsterTakesCare(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Diagonals: monster.DiagonalsNone, Terrain: legend}, "K^.Q/...#", monster.Kind{})
	Equal(t, JSON(Must(w.Routes("K", 2))[1]), `{"to":{"x":2,"y":0},"moves":2,"damage":1}`)
	Equal(t, summary(Must(monster.PlanMonsterTurn(w, "K"))), "move-and-attack 4 to (2,0) quinn+0")
}

func TestSpawnsAvoidObstaclesAndHazards(t *testing.T) {
	for text, want := range map[string]string{ // for a walker, and for a flyer
		"Q%.":    "[(2,0)] [(1,0)]",
		"Q^/.^":  "[(0,1)] [(0,1)]",
		"Q^./^^": "[(1,0) (0,1) (1,1)] [(1,0) (0,1) (1,1)]",
		"Q%":     "[] [(1,0)]",
	} {
		p := Must(monster.NewPlanner(worldWith(monster.DungeonConfig{Terrain: legend}, text, monster.Kind{Movement: monster.Fly})))
		Equal(t, fmt.Sprint(Must(p.SpawnPositionsFor("kobold", at(0, 0))), Must(p.SpawnPositionsFor("own", at(0, 0)))), want)
		Refused(t, Err(p.SpawnPositionsFor("dragon", at(0, 0))), monster.ErrUnknownKind, `"dragon"`)
	}
}

func TestBadConfigsAreRefused(t *testing.T) {
	one := func(key string, terrain monster.Terrain) monster.DungeonConfig {
		return monster.DungeonConfig{Terrain: map[string]monster.Terrain{key: terrain}}
	}
	many := monster.DungeonConfig{Terrain: map[string]monster.Terrain{}}
	for i := range monster.MaxTerrains {
		many.Terrain[string('一'+rune(i))] = monster.Terrain{Cost: 1 + i%monster.MaxCost, Damage: monster.MaxStat}
	}
	last := string('一' + rune(monster.MaxTerrains-1))
	symbol, _ := Reload(dungeon(last, many)).TerrainAt(at(0, 0))
	Equal(t, symbol, last)
	many.Terrain["~"] = monster.Terrain{}

	for detail, cfg := range map[string]monster.DungeonConfig{
		`grid "hex" is not "square", "odd-q"`: {Grid: "hex"},
		`sight rule "corners"`:                {Sight: "corners"},
		`"~~" must be one character`:          one("~~", monster.Terrain{}),
		`"" must be one character`:            one("", monster.Terrain{}),
		`"\xff" must be one character`:        one("\xff", monster.Terrain{}),
		`"." cannot be`:                       one(".", monster.Terrain{}),
		`"#" cannot be`:                       one("#", monster.Terrain{}),
		`" " cannot be`:                       one(" ", monster.Terrain{}),
		`"\ufeff" cannot be`:                  one("\ufeff", monster.Terrain{}),
		`"~" has "name" "\xff"`:               one("~", monster.Terrain{Name: "\xff"}),
		`"~" has cost -1`:                     one("~", monster.Terrain{Cost: -1}),
		`too large: terrain "~" has cost 101`: one("~", monster.Terrain{Cost: monster.MaxCost + 1}),
		`"~" has damage -1`:                   one("~", monster.Terrain{Damage: -1}),
		`"~" has damage 1000001`:              one("~", monster.Terrain{Damage: monster.MaxStat + 1}),
		"terrains of 251":                     many,
	} {
		_, _, err := monster.ParseDungeon(".", cfg)
		Refused(t, err, monster.ErrInvalidMap, detail)
		Refused(t, Err(monster.NewDungeon([]position{{}}, cfg)), monster.ErrInvalidMap, detail)
	}
}

func TestBadEditsAreRefused(t *testing.T) {
	d := dungeon("..\n..", monster.DungeonConfig{Terrain: legend})
	before, good := describe(d), monster.Edge{at(0, 0), at(1, 0)}
	for detail, err := range map[string]error{
		`"?" is not ".", "#" or a key`: Err(d.WithTerrain("?", at(0, 0))),
		`"M" is not`:                   Err(d.WithTerrain("M", at(0, 0))),
		"no floor":                     Err(d.WithTerrain("+", d.Floor()...)),
		"thin wall 2 lies between (0,0) and (1,1)": Err(d.WithThinWalls(good, monster.Edge{at(0, 0), at(1, 1)})),
		"(0,0) and (0,0), which share no side":     Err(d.WithoutThinWalls(monster.Edge{})),
		"no side on the odd-q grid":                Err(dungeon("..\n..", monster.DungeonConfig{Grid: monster.GridOddQ}).WithThinWalls(monster.Edge{at(0, 0), at(1, 1)})),
	} {
		Refused(t, err, monster.ErrInvalidMap, detail)
	}
	tooMany := slices.Repeat([]monster.Edge{good}, monster.MaxThinWalls+1)
	for detail, call := range map[string]func() error{
		"3001×3001":       func() error { return Err(d.WithTerrain(".", at(0, 0), at(3000, 3000))) },
		"beyond":          func() error { return Err(d.WithTerrain("#", at(math.MinInt, 0))) },
		",0) lies beyond": func() error { return Err(d.WithThinWalls(monster.Edge{at(math.MaxInt, 0), at(math.MinInt, 0)})) },
		"1048577":         func() error { return Err(d.WithThinWalls(tooMany...)) },
		"(1000001,0)": func() error {
			return Err(d.WithThinWalls(monster.Edge{at(monster.MaxCoordinate, 0), at(monster.MaxCoordinate+1, 0)}))
		},
	} {
		RefusedAtOnce(t, call, monster.ErrTooLarge, detail)
	}
	Equal(t, describe(d), before)

	for _, d := range []*monster.Dungeon{nil, {}} {
		Refused(t, Err(d.WithTerrain(".", at(0, 0))), monster.ErrInvalidMap)
		Refused(t, Err(d.WithThinWalls(good)), monster.ErrInvalidMap)
		symbol, _ := d.TerrainAt(at(0, 0))
		x, _ := d.XY(at(2, 0))
		Equal(t, fmt.Sprintln(symbol, x, d.ThinWalls(), d.Neighbors(at(0, 0)), d.Sees(at(0, 0), at(0, 0)), d.Visible(at(0, 0), 1), d.PathDamage("", good[:])), "# 2 [] [] false [] 0\n")
	}
}

func TestThinWallsAddUpToTheirLimit(t *testing.T) {
	edges := make([]monster.Edge, monster.MaxThinWalls)
	for i := range edges {
		edges[i] = monster.Edge{at(i%1024, i/1024), at(i%1024+1, i/1024)}
	}
	full := Must(dungeon("..", monster.DungeonConfig{}).WithThinWalls(edges...))
	OK(t, Err(full.WithThinWalls(edges[0])))
	Refused(t, Err(full.WithThinWalls(monster.Edge{at(0, 0), at(0, 1)})), monster.ErrTooLarge, "1048577")
}

func TestAFarWallDoesNotGrowTheMap(t *testing.T) {
	d := dungeon("..", monster.DungeonConfig{})
	Equal(t, describe(Must(d.WithTerrain("#", at(3000, 3000)))), describe(d))
}

func TestAWallIsNoHazard(t *testing.T) {
	d := dungeon(".+^", monster.DungeonConfig{Terrain: map[string]monster.Terrain{"+": {Wall: true, Damage: 5}, "^": {Damage: 1}}})
	Equal(t, d.PathDamage(monster.Walk, []position{at(1, 0), at(2, 0)}), 1)
}

func TestAPathCannotEndOnAnObstacle(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: legend}, "Q.%", monster.Kind{})
	Refused(t, Err(w.Path("quinn", at(2, 0))), monster.ErrNoPath, "cannot stop on the obstacle at (2,0)")
}

func TestAStrayCharacterIsSentToTheLegend(t *testing.T) {
	_, _, err := monster.ParseDungeon("#@..+..>#", monster.DungeonConfig{})
	Refused(t, err, monster.ErrInvalidMap, `"terrain": {"@":`, "line 1, column 2")
}

func TestATitleIsNoPartOfAMap(t *testing.T) {
	cfg := monster.DungeonConfig{Terrain: map[string]monster.Terrain{"e": {Damage: 1}, "w": {Cost: 2}, "X": {Wall: true}}}
	const room = "#####\n#Q.k#\n#####"
	for text, line := range map[string]int{
		"# Room 1\n" + room:                     1,
		"Room #1\n" + room:                      1,
		"Crypt.\n\nQKV":                         1,
		"Room 1.\n\nQKV":                        1,
		"#Crypt\n" + room:                       1,
		"### Crypt ###\n" + room:                1,
		"Crypt.\n" + room:                       1,
		room + "\nk is a kobold.":               4,
		room + "\n\nTo be continued...":         5,
		"#####\n#Q.k#  k is a kobold.\n#####":   2,
		"Crypt #####\n      #Q.k#\n      #####": 1,
		"Room 1\n" + room:                       1,
		"Level 1\n" + room:                      1, // every other letter is terrain
		"Me\n" + room:                           1, // and so is the last
		"\r\n\r\n  Room 1\r\n\r\n" + room:       3,
		"Room 1\nby Ash\n" + room:               1,
		"1 Крипта\n" + room:                     1,
		room + "\nk is a kobold":                4,
		room + "\n\nQ is Quinn\n":               5,
		"Crypt\n\n.....":                        1,
		"Crypt\nXXXXX\nXQ.kX\nXXXXX":            1,
		"\ufeff\tCrypt\n\t#####\n\t#...#\n":     1,
	} {
		_, _, err := monster.ParseDungeon(text, cfg)
		Refused(t, err, monster.ErrInvalidMap, "title", fmt.Sprintf("(line %d,", line))
	}
	Refused(t, new(monster.Dungeon).UnmarshalJSON([]byte(`{"rows": ["#.#", "###", "Level 1"]}`)), monster.ErrInvalidMap, "title", `row 3 of "rows"`)

	for _, text := range []string{"QKV", "QK ...", "QKV.#..", "#QKV#\n" + room, "QK...\n" + room, "QKV.\n....", "abc\n...", "...\nabc\ndef", "QK\n\nVL", "K\n" + room, "K\nL\n" + room, "12345\n" + room, "wwwww\n" + room, room + "\nQK\n" + room} {
		_, _, err := monster.ParseDungeon(text, cfg)
		OK(t, err)
	}
}

// A dungeon fills in its tiles and surveys as it is used, by whoever comes first.
func TestGoroutinesShareADungeon(t *testing.T) {
	play := func(w *monster.World) (log string) {
		d := dealer{rng.New(1)}
		for _, m := range w.Monsters {
			hero := oneOf(d, w.Heroes...)
			log += fmt.Sprintln(JSON(decide(d, w, m.ID)), Must(w.Routes(m.ID, 3)), w.Dungeon.Visible(m.Position, 9),
				orNone(w.Dungeon.Distance(m.Position, hero.Position)), orNone(w.Dungeon.TileDistance(m.Position, hero.Position)),
				Must(w.Dungeon.WithTerrain("~", m.Position)).Neighbors(m.Position))
		}
		return log
	}
	for seed := range uint64(3) {
		d := dealer{rng.New(seed)}
		w := d.world(d.maze(60), d.bestiary(2), 20)
		want, logs := play(Reload(w)), make([]string, 4)
		var group sync.WaitGroup
		for i := range logs {
			group.Add(1)
			go func() {
				defer group.Done()
				logs[i] = play(w.Clone())
			}()
		}
		group.Wait()
		NoDiff(t, cmp.Diff(slices.Repeat([]string{want}, len(logs)), logs))
	}
}
