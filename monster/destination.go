package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// setTarget begins step 3. Afterwards t.routes finds the actor's routes round figures.
func (t *turn) setTarget(target *figure) {
	t.target, t.bars, t.routes = target, bars{t.roster, t.actor, target}, &t.searches.routes
	mover := t.mover()
	if t.mayBeBarred() {
		mover.Bars = &t.bars
	}
	t.routes.Start(t.squares, mover, t.actor.at, &t.searches.search)
}

// mayBeBarred reports whether a figure could bar a route that the actor will ask about.
// If none can, the routes need not look for one at each step.
func (t *turn) mayBeBarred() bool {
	if t.tactic.Flank || t.tactic.MoveTiles > 0 { // routes of any length count
		return true
	}
	box := grid.Around(t.actor.at, t.tactic.Move)
	if box.Contains(t.target.at) {
		return true
	}
	t.others, _ = t.roster.appendPrey(t.others[:0], t.actor, TargetFoes, box)
	return len(t.others) > 0
}

// staysFor reports whether the actor has no cause to move for a target.
func (t *turn) staysFor(target *figure) bool {
	switch {
	case t.tactic.MoveTiles > 0:
		return t.dungeon.tile(t.actor.at) == t.dungeon.tile(target.at)
	case t.tactic.Move > 0:
		return !t.tactic.ranksPosts() && t.aim.isPost(t.actor.at, target.at)
	}
	return true
}

// destinations is step 3. It returns the squares that tie for the end of the actor's
// move, by Y and then X. Its own may be one.
//
// No stop can do with less damage than the best route to a post takes, and the
// actor's own square does with just that. So only stops that match it are ranked.
func (t *turn) destinations() []grid.Point {
	t.stops = t.stops[:0]
	switch {
	case t.staysFor(t.target):
	case t.tactic.MoveTiles > 0:
		t.addTileStops()
	default:
		route := t.routeToPost(t.target, t.tactic.Flank, grid.Any)
		if t.addBestPosts(route); len(t.stops) > 0 {
			break
		}
		if !t.tactic.Flank {
			t.addNearestStops(t.wayToPosts(t.target, false), route)
			break
		}
		for _, goal := range t.goals(route) {
			t.addNearestStops(t.wayToSquare(goal), t.routes.To(goal, grid.Any))
		}
	}
	if len(t.stops) == 0 {
		t.stops = append(t.stops, t.actor.at)
	}
	slices.SortFunc(t.stops, grid.Point.Compare)
	return slices.Compact(t.stops)
}

// A score ranks squares by each of its numbers in turn; lower is better.
type score [3]int64

func (s score) compare(other score) int { return slices.Compare(s[:], other[:]) }

var worst = score{int64(grid.Never)}

// A shortlist appends to a list the squares that tie for the best score.
type shortlist struct {
	list  *[]grid.Point
	start int
	best  score
}

func newShortlist(list *[]grid.Point) shortlist { return shortlist{list, len(*list), worst} }

func (s *shortlist) offer(p grid.Point, sc score) (kept bool) {
	order := sc.compare(s.best)
	if order < 0 {
		*s.list, s.best = (*s.list)[:s.start], sc
	}
	if order <= 0 {
		*s.list = append(*s.list, p)
	}
	return order <= 0
}

// squaresNear returns the box of the map that is within some moves of the actor and
// within a radius of a center.
func (t *turn) squaresNear(moves int, center grid.Point, radius int) grid.Box {
	return grid.Around(t.actor.at, moves).Overlap(grid.Around(center, radius)).Overlap(t.squares.Box)
}

func (t *turn) isFree(p grid.Point) bool {
	return t.squares.IsFloor(p) && t.roster.isFreeFor(t.actor, p)
}

// addBestPosts adds the stops that are posts and take no more damage than the best
// route does: those that hit the most, then are least short of Keep, then take the
// fewest moves.
func (t *turn) addBestPosts(route grid.Cost) {
	limit, best := route.WithMoves(t.tactic.Move), newShortlist(&t.stops)
	if route > limit {
		return
	}
	for p := range t.squaresNear(t.tactic.Move, t.target.at, t.aim.radius()).All {
		if !t.isFree(p) || t.squares.OpenSteps(t.actor.at, p) > limit.Moves() || !t.aim.isPost(p, t.target.at) {
			continue
		}
		there := t.routes.To(p, limit)
		if there > limit {
			continue
		}
		hits, short := t.weighPost(p)
		if best.offer(p, score{-int64(hits), short, int64(there)}) && !t.tactic.ranksPosts() {
			limit = there
		}
	}
}

// goals returns the free posts that a flanking monster heads for when none is a stop.
// Of those that take no more damage than the best route does, they are the least
// short of Keep, and then take the fewest moves.
func (t *turn) goals(route grid.Cost) []grid.Point {
	t.spots = t.spots[:0]
	best, limit := newShortlist(&t.spots), route
	if t.tactic.Keep > 1 {
		limit = route.WithMoves(grid.MostMoves)
	}
	for p := range t.squaresNear(min(limit.Moves(), MaxSteps), t.target.at, t.aim.radius()).All {
		if !t.isFree(p) || t.routes.To(p, 0) > limit || !t.aim.isPost(p, t.target.at) {
			continue
		}
		short, limit := int64(t.aim.shortOfKeep(p, t.target.at)), limit
		if short > best.best[0] {
			continue
		} else if short == best.best[0] {
			limit = grid.Cost(best.best[1])
		}
		if there := t.routes.To(p, limit); there <= limit {
			best.offer(p, score{short, int64(there)})
		}
	}
	return t.spots
}

// addNearestStops adds the stops that, there and onward, take no more damage than
// the best route along a way does: those with the fewest moves onward, and then the
// fewest spent.
//
// It looks first for stops that make a whole move's progress, which lie in a thin
// strip, and then for ever less until the actor's own square counts.
func (t *turn) addNearestStops(w way, route grid.Cost) {
	move, best := t.tactic.Move, newShortlist(&t.stops)
	left := -1 // the most moves onward
	for slack := 0; best.best == worst && left < route.Moves(); slack = 2*slack + 1 {
		left = min(max(route.Moves()-move, 1)+slack, route.Moves())
		for p := range t.squaresNear(move, w.goal.Center, left+w.goal.Radius).All {
			if !w.mayBeWithin(p, route.WithMoves(left)) || !t.isFree(p) {
				continue
			}
			there := t.routes.To(p, route.WithMoves(move))
			if there > route.WithMoves(move) || there.Moves() > move || there.Moves()+left < route.Moves() {
				continue
			}
			limit := (route - there.WithMoves(0)).WithMoves(left)
			if onward := w.cost(p, limit); onward <= limit {
				left = onward.Moves()
				best.offer(p, score{int64(left), int64(there.Moves())})
			}
		}
	}
}
