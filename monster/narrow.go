package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// bestPrey returns the prey inside a range that are left once each of some
// preferences has narrowed them, in the world's order.
//
// Ranking a figure, or asking if it is prey, may take a search. So narrow looks at
// the nearest figures first, and makes sure only that one of those it keeps is prey.
func (t *turn) bestPrey(r Range, prefer ...Preference) []*figure {
	var tied []*figure // nil for all
	for _, p := range prefer {
		if best := t.narrow(tied, r, p); len(best) > 0 {
			tied, t.tied, t.spare = best, best, t.tied
		}
		if len(tied) == 1 {
			return tied
		}
	}
	if tied == nil {
		tied, _ = t.figuresNear(r.radius(t.dungeon))
		tied = slices.DeleteFunc(tied, func(f *figure) bool { return !t.isInside(r, f) })
	}
	tied = slices.DeleteFunc(tied, func(f *figure) bool { return !t.isPrey(f) })
	slices.SortFunc(tied, byWorldOrder)
	return tied
}

// narrow returns the figures that a preference ranks as well as it does the best
// prey. They are from among some or, if that is nil, from all that are inside the
// range. It returns none if no prey has a rank.
func (t *turn) narrow(among []*figure, r Range, p Preference) []*figure {
	limit, best := grid.Any, t.spare[:0]
	if p == PreferClosest || p == PreferEasiest || p == preferRoute {
		limit = 0
	}
	var likeliest *figure
	for {
		figures, beyond := among, grid.Never // the least rank that is over the limit
		if among == nil {
			figures, beyond = t.figuresRanked(r, p, limit)
		}
		if len(figures) == 1 && beyond == grid.Never {
			limit = grid.Any
		}
		if i := slices.Index(figures, likeliest); i > 0 { // its rank will spare searches for the rest
			figures[0], figures[i] = figures[i], figures[0]
		}
		for _, f := range figures {
			if among == nil && !t.isInside(r, f) {
				continue
			}
			switch rank := t.rank(p, f, limit); {
			case rank > limit:
				if rank < beyond {
					beyond, likeliest = rank, f
				}
			case rank == limit && len(best) > 0:
				best = append(best, f)
			case t.isPrey(f):
				limit, best = rank, append(best[:0], f)
			}
		}
		if t.spare = best; len(best) > 0 || beyond >= grid.Never {
			return best
		}
		limit = beyond.WithMoves(2*beyond.Moves() + 2)
	}
}

// figuresRanked returns the figures that may be inside a range and have a rank of at
// most limit, and perhaps others. No figure that it leaves out ranks below beyond.
func (t *turn) figuresRanked(r Range, p Preference, limit grid.Cost) (figures []*figure, beyond grid.Cost) {
	const few = 64
	radius, most := MaxSteps, r.radius(t.dungeon)
	if _, count := t.roster.preyLists(t.actor, t.tactic.Targets); limit < MaxSteps && count > few {
		if radius = int(limit) + t.aim.radius(); p == PreferClosest {
			radius = Range{int(limit), t.unit()}.radius(t.dungeon)
		}
	}
	figures, all := t.figuresNear(min(radius, most))
	if all || radius >= most {
		return figures, grid.Never
	}
	return figures, limit + 1
}

// figuresNear returns the figures of the tactic's sort in a box round the actor, and
// whether that is all of them. They hold until the next call.
func (t *turn) figuresNear(radius int) (figures []*figure, all bool) {
	t.near, all = t.roster.appendPrey(t.near[:0], t.actor, t.tactic.Targets, grid.Around(t.actor.at, radius))
	return t.near, all
}
