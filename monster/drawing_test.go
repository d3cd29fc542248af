package monster_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// layouts are the seven ways in which squares can be a step apart.
var layouts = []monster.DungeonConfig{
	{Diagonals: monster.DiagonalsNoSqueeze}, {Diagonals: monster.DiagonalsNoCorners}, {Diagonals: monster.DiagonalsNone},
	{Grid: monster.GridOddQ}, {Grid: monster.GridEvenQ}, {Grid: monster.GridOddR}, {Grid: monster.GridEvenR},
}

// anywhere returns a square at most some columns and rows from the origin.
func (d dealer) anywhere(most int) position { return at(d.IntN(2*most+1)-most, d.IntN(2*most+1)-most) }

func TestSquareAtUndoesXY(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for _, cfg := range layouts {
			dungeon, o := dungeon(".", cfg), obviousMap{DungeonConfig: cfg}
			p := d.anywhere(oneOf(d, 3, 100, monster.MaxCoordinate))
			x, y := dungeon.XY(p)
			Equal(t, dungeon.SquareAt(x, y), p)
			// A square is all that lies less than half way to each that shares a side.
			for range 50 {
				dx, dy, inside := float64(d.IntN(1201)-600)/1000, float64(d.IntN(1201)-600)/1000, 1.0
				for _, q := range keep(box(p, 1), func(q position) bool { return o.shareASide(p, q) }) {
					qx, qy := dungeon.XY(q)
					inside = min(inside, 0.5-dx*(qx-x)-dy*(qy-y))
				}
				if got := dungeon.SquareAt(x+dx, y+dy); math.Abs(inside) > 1e-6 && (got == p) != (inside > 0) {
					t.Fatalf("%v, %v from the center of %v is in %v, under %s", dx, dy, p, got, JSON(cfg))
				}
			}
		}
	})
}

func TestAnAbsurdPlaceIsOnNoMap(t *testing.T) {
	for _, d := range append(each(layouts, func(cfg monster.DungeonConfig) *monster.Dungeon { return dungeon(".", cfg) }), nil, &monster.Dungeon{}) {
		Equal(t, d.SquareAt(d.XY(at(-3, 5))), at(-3, 5))
		for _, n := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64, 1 << 32, -1 << 63} {
			for _, p := range []position{d.SquareAt(n, 0), d.SquareAt(0, n), d.SquareAt(n, n), d.SquareAt(n, -n)} {
				if farthest := max(abs(p.X), abs(p.Y)); farthest <= monster.MaxCoordinate || farthest > 1<<29 {
					t.Errorf("%v is in %v", n, p)
				}
			}
		}
	}
}

// checkLine checks what holds of any line, and returns it.
func checkLine(t *rapid.T, d *monster.Dungeon, a, b position) []position {
	o, line, back := obviousMap{DungeonConfig: d.Config()}, d.Line(a, b), d.Line(b, a)
	slices.Reverse(back)
	Equal(t, [2]position{line[0], line[len(line)-1]}, [2]position{a, b})
	Equal(t, slices.Equal(line, back), true)
	ax, ay := d.XY(a)
	bx, by := d.XY(b)
	for i, p := range line[1:] {
		x, y := d.XY(p)
		if aside := math.Abs((x-ax)*(by-ay)-(y-ay)*(bx-ax)) / math.Hypot(bx-ax, by-ay); o.openSteps(line[i], p) != 1 || aside > 0.71 {
			t.Fatalf("from %v to %v, %v follows %v and is %v aside, in %s", a, b, p, line[i], aside, JSON(d))
		}
	}
	return line
}

func TestALineBetweenSquaresThatSeeEachOtherIsClear(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		dungeon := withSight(oneOf(d, d.dungeon, d.cave)(oneOf(d, 12, 30)), monster.SightCenters)
		a := oneOf(d, dungeon.Floor()...)
		for _, b := range box(a, 12) {
			line := checkLine(t, dungeon, a, b)
			for i, p := range line[1:] {
				if _, terrain := dungeon.TerrainAt(p); dungeon.Sees(a, b) && (!dungeon.Adjacent(line[i], p) || terrain.Opaque && p != b) {
					t.Fatalf("%v is stopped at %v, in %s", line, p, JSON(dungeon))
				}
			}
		}
	})
}

func TestALineOnOpenFloorOrThroughRockTakesTheFewestSteps(t *testing.T) {
	open := each(layouts, func(cfg monster.DungeonConfig) *monster.Dungeon {
		return Must(monster.NewDungeon(box(at(0, 0), 22), cfg))
	})
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for _, dungeon := range open {
			most, o := oneOf(d, 3, 20, 20, 500), obviousMap{DungeonConfig: dungeon.Config()}
			a, b := d.anywhere(most), d.anywhere(most)
			Equal(t, len(checkLine(t, dungeon, a, b)), o.openSteps(a, b)+1)
		}
	})
}

func TestTheLongestLines(t *testing.T) {
	const most = monster.MaxCoordinate
	for _, cfg := range []monster.DungeonConfig{{}, {Grid: monster.GridEvenR}} {
		d, o, a, b := dungeon(".", cfg), obviousMap{DungeonConfig: cfg}, at(-most, most), at(most-7, -most)
		line := d.Line(a, b)
		Equal(t, fmt.Sprint(len(line), line[0], line[len(line)-1]), fmt.Sprint(o.openSteps(a, b)+1, a, b))
		for _, beyond := range []position{at(most+1, 0), at(0, math.MinInt), at(math.MaxInt, math.MaxInt)} {
			Equal(t, d.Line(a, beyond) == nil && d.Line(beyond, beyond) == nil && d.Line(beyond, a) == nil, true)
		}
	}

	// The line changes rows exactly half way, where only one of the two hairs is open.
	const length = 100_001
	row := strings.Repeat(".", length)
	for _, wall := range []position{at(length/2, 0), at(length/2, 1)} {
		d := Must(dungeon(row+"\n"+row+".", monster.DungeonConfig{}).WithTerrain("#", plus(wall, at(1-wall.Y, 0))))
		line := d.Line(at(0, 0), at(length, 1))
		Equal(t, d.Sees(at(0, 0), at(length, 1)), true)
		Equal(t, len(keep(line, d.IsFloor)), length+1)
	}
}

func TestVisibleWallsBoundWhatIsVisible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		dungeon := oneOf(d, d.dungeon, d.cave, d.maze)(20)
		floor := dungeon.Floor()
		dungeon = Must(dungeon.WithTerrain(oneOf(d, "#", "+"), keep(floor[2:], func(position) bool { return d.oneIn(12) })...)) // some behind thin walls
		o := newObviousMap(dungeon)
		faces := func(p, wall position) bool {
			return o.shareASide(p, wall) && !o.isFloor(wall) && !o.thin[monster.Edge{p, wall}]
		}
		for range 4 {
			from, radius := oneOf(d, floor...), oneOf(d, d.IntN(8)-1, math.MaxInt)
			bounds := map[position]bool{}
			for _, p := range dungeon.Visible(from, radius) {
				for _, q := range box(p, 1) {
					one, other := at(p.X, q.Y), at(q.X, p.Y)
					bounds[q] = bounds[q] || faces(p, q) || !isHex(o.Grid) && faces(p, one) && faces(p, other) && faces(one, q) && faces(other, q)
				}
			}
			Equal(t, fmt.Sprint(dungeon.VisibleWalls(from, radius)), fmt.Sprint(keep(box(from, 21), func(p position) bool { return bounds[p] })))
		}
	})
}

func TestFromAnywhereInARoomAllItsWallsAreVisible(t *testing.T) {
	for _, cfg := range layouts {
		for _, cfg.Sight = range []monster.Sight{monster.SightCenters, monster.SightAnyPoint} {
			room, o := box(at(-1, 2), 3), obviousMap{DungeonConfig: cfg}
			d := Must(monster.NewDungeon(room, cfg))
			walls := keep(box(at(-1, 2), 4), func(p position) bool {
				return !d.IsFloor(p) && (!isHex(cfg.Grid) || slices.ContainsFunc(room, func(q position) bool { return o.shareASide(p, q) }))
			})
			for _, from := range room {
				Equal(t, fmt.Sprint(d.VisibleWalls(from, 12)), fmt.Sprint(walls))
			}
		}
	}
}

func TestVisibleWallsOfACorridor(t *testing.T) {
	d := dungeon("...+..", monster.DungeonConfig{Terrain: legend})
	Equal(t, fmt.Sprint(d.VisibleWalls(at(0, 0), 1)), "[(-1,-1) (0,-1) (1,-1) (-1,0) (-1,1) (0,1) (1,1)]")
	Equal(t, fmt.Sprint(d.VisibleWalls(at(0, 0), 9)), "[(-1,-1) (0,-1) (1,-1) (2,-1) (3,-1) (-1,0) (3,0) (-1,1) (0,1) (1,1) (2,1) (3,1)]")
	screened := Must(d.WithThinWalls(monster.Edge{at(2, 0), at(3, 0)}))
	Equal(t, fmt.Sprint(screened.VisibleWalls(at(0, 0), 9)), "[(-1,-1) (0,-1) (1,-1) (2,-1) (-1,0) (-1,1) (0,1) (1,1) (2,1)]")
	for _, beside := range []position{at(-1, 0), at(0, -1)} {
		Equal(t, Must(d.WithThinWalls(monster.Edge{at(-1, -1), beside})).VisibleWalls(at(0, 0), 0)[0], at(0, -1))
	}
	Equal(t, d.VisibleWalls(at(math.MinInt, math.MaxInt), math.MaxInt) == nil, true)
}

func TestADungeonThatWasNotMadeHasNothingToDraw(t *testing.T) {
	for _, d := range []*monster.Dungeon{nil, {}} {
		Equal(t, d.Line(at(0, 0), at(2, 0)) == nil && d.VisibleWalls(at(0, 0), 2) == nil, true)
	}
}
