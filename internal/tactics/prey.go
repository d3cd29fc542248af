package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Follow is step 1 for one tactic. It reports whether the tactic has prey inside Within,
// or needs none. Of those that tie it keeps to the last target, if there is one.
//
// A figure that can follow none of its tactics tries them again with noFlank, which takes
// Flank from all but the Patient. Only one that holdsFire passes over a target to spare its allies.
func (t *Turn) Follow(tactic *Tactic, last *Figure, noFlank, holdsFire bool) bool {
	if noFlank {
		if !tactic.Flank || tactic.Patient {
			return false // as it did the first time
		}
		direct := *tactic
		direct.Flank, tactic = false, &direct
	}
	t.take(tactic)
	t.noteSearches()
	t.holdsFire = holdsFire
	if !tactic.NeedsPrey() {
		return true
	}
	if tactic.Targets == Goal {
		return t.hasWayToGoal()
	}
	if tactic.Flee > 0 {
		return len(t.bestPrey(tactic.Within, Closest)) > 0
	}
	t.targets = t.pickTargets()
	if tactic.Area {
		return len(t.targets) > 0 && !(holdsFire && t.areaHitsMoreAllies())
	}
	if i := slices.Index(t.targets, last); i >= 0 {
		t.targets = t.targets[i : i+1]
	}
	return len(t.targets) > 0
}

// isPrey reports whether the tactic could go after a figure of its sort.
func (t *Turn) isPrey(f *Figure) bool {
	switch {
	case f == t.actor:
		return true
	case t.tactic.Area || t.tactic.Flee > 0:
		return t.finder.Connected(t.actor.At, f.At)
	case !t.tactic.moves():
		return t.isPost(t.actor.At, f)
	}
	return t.hasRoute(t.postsOf(f), t.mover(f, t.tactic.Flank))
}

// passesOver reports whether a figure of the tactic's sort is no prey, though a shape may hit it.
func (t *Turn) passesOver(f *Figure) bool { return f.hiddenFrom(t.actor) || !t.caller.Wants(f) }

// hasRoute reports whether the actor has a route to some posts that it would survive.
func (t *Turn) hasRoute(posts *route.Goal, mover *route.Mover) bool {
	if !t.finder.Hazardous || mover.Gait == route.Fly {
		return t.finder.Leads(t.actor.At, posts, mover)
	}
	return t.survives(t.finder.CostTo(t.actor.At, posts, mover, route.Any))
}

// survives reports whether there is a route, and the actor would stand at its end.
func (t *Turn) survives(cost route.Cost) bool {
	return cost < route.Never && (cost.Damage() == 0 || t.caller.CompareHP(t.actor, nil, int(min(cost.Damage(), 1<<30))) > 0)
}

// isInside reports whether a figure counts as inside a range.
func (t *Turn) isInside(r route.Range, f *Figure) bool {
	return r == anywhere || t.tactic.Aim.isInRange(t.finder, r, t.actor.Body, route.At(f.Body))
}

// routeToPost returns the cost of the actor's best route to a post of a figure. One that
// it would not survive is no route.
func (t *Turn) routeToPost(f *Figure, roundFigures bool, limit route.Cost) route.Cost {
	switch {
	case t.tactic.moves() && f != t.actor:
		if cost := t.finder.CostTo(t.actor.At, t.postsOf(f), t.mover(f, roundFigures), limit); cost > limit || t.survives(cost) {
			return cost
		}
	case t.isPost(t.actor.At, f):
		return 0
	}
	return route.Never
}

// mover returns how the actor moves under its tactic: round its foes and a target, which may be
// nil, or else with figures ignored.
func (t *Turn) mover(target *Figure, roundFigures bool) *route.Mover {
	switch {
	case !roundFigures:
		return &t.alone
	case target == nil || target.Side != t.actor.Side:
		return &t.round
	case t.roundAllies[target] == nil:
		if t.roundAllies == nil {
			t.roundAllies = map[*Figure]*route.Mover{}
		}
		mover := t.alone
		mover.Crowd = &Crowd{Roster: t.roster, Mover: t.actor, Target: target}
		t.roundAllies[target] = &mover
	}
	return t.roundAllies[target]
}

// figuresNear returns the figures of the tactic's sort in a box round the actor, and
// whether that is all of them.
func (t *Turn) figuresNear(radius int) (figures []*Figure, all bool) {
	t.near, all = t.roster.appendIn(t.near[:0], grid.Around(t.actor.At, t.actor.Spread()+radius), t.actor, t.tactic.Targets)
	return t.near, all
}
