package monster_test

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// short returns how far short of Keep a square is from some figures.
func (t *obviousTactic) short(square int, figures ...*figure) (sum int) {
	for _, f := range figures {
		sum += max(t.Keep-t.gap(f.body(), t.me.on.under[square]), 0)
	}
	return sum
}

func (t *obviousTactic) bestPosts(posts []int, target *figure) []int {
	return least(posts, func(post int) (rank []int) {
		if target != nobody {
			rank = append(t.rank(post, t.bestVolleys(post, target)[0]), t.partsOutOfReach(post, target))
		}
		return append(rank, t.routes(target)[post].Moves)
	})
}

// partsOutOfReach counts the later parts that could attack a target, but not from a post.
func (t *obviousTactic) partsOutOfReach(post int, target *figure) int {
	return len(keep(t.later, func(part *obviousTactic) bool { return part.hunts(target) && !part.isInside(post, target) }))
}

// destinations is step 3.
func (t *obviousTactic) destinations(target *figure) []int {
	if t.stopsFor[target] == nil {
		switch {
		case t.stands():
			t.stopsFor[target] = []int{t.me.square}
		case t.Flee > 0:
			t.stopsFor[target] = t.toward(t.refuges(), nobody)
		case t.MoveTiles > 0:
			t.stopsFor[target] = t.byTiles(target)
		case t.Flank:
			t.stopsFor[target] = t.flanking(target)
		default:
			t.stopsFor[target] = t.charging(target)
		}
	}
	return t.stopsFor[target]
}

func (t *obviousTactic) stops(target *figure) []int {
	routes := t.routes(target)
	return t.squares(func(square int) bool { return routes[square].Moves <= t.Move && t.isFree(square) })
}

func (t *obviousTactic) charging(target *figure) []int {
	routes, onward := t.routes(target), t.mover(nil).toward(t.posts(target))
	best := least(t.stops(target), func(s int) []int { return []int{routes[s].Damage + onward(s).Damage, onward(s).Moves} })
	if t.isPost(best[0], target) {
		return t.bestPosts(best, target)
	}
	return least(best, func(s int) []int { return []int{routes[s].Moves} })
}

func (t *obviousTactic) flanking(target *figure) []int {
	routes, stops := t.routes(target), t.stops(target)
	posts := least(keep(t.posts(target), t.isFree), func(s int) []int { return []int{routes[s].Damage} })
	if near := keep(posts, func(s int) bool { return slices.Contains(stops, s) }); near != nil {
		return t.bestPosts(near, target)
	}
	return t.toward(least(posts, func(s int) []int { return []int{t.short(s, target), routes[s].Moves} }), target)
}

// refuges returns the best squares to flee to.
func (t *obviousTactic) refuges() []int {
	routes, prey := t.routes(nobody), slices.Concat(each(t.prey, (*figure).body)...)
	safety := func(s int) int { return t.gap(prey, t.me.on.under[s]) }
	refuges := t.squares(func(s int) bool {
		return t.isFree(s) && routes[s].Damage == 0 && routes[s].Moves <= max(safety(s), t.Move)
	})
	return least(refuges, func(s int) []int { return []int{-min(safety(s), t.Flee), routes[s].Moves} })
}

// toward returns the best stops on the way, round figures, to each of some goals.
func (t *obviousTactic) toward(goals []int, target *figure) (tied []int) {
	routes, stops := t.routes(target), t.stops(target)
	for _, goal := range goals {
		onward := t.mover(target).toward([]int{goal})
		tied = append(tied, least(stops, func(s int) []int {
			return []int{routes[s].Damage + onward(s).Damage, onward(s).Moves, routes[s].Moves}
		})...)
	}
	slices.Sort(tied)
	return slices.Compact(tied)
}

func (t *obviousTactic) byTiles(target *figure) []int {
	routes, whole := t.routes(target), t.distance(target)
	gone := min(t.MoveTiles, whole)
	open := t.squares(func(s int) bool {
		return t.isFree(s) && routes[s].Damage < t.me.hp && t.joins(t.me.square, s) == gone && t.joins(target.square, s) == whole-gone
	})
	if whole == 0 {
		return []int{t.me.square}
	}
	if open == nil {
		return t.toAnotherTile(target)
	}
	return keep(open, func(s int) bool {
		return t.terrain[s].Landing || !slices.ContainsFunc(open, func(l int) bool { return t.terrain[l].Landing && t.tile(l) == t.tile(s) })
	})
}

// toAnotherTile walks each best route to a post, as far as its first free square in another tile.
func (t *obviousTactic) toAnotherTile(target *figure) (ends []int) {
	m, onward, seen := t.mover(target), t.mover(nil).toward(t.posts(target)), map[int]bool{}
	passing := m
	if m.movement == monster.Jump {
		passing.movement = monster.Fly
	}
	best, toPass := onward(t.me.square), passing.from(t.me.square)
	var walk func(square int, spent cost)
	walk = func(square int, spent cost) {
		total := spent.plus(onward(square))
		if m.better(best, total) {
			return
		}
		isEnd := t.tile(square) != t.tile(t.me.square) || t.isPost(square, target)
		if isEnd && t.isFree(square) && (square == t.me.square || !m.better(best, total.plus(m.land(t.me.square, square)))) {
			ends = append(ends, square)
			return
		}
		for _, next := range m.next[square] {
			if there := spent.plus(m.enter(square, next)); !seen[next] && there == toPass[next] {
				seen[next] = true
				walk(next, there)
			}
		}
	}
	if walk(t.me.square, cost{}); ends == nil {
		return []int{t.me.square}
	}
	slices.Sort(ends)
	return ends
}
