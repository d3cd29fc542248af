package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Extent returns the most columns or rows that a figure could move under a tactic, and how
// many beyond that it could attack.
func (t *Tactic) Extent(m *route.Map, f *Figure) (move, attack int) {
	move = f.hastened(t.Move)
	if f.hastened(t.MoveTiles) > 0 {
		move = route.Farthest // it goes on past tiles that have no room
	}
	return move, f.Spread() + t.Aim.radius(m)
}

// MayHit reports whether one figure's tactic is of a sort that could ever hit another.
func (t *Tactic) MayHit(actor, f *Figure) bool {
	return t.Attacks && t.hittable().takes(actor, f)
}

// EachPostOn visits each square from which the tactic that [Turn.Follow] has accepted attacks a
// figure, under some way of breaking its ties. If one is enough, it visits no other.
func (t *Turn) EachPostOn(f *Figure, oneIsEnough bool, visit func(grid.Point)) {
	if t.tactic.Area {
		if slices.Contains(t.inArea(), f) {
			visit(t.actor.At)
		}
		return
	}
	targets := t.tiedTargets()
	isQuick := oneIsEnough && t.tactic.Attacks && t.tactic.Move > 0 && slices.Contains(targets, f)
	if isQuick {
		if post, ok := t.anyPost(f); ok {
			visit(post)
			return
		}
	}
	for _, target := range targets {
		if isQuick && target == f || !t.mayHitWith(target, f) {
			continue
		}
		for _, stop := range t.destinations(target) {
			if t.attacksFrom(stop) && (target == f || t.mayHitFrom(stop, f)) {
				visit(stop)
				if oneIsEnough {
					return
				}
			}
		}
	}
}

// anyPost returns a post from which the actor could attack a target after its Move, if step 3 has
// any to choose from. They all take the damage of the best route.
func (t *Turn) anyPost(target *Figure) (post grid.Point, ok bool) {
	cheapest := t.routeToPost(target, t.tactic.Flank, route.Any)
	if cheapest == 0 {
		return t.actor.At, true
	}
	t.headFor(target)
	return t.routes.Any(t.postsOf(target), cheapest, t.tactic.Move)
}

// anyDestination is destinations for when all that matters is whom the actor attacks.
func (t *Turn) anyDestination(target *Figure) []grid.Point {
	t.target = target
	if t.tactic.Move == 0 || !t.tactic.Attacks || t.tactic.hitsMany() && t.mayHitOthers() {
		return t.destinations(target)
	}
	post, ok := t.anyPost(target)
	if !ok {
		post = t.actor.At
	}
	t.hitsOthers, t.stopsArePosts = false, ok
	t.stops = append(t.stops[:0], post)
	return t.stops
}

// mayHitWith reports whether a figure could be hit from any post of a target.
func (t *Turn) mayHitWith(target, f *Figure) bool {
	a := t.tactic.Aim
	if !t.tactic.Attacks || target == f || !t.tactic.hitsMany() {
		return t.tactic.Attacks && target == f
	}
	radius := t.actor.Spread() + 2*a.radius(t.finder.Map)
	if a.ShapeOnly && a.isLaidWithinReach() {
		radius = a.radius(t.finder.Map) - t.finder.Radius(a.Reach) // the shape's own
	}
	near := grid.Around(target.At, target.Spread()+f.Spread()+radius)
	t.roster.footprint.addBox(near)
	return near.Contains(f.At)
}

// mayHitFrom reports whether some answers about extra targets hit a figure from a post.
func (t *Turn) mayHitFrom(post grid.Point, f *Figure) bool {
	if !t.hitsOthers {
		return false
	}
	t.glance(post)
	if !slices.ContainsFunc(t.pool.all, func(c candidate) bool { return c.Figure == f && (c.inReach || c.mayBeUnder) }) {
		return false
	}
	volleys := t.bestVolleys(post)
	return slices.ContainsFunc(volleys, func(v volley) bool { return v.mayHold(f) }) ||
		slices.ContainsFunc(volleys, func(v volley) bool { return slices.Contains(v.bystanders, f) }) && mayCatch(t.byLaying(volleys), f)
}
