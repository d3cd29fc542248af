package board_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func v(q, r int) board.Vertex { return board.Vertex{Q: q, R: r} }

// east returns the vertices of row 0 from one Q to another.
func east(from, to int) (row []board.Vertex) {
	for q := from; q <= to; q++ {
		row = append(row, v(q, 0))
	}
	return row
}

// layout draws a level: character q of row r is the vertex (q, r). S is the
// start, T the target, # an obstacle, O a black hole and a space is off the board.
func layout(rows []string, enemies ...board.Enemy) board.Layout {
	l := board.Layout{MovementPool: 10, Enemies: enemies}
	for r, row := range rows {
		for q, c := range row {
			at := v(q, r)
			switch c {
			case ' ':
				continue
			case 'S':
				l.Start = &at
			case 'T':
				l.Target = &at
			case '#':
				l.Obstacles = append(l.Obstacles, at)
			case 'O':
				l.Blackholes = append(l.Blackholes, at)
			}
			l.Vertices = append(l.Vertices, at)
		}
	}
	return l
}

// lane is a board of one row.
func lane(row string, enemies ...board.Enemy) *board.Board {
	return Must(board.New(layout([]string{row}, enemies...)))
}

// picket is an enemy in row 0.
func picket(id string, q int, facing combat.Direction, reach int) board.Enemy {
	return board.Enemy{ID: id, Vertex: v(q, 0), Facing: facing, Range: reach}
}

func TestVertexGeometry(t *testing.T) {
	from := v(2, -3)
	for d, want := range []board.Vertex{v(3, -3), v(2, -2), v(1, -2), v(1, -3), v(2, -4), v(3, -4)} {
		Equal(t, from.Step(combat.Direction(d)), want)
		Equal(t, from.Step(combat.Direction(d-6)), want)
		Equal(t, from.Distance(want), 1)
	}
	Equal(t, v(0, 0).Distance(v(2, 3)), 5)
	Equal(t, v(0, 0).Distance(v(-2, -3)), 5)
	Equal(t, v(0, 0).Distance(v(2, -3)), 3)
	x, y := v(3, 7).XY()
	Equal(t, fmt.Sprintf("%.4f %.4f", x, y), "6.5000 6.0622")
}

func TestVertexAsText(t *testing.T) {
	Equal(t, JSON(map[board.Vertex]int{v(3, -7): 1}), `{"3,-7":1}`)
	Equal(t, *Load[board.Vertex](`" 3, -7 "`), v(3, -7))
	for _, text := range []string{"", "3", "3,", "3,7,1", "3.5,7", "a,b"} {
		Refused(t, new(board.Vertex).UnmarshalText([]byte(text)), board.ErrInvalidLayout, fmt.Sprintf("%q", text))
	}
}

func TestGrid(t *testing.T) {
	for size, want := range map[[2]int]string{
		{5, 4}: "78 3,7 0,-1 45", {7, 6}: "152 4,11 0,-1 65", {9, 8}: "250 5,15 0,-1 85", {1, 1}: "7 0,-1 0,1 10",
	} {
		l := Must(board.Grid(size[0], size[1]))
		Equal(t, fmt.Sprint(len(l.Vertices), l.Start, l.Target, l.MovementPool), want)
	}

	l := Must(board.Grid(40, 40))
	b, steps := Must(board.New(l)), 0
	for _, from := range l.Vertices {
		for d := range combat.Direction(6) {
			steps += len(Must(board.ComputePath(b, from, d, 1)).Path)
		}
	}
	Equal(t, [2]int{len(l.Vertices), steps}, [2]int{4960, 29118})
}

func TestGridIsTheUnionOfItsHexes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(1, 12).Draw(t, "cols"), rapid.IntRange(1, 12).Draw(t, "rows")
		want, got := map[board.Vertex]int{}, map[board.Vertex]int{}
		for i := range cols * rows {
			r := 2*(i/cols) + i%cols%2
			centre := v((3*(i%cols)-r)/2, r)
			want[centre] = 1
			for d := range combat.Direction(6) {
				want[centre.Step(d)] = 1
			}
		}
		for _, at := range Must(board.Grid(cols, rows)).Vertices {
			got[at]++
		}
		NoDiff(t, cmp.Diff(want, got))
	})
}

func TestBadLayoutsAreRefused(t *testing.T) {
	for detail, spoil := range map[string]func(*board.Layout){
		"no vertices":                           func(l *board.Layout) { l.Vertices = nil },
		"pool is -1":                            func(l *board.Layout) { l.MovementPool = -1 },
		"the start is on 9,9, which is off":     func(l *board.Layout) { *l.Start = v(9, 9) },
		"the target is on 0,0, and so is the s": func(l *board.Layout) { l.Target = l.Start },
		"an obstacle is on 1,0, and so is an o": func(l *board.Layout) { l.Obstacles = append(l.Obstacles, v(1, 0)) },
		"a black hole is on 5,0, and so is the": func(l *board.Layout) { l.Blackholes[0] = v(5, 0) },
		`enemy "a" is on 2,0, and so is a blac`: func(l *board.Layout) { l.Enemies[0].Vertex = v(2, 0) },
		`enemy "b" is on 3,0, and so is an ene`: func(l *board.Layout) { l.Enemies[1].Vertex = v(3, 0) },
		`two enemies have the ID "a"`:           func(l *board.Layout) { l.Enemies[1].ID = "a" },
		"the enemy on 3,0 has no ID":            func(l *board.Layout) { l.Enemies[0].ID = "" },
		"not UTF-8":                             func(l *board.Layout) { l.Enemies[0].ID = "\xff" },
		"faces 6":                               func(l *board.Layout) { l.Enemies[0].Facing = 6 },
		"range -1":                              func(l *board.Layout) { l.Enemies[0].Range = -1 },
		"radius -1":                             func(l *board.Layout) { l.Enemies[0].Radius = -1 },
	} {
		l := layout([]string{"S#O..T"}, picket("a", 3, 0, 1), picket("b", 4, 0, 1))
		spoil(&l)
		Refused(t, Err(board.New(l)), board.ErrInvalidLayout, detail)
	}
	hulk := board.Enemy{ID: "hulk", Ship: combat.NewEnemyShip(combat.Component{Name: "Hull", MaxHP: 1})}
	Refused(t, Err(lane("..").WithEnemy(hulk)), combat.ErrInvalidConfig, "invalid layout", "hulk", "Bridge")
	Refused(t, Err(board.Grid(0, 3)), board.ErrInvalidLayout, "0×3")
}

func TestLimits(t *testing.T) {
	spanning := func(vertices ...board.Vertex) error { return Err(board.New(board.Layout{Vertices: vertices})) }
	b, crowd := lane(".."), make([]board.Enemy, board.MaxEnemies+1)
	for detail, call := range map[string]func() error{
		"1000000×1000000": func() error { return Err(board.Grid(1e6, 1e6)) },
		"grid of 2000×":   func() error { return Err(board.Grid(2000, 2000)) },
		"reaches beyond":  func() error { return Err(board.Grid(math.MaxInt, 1)) },
		"grid of 900000×": func() error { return Err(board.Generate(nil, board.GenerateConfig{Cols: 900_000})) },
		"2049×2048":       func() error { return spanning(v(0, 0), v(2048, 2047)) },
		"-1000001":        func() error { return spanning(v(0, -board.MaxCoordinate-1)) },
		"beyond":          func() error { return spanning(v(math.MinInt, 0), v(math.MaxInt, 0)) },
		"of range":        func() error { return Err(b.WithEnemy(board.Enemy{ID: "e", Range: math.MaxInt})) },
		"and radius":      func() error { return Err(b.WithEnemy(board.Enemy{ID: "e", Radius: math.MaxInt})) },
		`enemy "b"`: func() error {
			return Err(board.New(layout([]string{".."}, picket("a", 0, 0, board.MaxZoneSize), picket("b", 1, 0, 1))))
		},
		"steps":          func() error { return Err(board.ComputePath(b, v(0, 0), 0, math.MaxInt)) },
		"movement pool":  func() error { return Err(board.New(board.Layout{Vertices: east(0, 1), MovementPool: math.MaxInt})) },
		"100001 enemies": func() error { return Err(board.New(board.Layout{Vertices: east(0, 1), Enemies: crowd})) },
	} {
		RefusedAtOnce(t, call, board.ErrTooLarge, detail)
	}
	OK(t, spanning(v(board.MaxCoordinate, -board.MaxCoordinate), v(board.MaxCoordinate-2047, 2047-board.MaxCoordinate)))
	OK(t, Err(board.ComputePath(b, v(0, 0), combat.East, board.MaxSteps)))
	OK(t, Err(board.New(board.Layout{Vertices: east(0, 1), MovementPool: board.MaxSteps})))
	OK(t, Err(board.Grid(2, 1446))) // a box of 1449×2894, which one more column or row would take past the limit
	Refused(t, Err(board.New(board.Layout{Vertices: east(0, 1), Enemies: crowd[1:]})), board.ErrInvalidLayout, "no ID")
	Equal(t, b.Contains(v(math.MinInt, math.MaxInt)), false)
}

func TestABoardSharesNothing(t *testing.T) {
	e := picket("a", 3, combat.West, 1)
	e.Ship = combat.NewEnemyShip()
	given := layout([]string{"S#O..T"}, e)
	b := Must(board.New(given))
	replaced := Must(b.WithEnemy(e))
	want := JSON(b)
	NoDiff(t, cmp.Diff(given, b.Layout()))

	found, _ := b.Enemy("a")
	found.Ship.Components[0].Damage = 1
	for _, l := range []board.Layout{given, b.Layout()} {
		l.Vertices[0], *l.Start, *l.Target, l.Obstacles[0], l.Blackholes[0] = v(9, 9), v(9, 9), v(9, 9), v(9, 9), v(9, 9)
		l.Enemies[0].Ship.Components[0].Damage, l.Enemies[0].Range = 1, 9
	}
	Must(b.WithoutEnemy("a"))
	Must(b.WithEnemy(picket("a", 4, combat.East, 1)))
	Equal(t, JSON(b), want)
	Equal(t, JSON(replaced), want)
}

func TestWithAndWithoutEnemy(t *testing.T) {
	b := lane(".....", picket("a", 0, combat.East, 4), picket("b", 4, combat.West, 2))
	moved := Must(b.WithEnemy(picket("a", 1, combat.East, 1)))
	NoDiff(t, cmp.Diff(map[board.Vertex][]string{v(2, 0): {"a", "b"}, v(3, 0): {"b"}}, moved.EnemyZoneMap()))
	Equal(t, [2]bool{moved.IsBlocked(v(0, 0)), moved.IsBlocked(v(1, 0))}, [2]bool{false, true})

	added := Must(Must(b.WithoutEnemy("a")).WithEnemy(picket("c", 0, combat.East, 2)))
	NoDiff(t, cmp.Diff([]string{"b", "c"}, added.EnemyZoneMap()[v(2, 0)]))
	_, found := added.Enemy("a")
	Equal(t, found, false)
	Refused(t, Err(b.WithoutEnemy("z")), board.ErrUnknownEnemy, `"z"`)
}

func TestZones(t *testing.T) {
	zoneOf := func(b *board.Board, id string) (zone []board.Vertex) {
		zones := b.EnemyZoneMap()
		for _, at := range b.Layout().Vertices {
			if slices.Contains(zones[at], id) {
				zone = append(zone, at)
			}
		}
		return zone
	}
	ahead, around := picket("e", 0, combat.East, 4), board.Enemy{ID: "e", Radius: 3}
	for name, c := range map[string]struct {
		b    *board.Board
		want []board.Vertex
	}{
		"ahead":                        {lane("..O.T..", ahead), east(1, 4)},
		"an obstacle two ahead":        {lane("..#....", ahead), east(1, 1)},
		"a gap in the board":           {lane("... ...", ahead), east(1, 2)},
		"through an enemy":             {lane(".......", ahead, picket("other", 2, 0, 0)), append(east(1, 1), east(3, 4)...)},
		"radius through an enemy":      {lane(".......", around, picket("other", 1, 0, 0)), east(2, 3)},
		"radius round an obstacle":     {Must(board.New(layout([]string{".#..", "...."}, around))), []board.Vertex{v(2, 0), v(0, 1), v(1, 1), v(2, 1)}},
		"neither a range nor a radius": {lane("...", picket("e", 1, 0, 0)), nil},
	} {
		t.Run(name, func(t *testing.T) { NoDiff(t, cmp.Diff(c.want, zoneOf(c.b, "e"))) })
	}
	both := lane("....", board.Enemy{ID: "e", Range: 2, Radius: 1})
	NoDiff(t, cmp.Diff(map[board.Vertex][]string{v(1, 0): {"e"}, v(2, 0): {"e"}}, both.EnemyZoneMap()))
}

func TestComputePath(t *testing.T) {
	engaged := func(to int, id string) board.PathResult {
		return board.PathResult{Path: east(1, to), EngageEnemy: &board.Engagement{VertexIndex: to - 1, EnemyID: id}}
	}
	near, far := picket("near", 4, combat.West, 2), picket("far", 5, combat.West, 3)
	for name, c := range map[string]struct {
		b    *board.Board
		want board.PathResult
	}{
		"out of steps":           {lane("......"), board.PathResult{Path: east(1, 4)}},
		"the edge":               {lane("..."), board.PathResult{Path: east(1, 2)}},
		"an obstacle":            {lane("...#."), board.PathResult{Path: east(1, 2), StoppedByObstacle: true}},
		"an obstacle just after": {lane(".....#"), board.PathResult{Path: east(1, 4)}},
		"an enemy's back":        {lane("...", picket("e", 1, combat.East, 1)), board.PathResult{StoppedByObstacle: true}},
		"a black hole":           {lane("..OT"), board.PathResult{Path: east(1, 2), HitBlackhole: true}},
		"the target":             {lane("..TO"), board.PathResult{Path: east(1, 2), ReachedTarget: true}},
		"a zone":                 {lane("......", near), engaged(2, "near")},
		"a black hole in a zone": {lane("..O...", near), board.PathResult{Path: east(1, 2), HitBlackhole: true}},
		"the target in a zone":   {lane("..T...", near), engaged(2, "near")},
		"the first listed owner": {lane("......", far, near), engaged(2, "far")},
		"one owner is destroyed": {Must(lane("......", far, near).WithoutEnemy("far")), engaged(2, "near")},
		"the mover's own zone":   {lane("......", picket("me", 0, combat.East, 5), near, far), engaged(2, "near")},
	} {
		t.Run(name, func(t *testing.T) { NoDiff(t, cmp.Diff(c.want, Must(board.ComputePath(c.b, v(0, 0), combat.East, 4)))) })
	}

	b := lane("..")
	NoDiff(t, cmp.Diff(board.PathResult{}, Must(board.ComputePath(b, v(0, 0), combat.East, 0))))
	Refused(t, Err(board.ComputePath(b, v(7, 0), combat.East, 1)), board.ErrInvalidMove, "7,0")
	Refused(t, Err(board.ComputePath(b, v(0, 0), 6, 1)), board.ErrInvalidMove, "direction 6")
	Refused(t, Err(board.ComputePath(b, v(0, 0), -1, 1)), board.ErrInvalidMove, "direction -1")
	Refused(t, Err(board.ComputePath(b, v(0, 0), combat.East, -1)), board.ErrInvalidMove, "-1 steps")
}

func TestPathsAreStraightOpenAndStopAtTheFirstZone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := drawBoard(t)
		l, zones := b.Layout(), b.EnemyZoneMap()
		d, steps := combat.Direction(rapid.IntRange(0, 5).Draw(t, "d")), rapid.IntRange(0, 12).Draw(t, "steps")
		for _, from := range l.Vertices {
			var want board.PathResult
			for at := from.Step(d); len(want.Path) < steps && b.Contains(at); at = at.Step(d) {
				if want.StoppedByObstacle = b.IsBlocked(at); want.StoppedByObstacle {
					Equal(t, len(zones[at]), 0)
					break
				}
				want.Path = append(want.Path, at)
				if want.HitBlackhole = slices.Contains(l.Blackholes, at); want.HitBlackhole {
					break
				}
				if i := slices.IndexFunc(zones[at], func(id string) bool { e, _ := b.Enemy(id); return e.Vertex != from }); i >= 0 {
					want.EngageEnemy = &board.Engagement{VertexIndex: len(want.Path) - 1, EnemyID: zones[at][i]}
					break
				}
				if want.ReachedTarget = at == *l.Target; want.ReachedTarget {
					break
				}
			}
			Equal(t, JSON(Must(board.ComputePath(b, from, d, steps))), JSON(want))
		}
	})
}

func TestAnUnbuiltBoardIsEmpty(t *testing.T) {
	for _, b := range []*board.Board{nil, {}} {
		_, found := b.Enemy("e")
		Equal(t, found || b.Contains(v(0, 0)) || b.IsBlocked(v(0, 0)), false)
		Equal(t, len(b.EnemyZoneMap())+len(b.Layout().Vertices), 0)
		for _, err := range []error{
			Err(b.WithEnemy(board.Enemy{ID: "e"})), Err(b.WithoutEnemy("e")),
			Err(board.ComputePath(b, v(0, 0), 0, 1)), Err(board.NewGame(b, board.Config{})), Err(board.Board{}.MarshalJSON()),
		} {
			Refused(t, err, board.ErrNoBoard)
		}
	}
}
