package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// Follow is step 1 for one tactic. It reports whether the tactic has prey inside Within,
// or needs none. Of those that tie it keeps to the last target, if there is one.
func (t *Turn) Follow(tactic *Tactic, last *Figure) bool {
	if t.tactic, t.targets = tactic.as(t.actor), nil; !tactic.needsPrey() {
		return true
	}
	if t.groups = nil; tactic.Targets == Goal {
		return t.hasWayToGoal()
	}
	if tactic.Flee > 0 {
		return len(t.bestPrey(tactic.Within, Closest)) > 0
	}
	t.targets = t.pickTargets()
	if i := slices.Index(t.targets, last); i >= 0 && !tactic.Area {
		t.targets = t.targets[i : i+1]
	}
	return len(t.targets) > 0
}

// isPrey reports whether the tactic could go after a figure of its sort.
func (t *Turn) isPrey(f *Figure) bool {
	switch {
	case t.tactic.Area || t.tactic.MoveTiles > 0 || t.tactic.Flee > 0:
		return t.finder.Connected(t.actor.At, f.At)
	case t.needsNoRoute(f):
		return true
	case t.tactic.Move == 0:
		return false
	}
	way := t.wayTo(t.posts(f), f, t.tactic.Flank)
	return way.Leads(t.actor.At)
}

// isInside reports whether a figure counts as inside a range.
func (t *Turn) isInside(r route.Range, f *Figure) bool {
	return r == anywhere || t.tactic.Aim.isInRange(t.finder, r, t.actor.Body, route.At(f.Body))
}

// routeToPost returns the cost of the actor's best route to a post of a figure.
func (t *Turn) routeToPost(f *Figure, roundFigures bool, limit route.Cost) route.Cost {
	switch {
	case t.needsNoRoute(f):
		return 0
	case !t.tactic.moves():
		return route.Never
	}
	way := t.wayTo(t.posts(f), f, roundFigures)
	return way.Cost(t.actor.At, limit)
}

// needsNoRoute reports whether the actor is on a post to which a search would not say so:
// it cannot move, or it jumps, and would be taken to land on what it stands on.
func (t *Turn) needsNoRoute(f *Figure) bool {
	return (t.actor.Gait == route.Jump || !t.tactic.moves()) && t.isPost(t.actor.At, f)
}

// wayTo returns the way to some posts: round figures and a target to a free one, or else
// to any with figures ignored.
func (t *Turn) wayTo(posts route.Goal, target *Figure, roundFigures bool) route.Way {
	if roundFigures {
		return t.finder.WayTo(posts, t.moverRound(target))
	}
	return t.finder.WayTo(posts, t.mover())
}

// mover returns how the actor moves under its tactic, figures aside.
func (t *Turn) mover() route.Mover {
	if t.tactic.Flank {
		return route.Mover{Gait: t.actor.Gait, Size: t.actor.Size}
	}
	return route.Mover{Gait: t.actor.Gait, Size: t.actor.Size, MostCost: t.tactic.Move}
}

// moverRound returns how the actor moves round its foes and a target, which may be nil.
func (t *Turn) moverRound(target *Figure) route.Mover {
	mover := t.mover()
	if mover.Crowd = &t.foes; target != nil && target.Side == t.actor.Side {
		if t.crowds == nil {
			t.crowds = map[*Figure]*Crowd{}
		}
		if t.crowds[target] == nil {
			t.crowds[target] = &Crowd{t.roster, t.actor, target}
		}
		mover.Crowd = t.crowds[target]
	}
	return mover
}

// figuresNear returns the figures of the tactic's sort in a box round the actor, and
// whether that is all of them.
func (t *Turn) figuresNear(radius int) (figures []*Figure, all bool) {
	t.near, all = t.roster.appendIn(t.near[:0], grid.Around(t.actor.At, t.actor.Spread()+radius), t.actor, t.tactic.Targets)
	return t.near, all
}
