package tactics

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// attack is step 4. It asks until one set of prey is left, and fills in the plan.
func (t *Turn) attack(p *Plan, post grid.Point, ask Asker, detail Detail) {
	var volleys []volley
	if t.hitsOthers || detail == Full && t.tactic.Aim.Shape != nil {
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
	if detail == Full || slices.ContainsFunc(volleys, func(v volley) bool { return !slices.Equal(v.bystanders, volleys[0].bystanders) }) {
		t.byLaying(volleys)
	}
	v := volleys[0]
	others := slices.DeleteFunc(append(v.sure, v.bystanders...), func(f *Figure) bool { return f == t.target })
	slices.SortFunc(others, InOrder)
	p.Victims = slices.Insert(others, 0, t.target)
	if detail == Full {
		p.Squares = v.squares
	}
}

// byLaying gives some volleys their squares, and sorts them by those. Not to use the shape
// comes last.
func (t *Turn) byLaying(volleys []volley) []volley {
	for i := range volleys {
		volleys[i].squares = t.squares(volleys[i].cover)
	}
	slices.SortStableFunc(volleys, func(a, b volley) int {
		return cmp.Or(min(len(b.squares), 1)-min(len(a.squares), 1), compareSquares(a.squares, b.squares))
	})
	return volleys
}

// bestVolleys returns the volleys that tie for the best rank from a post.
func (t *Turn) bestVolleys(post grid.Point) (volleys []volley) {
	best := route.Worst
	t.eachVolley(post, best, func(r route.Rank) {
		if r != best {
			volleys, best, t.bar = nil, r, r
		}
		volleys = append(volleys, t.volley.clone())
	})
	return volleys
}

// eachVolley makes t.volley the best for each way to lay the shape, and for not using it, and offers
// those that rank at least as well as a bar. An offer may raise t.bar.
func (t *Turn) eachVolley(post grid.Point, bar route.Rank, offer func(route.Rank)) {
	t.weigh(post)
	t.bar = bar
	try := func(c cover) {
		if rank, ok := t.fillVolley(c.layings != nil); ok && rank.Compare(t.bar) <= 0 {
			t.volley.cover = c
			offer(rank)
		}
	}
	if t.tactic.Aim.Shape != nil {
		for _, c := range t.pool.inRange {
			c.isUnder = c.isPrey && c.mayBeUnder
		}
		if t.mayBeatBar() {
			t.eachCover(try)
		}
	}
	for _, c := range t.pool.inRange {
		c.isUnder = false
	}
	try(cover{})
}

// mayBeatBar reports whether layings could rank as well as t.bar, if they hit at most the prey
// and at least the others that are marked as under. More prey under never make a volley worse.
func (t *Turn) mayBeatBar() bool {
	if t.target == nil {
		return true
	}
	rank, ok := t.fillVolley(true)
	return ok && rank.Compare(t.bar) <= 0
}

// fillVolley makes t.volley take all that is marked as under, the target, and then as many
// others in reach as it may. It is not ok if it cannot take the target.
func (t *Turn) fillVolley(isLaid bool) (rank route.Rank, ok bool) {
	v, slots := &t.volley, t.tactic.slots()
	v.sure = v.sure[:0]
	v.open = v.open[:0]
	v.bystanders = v.bystanders[:0]
	v.slots = 0
	allies, short, preyUnder := 0, int64(0), false
	for _, c := range t.pool.inRange {
		switch {
		case c.isUnder && !c.isPrey:
			v.bystanders = append(v.bystanders, c.Figure)
			if c.Side == t.actor.Side {
				allies++
			}
		case c.isUnder, c.Figure == t.target && c.inReach && slots > 0:
			v.sure, short = append(v.sure, c.Figure), short+c.short
			if !c.isUnder {
				slots--
			}
			ok = ok || c.Figure == t.target
			preyUnder = preyUnder || c.isUnder
		}
	}
	if !ok || isLaid && !preyUnder {
		return rank, false
	}
	last := int64(-1) // how short the open ones are
	for _, c := range t.pool.inRange {
		if !c.inReach || c.Figure == t.target || c.isUnder || c.short > last && slots == 0 {
			continue
		}
		if c.short > last {
			v.sure = append(v.sure, v.open...)
			v.open = v.open[:0]
			v.slots = 0
			last = c.short
		}
		v.open = append(v.open, c.Figure)
		if slots > 0 {
			slots, v.slots, short = slots-1, v.slots+1, short+c.short
		}
	}
	return rankOf(len(v.sure)+v.slots, allies, short), true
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
	return t.byLaying(volleys)[0].squares
}

// areaPlan returns the plan of an area. Its squares are listed only for a tactic that lays terrain.
func (t *Turn) areaPlan() Plan {
	p := Plan{Victims: t.inArea(), Acts: true}
	f := t.finder
	within := t.tactic.Within
	if t.tactic.Lays {
		for at := range grid.Around(t.actor.At, t.actor.Spread()+f.Radius(within)).Overlap(f.Box).All {
			if f.IsFloor(at) && t.tactic.Aim.isInRange(f, within, grid.One(at), route.At(t.actor.Body)) {
				p.Squares = append(p.Squares, at)
			}
		}
	}
	return p
}
