package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// destinations is step 3. It returns the squares that tie for the end of the actor's
// move, by Y and then X. Its own may be one. The target is nil for a tactic that flees, or
// heads for a goal.
func (t *Turn) destinations(target *Figure) []grid.Point {
	t.target = target
	t.hitsOthers = t.tactic.hitsMany() && (t.tactic.Move == 0 || t.mayHitOthers())
	t.stopsArePosts = t.isOnBestPost(target)
	if t.stopsArePosts || t.tactic.Move == 0 && !t.mayMoveFor(target) {
		t.stops = append(t.stops[:0], t.actor.At)
		return t.stops
	}
	t.headFor(target)
	switch {
	case t.tolls[target].stops != nil:
		t.effort.Volleys += t.tolls[target].effort
		return t.tolls[target].stops
	case t.tactic.MoveTiles > 0:
		t.moveByTiles()
		t.keepWaryLandings()
	case t.tactic.Flee > 0:
		t.flee()
	case t.tactic.Targets == Goal:
		t.moveToGoal()
	default:
		posts := &t.targetPosts
		*posts = *t.postsOf(target) // a copy, as ranking may ask for those of others
		if target == t.actor {
			*posts = route.Goal{Place: route.At(target.Body), Rule: everywhere{}, Radius: t.tactic.Move, Steps: t.tactic.Move}
		}
		cheapest := t.routeToPost(target, t.tactic.Flank, route.Any)
		ranking := byAttack{t}
		if t.mindsWatch() {
			t.stops = t.waryRoutes().AppendBest(t.stops, posts, cheapest, t.tactic.Move, ranking)
			t.routes = t.finder.RoutesFrom(t.actor.At, *t.mover(target, true))
		}
		if len(t.stops) == 0 {
			t.moveToPost(posts, cheapest, ranking)
		}
	}
	if len(t.stops) == 0 {
		t.stops = append(t.stops, t.actor.At)
	}
	slices.SortFunc(t.stops, grid.Point.Compare)
	return slices.Compact(t.stops)
}

func (t *Turn) headFor(target *Figure) {
	t.target = target
	t.routes = t.finder.RoutesFrom(t.actor.At, *t.mover(target, true))
	t.stops = t.stops[:0]
}

// mayMoveFor reports whether, for a target, another square could be better than the actor's own.
func (t *Turn) mayMoveFor(target *Figure) bool {
	if t.tactic.MoveTiles > 0 {
		return t.finder.Tile(t.actor.At) != t.finder.Tile(target.At)
	}
	return t.tactic.Move > 0 && (target == nil || t.tactic.ranksPosts() || !t.isPost(t.actor.At, target) || t.partsOutOfReach(t.actor.At, target) > 0)
}

// isOnBestPost reports whether the actor has a Move, but is sure to have no better post than its square.
func (t *Turn) isOnBestPost(target *Figure) bool {
	at := t.actor.At
	return t.tactic.Move > 0 && target != nil && !t.hitsOthers &&
		t.isPost(at, target) && t.shortOfKeep(at, target) == 0 && t.partsOutOfReach(at, target) == 0
}

// moveToPost takes the best stops that are posts or, if there are none, goes as far as
// it can. It never takes more damage than the best route to a post does.
func (t *Turn) moveToPost(posts *route.Goal, cheapest route.Cost, ranking route.Ranking) {
	t.stops = t.routes.AppendBest(t.stops, posts, cheapest, t.tactic.Move, ranking)
	switch {
	case len(t.stops) > 0:
		t.stopsArePosts = true
	case t.tactic.Flank:
		t.goals = t.routes.AppendBest(t.goals[:0], posts, cheapest, route.MostMoves, byKeep{t})
		t.moveToGoals()
	default:
		t.stops = t.routes.AppendToward(t.stops, posts, &t.alone, cheapest, t.tactic.Move)
	}
}

// moveToGoals takes the stops that are farthest along the way to each of t.goals.
func (t *Turn) moveToGoals() {
	for _, goal := range t.goals {
		square, mover := route.Square(goal), t.mover(t.target, true)
		t.stops = t.routes.AppendToward(t.stops, &square, mover, t.routes.ToOneOfFew(goal, route.Any), t.tactic.Move)
	}
}

// moveByTiles takes the stops on each tile that is MoveTiles joins along a shortest way
// to the target's tile, or else is that tile. If there are none, it follows its best routes to a
// post as far as another tile.
func (t *Turn) moveByTiles() {
	f := t.finder
	from, to := f.Tile(t.actor.At), f.Tile(t.target.At)
	joins := f.Joins(from, to, route.Any) // floor leads to the target, so joins do
	gone := min(route.Cost(t.tactic.MoveTiles), joins)
	left := joins - gone
	for tile := range grid.Around(from, int(gone)).Overlap(grid.Around(to, int(left))).Overlap(f.Tiles().Box).All {
		if f.Joins(tile, to, left) == left && f.Joins(tile, from, gone) == gone && !t.addStopsOn(tile, true) {
			t.addStopsOn(tile, false)
		}
	}
	if len(t.stops) == 0 {
		cheapest := t.routeToPost(t.target, false, route.Any)
		t.stops = t.routes.AppendAlong(t.stops, t.postsOf(t.target), &t.alone, cheapest, func(p grid.Point) bool {
			return f.Tile(p) != from || t.isPost(p, t.target)
		})
	}
}

// addStopsOn adds a tile's free squares, or only its landings, to which the actor has
// a route that it survives. It reports whether there were any.
func (t *Turn) addStopsOn(tile grid.Point, onlyLandings bool) bool {
	f, before := t.finder, len(t.stops)
	for p := range grid.TileBox(tile, f.TileSize).Overlap(f.Box).All {
		if f.For(t.actor.Size).IsFloor(p) && (!onlyLandings || f.Ground(p).Landing) && t.foes.IsFree(p) && t.survives(t.routes.To(p, route.Any)) {
			t.stops = append(t.stops, p)
		}
	}
	return len(t.stops) > before
}
