package tactics

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Watch is the foes that would react to some of a figure's steps. It never changes.
type Watch struct {
	Finder   *route.Finder
	Mover    grid.Body
	Watchers []Watcher
}

// A Watcher is one reaction of one foe.
type Watcher struct {
	*Figure
	Reaction *Tactic
	Index    int  // among the figure's
	OnLeave  bool // or else on a move
}

// Covers reports whether a reaction has a body in range. The reactor's own squares are.
func Covers(f *route.Finder, reaction *Tactic, reactor, body grid.Body) bool {
	near := grid.Around(reactor.At, reactor.Spread()+body.Spread()+reaction.Aim.radius(f.Map))
	return near.Contains(body.At) && (f.Overlap(reactor, body) || reaction.Aim.Allows(f, reactor, body))
}

// SetsOff reports whether a step sets off a watcher.
func (w *Watch) SetsOff(by Watcher, from, to grid.Point) bool {
	covers := func(p grid.Point) bool { return Covers(w.Finder, by.Reaction, by.Body, w.Mover.On(p)) }
	if by.OnLeave {
		return covers(from) && !covers(to)
	}
	return covers(to)
}

// Provokes reports whether a step sets off any.
func (w *Watch) Provokes(from, to grid.Point) bool {
	return slices.ContainsFunc(w.Watchers, func(by Watcher) bool { return w.SetsOff(by, from, to) })
}

// Mind makes step 3 avoid the steps that provoke a watch, which may be nil. Call it before Follow.
func (t *Turn) Mind(w *Watch) { t.watch = w }

// mindsWatch reports whether the actor first tries to attack without provoking.
func (t *Turn) mindsWatch() bool { return t.watch != nil && t.tactic.Attacks && t.target != nil }

// waryRoutes makes the actor's routes those that provoke nothing.
func (t *Turn) waryRoutes() *route.Routes {
	mover := *t.mover(t.target, true)
	mover.Wary = t.watch
	t.routes = t.finder.RoutesFrom(t.actor.At, mover)
	return t.routes
}

// isWaryPost reports whether the actor can attack from a stop without provoking, at no cost in
// damage. If so, it leaves t.routes as those that get it there.
func (t *Turn) isWaryPost(stop grid.Point) bool {
	if !t.mindsWatch() || !t.isPost(stop, t.target) {
		return false
	}
	plain := *t.mover(t.target, true)
	cost := t.finder.RoutesFrom(t.actor.At, plain).To(stop, route.Any)
	limit := cost - route.Cost(cost.Moves()) + route.Cost(cmp.Or(t.tactic.Move, route.MostMoves))
	if t.waryRoutes().To(stop, limit) <= limit {
		return true
	}
	t.routes = t.finder.RoutesFrom(t.actor.At, plain)
	return false
}

// keepWaryLandings narrows the stops of a move by tiles to such posts, if there are any.
func (t *Turn) keepWaryLandings() {
	if slices.ContainsFunc(t.stops, t.isWaryPost) {
		t.stops = slices.DeleteFunc(t.stops, func(p grid.Point) bool { return !t.isWaryPost(p) })
		t.routes = t.finder.RoutesFrom(t.actor.At, *t.mover(t.target, true))
	}
}

// pathTo returns the actor's way to a stop.
func (t *Turn) pathTo(stop grid.Point) []grid.Point {
	if t.watch == nil || t.isWaryPost(stop) {
		t.path = t.routes.AppendPath(t.path[:0], stop)
	} else {
		t.path = t.routes.AppendWariest(t.path[:0], stop, t.watch)
	}
	return t.path
}
