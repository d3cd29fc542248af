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
	isPrey                 bool
	reachPosts, shapePosts grid.Box // hold the posts from which it could be in reach, and under the shape

	// From the post that is being weighed:
	inReach, mayBeUnder   bool
	short                 int64 // of Keep
	isLookedAt, isAllSeen bool  // see look
	isUnder               bool  // the layings that are being ranked
}

// A pool is the candidates for the attacks on one target from the posts in a box, and all that
// those posts share.
type pool struct {
	isFilled bool
	target   *Figure
	posts    grid.Box

	all     []candidate
	self    *candidate   // the actor, if it is one
	inRange []*candidate // of the post that is being weighed, the least short of Keep first

	// The most open steps to a candidate that is in reach, and to one under the shape.
	reachSteps, shapeSteps int

	groups groups
	boxes  []grid.Box
}

// fillPool finds the candidates for the posts in a box.
func (t *Turn) fillPool(posts grid.Box) {
	p := &t.pool
	f := t.finder
	a := t.tactic.Aim
	hittable := t.tactic.hittable()
	p.isFilled = true
	p.target = t.target
	p.posts = posts
	p.all = p.all[:0]
	p.self = nil
	p.reachSteps, p.shapeSteps = a.reachSteps(), a.radius(f.Map)
	box := posts.Grown(t.actor.Spread() + p.shapeSteps)
	if a.ShapeOnly && a.isLaidWithinReach() && t.mustCoverTarget() {
		box = box.Overlap(grid.Around(t.target.At, t.target.Spread()+a.span(f.Layout)))
	}
	t.others, _ = t.roster.appendIn(t.others[:0], box, t.actor, hittable)
	if a.Reach.Unit != route.Squares {
		p.shapeSteps = route.Farthest
	}
	if a.ShapeOnly {
		p.reachSteps = -1
	}
	if a.Shape == nil {
		p.shapeSteps = -1
	}
	t.others = slices.DeleteFunc(t.others, func(f *Figure) bool { return f == t.actor })
	if hittable.takes(t.actor, t.actor) {
		t.others = append(t.others, t.actor) // it is not yet on the post
	}
	for _, other := range t.others {
		if isPrey := t.countsAsPrey(other); isPrey || a.Shape != nil && (t.tactic.FriendlyFire || t.passesOver(other)) {
			p.all = append(p.all, candidate{Figure: other, isPrey: isPrey, reachPosts: t.postsWithin(p.reachSteps, other), shapePosts: t.postsWithin(p.shapeSteps, other)})
		}
	}
	if last := len(p.all) - 1; last >= 0 && p.all[last].Figure == t.actor {
		p.self = &p.all[last]
	}
	p.groups.areFound = false
}

// postsWithin returns a box that holds those of the pool's posts that are within some steps of a figure.
func (t *Turn) postsWithin(steps int, f *Figure) grid.Box {
	box := grid.Around(f.At, steps)
	switch {
	case steps < 0:
		return grid.Nowhere
	case f == t.actor:
		return t.pool.posts
	case t.finder.IsHex():
		box = box.Grown(t.actor.Spread() + f.Spread())
	default:
		box.Min = box.Min.Sub(grid.Point{X: t.actor.Spread(), Y: t.actor.Spread()})
		box.Max = box.Max.Add(grid.Point{X: f.Spread(), Y: f.Spread()})
	}
	return box.Overlap(t.pool.posts)
}

// fillPoolForMove makes the pool serve all the posts of the target to which the actor could move.
func (t *Turn) fillPoolForMove() {
	posts := grid.Around(t.actor.At, t.tactic.Move)
	if t.target != t.actor {
		posts = posts.Overlap(grid.Around(t.target.At, t.target.Spread()+t.actor.Spread()+t.tactic.Aim.radius(t.finder.Map)))
	}
	if p := &t.pool; !p.isFilled || p.target != t.target || p.posts != posts {
		t.fillPool(posts)
	}
}

// mayHitOthers reports whether an attack on the target, after this turn's move, could hit any other figure.
func (t *Turn) mayHitOthers() bool {
	t.fillPoolForMove()
	return len(t.pool.all) != 1 || t.pool.all[0].Figure != t.target
}

// countsAsPrey reports whether a figure is prey, if it can be hit from a stop. That mostly
// follows, but not where the way to the stop may lead through the figure.
func (t *Turn) countsAsPrey(f *Figure) bool {
	if !t.tactic.Targets.takes(t.actor, f) || t.passesOver(f) {
		return false
	}
	return !t.tactic.Flank || f.Side != t.actor.Side || t.tactic.Aim.isNamed() || t.isPrey(f)
}

// glance makes a square the post that is being weighed. It marks the candidates that could be
// in reach or under the shape were nothing in the way, which takes no search.
func (t *Turn) glance(post grid.Point) {
	p, f, a := &t.pool, t.finder, t.tactic.Aim
	if !p.isFilled || p.target != t.target || !p.posts.Contains(post) {
		t.fillPool(grid.Around(post, 0))
	}
	t.post = post
	t.effort.Volleys += int64(len(p.all))
	actor := t.actor.On(post)
	isAimed := a.isNamed() && t.target != nil
	var sweep grid.Sweep
	if isAimed && a.isPointed() {
		sweep = a.Shape.Sweep(f.Layout, actor, t.bodyOf(t.target))
	}
	for i := range p.all {
		c := &p.all[i]
		c.inReach = c.isPrey && c.reachPosts.Contains(post)
		c.mayBeUnder = c.shapePosts.Contains(post)
		if !c.inReach && !c.mayBeUnder || !isAimed && f.Layout < grid.Straight { // where a range is a box
			continue
		}
		body := t.bodyOf(c.Figure)
		steps := f.StepsBetween(actor, body)
		c.inReach = c.isPrey && steps <= p.reachSteps
		c.mayBeUnder = steps <= p.shapeSteps
		switch {
		case !isAimed || !c.mayBeUnder:
		case a.isPointed():
			c.mayBeUnder = steps <= a.Shape.Length && sweep.MayHold(body)
		case t.target == t.actor || c == p.self:
			c.mayBeUnder = f.StepsBetween(t.bodyOf(t.target), body) <= a.Shape.Length
		}
	}
}

// glanceFromAll marks the candidates as glance might from any of the pool's posts.
func (t *Turn) glanceFromAll() {
	for i := range t.pool.all {
		c := &t.pool.all[i]
		c.inReach = c.isPrey && !c.reachPosts.IsEmpty()
		c.mayBeUnder = !c.shapePosts.IsEmpty()
	}
}

// weigh is glance, but with the map in the way. It lists the candidates that are left.
func (t *Turn) weigh(post grid.Point) {
	t.glance(post)
	p := &t.pool
	f := t.finder
	a := t.tactic.Aim
	actor := t.actor.On(post)
	p.inRange = p.inRange[:0]
	t.effort.Volleys += int64(4 * len(p.all) * t.actor.Size)
	for i := range p.all {
		c := &p.all[i]
		c.inReach = c.inReach && (c == p.self || a.reaches(f, actor, c.Body))
		if c.mayBeUnder && c != p.self && a.needsSight() {
			c.mayBeUnder = f.SeesAny(actor, c.Body)
		}
		c.short, c.isLookedAt = 0, false
		if c.inReach || c.mayBeUnder {
			p.inRange = append(p.inRange, c)
			if c.isPrey {
				c.short = t.shortOfKeep(post, c.Figure)
			}
		}
	}
	if t.tactic.Keep > 1 {
		slices.SortFunc(p.inRange, func(a, b *candidate) int { return cmp.Compare(a.short, b.short) })
	}
}

// mayBeHit reports whether a candidate is prey that the post may hit.
func (c *candidate) mayBeHit() bool { return c.inReach || c.isPrey && c.mayBeUnder }

// mostPrey returns the most prey less allies that a volley could hit, as the candidates are marked.
func (t *Turn) mostPrey() int {
	inReach, under, either := 0, 0, 0
	for i := range t.pool.all {
		if c := &t.pool.all[i]; c.mayBeHit() {
			either++
			if c.inReach {
				inReach++
			}
			if c.mayBeUnder {
				under++
			}
		}
	}
	return min(either, min(under, t.fixedGroups().bestScore)+min(inReach, t.tactic.slots()))
}

// postsHitting returns a box that holds the posts from which mostPrey could be so many.
func (t *Turn) postsHitting(prey int) grid.Box {
	p := &t.pool
	shared := func(n int, postsOf func(*candidate) grid.Box) grid.Box {
		p.boxes = p.boxes[:0]
		for i := range p.all {
			if box := postsOf(&p.all[i]); p.all[i].isPrey && !box.IsEmpty() {
				p.boxes = append(p.boxes, box)
			}
		}
		return grid.Shared(p.boxes, n)
	}
	underShape := 0
	if p.shapeSteps >= 0 {
		underShape = t.fixedGroups().bestScore
	}
	inReach := shared(prey-underShape, func(c *candidate) grid.Box { return c.reachPosts })
	return inReach.Overlap(shared(prey, func(c *candidate) grid.Box {
		if p.reachSteps > p.shapeSteps {
			return c.reachPosts
		}
		return c.shapePosts
	}))
}

// leastShort returns the least by which a volley of so many prey could be short of Keep.
func (t *Turn) leastShort(prey int) int64 {
	least := int64(t.tactic.Keep) // of the others that are short at all
	for i := 0; i < len(t.pool.all) && prey > 1; i++ {
		if c := &t.pool.all[i]; c.mayBeHit() && c.Figure != t.target {
			if short := t.shortOfKeep(t.post, c.Figure); short == 0 {
				prey--
			} else {
				least = min(least, short)
			}
		}
	}
	return t.shortOfKeep(t.post, t.target) + least*int64(max(prey-1, 0))
}
