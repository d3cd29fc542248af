package monster

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A volley stands for sets of figures that could be attacked together: all that are
// sure, and any so many of the open ones. 20 of 40 are too many sets to list.
type volley struct {
	sure, open []*figure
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

// A mark is a figure that may be attacked from some post.
type mark struct {
	*figure
	inReach bool
	short   int64 // of Keep
}

// weighPost returns how many figures the actor would attack from a post, and how far
// short of Keep it would be, summed over them.
func (t *turn) weighPost(post grid.Point) (hits int, short int64) {
	if !t.tactic.hitsMany() {
		return 1, int64(t.aim.shortOfKeep(post, t.target.at))
	}
	best := worst
	t.eachVolley(post, func(_ volley, s score) {
		if s.compare(best) < 0 {
			best = s
		}
	})
	return int(-best[0]), best[1]
}

// bestVolleys is step 4. Its volleys hold the sets that have the most figures, and
// then are least short of Keep.
func (t *turn) bestVolleys(post grid.Point) []volley {
	var volleys []volley
	best := worst
	t.eachVolley(post, func(v volley, s score) {
		order := s.compare(best)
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
func (t *turn) eachVolley(post grid.Point, offer func(volley, score)) {
	t.others, _ = t.roster.appendPrey(t.others[:0], t.actor, t.tactic.Targets, grid.Around(post, t.aim.radius()))
	t.marks = t.marks[:0]
	for _, f := range t.others {
		// What can be attacked from a stop is prey, unless prey is counted by tiles or
		// the way to the stop may lead through it.
		if (t.tactic.MoveTiles > 0 || t.tactic.Flank && f.side == t.actor.side) && !t.isPrey(f) {
			continue
		}
		if inReach := t.aim.reaches(post, f.at); (inReach || t.aim.covers(post, f.at)) && t.aim.sees(post, f.at) {
			t.marks = append(t.marks, mark{f, inReach, int64(t.aim.shortOfKeep(post, f.at))})
		}
	}
	slices.SortFunc(t.marks, func(a, b mark) int { return cmp.Compare(a.short, b.short) })

	t.offerVolley(func(mark) bool { return false }, offer)
	if t.aim.shape == nil {
		return
	}
	for _, turn := range t.aim.shape.Turns {
		under := func(base grid.Point) func(mark) bool {
			return func(m mark) bool { return grid.Holds(turn, t.squares.Offset(base, m.at)) }
		}
		if t.aim.shape.Anchored {
			t.offerVolley(under(post), offer)
			continue
		}
		for i, m := range t.marks {
			for _, offset := range turn {
				base := t.squares.Shift(m.at, grid.Point{}.Sub(offset))
				if !slices.ContainsFunc(t.marks[:i], under(base)) && t.aim.reachesAny(post, base, turn) {
					t.offerVolley(under(base), offer)
				}
			}
		}
	}
}

// offerVolley takes all the marks under the shape, the target, and then as many
// others in reach as it may. The volley that it offers holds until the next call.
func (t *turn) offerVolley(isUnder func(mark) bool, offer func(volley, score)) {
	v, slots, short := volley{sure: t.volley.sure[:0], open: t.volley.open[:0]}, t.tactic.ExtraTargets, int64(0)
	if t.aim.shape == nil {
		slots++
	}
	for _, m := range t.marks {
		if under := isUnder(m); under || m.figure == t.target {
			if !under {
				if slots--; slots < 0 || !m.inReach {
					return
				}
			}
			v.sure, short = append(v.sure, m.figure), short+m.short
		}
	}
	last := int64(-1) // how short the open ones are
	for _, m := range t.marks {
		if !m.inReach || m.figure == t.target || isUnder(m) || m.short > last && slots == 0 {
			continue
		}
		if m.short > last {
			v.sure, v.open, v.slots, last = append(v.sure, v.open...), v.open[:0], 0, m.short
		}
		if v.open = append(v.open, m.figure); slots > 0 {
			slots, v.slots, short = slots-1, v.slots+1, short+m.short
		}
	}
	t.volley = v
	offer(v, score{-int64(len(v.sure) + v.slots), short})
}

// undecided returns the figures that are in some of the volleys' sets but not in all,
// in the world's order.
func undecided(volleys []volley) (figures []*figure) {
	var sure []*figure
	for _, v := range volleys {
		figures, sure = append(figures, v.open...), append(sure, v.sure...)
	}
	slices.SortFunc(sure, byWorldOrder)
	for i := 0; i < len(sure); {
		if last := i + len(volleys) - 1; last < len(sure) && sure[last] == sure[i] {
			i = last + 1 // it is sure in every volley
			continue
		}
		figures, i = append(figures, sure[i]), i+1
	}
	slices.SortFunc(figures, byWorldOrder)
	return slices.Compact(figures)
}

// holding keeps the sets that hold a figure.
func holding(volleys []volley, f *figure) []volley {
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
