package monster_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
)

// turned returns the squares of a shape, turned and mirrored in every way. They are in
// axial coordinates, from its '@' if it has one.
func (o *obviousMap) turned(shape []string) (ways [][]position, anchored bool) {
	var hit []position
	var origin position
	for y, row := range shape {
		for x, c := range row {
			if p := axial(o.Grid, at(x, y)); c == 'x' {
				hit = append(hit, p)
			} else if c == '@' {
				origin, anchored = p, true
			}
		}
	}
	turns, turn := 4, func(p position) position { return at(-p.Y, p.X) }
	if isHex(o.Grid) {
		turns, turn = 6, func(p position) position { return at(-p.Y, p.X+p.Y) }
	}
	hit = each(hit, func(p position) position { return minus(p, origin) })
	for range turns {
		hit = each(hit, turn)
		ways = append(ways, hit, each(hit, func(p position) position { return at(p.Y, p.X) }))
	}
	return ways, anchored
}

// A laying is the shape, laid somewhere. The zero laying stands for not using the shape.
type laying struct {
	from  int   // the monster's square that it is laid from
	floor []int // the squares under it, by Y and then X
}

// before orders layings by their squares, with the zero laying last.
func (l laying) before(other laying) bool {
	return l.floor != nil && (other.floor == nil || slices.Compare(l.floor, other.floor) < 0)
}

// A placing is a drawn shape on the map, whoever lays it.
type placing struct {
	origin position // of its '@', if it has one
	floor  []int
}

func (t *obviousTactic) readShape() {
	if t.Shape == nil {
		return
	}
	if n, _ := fmt.Sscan(t.Shape[0], &t.form, &t.length); n < 2 {
		t.form = "drawn"
		t.shape, t.anchored = t.turned(t.Shape)
	}
}

// canLay reports whether the shape can be laid from one square of the monster on a post over
// another square.
func (t *obviousTactic) canLay(post, from, over int) bool {
	switch t.form {
	case "drawn":
		return t.drawnOver(post, from, over) != nil
	case "burst":
		return t.reachesSquare(post, from, over) && t.sees(from, over)
	}
	return t.Shape != nil && t.isInView(from, over)
}

// layings returns each way to lay the shape over a figure from a post.
func (t *obviousTactic) layings(post int, f *figure) (all []laying) {
	for _, from := range t.me.on.under[post] {
		for _, aim := range f.body() {
			switch {
			case !t.canLay(post, from, aim):
			case t.form == "drawn":
				all = append(all, t.drawnOver(post, from, aim)...)
			case t.form == "burst":
				all = append(all, laying{from, t.around(aim, func(s int) bool { return t.steps(aim)[s] <= t.length })})
			default:
				all = append(all, laying{from, t.around(from, func(s int) bool { return t.isToward(from, aim, s) && t.isInView(from, s) })})
			}
		}
	}
	return all
}

// around returns the wanted squares among all that a named shape might take.
func (t *obviousTactic) around(square int, wanted func(int) bool) []int {
	return keep(t.floorOf(box(t.floor[square], t.length)), wanted)
}

func (t *obviousTactic) isInView(from, square int) bool {
	a, b := t.floor[from], t.floor[square]
	return a != b && t.openSteps(a, b) <= t.length && t.world.Dungeon.Sees(a, b)
}

// isToward reports whether a square lies the way of a line or a cone.
func (t *obviousTactic) isToward(from, aim, square int) bool {
	origin := t.middle(t.floor[from])
	way := t.middle(t.floor[square]) - origin
	off := angle(way, t.middle(t.floor[aim])-origin)
	if t.form == "cone" {
		return off < math.Pi/6+hair
	}
	return off < math.Pi/2-hair && cmplx.Abs(way)*math.Sin(off) < 0.5+hair
}

// drawnOver returns each way to lay a drawn shape from one square over another.
func (t *obviousTactic) drawnOver(post, from, square int) (all []laying) {
	if !t.stands() && t.openSteps(t.floor[from], t.floor[square]) > t.reach.N+2*widestShape {
		return nil
	}
	if t.over[square] == nil {
		for _, way := range t.shape {
			for _, onSquare := range way {
				origin := t.shifted(t.floor[square], minus(at(0, 0), onSquare))
				t.over[square] = append(t.over[square], placing{origin, t.floorOf(each(way, func(p position) position { return t.shifted(origin, p) }))})
			}
		}
	}
	for _, p := range t.over[square] {
		if t.anchored && p.origin == t.floor[from] || !t.anchored && slices.ContainsFunc(p.floor, func(s int) bool { return t.reachesSquare(post, from, s) }) {
			all = append(all, laying{from, p.floor})
		}
	}
	if all == nil || !t.sees(from, square) {
		return nil
	}
	return all
}

// under returns the standing figures that a laying catches, whether or not it hits them.
func (t *obviousTactic) under(l laying) []*figure {
	return keep(t.figures, func(f *figure) bool {
		return f != t.me && f.hp > 0 && slices.ContainsFunc(f.body(), func(s int) bool {
			return slices.Contains(l.floor, s) && (t.form != "drawn" || t.sees(l.from, s))
		})
	})
}

// A volley is one way to attack from a post.
type volley struct {
	laying
	prey, others []*figure
	allies       int // among the others
}

// lay returns whom a laying hits.
func (t *obviousTactic) lay(l laying) volley {
	v := volley{laying: l}
	for _, f := range t.under(l) {
		switch {
		case slices.Contains(t.prey, f) || t.form != "drawn" && t.hunts(f):
			v.prey = append(v.prey, f)
		case t.isCaughtUp(f):
			if v.others = append(v.others, f); f.side == t.me.side {
				v.allies++
			}
		}
	}
	return v
}

// isCaughtUp reports whether a shape or an area hits a figure in it that is no prey.
func (t *obviousTactic) isCaughtUp(f *figure) bool {
	return f != t.me && f.hp > 0 && (t.FriendlyFire || t.covers(f) && !t.hunts(f))
}

func (t *obviousTactic) rank(post int, v volley) []int {
	return []int{v.allies - len(v.prey), v.allies, t.short(post, v.prey...)}
}

func subsets(all []*figure, size int) [][]*figure {
	if size == 0 {
		return [][]*figure{nil}
	}
	if size >= len(all) {
		return [][]*figure{all}
	}
	with := each(subsets(all[1:], size-1), func(rest []*figure) []*figure { return append([]*figure{all[0]}, rest...) })
	return append(with, subsets(all[1:], size)...)
}

// bestVolleys is step 4: the best sets of figures to hit from a post.
func (t *obviousTactic) bestVolleys(post int, target *figure) (all []volley) {
	layings, more := t.layings(post, target), t.ExtraTargets
	if t.Shape == nil {
		more++
	}
	for _, f := range t.prey {
		if t.form == "drawn" && f != target && more > 0 {
			layings = append(layings, t.layings(post, f)...)
		}
	}
	first := map[string]volley{"": {}} // of the layings that rank alike
	for _, l := range layings {
		v := t.lay(l)
		if key := fmt.Sprint(ids(v.prey), v.allies); l.before(first[key].laying) {
			first[key] = v
		}
	}
	inReach := keep(t.prey, func(f *figure) bool { return t.canStrike(t.reach, post, f) })
	for _, v := range first {
		under := v.prey
		for _, extra := range subsets(keep(inReach, func(f *figure) bool { return !slices.Contains(under, f) }), more) {
			if v.prey = slices.Concat(under, extra); slices.Contains(v.prey, target) {
				all = append(all, v)
			}
		}
	}
	return least(all, func(v volley) []int { return t.rank(post, v) })
}
