package route

import "github.com/skirmish/skirmish/internal/grid"

// A Rank orders things by each of its numbers in turn; lower is better. Unlike an array, it is passed
// in registers.
type Rank struct{ First, Second, Third, Last int64 }

// Compare returns a negative number if r is the better, and 0 for a tie.
func (r Rank) Compare(other Rank) int64 {
	switch {
	case r.First != other.First:
		return r.First - other.First
	case r.Second != other.Second:
		return r.Second - other.Second
	case r.Third != other.Third:
		return r.Third - other.Third
	}
	return r.Last - other.Last
}

// Worst ranks below everything.
var Worst = Rank{First: int64(Never)}

// Next returns the worst rank that is better.
func (r Rank) Next() Rank {
	r.Last--
	return r
}

// A Ranking ranks the squares of a goal.
type Ranking interface {
	// Ideal returns a rank that none betters. It is asked first.
	Ideal() Rank
	// Holding returns a box outside which all squares rank worse than a bar.
	Holding(bar Rank) grid.Box
	// Bound quickly returns a rank that a floor square does not better. It is to be held against a bar.
	Bound(p grid.Point, bar Rank) Rank
	// Rank is given a square's bound, and returns its rank or, if that is worse than a bar, any that is.
	Rank(p grid.Point, bound, bar Rank) Rank
}

// AppendBest appends the free squares of a goal that have the best rank, and then take
// the fewest moves. It takes those within some moves whose route has no more damage than
// the cheapest, which it is given.
func (r *Routes) AppendBest(list []grid.Point, goal *Goal, cheapest Cost, moves int, ranking Ranking) []grid.Point {
	limit := cheapest.withMoves(moves)
	if cheapest > limit {
		return list
	}
	// Some square is mostly ideal, and to look for that alone spares ranking those on the way.
	ideal := ranking.Ideal()
	found, anyWorse := r.appendBest(list, goal, limit, ideal, ideal, ranking)
	if len(found) == len(list) && anyWorse {
		found, _ = r.appendBest(list, goal, limit, ideal, Worst, ranking)
	}
	return found
}

// appendBest is AppendBest for the squares that rank at least as well as best. It reports whether
// it has passed over any for its rank.
func (r *Routes) appendBest(list []grid.Point, goal *Goal, limit Cost, ideal, best Rank, ranking Ranking) (_ []grid.Point, anyWorse bool) {
	rates := &r.rates
	start := len(list)
	least := Never
	to := (*Routes).To
	if goal.isSmall(&rates.Mover) {
		to = (*Routes).ToOneOfFew
	}
	all, hopeful := goal.box(rates, 0), ranking.Holding(best)
	anyWorse = hopeful != grid.Everywhere
	for p := range (grid.Rings{Box: all.Overlap(hopeful), Center: r.from}).All {
		if !grid.Around(r.from, limit.Moves()).Contains(p) {
			break
		}
		open := Cost(rates.OpenSteps(p, r.from))
		if open > limit || !hopeful.Contains(p) || !rates.IsFloor(p) {
			continue
		}
		bound, within := ranking.Bound(p, best), limit
		if bound.Compare(ideal) < 0 {
			bound = ideal
		}
		if order := bound.Compare(best); order > 0 {
			anyWorse = true
			continue
		} else if order == 0 {
			within = min(least, limit)
		}
		if open > within || (r.started || rates.Rough) && r.leastTo(p) > within || !goal.has(r.finder, rates, p) {
			continue
		}
		cost, bar := to(r, p, within), best
		if cost > within {
			continue
		} else if cost > least {
			bar = best.Next()
		}
		rank := ranking.Rank(p, bound, bar)
		if rank.Compare(bar) > 0 {
			anyWorse = true
			continue
		}
		if rank.First != best.First {
			hopeful = ranking.Holding(rank)
		}
		if rank != best || cost < least {
			list, best, least = list[:start], rank, cost
		}
		list = append(list, p)
		if best == ideal {
			limit = least
		}
	}
	return list, anyWorse
}

// Any returns one of the squares among which AppendBest would choose, if there is one.
func (r *Routes) Any(goal *Goal, cheapest Cost, moves int) (stop grid.Point, ok bool) {
	limit := cheapest.withMoves(moves)
	if cheapest > limit {
		return stop, false
	}
	box := goal.box(&r.rates, 0).Overlap(grid.Around(r.from, moves))
	width, height := r.rates.Box.Size()
	rings := min(moves, max(width, height)) + 1
	for i := range rings {
		ring := (cheapest.Moves() + i) % rings // on open ground the first will do
		for p := range (grid.Rings{Box: box.Overlap(grid.Around(r.from, ring)), Center: r.from, First: ring}).All {
			if r.rates.IsFloor(p) && goal.has(r.finder, &r.rates, p) && r.To(p, limit) <= limit {
				return p, true
			}
		}
	}
	return stop, false
}

// leastTo is a lower bound on To that takes no search.
func (r *Routes) leastTo(p grid.Point) Cost { return r.To(p, -1) }
