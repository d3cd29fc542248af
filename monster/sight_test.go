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
	"github.com/skirmish/skirmish/rng"
)

// center returns the middle of a square on a lattice that also holds every corner.
// Hexes come out stretched, which bends no line.
func (o *obviousMap) center(p position) position {
	if p = axial(o.Grid, p); isHex(o.Grid) {
		return at(3*p.X, 3*p.Y)
	}
	return at(2*p.X, 2*p.Y)
}

// outline returns the offsets of a square's corners, in order, and the axial step
// across the side that follows each.
func (o *obviousMap) outline() (corners, across []position) {
	if isHex(o.Grid) {
		return []position{at(2, -1), at(1, 1), at(-1, 2), at(-2, 1), at(-1, -1), at(1, -2)},
			[]position{at(1, 0), at(0, 1), at(-1, 1), at(-1, 0), at(0, -1), at(1, -1)}
	}
	return []position{at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)}, []position{at(1, 0), at(0, 1), at(-1, 0), at(0, -1)}
}

func cross(a, b position) int { return a.X*b.Y - a.Y*b.X }
func dot(a, b position) int   { return a.X*b.X + a.Y*b.Y }

// leads reports whether a line runs from one square to another with nothing in its
// way. The line passes through no corner, and is given by the side that each is on.
func (o *obviousMap) leads(a, b position, isLeft func(corner position) bool) bool {
	corners, across := o.outline()
	for p := a; p != b; {
		next, center := p, o.center(p)
		for i := range corners {
			if !isLeft(plus(center, corners[i])) && isLeft(plus(center, corners[(i+1)%len(corners)])) {
				next = staggered(o.Grid, plus(axial(o.Grid, p), across[i]))
			}
		}
		if next == p || !o.openSide(p, next) || next != b && o.terrain[o.number[next]].Opaque {
			return false
		}
		p = next
	}
	return true
}

func (o *obviousMap) centersSee(a, b position) bool {
	side := func(corner position) int { return cross(minus(o.center(b), o.center(a)), minus(corner, o.center(a))) }
	return o.leads(a, b, func(c position) bool { return side(c) > 0 }) || o.leads(a, b, func(c position) bool { return side(c) >= 0 })
}

// hairs are the ways to move a line off the corners that it meets: whether those ahead
// of some corner, and the rest, end up on its left.
var hairs = []struct{ ahead, behind bool }{{false, false}, {false, true}, {true, false}, {true, true}}

// anyPointSees tries every line. Any can be moved, without crossing a corner, until it
// is a hair from two corners, shifted to one side of them or turned between them.
func (o *obviousMap) anyPointSees(a, b position) bool {
	corners, _ := o.outline()
	touches := func(square, p, along position) bool {
		center, left, right := minus(o.center(square), p), false, false
		for _, c := range corners {
			side := cross(along, plus(center, c))
			left, right = left || side >= 0, right || side <= 0
		}
		return left && right
	}
	var near []position
	for _, p := range box(a, o.openSteps(a, b)+1) {
		if o.openSteps(a, p)+o.openSteps(p, b) <= o.openSteps(a, b)+2 {
			for _, offset := range corners {
				if c := plus(o.center(p), offset); !slices.Contains(near, c) {
					near = append(near, c)
				}
			}
		}
	}
	for _, p := range near {
		for _, q := range near {
			along := minus(q, p)
			if p == q || !touches(a, p, along) || !touches(b, p, along) {
				continue
			}
			for _, left := range hairs {
				if o.leads(a, b, func(c position) bool {
					side, ahead := cross(along, minus(c, p)), dot(along, minus(c, p)) > 0
					return side > 0 || side == 0 && (left.ahead && ahead || left.behind && !ahead)
				}) {
					return true
				}
			}
		}
	}
	return false
}

// withSight returns a dungeon under another rule.
func withSight(d *monster.Dungeon, rule monster.Sight) *monster.Dungeon {
	return Load[monster.Dungeon](Replace(JSON(d), JSON(d.Config().Sight), JSON(rule)))
}

func TestSightMatchesTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		centers := withSight(d.dungeon(12), monster.SightCenters)
		anyPoint, o := withSight(centers, monster.SightAnyPoint), newObviousMap(centers)
		a := oneOf(d, o.floor...)
		for _, b := range o.floor {
			want := o.centersSee(a, b)
			got := [4]bool{centers.Sees(a, b), centers.Sees(b, a), anyPoint.Sees(a, b), anyPoint.Sees(b, a)}
			anyLine := want || got[2]
			if !want && d.oneIn(1+len(o.floor)/10) { // the search for a line is slow
				anyLine = o.anyPointSees(a, b)
			}
			if got != [4]bool{want, want, anyLine, anyLine} {
				t.Fatalf("%v and %v: got %v, want %v by centers and %v by any point, in %s", a, b, got, want, anyLine, JSON(centers))
			}
		}
	})
}

func TestVisibleIsWhatSeesSees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		dungeon := oneOf(d, d.dungeon, d.dungeon, d.cave)(oneOf(d, 12, 40))
		o, floor := obviousMap{DungeonConfig: dungeon.Config()}, dungeon.Floor()
		for range 4 {
			from, radius := oneOf(d, box(oneOf(d, floor...), 1)...), oneOf(d, d.IntN(8)-1, d.IntN(30), math.MaxInt)
			want := keep(floor, func(p position) bool { return o.openSteps(from, p) <= radius && dungeon.Sees(from, p) })
			Equal(t, fmt.Sprint(dungeon.Visible(from, radius)), fmt.Sprint(want))
		}
	})
}

func TestWhatStopsSight(t *testing.T) {
	for text, want := range map[string][2]bool{ // by centers, by any point
		"A.%.B":            {true, true},
		"A.*.B":            {false, false},
		"A.+.B":            {false, false},
		"A#\n.B":           {true, true},
		"A#\n#B":           {false, false},
		"A*\n*B":           {false, false},
		"A#.\n...\n.#B":    {false, true},
		"A#.\n...\n#.B":    {true, true},
		"A..\n#..\n.#B":    {true, true},
		"A..\n#.#\n..B":    {false, true},
		"#####B#\nA......": {false, true},
	} {
		for i, rule := range []monster.Sight{monster.SightCenters, monster.SightAnyPoint} {
			d, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{Sight: rule, Terrain: legend})
			OK(t, err)
			if got := d.Sees(marks["A"][0], marks["B"][0]); got != want[i] {
				t.Errorf("%q under %s: got %v", text, rule, got)
			}
		}
	}
	fog := dungeon("*.**#", monster.DungeonConfig{Terrain: legend})
	Equal(t, fmt.Sprint(fog.Visible(at(0, 0), 9), fog.Sees(at(4, 0), at(4, 0))), "[(0,0) (1,0) (2,0)] false")
}

// Along two rows, a line from the first square of one to the last of the other must
// change rows at the one gap in the thin wall between them.
func TestAnyPointFindsTheNarrowestGap(t *testing.T) {
	const length = 2000
	row := strings.Repeat(".", length)
	var wall []monster.Edge
	for x := range length {
		wall = append(wall, monster.Edge{at(x, 0), at(x, 1)})
	}
	shut := Must(dungeon(row+"\n"+row, monster.DungeonConfig{Sight: monster.SightAnyPoint}).WithThinWalls(wall...))
	Equal(t, shut.Sees(at(0, 0), at(length-1, 1)), false)
	for _, x := range []int{0, 1, 617, length - 2, length - 1} {
		Equal(t, Must(shut.WithoutThinWalls(wall[x])).Sees(at(0, 0), at(length-1, 1)), true)
	}

	// Two corners that overlap the diagonal by nothing leave no gap, however far apart.
	open := dungeon(strings.Repeat(row[:60]+"\n", 60), monster.DungeonConfig{Sight: monster.SightAnyPoint})
	Equal(t, Must(open.WithTerrain("#", at(21, 20), at(20, 21))).Sees(at(0, 0), at(59, 59)), false)
	Equal(t, Must(open.WithTerrain("#", at(21, 20), at(21, 22))).Sees(at(0, 0), at(59, 59)), true)
}

func TestSeesAllocatesNothing(t *testing.T) {
	for _, grid := range grids {
		for _, rule := range []monster.Sight{monster.SightCenters, monster.SightAnyPoint} {
			dice, floor := dealer{rng.New(1)}, box(at(0, 0), 100)
			d := Must(monster.NewDungeon(floor, monster.DungeonConfig{Grid: grid, Sight: rule, Terrain: legend}))
			d = Must(d.WithThinWalls(dice.edges(d, 400)...))
			d = Must(d.WithTerrain("*", keep(floor, func(position) bool { return dice.oneIn(100) })...))
			// The count is of the whole process, and rounds down: of several runs, it ignores a stray one.
			Equal(t, testing.AllocsPerRun(4, func() {
				for i := 0; i < len(floor); i += 23 {
					d.Sees(floor[i], floor[i*7919%len(floor)])
				}
			}), 0)
		}
	}
}
