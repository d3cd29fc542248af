package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A laying is one way to lay the shape.
type laying struct {
	at   grid.Point  // its aim or its base
	turn *grid.Patch // of a drawn shape
}

// A cover is some layings that hit the same figures. The zero cover is for not using the shape.
type cover struct {
	layings []laying
	from    grid.Body // the actor's square that they are laid from, or all if any will do
}

// eachCover visits the ways to lay the shape from the post that is being weighed, with the candidates
// that they hit marked as under. Some laying of each is within reach. It passes over those that cannot
// rank as well as t.bar, and may pass over those that miss the target or hit no prey.
func (t *Turn) eachCover(visit func(cover)) {
	a := t.tactic.Aim
	g := t.fixedGroups()
	self := t.pool.self
	actor := t.actor.On(t.post)
	if a.Shape == nil {
		return
	}
	if t.actor.Size == 1 || t.target == t.actor || a.isLaidWithinReach() || len(g.bySquare) > mostSquares {
		g.keepFixed()
	}
	inReach := 0
	for _, c := range t.pool.inRange {
		if c.inReach && inReach < t.tactic.ExtraTargets {
			inReach++
		}
	}
	mayScore := func(score int) bool { return rankOf(score+inReach, 0, 0).Compare(t.bar) <= 0 }
	try := func(groups []group, from grid.Body) {
		for i := range groups {
			if mayScore(groups[i].score()) {
				t.tryGroup(&groups[i], from, visit)
			}
		}
	}
	if !a.isLaidWithinReach() {
		t.effort.Volleys += int64(t.actor.Size * (8 + len(t.pool.all)))
		t.finder.Each(actor, func(from grid.Point) { try(t.groupsFrom(from), grid.One(from)) })
		return
	}
	for i := 0; i < g.fixed.list && mayScore(g.list[i].score()); i++ {
		t.tryGroup(&g.list[i], actor, visit)
	}
	if self != nil && (t.target == t.actor || self.isPrey && t.liesOverAnyPrey()) && (a.isNamed() || mayScore(1)) {
		t.groupOver(self)
		try(g.list[g.fixed.list:], actor)
	}
}

// tryGroup visits the covers of a group from some of the actor's squares.
func (t *Turn) tryGroup(g *group, from grid.Body, visit func(cover)) {
	a, p := t.tactic.Aim, &t.pool
	t.effort.Volleys += int64(8 + len(g.layings))
	if a.Shape.Form == grid.Loose && !t.mayReach(g) {
		return
	}
	varies := t.markHopefully(g, from)
	if !t.mayBeatBar() {
		return
	}
	if varies && from.Size > 1 {
		t.finder.Each(from, func(square grid.Point) { t.tryGroup(g, grid.One(square), visit) })
		return
	}
	split(g.layings, p.groups.undecided, func(l laying, c *candidate) bool { return t.hits(l, from.At, c.Figure) }, func(layings []laying) {
		switch {
		case len(p.groups.undecided) > 0 && !t.mayBeatBar():
		case slices.ContainsFunc(layings, func(l laying) bool { return t.isInReach(l, from) }):
			visit(cover{layings, from})
		default:
			g.misses++
		}
	})
}

// markHopefully marks as under the prey that a group may hit from some of the actor's squares, and the
// others that it is sure to. It lists those that are undecided, and reports whether sight makes any so.
func (t *Turn) markHopefully(g *group, from grid.Body) (varies bool) {
	a, p := t.tactic.Aim, &t.pool
	for _, c := range p.inRange {
		c.isUnder = false
	}
	p.groups.undecided = p.groups.undecided[:0]
	mark := func(c *candidate) {
		some, all := c.mayBeUnder, true
		if some && a.Sight && a.Shape.Form == grid.Loose {
			some, all = t.look(from, c)
			varies = varies || some && !all
		}
		c.isUnder = some
		if some && (!all || c == p.self) {
			c.isUnder, p.groups.undecided = c.isPrey, append(p.groups.undecided, c)
		}
	}
	for _, c := range g.under {
		mark(c)
	}
	if p.self != nil {
		mark(p.self)
	}
	return varies
}

// look reports whether the actor, or one of its squares, sees some of a candidate, and whether each
// square of the one sees each of the other.
func (t *Turn) look(from grid.Body, c *candidate) (some, all bool) {
	f, body := t.finder, t.bodyOf(c.Figure)
	isWhole := from.Size == t.actor.Size
	if isWhole && c.isLookedAt {
		return true, c.isAllSeen
	}
	all = !f.AnyPair(from, body, func(p, q grid.Point) bool { return !f.Sees(p, q) })
	if isWhole {
		c.isLookedAt, c.isAllSeen = true, all
		return true, all
	}
	return all || f.SeesAny(from, body), all
}

// covers reports whether a laying of a drawn shape or a burst lies over a figure, seen or not.
func (t *Turn) covers(l laying, figure *Figure) bool {
	f, body := t.finder, t.bodyOf(figure)
	if l.turn != nil {
		return l.turn.Touched(f.Layout, body.Size).Holds(f.Offset(l.at, body.At))
	}
	length := route.Range{N: t.tactic.Aim.Shape.Length, Unit: route.Squares}
	aim := grid.One(l.at)
	if figure == t.actor {
		return f.IsWithin(length, body, route.At(aim)) // to the end that stays
	}
	return f.IsWithin(length, aim, route.At(body))
}

// hits reports whether a laying from one of the actor's squares hits a figure.
func (t *Turn) hits(l laying, from grid.Point, figure *Figure) bool {
	f, a, body := t.finder, t.tactic.Aim, t.bodyOf(figure)
	if a.isPointed() {
		if body.Size > 2 {
			if sweep := a.Shape.Sweep(f.Layout, grid.One(from), grid.One(l.at)); !sweep.MayHold(body) {
				return false
			}
		}
		return f.Any(body, func(p grid.Point) bool { return a.Shape.Holds(f.Layout, from, l.at, p) && f.Sees(from, p) })
	}
	return t.covers(l, figure) && (!a.needsSight() || f.Any(body, func(p grid.Point) bool {
		return l.turn.Holds(f.Offset(l.at, p)) && f.Sees(from, p)
	}))
}

// isInReach reports whether a laying is near enough to some of the actor's squares. Tiles go by
// the body as a whole.
func (t *Turn) isInReach(l laying, from grid.Body) bool {
	f, a := t.finder, t.tactic.Aim
	switch {
	case !a.isLaidWithinReach():
		return true
	case l.turn == nil:
		return a.isInRange(f, a.Reach, from, route.At(grid.One(l.at)))
	case a.Reach.Unit == route.Tiles:
		from = t.actor.On(t.post)
	}
	most := a.reachSteps()
	return f.StepsToOffsets(from, l.at, l.turn.Box) <= most && slices.ContainsFunc(l.turn.Offsets, func(offset grid.Point) bool {
		p := f.Shift(l.at, offset)
		return f.StepsBetween(from, grid.One(p)) <= most && f.IsFloor(p) && f.IsWithin(a.Reach, grid.One(p), route.At(from))
	})
}

// squares returns the floor under a cover, by Y and then X. Of its layings that are within reach it takes
// the one whose squares come first.
func (t *Turn) squares(c cover) (squares []grid.Point) {
	f, a := t.finder, t.tactic.Aim
	var seen *grid.View
	if c.layings != nil && a.isPointed() {
		seen = f.Visible(c.from.At, a.Shape.Length)
	}
	var next []grid.Point
	for _, l := range c.layings {
		switch {
		case seen != nil:
			next = a.Shape.AppendAimed(next[:0], &f.Map.Map, seen, c.from.At, l.at, squares)
		case l.turn == nil:
			next = f.AppendWithin(next[:0], l.at, a.Shape.Length)
		default:
			next = t.appendDrawn(next[:0], l)
		}
		if (squares == nil || compareSquares(next, squares) < 0) && t.isInReach(l, c.from) {
			squares, next = next, squares
		}
	}
	return squares
}

func (t *Turn) appendDrawn(squares []grid.Point, l laying) []grid.Point {
	f := t.finder
	for _, offset := range l.turn.Offsets {
		if p := f.Shift(l.at, offset); f.IsFloor(p) {
			squares = append(squares, p)
		}
	}
	slices.SortFunc(squares, grid.Point.Compare)
	return squares
}

func compareSquares(a, b []grid.Point) int { return slices.CompareFunc(a, b, grid.Point.Compare) }
