package tactics

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// A volley stands for sets of figures that could be attacked together: all that are
// sure, and any so many of the open ones. 20 of 40 are too many sets to list.
type volley struct {
	sure, open []*Figure
	slots      int // fewer than the open ones, and 0 only if there are none
}

func (v volley) settled() volley {
	switch {
	case v.slots == 0:
		return volley{sure: v.sure}
	case v.slots >= len(v.open):
		return volley{sure: slices.Concat(v.sure, v.open)}
	}
	return v
}

// A candidate is a figure that may be attacked from some post.
type candidate struct {
	*Figure
	inReach bool
	short   int64 // of Keep
}

// victims is step 4. It returns whom the actor attacks from a post, in the order of the
// rolls, and asks until one set is left.
func (t *Turn) victims(so Plan, post grid.Point, ask Asker) []*Figure {
	if !t.tactic.hitsMany() {
		t.others = append(t.others[:0], t.target)
		return t.others
	}
	volleys := t.bestVolleys(post)
	for open := undecided(volleys); len(open) > 0; open = undecided(volleys) {
		i, ok := ask.ExtraTarget(so, open)
		if !ok {
			return nil
		}
		volleys = holding(volleys, open[i])
	}
	others := slices.DeleteFunc(volleys[0].sure, func(f *Figure) bool { return f == t.target })
	slices.SortFunc(others, InOrder)
	return slices.Insert(others, 0, t.target)
}

// idealRank returns a rank that no post can better.
func (t *Turn) idealRank() route.Rank {
	if !t.tactic.hitsMany() {
		return route.Rank{-1}
	}
	_, prey := t.roster.sidesOf(t.actor, t.tactic.Targets)
	return route.Rank{-int64(prey)}
}

// rankPost ranks a post by how many figures the actor would attack from it, and then by
// how far short of Keep it would be, summed over them.
func (t *Turn) rankPost(post grid.Point) route.Rank {
	if !t.tactic.hitsMany() {
		return route.Rank{-1, t.shortOfKeep(post, t.target)}
	}
	best := route.Worst
	t.eachVolley(post, func(_ volley, s route.Rank) {
		if s.Compare(best) < 0 {
			best = s
		}
	})
	return best
}

// bestVolleys returns the sets that have the most figures, and
// then are least short of Keep.
func (t *Turn) bestVolleys(post grid.Point) []volley {
	var volleys []volley
	best := route.Worst
	t.eachVolley(post, func(v volley, s route.Rank) {
		order := s.Compare(best)
		if order < 0 {
			volleys, best = nil, s
		}
		if order <= 0 {
			volleys = append(volleys, volley{slices.Clone(v.sure), slices.Clone(v.open), v.slots}.settled())
		}
	})
	return volleys
}

// eachVolley offers the best volley for each way to lay the shape, and for not using it.
func (t *Turn) eachVolley(post grid.Point, offer func(volley, route.Rank)) {
	aim := t.tactic.Aim
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(post, aim.radius(t.finder.Map)), t.actor, t.tactic.Targets)
	t.inRange = t.inRange[:0]
	for _, f := range t.others {
		// What can be attacked from a stop is prey, unless prey is counted by tiles or
		// the way to the stop may lead through it.
		if f.hiddenFrom(t.actor) || (t.tactic.MoveTiles > 0 || t.tactic.Flank && f.Side == t.actor.Side) && !t.isPrey(f) {
			continue
		}
		if inReach := aim.reaches(t.finder, post, f.At); (inReach || aim.covers(t.finder, post, f.At)) && aim.sees(t.finder, post, f.At) {
			t.inRange = append(t.inRange, candidate{f, inReach, t.shortOfKeep(post, f)})
		}
	}
	slices.SortFunc(t.inRange, func(a, b candidate) int { return cmp.Compare(a.short, b.short) })

	t.offerVolley(func(candidate) bool { return false }, offer)
	if t.tactic.Aim.Shape == nil {
		return
	}
	for _, turn := range aim.Shape.On(t.finder.Layout).Turns {
		under := func(base grid.Point) func(candidate) bool {
			return func(m candidate) bool { return grid.Holds(turn, t.finder.Offset(base, m.At)) }
		}
		if aim.Shape.Anchored {
			t.offerVolley(under(post), offer)
			continue
		}
		for i, m := range t.inRange {
			for _, offset := range turn {
				base := t.finder.Shift(m.At, grid.Point{}.Sub(offset))
				if !slices.ContainsFunc(t.inRange[:i], under(base)) && aim.reachesAny(t.finder, post, base, turn) {
					t.offerVolley(under(base), offer)
				}
			}
		}
	}
}

// offerVolley takes all the candidates under the shape, the target, and then as many
// others in reach as it may. The volley that it offers holds until the next call.
func (t *Turn) offerVolley(isUnder func(candidate) bool, offer func(volley, route.Rank)) {
	v, slots, short := volley{sure: t.volley.sure[:0], open: t.volley.open[:0]}, t.tactic.ExtraTargets, int64(0)
	if t.tactic.Aim.Shape == nil {
		slots++
	}
	for _, m := range t.inRange {
		if under := isUnder(m); under || m.Figure == t.target {
			if !under {
				if slots--; slots < 0 || !m.inReach {
					return
				}
			}
			v.sure, short = append(v.sure, m.Figure), short+m.short
		}
	}
	last := int64(-1) // how short the open ones are
	for _, m := range t.inRange {
		if !m.inReach || m.Figure == t.target || isUnder(m) || m.short > last && slots == 0 {
			continue
		}
		if m.short > last {
			v.sure, v.open, v.slots, last = append(v.sure, v.open...), v.open[:0], 0, m.short
		}
		if v.open = append(v.open, m.Figure); slots > 0 {
			slots, v.slots, short = slots-1, v.slots+1, short+m.short
		}
	}
	t.volley = v
	offer(v, route.Rank{-int64(len(v.sure) + v.slots), short})
}

// undecided returns the figures that are in some of the volleys' sets but not in all,
// in the world's order.
func undecided(volleys []volley) (figures []*Figure) {
	var sure []*Figure
	for _, v := range volleys {
		figures, sure = append(figures, v.open...), append(sure, v.sure...)
	}
	slices.SortFunc(sure, InOrder)
	for i := 0; i < len(sure); {
		if last := i + len(volleys) - 1; last < len(sure) && sure[last] == sure[i] {
			i = last + 1 // it is sure in every volley
			continue
		}
		figures, i = append(figures, sure[i]), i+1
	}
	slices.SortFunc(figures, InOrder)
	return slices.Compact(figures)
}

// holding keeps the sets that hold a figure.
func holding(volleys []volley, f *Figure) []volley {
	kept := volleys[:0]
	for _, v := range volleys {
		if i := slices.Index(v.open, f); i >= 0 {
			kept = append(kept, volley{append(v.sure, f), slices.Delete(v.open, i, i+1), v.slots - 1}.settled())
		} else if slices.Contains(v.sure, f) {
			kept = append(kept, v)
		}
	}
	return kept
}

// inArea returns all that an area hits, hidden or not, in the world's order.
func (t *Turn) inArea() []*Figure {
	within := t.tactic.Within
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(t.actor.At, t.finder.Radius(within)), t.actor, t.tactic.Targets)
	t.others = slices.DeleteFunc(t.others, func(f *Figure) bool { return !t.isInside(within, f) })
	slices.SortFunc(t.others, InOrder)
	return t.others
}
