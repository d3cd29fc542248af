package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/route"
)

// pickTargets is step 2. It returns the prey that tie or, for an area, all that it hits.
func (t *Turn) pickTargets() []*Figure {
	tactic := &t.tactic
	if tactic.Area || len(tactic.Prefer) > 0 {
		return t.bestPrey(tactic.Within, tactic.Prefer...)
	}
	t.findFewestAllies()
	if tactic.Move == 0 {
		return t.bestPrey(tactic.Within, Closest)
	}
	return t.bestPrey(tactic.Within, BestRoute, Closest)
}

// Closest returns the figures of a sort, inside a range, that tie for the fewest steps
// from the actor.
func (t *Turn) Closest(sort Targets, r route.Range) []*Figure {
	t.tactic = Tactic{Targets: sort, Area: true, Aim: &Aim{}}
	return t.bestPrey(r, Closest)
}

// bestPrey returns the prey inside a range that are left once each of some
// preferences has narrowed them, in the world's order.
func (t *Turn) bestPrey(r route.Range, prefer ...Preference) []*Figure {
	var tied []*Figure  // nil for all
	haveRoutes := false // and so are prey
	counts := func(f *Figure) bool { return (haveRoutes || t.isPrey(f)) && t.sparesAllies(f) }
	for _, p := range prefer {
		haveRoutes = haveRoutes || t.ranksByRoute(p)
		best := t.narrow(tied, r, p, counts)
		if len(best) == 0 && t.ranksByRoute(p) {
			return nil
		}
		if len(best) > 0 {
			tied, t.tied, t.spare = best, best, t.tied
		}
		if len(tied) == 1 {
			return tied
		}
	}
	if tied == nil {
		tied, _ = t.candidates(r, Weakest, route.Any)
	}
	tied = slices.DeleteFunc(tied, func(f *Figure) bool { return !counts(f) })
	slices.SortFunc(tied, InOrder)
	return tied
}

// ranksByRoute reports whether a preference gives a rank to just the prey.
func (t *Turn) ranksByRoute(p Preference) bool {
	return p == BestRoute || p == Easiest && t.tactic.Flank && t.tactic.Flee == 0
}

// narrow returns the figures that a preference ranks as well as it does the best prey.
// They are from among some or, if that is nil, from all that are inside the range. It
// returns none if no prey has a rank, as when a shape finds them all behind a wall.
func (t *Turn) narrow(among []*Figure, r route.Range, p Preference, counts func(*Figure) bool) []*Figure {
	if p == Weakest || p == Strongest || p == Wounded {
		return t.narrowByHP(among, r, p, counts)
	}
	first := route.Any
	if p == Closest || p == Easiest || p == BestRoute {
		first = 0
	}
	all, effort := among, t.effort
	t.spare = route.AppendCheapest(t.spare[:0], first, func(limit route.Cost) (_ []*Figure, beyond route.Cost) {
		beyond = route.Never
		if among == nil {
			all, beyond = t.candidates(r, p, limit)
		}
		return all, beyond
	}, func(f *Figure, limit route.Cost) route.Cost { return t.rank(p, f, limit) }, counts)
	t.effort = effort // whom it has tried depends on what searches have kept
	return t.spare
}

// narrowByHP is narrow for a preference that goes by HP, which can only be compared.
func (t *Turn) narrowByHP(among []*Figure, r route.Range, p Preference, counts func(*Figure) bool) []*Figure {
	if among == nil {
		among, _ = t.candidates(r, p, route.Any)
	}
	best := t.spare[:0]
	for _, f := range among {
		order := -1
		switch {
		case len(best) == 0:
		case p == Weakest:
			order = t.caller.CompareHP(f, best[0], 0)
		case p == Strongest:
			order = t.caller.CompareHP(best[0], f, 0)
		default:
			order = t.caller.CompareHP(f, best[0], f.MaxHP-best[0].MaxHP)
		}
		if order == 0 {
			best = append(best, f)
		} else if order < 0 && counts(f) {
			best = append(best[:0], f)
		}
	}
	t.spare = best
	return best
}

// rank returns how a preference ranks a figure; lower is better.
func (t *Turn) rank(p Preference, f *Figure, limit route.Cost) route.Cost {
	switch p {
	case Closest:
		return t.finder.Distance(t.unit(), t.actor.Body, f.Body, limit)
	case Farthest:
		return -t.finder.Distance(t.unit(), t.actor.Body, f.Body, route.Any)
	case Initiative:
		return route.Cost(f.Initiative)
	}
	return t.routeToPost(f, p == Easiest || t.tactic.Flank, limit)
}

// unit returns what "closest" counts.
func (t *Turn) unit() route.Unit {
	if t.tactic.MoveTiles > 0 {
		return route.Tiles
	}
	return route.Squares
}

// candidates returns the figures inside a range that may have a rank of at most limit, and
// perhaps others. No figure that it leaves out ranks below beyond.
func (t *Turn) candidates(r route.Range, p Preference, limit route.Cost) (figures []*Figure, beyond route.Cost) {
	const few = 64
	most := t.finder.Radius(r)
	if !t.tactic.moves() && !t.tactic.Area && t.tactic.Flee == 0 {
		most = min(most, t.tactic.Aim.radius(t.finder.Map))
	}
	radius := most
	if _, count := t.roster.sidesOf(t.actor, t.tactic.Targets); limit < route.Farthest && count > few {
		radius = int(limit) + t.tactic.Aim.radius(t.finder.Map)
		if p == Closest {
			radius = t.finder.Radius(route.Range{N: int(limit), Unit: t.unit()})
		}
	}
	footprint := &t.roster.footprint
	anyone := footprint.anyone
	near, all := t.figuresNear(min(radius, most))
	if t.tactic.Targets.areFoesOf(t.actor) {
		footprint.anyone = anyone
		footprint.foes = max(footprint.foes, most)
	}
	figures = near[:0]
	for _, f := range near {
		if t.isInside(r, f) && !t.passesOver(f) {
			figures = append(figures, f)
		}
	}
	if all || radius >= most {
		return figures, route.Never
	}
	return figures, limit + 1
}
