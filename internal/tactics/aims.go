package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Shot is one way to make an attack.
type Shot struct {
	At      grid.Point
	Squares []grid.Point // under the shape
	Hit     []*Figure    // in the world's order
}

// Shots visits each way for the actor to make a tactic's attack from where it stands. They come in
// no order, and may repeat. Each holds until the next. If they have more than some squares in all,
// it stops and is not ok.
func (t *Turn) Shots(tactic *Tactic, squares int, visit func(Shot)) (ok bool) {
	t.take(tactic)
	if t.aimsAreFartherThan(squares) {
		return false
	}
	offer := func(s Shot) bool {
		visit(s)
		squares -= len(s.Squares)
		return squares >= 0
	}
	switch a := tactic.Aim; {
	case tactic.Flee > 0 || tactic.Targets == Goal:
	case tactic.Area:
		area := t.areaPlan()
		offer(Shot{t.actor.At, area.Squares, area.Victims})
	case a.Shape == nil:
		t.weigh(t.actor.At)
		for _, c := range t.pool.inRange {
			offer(Shot{At: c.At, Hit: []*Figure{c.Figure}})
		}
	case a.Shape.Form == grid.Burst:
		t.bursts(offer)
	case a.isNamed():
		t.pointings(offer)
	default:
		t.drawnShots(offer)
	}
	return squares >= 0
}

// aimsAreFartherThan reports whether the steps to all the aims of a line or a cone add up to more
// than some. A shot has about a square for each step or more, so this refuses a huge list at once.
func (t *Turn) aimsAreFartherThan(steps int) bool {
	f, a := t.finder, t.tactic.Aim
	return a.isPointed() && f.Any(t.actor.Body, func(from grid.Point) bool {
		for aim := range f.Visible(from, a.Shape.Length).All {
			steps -= f.OpenSteps(from, aim)
			if steps < 0 {
				return true
			}
		}
		return false
	})
}

func (t *Turn) bursts(offer func(Shot) bool) {
	f, a := t.finder, t.tactic.Aim
	for aim := range grid.Around(t.actor.At, t.actor.Spread()+f.Radius(a.Reach)).Overlap(f.Box).All {
		if f.IsFloor(aim) && a.isInRange(f, a.Reach, grid.One(aim), route.At(t.actor.Body)) {
			t.path = f.AppendWithin(t.path[:0], aim, a.Shape.Length)
			if !offer(t.shotOver(aim, t.path)) {
				return
			}
		}
	}
}

func (t *Turn) pointings(offer func(Shot) bool) {
	f, shape := t.finder, t.tactic.Aim.Shape
	f.Any(t.actor.Body, func(from grid.Point) (stop bool) {
		seen := f.Visible(from, shape.Length)
		for aim := range seen.All {
			if t.roster.At(aim) != t.actor {
				t.path = shape.AppendAimed(t.path[:0], &f.Map.Map, seen, from, aim, nil)
				if !offer(t.shotOver(aim, t.path)) {
					return true
				}
			}
		}
		return false
	})
}

// shotOver returns the shot of a named shape, which hits whoever is on its squares.
func (t *Turn) shotOver(aim grid.Point, squares []grid.Point) Shot {
	t.others = t.others[:0]
	for _, p := range squares {
		if !t.roster.numbers.MayHave(p) {
			continue
		}
		if f := t.roster.At(p); f != nil && t.tactic.hittable().takes(t.actor, f) {
			t.others = append(t.others, f)
		}
	}
	slices.SortFunc(t.others, InOrder)
	return Shot{aim, squares, slices.Compact(t.others)}
}

func (t *Turn) drawnShots(offer func(Shot) bool) {
	t.weigh(t.actor.At)
	t.bar = route.Worst
	more := true
	t.eachCover(func(under cover) {
		hit, hitsPrey := t.others[:0], false
		for _, c := range t.pool.inRange {
			if c.isUnder {
				hit, hitsPrey = append(hit, c.Figure), hitsPrey || c.isPrey
			}
		}
		slices.SortFunc(hit, InOrder)
		for _, l := range under.layings {
			if more && hitsPrey && t.isInReach(l, under.from) {
				t.path = t.appendDrawn(t.path[:0], l)
				more = offer(Shot{t.path[0], t.path, hit})
			}
		}
	})
}

// PlanOn returns the plan of making a tactic's attack on a figure from where the actor stands. An
// area needs none.
func (t *Turn) PlanOn(tactic *Tactic, target *Figure, ask Asker) Plan {
	t.take(tactic)
	if tactic.Area {
		return t.areaPlan()
	}
	p := Plan{Target: target, Acts: true}
	t.target = target
	t.attack(&p, t.actor.At, ask, Full)
	return p
}

// InReach returns the prey that a tactic could attack without its shape, in the world's order.
func (t *Turn) InReach(tactic *Tactic) (prey []*Figure) {
	t.take(tactic)
	t.weigh(t.actor.At)
	for _, c := range t.pool.inRange {
		if c.inReach {
			prey = append(prey, c.Figure)
		}
	}
	slices.SortFunc(prey, InOrder)
	return prey
}
