package tactics

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A candidate is a figure that may be hit from some post. One that is no prey is hit only
// for being under the shape: it is hidden, or the fire is friendly.
type candidate struct {
	*Figure
	isPrey, inReach bool
	short           int64 // of Keep
	isUnder         bool  // the laying that is being ranked
}

// attack is step 4. It asks until one set of prey is left, and fills in the plan.
func (t *Turn) attack(p *Plan, post grid.Point, ask Asker) {
	var volleys []volley
	if t.tactic.hitsMany() {
		volleys = t.bestVolleys(post)
	}
	if len(volleys) == 0 { // a reaction's target may be out of reach
		t.others = append(t.others[:0], t.target)
		p.Victims = t.others
		return
	}
	for open := undecided(volleys); len(open) > 0; open = undecided(volleys) {
		i, ok := ask.ExtraTarget(*p, open)
		if !ok {
			return
		}
		volleys = holding(volleys, open[i])
	}
	v := t.byLaying(volleys, post)[0]
	others := slices.DeleteFunc(append(v.sure, v.bystanders...), func(f *Figure) bool { return f == t.target })
	slices.SortFunc(others, InOrder)
	p.Victims, p.Squares = slices.Insert(others, 0, t.target), v.squares
}

// byLaying gives some volleys their squares, and sorts them by those. Not to use the shape
// comes last.
func (t *Turn) byLaying(volleys []volley, post grid.Point) []volley {
	for i := range volleys {
		volleys[i].squares = t.squares(volleys[i].laying, post)
	}
	slices.SortStableFunc(volleys, func(a, b volley) int {
		return cmp.Or(min(len(b.squares), 1)-min(len(a.squares), 1), compareSquares(a.squares, b.squares))
	})
	return volleys
}

// rankPost ranks a post by its best volley, and then by the later parts.
func (t *Turn) rankPost(post grid.Point) route.Rank {
	best := route.Worst
	if t.tactic.hitsMany() {
		t.eachVolley(post, func(_ *volley, r route.Rank) {
			if r.Compare(best) < 0 {
				best = r
			}
		})
	} else {
		best = rankOf(1, 0, t.shortOfKeep(post, t.target))
	}
	best[len(best)-1] = t.partsOutOfReach(post, t.target)
	return best
}

// rankOf ranks by prey hit less allies hit, then by the fewest allies, and then by how far
// short of Keep the actor is, summed over the prey.
func rankOf(prey, allies int, short int64) route.Rank {
	return route.Rank{int64(allies - prey), int64(allies), short}
}

// bestVolleys returns the volleys that tie for the best rank from a post.
func (t *Turn) bestVolleys(post grid.Point) (volleys []volley) {
	best := route.Worst
	t.eachVolley(post, func(v *volley, r route.Rank) {
		order := r.Compare(best)
		if order < 0 {
			volleys, best = nil, r
		}
		if order <= 0 {
			volleys = append(volleys, v.clone())
		}
	})
	return volleys
}

// eachVolley offers the best volley for each way to lay the shape, and for not using it.
// Each holds until the next.
func (t *Turn) eachVolley(post grid.Point, offer func(*volley, route.Rank)) {
	t.findCandidates(post)
	try := func(l laying) {
		if rank, ok := t.fillVolley(l); ok {
			offer(&t.volley, rank)
		}
	}
	try(laying{})
	t.eachLaying(post, try)
}

// findCandidates lists the figures that may be hit from a post, the least short of Keep first.
func (t *Turn) findCandidates(post grid.Point) {
	a, actor := t.tactic.Aim, t.actor.On(post)
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(post, actor.Spread()+a.radius(t.finder.Map)), t.actor, t.tactic.hittable())
	if t.tactic.hittable().takes(t.actor, t.actor) && !slices.Contains(t.others, t.actor) {
		t.others = append(t.others, t.actor) // it is not yet on the post
	}
	t.inRange, t.post = t.inRange[:0], post
	for _, f := range t.others {
		c := candidate{Figure: f, isPrey: t.countsAsPrey(f)}
		if c.isPrey {
			c.inReach, c.short = f == t.actor && !a.ShapeOnly || a.reaches(t.finder, actor, f.Body), t.shortOfKeep(post, f)
		}
		if c.inReach || a.Shape != nil && (c.isPrey || t.tactic.FriendlyFire || t.passesOver(f)) {
			t.inRange = append(t.inRange, c)
		}
	}
	slices.SortFunc(t.inRange, func(a, b candidate) int { return cmp.Compare(a.short, b.short) })
}

// countsAsPrey reports whether a figure is prey, if it can be hit from a stop. That mostly
// follows, but not where the way to the stop may lead through the figure.
func (t *Turn) countsAsPrey(f *Figure) bool {
	if !t.tactic.Targets.takes(t.actor, f) || t.passesOver(f) {
		return false
	}
	return !t.tactic.Flank || f.Side != t.actor.Side || t.tactic.Aim.isNamed() || t.isPrey(f)
}

// fillVolley makes t.volley take all that is under a laying, the target, and then as many
// others in reach as it may. It is not ok if it cannot take the target.
func (t *Turn) fillVolley(l laying) (rank route.Rank, ok bool) {
	v, slots := &t.volley, t.tactic.ExtraTargets
	*v = volley{sure: v.sure[:0], open: v.open[:0], bystanders: v.bystanders[:0], laying: l}
	if t.tactic.Aim.Shape == nil {
		slots++
	}
	allies, short, preyUnder := 0, int64(0), false
	for i := range t.inRange {
		c := &t.inRange[i]
		switch c.isUnder = t.hits(l, c.Figure); {
		case c.isUnder && !c.isPrey:
			if v.bystanders = append(v.bystanders, c.Figure); c.Side == t.actor.Side {
				allies++
			}
		case c.isUnder, c.Figure == t.target && c.inReach && slots > 0:
			if v.sure, short = append(v.sure, c.Figure), short+c.short; !c.isUnder {
				slots--
			}
			ok, preyUnder = ok || c.Figure == t.target, preyUnder || c.isUnder
		}
	}
	if !ok || l.isLaid && !preyUnder {
		return rank, false
	}
	last := int64(-1) // how short the open ones are
	for _, c := range t.inRange {
		if !c.inReach || c.Figure == t.target || c.isUnder || c.short > last && slots == 0 {
			continue
		}
		if c.short > last {
			v.sure, v.open, v.slots, last = append(v.sure, v.open...), v.open[:0], 0, c.short
		}
		if v.open = append(v.open, c.Figure); slots > 0 {
			slots, v.slots, short = slots-1, v.slots+1, short+c.short
		}
	}
	return rankOf(len(v.sure)+v.slots, allies, short), true
}

// idealRank returns a rank that no post can better.
func (t *Turn) idealRank() route.Rank {
	a, most := t.tactic.Aim, 1
	if !t.tactic.hitsMany() {
		return rankOf(most, 0, 0)
	}
	if t.tactic.Targets.takes(t.actor, t.actor) {
		return rankOf(t.roster.count, 0, 0) // it moves with the shape, so a box tells nothing
	}
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(t.target.At, t.target.Spread()+t.actor.Spread()+2*a.radius(t.finder.Map)), t.actor, t.tactic.Targets)
	prey := slices.DeleteFunc(t.others, func(f *Figure) bool { return t.passesOver(f) })
	switch {
	case a.Shape == nil:
		most = min(len(prey), 1+t.tactic.ExtraTargets)
	case a.Shape.Form == grid.Loose && a.ShapeOnly:
		for _, g := range t.groupsOver(t.target) {
			most = max(most, countFunc(prey, func(f *Figure) bool { return g.covers(t.finder.Layout, f) }))
		}
	case a.Shape.Form == grid.Burst && a.ShapeOnly:
		most = countFunc(prey, func(f *Figure) bool {
			return t.finder.IsWithin(route.Range{N: a.Shape.Length, Unit: route.Squares}, f.Body, route.At(t.target.Body))
		})
	default:
		most = len(prey)
	}
	return rankOf(most, 0, 0)
}

func countFunc(figures []*Figure, counts func(*Figure) bool) (n int) {
	for _, f := range figures {
		if counts(f) {
			n++
		}
	}
	return n
}

// inArea returns all that an area hits, in the world's order.
func (t *Turn) inArea() []*Figure {
	within := t.tactic.Within
	t.others, _ = t.roster.appendIn(t.others[:0], grid.Around(t.actor.At, t.actor.Spread()+t.finder.Radius(within)), t.actor, t.tactic.hittable())
	t.others = slices.DeleteFunc(t.others, func(f *Figure) bool { return !t.isInside(within, f) })
	slices.SortFunc(t.others, InOrder)
	return t.others
}

// SquaresFor returns the squares that a plan has if it attacks some figures, its target first,
// from a square where the actor fits. It returns nil if no plan does that.
func (t *Turn) SquaresFor(tactic *Tactic, post grid.Point, victims []*Figure) []grid.Point {
	t.take(tactic)
	t.target = victims[0]
	volleys := t.bestVolleys(post)
	for _, f := range victims {
		volleys = holding(volleys, f)
	}
	if len(volleys) == 0 {
		return nil
	}
	return t.byLaying(volleys, post)[0].squares
}

// areaPlan returns the plan of an area. Its squares are listed only for a tactic that lays terrain.
func (t *Turn) areaPlan() Plan {
	p, f, within := Plan{Victims: t.inArea(), Acts: true}, t.finder, t.tactic.Within
	if t.tactic.Lays {
		for at := range grid.Around(t.actor.At, t.actor.Spread()+f.Radius(within)).Overlap(f.Box).All {
			if f.IsFloor(at) && t.tactic.Aim.isInRange(f, within, grid.One(at), route.At(t.actor.Body)) {
				p.Squares = append(p.Squares, at)
			}
		}
	}
	return p
}
