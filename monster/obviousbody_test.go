package monster_test

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// cover returns the squares under a body, floor or not. The same part of the body has the
// same index wherever it stands.
func (o *obviousMap) cover(p position, size int) (under []position) {
	core := []position{at(0, 0)}
	if size%2 == 0 {
		core = append(core, at(1, 0), at(0, 1))
	}
	for _, offset := range box(at(0, 0), size) {
		inside := min(offset.X, offset.Y) >= 0 && max(offset.X, offset.Y) < size
		if isHex(o.Grid) {
			inside = slices.ContainsFunc(core, func(c position) bool {
				return o.openSteps(staggered(o.Grid, c), staggered(o.Grid, offset)) <= (size-1)/2
			})
		}
		if inside {
			under = append(under, offset)
		}
	}
	return each(under, func(offset position) position { return o.shifted(p, offset) })
}

// shifted moves a square by an axial offset.
func (o *obviousMap) shifted(p, by position) position {
	return staggered(o.Grid, plus(axial(o.Grid, p), by))
}

// A bodyMap is a map as a figure of some size finds it. A square stands for the body whose
// Position it is.
type bodyMap struct {
	*obviousMap
	under    [][]int // nil where the body does not fit
	covering [][]int // the bodies over each square
	next     [][]int
	terrain  []monster.Terrain
}

func (o *obviousMap) sized(size int) *bodyMap {
	if size = max(size, 1); o.bySize[size] != nil {
		return o.bySize[size]
	}
	n := len(o.floor)
	b := &bodyMap{o, make([][]int, n), make([][]int, n), make([][]int, n), make([]monster.Terrain, n)}
	offsets := each(o.cover(at(0, 0), size), func(p position) position { return axial(o.Grid, p) })
	for square, p := range o.floor {
		if body := each(offsets, func(by position) position { return o.shifted(p, by) }); o.fits(body) {
			b.under[square] = each(body, func(p position) int { return o.number[p] })
		}
		for _, part := range b.under[square] {
			t, u := &b.terrain[square], o.terrain[part]
			t.Cost, t.Damage, t.Obstacle = max(t.Cost, u.Cost), max(t.Damage, u.Damage), t.Obstacle || u.Obstacle
			b.covering[part] = append(b.covering[part], square)
		}
	}
	for from := range o.floor {
		b.next[from] = keep(o.next[from], func(to int) bool { return b.canStep(from, to) })
	}
	o.bySize[size] = b
	return b
}

func (o *obviousMap) fits(body []position) bool {
	for _, a := range body {
		if !o.isFloor(a) || slices.ContainsFunc(body, func(b position) bool { return o.shareASide(a, b) && o.thin[monster.Edge{a, b}] }) {
			return false
		}
	}
	return true
}

func (b *bodyMap) canStep(from, to int) bool {
	if b.under[from] == nil || b.under[to] == nil {
		return false
	}
	for i, part := range b.under[from] {
		if !slices.Contains(b.obviousMap.next[part], b.under[to][i]) {
			return false
		}
	}
	return true
}

func anyPair(these, those []int, test func(a, b int) bool) bool {
	return slices.ContainsFunc(these, func(a int) bool { return slices.ContainsFunc(those, func(b int) bool { return test(a, b) }) })
}

func overlap(these, those []int) bool {
	return anyPair(these, those, func(a, b int) bool { return a == b })
}

// gap returns the least distance between two sets of squares. It keeps what it finds out
// about the first.
func (o *obviousMap) gap(these, those []int) int {
	gap := far
	for _, a := range these {
		for _, b := range those {
			gap = min(gap, o.steps(a)[b])
		}
	}
	return gap
}

// nowhere is the start of a body that covers none of the squares in question.
const nowhere = -1

// hazard returns the greatest damage among the squares that a body newly covers.
func (b *bodyMap) hazard(from, to int) (damage int) {
	if from == nowhere || len(b.under[to]) == 1 || b.terrain[to].Damage == 0 {
		return b.terrain[to].Damage
	}
	for _, part := range b.under[to] {
		if !slices.Contains(b.under[from], part) {
			damage = max(damage, b.obviousMap.terrain[part].Damage)
		}
	}
	return damage
}
