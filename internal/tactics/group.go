package tactics

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A group is some layings that cover the same candidates, and so are ranked as one. It leaves open
// what depends on the post: which of them are in reach, whether they cover the actor and, for
// a loose shape, what is seen.
type group struct {
	layings      []laying
	under        []*candidate
	prey, allies int // the most that they hit, and the fewest

	// Of a loose shape; see mayReach.
	place  route.Place // a square near them and, after many misses, all of theirs
	box    grid.Box    // of those, as offsets from that square
	misses int
}

func (g *group) score() int { return g.prey - g.allies }

// groups are those of a pool. The layings of a loose shape or a burst are fixed: they are the same from
// every post, unless they follow the actor. Other shapes are laid from one of the actor's squares,
// which the posts of a big actor share.
type groups struct {
	areFound  bool    // the fixed ones
	list      []group // first the fixed, the best score first
	fixed     lengths
	bestScore int // that any laying could have
	bySquare  map[grid.Point][]group

	layings          []laying // of all the groups, and so too the next
	under            []*candidate
	among, undecided []*candidate
}

type lengths struct{ list, layings, under int }

// mostSquares is for how many squares groups are kept.
const mostSquares = 1 << 13

// keepFixed forgets all the other groups.
func (g *groups) keepFixed() {
	g.list = g.list[:g.fixed.list]
	g.layings = g.layings[:g.fixed.layings]
	g.under = g.under[:g.fixed.under]
	clear(g.bySquare)
}

// fixedGroups returns the groups of the pool, with at least the fixed ones.
func (t *Turn) fixedGroups() *groups {
	if !t.pool.groups.areFound {
		t.findFixedGroups()
	}
	return &t.pool.groups
}

func (t *Turn) findFixedGroups() {
	p, g := &t.pool, &t.pool.groups
	g.areFound = true
	g.fixed, g.bestScore = lengths{}, math.MaxInt32
	g.keepFixed()
	if !t.hasFixedGroups() {
		return
	}
	for i := range p.all {
		if c := &p.all[i]; c != p.self && (c.Figure == t.target || c.isPrey && t.liesOverAnyPrey()) {
			t.groupOver(c)
		}
	}
	slices.SortFunc(g.list, func(a, b group) int { return b.score() - a.score() })
	g.fixed = lengths{len(g.list), len(g.layings), len(g.under)}
	g.bestScore = 1
	if len(g.list) > 0 {
		g.bestScore = max(g.list[0].score(), 1)
	}
}

func (t *Turn) hasFixedGroups() bool {
	a := t.tactic.Aim
	return a.Shape != nil && a.isLaidWithinReach() && !(a.isNamed() && (t.target == nil || t.target == t.actor))
}

// idealVolley returns a rank that no volley betters, as the candidates are marked. It is for a shape
// whose groups are all fixed.
func (t *Turn) idealVolley() route.Rank {
	g, slots := t.fixedGroups(), t.tactic.slots()
	inReach := 0
	for i := range t.pool.all {
		if t.pool.all[i].inReach {
			inReach++
		}
	}
	ideal := route.Worst
	if slots > 0 {
		ideal = rankOf(min(inReach, slots), 0, 0)
	}
	for _, group := range g.list[:g.fixed.list] {
		others := inReach
		for _, c := range group.under {
			if c.inReach {
				others--
			}
		}
		if rank := rankOf(group.prey+min(others, slots), group.allies, 0); rank.Compare(ideal) < 0 {
			ideal = rank
		}
	}
	return ideal
}

// mustCoverTarget reports whether only the layings over the target count, and it stays where it is.
func (t *Turn) mustCoverTarget() bool {
	a := t.tactic.Aim
	return (a.ShapeOnly || a.isNamed()) && t.target != nil && t.target != t.actor
}

// liesOverAnyPrey reports whether a shape is a loose one whose layings are grouped over all the prey.
func (t *Turn) liesOverAnyPrey() bool {
	return t.tactic.Aim.Shape.Form == grid.Loose && !t.mustCoverTarget()
}

// groupOver adds the groups of a loose shape or a burst over a candidate. It leaves out the layings
// that have been grouped for being over an earlier one.
func (t *Turn) groupOver(over *candidate) {
	f := t.finder
	shape := t.tactic.Aim.Shape
	p := &t.pool
	g := &t.pool.groups
	body := t.bodyOf(over.Figure)
	start := len(g.layings)
	span := shape.Length
	if shape.Form == grid.Burst {
		f.Each(body, func(aim grid.Point) { g.layings = append(g.layings, laying{at: aim}) })
	} else {
		pattern := shape.On(f.Layout)
		span = pattern.Span.Radius
		for _, turn := range pattern.Turns {
			for _, offset := range turn.Touched(f.Layout, body.Size).Offsets {
				g.layings = append(g.layings, laying{f.Shift(body.At, grid.Point{}.Sub(offset)), turn})
			}
		}
	}
	g.among = g.among[:0]
	isEarlier := t.liesOverAnyPrey()
	for i := range p.all {
		switch c := &p.all[i]; {
		case c == over:
			isEarlier = false
			if c != p.self {
				g.among = append(g.among, c)
			}
		case c == p.self || f.StepsBetween(body, c.Body) > span:
		case isEarlier && c.isPrey:
			g.layings = g.layings[:start+partition(g.layings[start:], func(l laying) bool { return !t.covers(l, c.Figure) })]
		default:
			g.among = append(g.among, c)
		}
	}
	t.addGroups(g.layings[start:], func(l laying, c *candidate) bool { return t.covers(l, c.Figure) })
}

// groupsFrom returns the groups of a line, a cone or an anchored shape from one square.
func (t *Turn) groupsFrom(from grid.Point) []group {
	f := t.finder
	a := t.tactic.Aim
	p := &t.pool
	g := &t.pool.groups
	if known, ok := g.bySquare[from]; ok {
		return known
	}
	first := len(g.list)
	start := len(g.layings)
	length := a.Shape.Length
	mayHold := func(grid.Body) bool { return true }
	if a.isPointed() {
		target := t.bodyOf(t.target)
		f.Each(target, func(aim grid.Point) {
			if a.canPoint(f, from, aim) {
				g.layings = append(g.layings, laying{at: aim})
			}
		})
		sweep := a.Shape.Sweep(f.Layout, grid.One(from), target)
		mayHold = sweep.MayHold
	} else {
		pattern := a.Shape.On(f.Layout)
		length = pattern.Span.Radius
		for _, turn := range pattern.Turns {
			if l := (laying{from, turn}); !t.mustCoverTarget() || t.covers(l, t.target) {
				g.layings = append(g.layings, l)
			}
		}
	}
	g.among = g.among[:0]
	for i := range p.all {
		if c := &p.all[i]; len(g.layings) > start && c != p.self && f.StepsBetween(grid.One(from), c.Body) <= length && mayHold(c.Body) {
			g.among = append(g.among, c)
		}
	}
	t.addGroups(g.layings[start:], func(l laying, c *candidate) bool { return t.hits(l, from, c.Figure) })
	if t.actor.Size > 1 && p.posts.Min != p.posts.Max {
		if g.bySquare == nil {
			g.bySquare = map[grid.Point][]group{}
		}
		g.bySquare[from] = g.list[first:]
	}
	return g.list[first:]
}

// addGroups groups some layings by which of groups.among they cover.
func (t *Turn) addGroups(layings []laying, covers func(laying, *candidate) bool) {
	a, g := t.tactic.Aim, &t.pool.groups
	isLoose := a.Shape.Form == grid.Loose
	split(layings, g.among, covers, func(layings []laying) {
		added, start := group{layings: layings}, len(g.under)
		for _, c := range g.among {
			if !c.isUnder {
				continue
			}
			g.under = append(g.under, c)
			if c.isPrey {
				added.prey++
			} else if c.Side == t.actor.Side && !(isLoose && a.Sight) {
				added.allies++
			}
		}
		if self := t.pool.self; self != nil && self.isPrey {
			added.prey++
		}
		added.under = g.under[start:]
		g.list = append(g.list, added)
	})
}

// split visits each set of layings that cover the same of some candidates, with those marked as under.
func split(layings []laying, among []*candidate, covers func(laying, *candidate) bool, visit func([]laying)) {
	if len(layings) == 0 {
		return
	}
	for i, c := range among {
		n := partition(layings, func(l laying) bool { return covers(l, c) })
		c.isUnder = n > 0
		if 0 < n && n < len(layings) {
			split(layings[:n], among[i+1:], covers, visit)
			layings, c.isUnder = layings[n:], false
		}
	}
	visit(layings)
}

// partition moves to the front the layings that pass a test, and returns how many they are.
func partition(layings []laying, passes func(laying) bool) (n int) {
	for i, l := range layings {
		if passes(l) {
			layings[i], layings[n] = layings[n], l
			n++
		}
	}
	return n
}

// mayReach reports whether some laying of a loose shape's group could be within the actor's reach.
// If many posts have found none that is, a search from all their squares answers for the rest.
func (t *Turn) mayReach(g *group) bool {
	const manyMisses = 16
	f, actor := t.finder, t.actor.On(t.post)
	if len(g.under) == 0 {
		return true
	}
	base := g.under[0].At
	if g.place.Size == 0 {
		g.place.Body, g.box = grid.One(base), grid.Nowhere
		for _, l := range g.layings {
			shift := f.Offset(base, l.at)
			g.box = g.box.With(shift.Add(l.turn.Box.Min)).With(shift.Add(l.turn.Box.Max))
		}
	}
	if inside := f.StepsToOffsets(actor, base, g.box) <= t.tactic.Aim.reachSteps(); !inside || g.misses < manyMisses {
		return inside
	}
	if g.place.Patch == nil {
		g.place.Patch = f.NewPatch(func(yield func(grid.Point) bool) {
			for _, l := range g.layings {
				shift := f.Offset(base, l.at)
				for _, offset := range l.turn.Offsets {
					yield(shift.Add(offset))
				}
			}
		})
	}
	return f.IsWithin(t.tactic.Aim.Reach, actor, g.place)
}
