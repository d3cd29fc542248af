package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// pickTactic takes the first tactic that applies, and returns the figures that tie
// to be its target or, for an area tactic, all that it hits. It leaves t.tactic nil
// if none applies.
func (t *turn) pickTactic() (number int, targets []*figure) {
	m := t.actor.monster
	for i := range t.actor.kind.Tactics {
		tactic := &t.actor.kind.Tactics[i]
		if m.Inactive || tactic.If != "" && !slices.Contains(m.Conditions, tactic.If) || tactic.HPAtMost > 0 && m.HP > tactic.HPAtMost {
			continue
		}
		t.follow(tactic)
		if !tactic.needsPrey() {
			return i, nil
		}
		if targets = t.pickTargets(); len(targets) > 0 {
			return i, targets
		}
	}
	t.tactic = nil
	return -1, nil
}

func (t *turn) follow(tactic *Tactic) {
	t.tactic, t.aim = tactic, newAim(t.searches, tactic)
	_, prey := t.roster.preyLists(t.actor, tactic.Targets)
	t.searches.steps.Askers = t.hunters / max(prey, 1)
}

// preferRoute is the best route to a post, round figures only with Flank.
const preferRoute Preference = "route"

// pickTargets is the rest of step 1, and step 2.
func (t *turn) pickTargets() []*figure {
	tactic := t.tactic
	if tactic.Area {
		return t.bestPrey(tactic.Within)
	}
	if len(tactic.Prefer) > 0 {
		return t.bestPrey(tactic.Within, tactic.Prefer...)
	}
	if !tactic.Within.isAny() {
		inside := t.bestPrey(tactic.Within, PreferClosest)
		if len(inside) == 0 || !tactic.moves() && t.aim.shape == nil {
			return inside
		}
	}
	if tactic.Move == 0 || !tactic.Flank && t.routeIsDistance() {
		return t.bestPrey(Range{}, PreferClosest) // the routes would say the same
	}
	return t.bestPrey(Range{}, preferRoute, PreferClosest)
}

// isPrey reports whether the tactic could go after a figure of its sort.
func (t *turn) isPrey(f *figure) bool {
	if t.tactic.Area || t.tactic.MoveTiles > 0 || t.tactic.Move > 0 && !t.tactic.Flank && t.routeIsDistance() {
		return t.searches.steps.Connected(t.actor.at, f.at)
	}
	return t.routeToPost(f, t.tactic.Flank, grid.Any) < grid.Never
}

// isInside reports whether a figure counts as inside a range.
func (t *turn) isInside(r Range, f *figure) bool {
	return r.isAny() || t.searches.isWithin(r, t.actor.at, f.at) && t.aim.sees(t.actor.at, f.at)
}

// rank returns how a preference ranks a figure; lower is better.
func (t *turn) rank(p Preference, f *figure, limit grid.Cost) grid.Cost {
	switch p {
	case PreferClosest:
		return t.searches.distance(t.unit(), t.actor.at, f.at, limit)
	case PreferFarthest:
		return grid.Never - t.searches.distance(t.unit(), t.actor.at, f.at, grid.Any)
	case PreferWeakest:
		return grid.Cost(*f.hp())
	case PreferStrongest:
		return grid.Cost(MaxStat - *f.hp())
	case PreferInitiative:
		return grid.Cost(MaxStat + f.initiative())
	}
	return t.routeToPost(f, p == PreferEasiest || t.tactic.Flank, limit)
}

// unit returns what "closest" counts.
func (t *turn) unit() Unit {
	if t.tactic.MoveTiles > 0 {
		return UnitTiles
	}
	return UnitSquares
}
