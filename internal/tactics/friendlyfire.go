package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A toll is how many figures step 3 would hit this turn, if the actor picked some target.
type toll struct {
	prey, allies int64        // both 0 if it would make no attack
	stops        []grid.Point // from which it would
	effort       int64        // of finding those
}

// anyToll is Turn.fewestAllies while that rules out no target.
const anyToll = -1

// mayHitAllies reports whether the choice of a target may decide how many allies are hit.
func (t *Tactic) mayHitAllies() bool { return t.FriendlyFire && t.Attacks && !t.Area }

// sparesAllies reports whether friendly fire allows some prey as the target.
func (t *Turn) sparesAllies(f *Figure) bool {
	if !t.holdsFire || !t.tactic.mayHitAllies() {
		return true
	}
	hit := t.tollOf(f)
	return hit.allies <= hit.prey && (t.fewestAllies == anyToll || hit.prey > 0 && hit.allies == t.fewestAllies)
}

// findFewestAllies makes sparesAllies allow only the attacks of this turn that hit the fewest
// allies, if there are any that it allows.
func (t *Turn) findFewestAllies() {
	if !t.holdsFire || !t.tactic.mayHitAllies() {
		return
	}
	near, _ := t.figuresNear(t.attackRadius())
	// The nearest is the likeliest target, and if it costs no ally the rest need not be tried.
	slices.SortFunc(near, func(a, b *Figure) int {
		return t.finder.OpenSteps(t.actor.At, a.At) - t.finder.OpenSteps(t.actor.At, b.At)
	})
	for _, f := range near {
		if t.fewestAllies == 0 || t.passesOver(f) || !t.isInside(t.tactic.Within, f) || !t.isPrey(f) {
			continue
		}
		if hit := t.tollOf(f); hit.prey >= max(hit.allies, 1) && (t.fewestAllies == anyToll || hit.allies < t.fewestAllies) {
			t.fewestAllies = hit.allies
		}
	}
}

// attackRadius returns the most columns or rows from the actor to a figure that it hits this turn.
func (t *Turn) attackRadius() int {
	if t.tactic.MoveTiles > 0 {
		return route.Farthest
	}
	return t.tactic.Move + t.tactic.Aim.radius(t.finder.Map)
}

// tollOf takes step 3 for some prey, once. Where its stops differ, the best of them counts.
func (t *Turn) tollOf(f *Figure) toll {
	hit, known := t.tolls[f]
	if known || !grid.Around(t.actor.At, t.actor.Spread()+f.Spread()+t.attackRadius()).Contains(f.At) {
		return hit
	}
	switch {
	case t.tactic.Move > 0 && !t.hasPostFor(f):
	case t.tactic.Move > 0 && !t.isAnyAllyAtRisk(f):
		hit.prey = 1 // how many more does not matter
	default:
		hit = t.bestToll(f)
	}
	if t.tolls == nil {
		t.tolls = map[*Figure]toll{}
	}
	t.tolls[f] = hit
	return hit
}

func (t *Turn) hasPostFor(f *Figure) bool {
	_, ok := t.anyPost(f)
	return ok
}

func (t *Turn) bestToll(f *Figure) (hit toll) {
	before := t.effort.Volleys
	hit.stops = slices.Clone(t.destinations(f))
	hit.effort = t.effort.Volleys - before
	best := route.Worst
	for _, stop := range hit.stops {
		if best != route.Worst && t.tactic.MoveTiles == 0 || !t.isPost(stop, f) {
			continue // the best posts all rank alike
		}
		ranking := byAttack{t}
		if rank := ranking.Rank(stop, ranking.Bound(stop, best), best); rank.Compare(best) < 0 {
			best = rank
			hit.prey = rank.Second - rank.First
			hit.allies = rank.Second
		}
	}
	return hit
}

// isAnyAllyAtRisk reports whether the best attack on a target this turn might hit an ally.
func (t *Turn) isAnyAllyAtRisk(target *Figure) bool {
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(t.actor.At, t.actor.Spread()+t.attackRadius()), t.actor, Allies)
	if len(t.others) == 0 || !t.tactic.Aim.isLaidWithinReach() || target == t.actor {
		return len(t.others) > 0
	}
	t.target = target
	t.fillPoolForMove()
	return slices.ContainsFunc(t.pool.all, func(ally candidate) bool {
		return !ally.isPrey && ally.Side == t.actor.Side && ally.Figure != t.actor && t.mayBeWorthCovering(ally.Figure)
	})
}

// mayBeWorthCovering reports whether a shape that lies over a figure could lie over the target too,
// or over two prey.
func (t *Turn) mayBeWorthCovering(f *Figure) bool {
	prey := 0
	for i := range t.pool.all {
		if c := &t.pool.all[i]; c.isPrey && t.tactic.Aim.mayCoverBoth(t.finder.Layout, c.Body, f.Body) {
			prey++
			if c.Figure == t.target || prey > 1 {
				return true
			}
		}
	}
	return false
}

// areaHitsMoreAllies reports whether an area hits more allies than the prey in t.targets.
func (t *Turn) areaHitsMoreAllies() bool {
	isAlly := func(f *Figure) bool { return f.Side == t.actor.Side && !t.tactic.Targets.takes(t.actor, f) }
	return t.tactic.FriendlyFire && countFunc(t.inArea(), isAlly) > len(t.targets)
}
