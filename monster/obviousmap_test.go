package monster_test

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// The obvious*_test.go files hold the rules as the docs tell them, with whole floods
// and lists of every case. The property tests compare the library with them.

type position = monster.Position

// far is the distance between squares that no floor joins.
const far = 1 << 28

// An obviousMap is a dungeon's geometry. It reads only the dungeon's squares, thin
// walls and config, and numbers the floor by Y and then X.
type obviousMap struct {
	monster.DungeonConfig
	floor   []position
	number  map[position]int
	terrain []monster.Terrain
	thin    map[monster.Edge]bool
	next    [][]int

	stepsFrom [][]int
	joinsFrom map[position]map[position]int
	bySize    map[int]*bodyMap
}

func newObviousMap(d *monster.Dungeon) *obviousMap {
	o := &obviousMap{
		DungeonConfig: d.Config(), floor: d.Floor(), number: map[position]int{}, thin: map[monster.Edge]bool{},
		joinsFrom: map[position]map[position]int{}, bySize: map[int]*bodyMap{},
	}
	o.stepsFrom = make([][]int, len(o.floor))
	for _, e := range d.ThinWalls() {
		o.thin[e], o.thin[monster.Edge{e[1], e[0]}] = true, true
	}
	for i, p := range o.floor {
		_, terrain := d.TerrainAt(p)
		o.number[p], o.terrain = i, append(o.terrain, terrain)
	}
	for _, p := range o.floor {
		var next []int
		for _, q := range box(p, 1) {
			if o.adjacent(p, q) {
				next = append(next, o.number[q])
			}
		}
		o.next = append(o.next, next)
	}
	return o
}

// box returns the squares at most n columns and rows from p, by Y and then X.
func box(p position, n int) (all []position) {
	for y := p.Y - n; y <= p.Y+n; y++ {
		for x := p.X - n; x <= p.X+n; x++ {
			all = append(all, at(x, y))
		}
	}
	return all
}

func plus(a, b position) position  { return at(a.X+b.X, a.Y+b.Y) }
func minus(a, b position) position { return at(a.X-b.X, a.Y-b.Y) }
func abs(n int) int                { return max(n, -n) }

func isHex(g monster.Grid) bool { return g != "" && g != monster.GridSquare }

// axial takes the stagger out of a hex's coordinates, so that a shift is a sum.
func axial(g monster.Grid, p position) position {
	switch g {
	case monster.GridOddQ:
		p.Y -= p.X >> 1
	case monster.GridEvenQ:
		p.Y -= (p.X + 1) >> 1
	case monster.GridOddR:
		p.X -= p.Y >> 1
	case monster.GridEvenR:
		p.X -= (p.Y + 1) >> 1
	}
	return p
}

// staggered undoes axial.
func staggered(g monster.Grid, p position) position { return plus(p, minus(p, axial(g, p))) }

// openSteps is the distance were nothing in the way.
func (o *obviousMap) openSteps(a, b position) int {
	d := minus(axial(o.Grid, a), axial(o.Grid, b))
	switch {
	case isHex(o.Grid):
		return max(abs(d.X), abs(d.Y), abs(d.X+d.Y))
	case o.Diagonals == monster.DiagonalsNone:
		return abs(d.X) + abs(d.Y)
	}
	return max(abs(d.X), abs(d.Y))
}

func (o *obviousMap) isFloor(p position) bool {
	_, ok := o.number[p]
	return ok
}

func (o *obviousMap) shareASide(a, b position) bool {
	return o.openSteps(a, b) == 1 && (isHex(o.Grid) || a.X == b.X || a.Y == b.Y)
}

func (o *obviousMap) openSide(a, b position) bool {
	return o.shareASide(a, b) && o.isFloor(a) && o.isFloor(b) && !o.thin[monster.Edge{a, b}]
}

func (o *obviousMap) adjacent(a, b position) bool {
	if o.openSteps(a, b) != 1 || o.shareASide(a, b) {
		return o.openSide(a, b)
	}
	one := o.openSide(a, at(a.X, b.Y)) && o.openSide(at(a.X, b.Y), b)
	other := o.openSide(a, at(b.X, a.Y)) && o.openSide(at(b.X, a.Y), b)
	return one && other || o.Diagonals == monster.DiagonalsNoSqueeze && (one || other)
}

// steps returns the distance from one square to each.
func (o *obviousMap) steps(from int) []int {
	if o.stepsFrom[from] == nil {
		steps := slices.Repeat([]int{far}, len(o.floor))
		steps[from] = 0
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, next := range o.next[queue[0]] {
				if steps[next] == far {
					steps[next], queue = steps[queue[0]]+1, append(queue, next)
				}
			}
		}
		o.stepsFrom[from] = steps
	}
	return o.stepsFrom[from]
}

func (o *obviousMap) tile(square int) position {
	p, size := o.floor[square], float64(o.TileSize)
	return at(int(math.Floor(float64(p.X)/size)), int(math.Floor(float64(p.Y)/size)))
}

// joins returns the fewest joins between the tiles of two squares.
func (o *obviousMap) joins(from, to int) int {
	start := o.tile(from)
	if o.joinsFrom[start] == nil {
		joined := map[position][]position{}
		for a, next := range o.next {
			for _, b := range next {
				if o.tile(a) != o.tile(b) && o.shareASide(o.floor[a], o.floor[b]) {
					joined[o.tile(a)] = append(joined[o.tile(a)], o.tile(b))
				}
			}
		}
		joins := map[position]int{start: 0}
		for queue := []position{start}; len(queue) > 0; queue = queue[1:] {
			for _, next := range joined[queue[0]] {
				if _, seen := joins[next]; !seen {
					joins[next], queue = joins[queue[0]]+1, append(queue, next)
				}
			}
		}
		o.joinsFrom[start] = joins
	}
	if n, ok := o.joinsFrom[start][o.tile(to)]; ok {
		return n
	}
	return far
}

func each[V, W any](all []V, f func(V) W) (results []W) {
	for _, v := range all {
		results = append(results, f(v))
	}
	return results
}

func keep[V any](all []V, wanted func(V) bool) (kept []V) {
	for _, v := range all {
		if wanted(v) {
			kept = append(kept, v)
		}
	}
	return kept
}

// least returns the values whose scores, compared in turn, are lowest.
func least[V any](all []V, scores func(V) []int) (best []V) {
	var lowest []int
	for i, v := range all {
		s := scores(v)
		if order := slices.Compare(s, lowest); i == 0 || order < 0 {
			best, lowest = []V{v}, s
		} else if order == 0 {
			best = append(best, v)
		}
	}
	return best
}

func (o *obviousMap) squares(wanted func(square int) bool) (all []int) {
	for square := range o.floor {
		if wanted(square) {
			all = append(all, square)
		}
	}
	return all
}

func (o *obviousMap) positions(squares []int) []position {
	return each(squares, func(square int) position { return o.floor[square] })
}

// floorOf returns the numbers of those squares that are floor, by Y and then X.
func (o *obviousMap) floorOf(all []position) []int {
	return slices.Sorted(slices.Values(each(keep(all, o.isFloor), func(p position) int { return o.number[p] })))
}
