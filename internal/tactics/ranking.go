package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// rankOf ranks by prey hit less allies hit, then by the fewest allies, and then by how far
// short of Keep the actor is, summed over the prey. The last number is for the later parts.
func rankOf(prey, allies int, short int64) route.Rank {
	return route.Rank{First: int64(allies - prey), Second: int64(allies), Third: short}
}

// byKeep ranks the posts of the target by Keep alone.
type byKeep struct{ *Turn }

func (byKeep) Ideal() route.Rank { return rankOf(1, 0, 0) }

func (byKeep) Holding(route.Rank) grid.Box { return grid.Everywhere }

func (t byKeep) Bound(post grid.Point, _ route.Rank) route.Rank {
	return rankOf(1, 0, t.shortOfKeep(post, t.target))
}

func (byKeep) Rank(_ grid.Point, bound, _ route.Rank) route.Rank { return bound }

// byAttack ranks them as step 3 does: by the best volley, and then by the later parts.
type byAttack struct{ *Turn }

func (t byAttack) Ideal() route.Rank {
	if !t.hitsOthers {
		return byKeep(t).Ideal()
	}
	t.fillPoolForMove()
	t.glanceFromAll()
	if t.hasFixedGroups() && t.pool.self == nil {
		return t.idealVolley()
	}
	return rankOf(t.mostPrey(), 0, 0)
}

func (t byAttack) Holding(bar route.Rank) grid.Box {
	if !t.hitsOthers || bar.First >= -1 {
		return grid.Everywhere
	}
	return t.postsHitting(int(-bar.First))
}

func (t byAttack) Bound(post grid.Point, bar route.Rank) route.Rank {
	if !t.hitsOthers {
		return byKeep(t).Bound(post, bar)
	}
	t.glance(post)
	prey := t.mostPrey()
	if bound := rankOf(prey, 0, 0); t.tactic.Keep <= 1 || bound.First != bar.First || bound.Compare(bar) > 0 {
		return bound
	}
	return rankOf(prey, 0, t.leastShort(prey))
}

func (t byAttack) Rank(post grid.Point, bound, bar route.Rank) route.Rank {
	best, parts := bound, t.partsOutOfReach(post, t.target)
	if t.hitsOthers {
		best, bar.Last = route.Worst, bar.Last-parts
		t.eachVolley(post, bar, func(r route.Rank) { best, t.bar = r, r.Next() })
	}
	best.Last = parts
	return best
}
