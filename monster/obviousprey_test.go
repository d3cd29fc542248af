package monster_test

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// An obviousTactic is one tactic of one monster. Its Move and MoveTiles are those that the
// monster's effects leave it.
type obviousTactic struct {
	*obviousWorld
	monster.Tactic
	me    *figure
	reach monster.Range
	tiles monster.Range // if it stands still, and has a reach as well
	prey  []*figure
	later []*obviousTactic // the parts that it looks ahead to

	form     string // "line", "cone", "burst" or "drawn"
	length   int
	shape    [][]position
	anchored bool

	// What has been worked out so far.
	over     map[int][]placing
	postsOf  map[*figure][]int
	routesTo map[*figure][]cost
	stopsFor map[*figure][]int
}

// nobody is the target of a monster that flees or heads for a goal. It covers no square.
var nobody = &figure{on: &bodyMap{under: [][]int{nil}}}

func (o *obviousWorld) tactic(me *figure, tactic monster.Tactic) *obviousTactic {
	t := &obviousTactic{
		obviousWorld: o, Tactic: tactic, me: me, reach: reachOf(tactic),
		over: map[int][]placing{}, postsOf: map[*figure][]int{}, routesTo: map[*figure][]cost{}, stopsFor: map[*figure][]int{},
	}
	if tactic.Move+tactic.MoveTiles == 0 && t.Reach > 0 {
		if t.Within.Unit == monster.UnitTiles {
			t.tiles = t.Within
		}
		t.Within = t.reach
	}
	for _, move := range []*int{&t.Move, &t.MoveTiles} {
		if *move > 0 {
			*move = max(*move+me.extraMove, 0)
		}
	}
	t.readShape()
	t.prey = keep(o.figures, t.isPrey)
	return t
}

func reachOf(t monster.Tactic) monster.Range {
	if t.Move == 0 && t.MoveTiles == 0 {
		if t.Reach == 0 || t.Within.Unit == monster.UnitSquares && t.Within.N < t.Reach {
			return t.Within
		}
	}
	return monster.Squares(cmp.Or(t.Reach, max(t.Keep, 1)))
}

func (t *obviousTactic) stands() bool { return t.Move == 0 && t.MoveTiles == 0 }

func (t *obviousTactic) sees(a, b int) bool {
	return !t.Tactic.Sight || t.world.Dungeon.Sees(t.floor[a], t.floor[b])
}

func (t *obviousTactic) isFree(square int) bool { return t.isFreeFor(t.me, square) }

// reaches reports whether one square of the monster on a post has another square in range. That
// is part of a body with some Position, or else a body by itself. Tiles go by whole bodies.
func (t *obviousTactic) reaches(r monster.Range, post, from, to int, body []int, position int) bool {
	steps := t.steps(to)[from]
	switch r.Unit {
	case monster.UnitSquares:
		return steps <= r.N
	case monster.UnitTiles:
		return steps < far && t.joins(post, position) <= r.N || r.N >= 1 && t.gap(body, t.me.on.under[post]) == 1
	}
	return steps < far
}

func (t *obviousTactic) reachesSquare(post, from, to int) bool {
	return t.reaches(t.reach, post, from, to, []int{to}, to) && (t.form == "drawn" || t.reaches(t.tiles, post, from, to, []int{to}, to))
}

// canStrike reports whether the monster on a post has a figure in range, and sees it if it must.
func (t *obviousTactic) canStrike(r monster.Range, post int, f *figure) bool {
	return anyPair(t.me.on.under[post], f.body(), func(from, to int) bool {
		return t.reaches(r, post, from, to, f.body(), f.square) && t.reaches(t.tiles, post, from, to, f.body(), f.square) && t.sees(from, to)
	})
}

func (t *obviousTactic) isPost(square int, f *figure) bool {
	if f == nobody {
		return t.me.goal != nil && slices.Contains(t.positions(t.me.on.under[square]), *t.me.goal)
	}
	return !overlap(t.me.on.under[square], f.body()) &&
		((t.Shape == nil || t.ExtraTargets > 0) && t.canStrike(t.reach, square, f) ||
			anyPair(t.me.on.under[square], f.body(), func(from, over int) bool { return t.canLay(square, from, over) }))
}

func (t *obviousTactic) posts(f *figure) []int {
	if _, ok := t.postsOf[f]; !ok {
		t.postsOf[f] = t.squares(func(square int) bool { return (!t.stands() || square == t.me.square) && t.isPost(square, f) })
	}
	return t.postsOf[f]
}

// mover is how the monster goes round figures to a target or, with none, through them.
func (t *obviousTactic) mover(target *figure) mover {
	m := mover{bodyMap: t.me.on, movement: t.me.movement}
	if target != nil {
		m = t.roundFigures(t.me)
		m.bar(target)
	}
	if !t.Flank || !t.Patient {
		m.dearest = t.Move
	}
	return m
}

func (t *obviousTactic) routes(target *figure) []cost {
	if t.routesTo[target] == nil {
		t.routesTo[target] = t.mover(target).from(t.me.square)
	}
	return t.routesTo[target]
}

// route returns the damage and moves of the best route to a post.
func (t *obviousTactic) route(f *figure, roundFigures bool) []int {
	posts, routes := t.posts(f), t.routes(nil)
	if roundFigures {
		posts, routes = keep(posts, t.isFree), t.routes(f)
	}
	best := mover{}.best(routes, posts)
	if best.Damage >= t.me.hp {
		best = noRoute
	}
	return []int{best.Damage, best.Moves}
}

// covers reports whether a figure is among the tactic's Targets.
func (t *obviousTactic) covers(f *figure) bool {
	targets := t.Targets
	if targets == "" && t.me.side == "heroes" {
		targets = "foes"
	}
	return map[monster.Targets]bool{
		"": f.side == "heroes", "heroes": f.side == "heroes", "party": f.isHero, "monsters": !f.isHero, "foes": f.side != t.me.side, "allies": f.side == t.me.side,
	}[targets]
}

// hunts reports whether a figure would be prey, were it at hand.
func (t *obviousTactic) hunts(f *figure) bool {
	return f != t.me && f.hp > 0 && t.covers(f) && (!f.hidden || f.side == t.me.side)
}

func (t *obviousTactic) isPrey(f *figure) bool {
	switch {
	case !t.hunts(f):
		return false
	case t.Flee > 0:
		return t.gap(t.me.body(), f.body()) < far
	}
	return t.route(f, t.Flank)[1] < far
}

func (t *obviousTactic) isInside(post int, f *figure) bool {
	return t.Within.Unit == "" || t.canStrike(t.Within, post, f)
}

// inside returns the prey that are inside Within, and that friendly fire allows as the target.
func (t *obviousTactic) inside() []*figure {
	inside := keep(t.prey, func(f *figure) bool { return t.isInside(t.me.square, f) })
	if !t.FriendlyFire || t.Attack == nil {
		return inside
	}
	if t.Area {
		allies := keep(t.figures, func(f *figure) bool {
			return f.side == t.me.side && !t.hunts(f) && t.isCaughtUp(f) && t.isInside(t.me.square, f)
		})
		return keep(inside, func(*figure) bool { return len(allies) <= len(inside) })
	}
	inside = keep(inside, func(f *figure) bool { return t.toll(f) == nil || t.toll(f)[0] <= 0 })
	if attacked := keep(inside, func(f *figure) bool { return t.toll(f) != nil }); attacked != nil && len(t.Prefer) == 0 {
		return least(attacked, func(f *figure) []int { return t.toll(f)[1:2] })
	}
	return inside
}

// toll returns the rank of the best attack that step 3 would make on some prey, or nil.
func (t *obviousTactic) toll(f *figure) []int {
	posts := keep(t.destinations(f), func(s int) bool { return t.isPost(s, f) })
	if posts == nil {
		return nil
	}
	return slices.MinFunc(each(posts, func(post int) []int { return t.rank(post, t.bestVolleys(post, f)[0]) }), slices.Compare)
}

func (t *obviousTactic) distance(f *figure) int {
	if t.MoveTiles > 0 {
		return t.joins(t.me.square, f.square)
	}
	return t.gap(t.me.body(), f.body())
}

// targets is step 2.
func (t *obviousTactic) targets() []*figure {
	if len(t.Prefer) == 0 {
		return least(t.inside(), func(f *figure) []int {
			if t.MoveTiles > 0 {
				return []int{t.distance(f)}
			}
			return append(t.route(f, t.Flank), t.distance(f))
		})
	}
	tied := t.inside()
	for _, p := range t.Prefer {
		tied = least(tied, func(f *figure) []int {
			if p == "easiest" {
				return t.route(f, true)
			}
			return []int{map[monster.Preference]int{
				"closest": t.distance(f), "farthest": -t.distance(f), "weakest": f.hp, "strongest": -f.hp, "initiative": f.initiative,
			}[p]}
		})
	}
	return tied
}
