package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Footprint is where figures could make a difference to a plan. The roster notes it as it is asked.
type Footprint struct {
	squares [32]uint32 // that a crowd has been asked about, by row and column modulo 32
	anyone  grid.Box   // in which figures have been listed
	foes    int        // the columns or rows within which a foe could be picked as the target

	effort Effort
}

func (p *Footprint) reset() {
	p.squares = [32]uint32{}
	p.anyone = grid.Nowhere
	p.foes = -1
}

func (p *Footprint) addBox(b grid.Box) { p.anyone = p.anyone.With(b.Min).With(b.Max) }

func (p *Footprint) addSquare(q grid.Point) { p.squares[q.Y&31] |= 1 << (q.X & 31) }

// Holds reports whether a figure could make a difference to an actor's plan, were it on some square.
func (p *Footprint) Holds(actor, f *Figure, at grid.Point) bool {
	spread := actor.Spread() + f.Spread()
	if p.anyone.Contains(at) || f.Side != actor.Side && grid.Around(actor.At, p.foes+spread).Contains(at) {
		return true
	}
	for q := range grid.Around(at, spread).All {
		if p.squares[q.Y&31]>>(q.X&31)&1 != 0 {
			return true
		}
	}
	return false
}

// Footprint fills in that of the turn so far. It is not ok if searches from an earlier turn may have
// answered in place of the roster.
func (t *Turn) Footprint(p *Footprint) (ok bool) {
	*p = t.roster.footprint
	p.effort = t.effort
	p.foes = max(t.foesBefore, min(p.foes, t.rivalRadius()))
	return !t.finder.KnowsCrowd()
}

// Repeat counts the effort of a plan that need not be made again, as whether that is known depends on
// what searches have kept.
func (t *Turn) Repeat(p *Footprint) { t.effort = p.effort }

// rivalRadius returns the most columns or rows at which prey could rank as well as the target.
func (t *Turn) rivalRadius() int {
	tactic := &t.tactic
	if len(t.targets) == 0 || tactic.Area || len(tactic.Prefer) > 0 || tactic.Move == 0 || tactic.FriendlyFire {
		return route.Farthest
	}
	if cost := t.routeToPost(t.targets[0], tactic.Flank, route.Any); cost > 0 {
		return int(min(cost, route.Farthest)) + tactic.Aim.radius(t.finder.Map)
	}
	return int(min(t.finder.Distance(route.Squares, t.actor.Body, t.targets[0].Body, route.Any), route.Farthest))
}
