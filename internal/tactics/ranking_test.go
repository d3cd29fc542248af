package tactics

import (
	"cmp"
	"slices"
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/rng"
)

// wantsMost is a caller whose tactic would do nothing to every fifth figure.
type wantsMost struct{}

func (wantsMost) CompareHP(_, _ *Figure, _ int) int { return 1 }
func (wantsMost) Wants(f *Figure) bool              { return f.Number%5 != 0 }

func randomShape(dice *rng.Rand) *grid.Shape {
	const none = 99
	switch form := []grid.Form{grid.Anchored, grid.Loose, grid.Loose, grid.Loose, grid.Line, grid.Cone, grid.Burst, none}[dice.IntN(8)]; form {
	case grid.Line, grid.Cone, grid.Burst:
		return &grid.Shape{Form: form, Length: 1 + dice.IntN(9)}
	case grid.Anchored, grid.Loose:
		s := &grid.Shape{Form: form}
		for range 1 + dice.IntN(5) {
			if p := (grid.Point{X: 1 + dice.IntN(4), Y: dice.IntN(3)}); !slices.Contains(s.Squares, p) {
				s.Squares = append(s.Squares, p)
			}
		}
		return s
	}
	return nil
}

// randomTurn returns one that has taken a tactic which hits many, and the figures of its sort.
func randomTurn(dice *rng.Rand) (t *Turn, prey []*Figure) {
	box, walls := grid.Box{Max: grid.Point{X: 12, Y: 12}}, 4+dice.IntN(20)
	f := route.NewFinder(route.NewMap(grid.New(grid.Layout(dice.IntN(7)), dice.IntN(4) == 0, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
		box.All(func(p grid.Point) bool { return yield(p, grid.Symbol(min(dice.IntN(walls), 1))) })
	}), 4))
	roster, figures := new(Roster), []*Figure{}
	roster.Reset(&f.Map.Map)
	for len(figures) < 10 {
		body := grid.Body{At: grid.Point{X: dice.IntN(13), Y: dice.IntN(13)}, Size: max(dice.IntN(5), 1)}
		if f.Fits(body) && !slices.ContainsFunc(figures, func(other *Figure) bool { return f.Overlap(body, other.Body) }) {
			added := &Figure{Body: body, Side: int32(dice.IntN(2)), Hidden: dice.IntN(8) == 0}
			figures = append(figures, added)
			roster.Add(added)
			roster.Drop(added)
		}
	}
	shape := randomShape(dice)
	tactic := &Tactic{Targets: []Targets{Foes, Foes, OwnSide}[dice.IntN(3)], Attacks: true, Move: 1 + dice.IntN(12), Keep: dice.IntN(2) * dice.IntN(8), ExtraTargets: dice.IntN(2) * dice.IntN(3)}
	if shape == nil {
		tactic.ExtraTargets++
	}
	tactic.FriendlyFire = shape != nil && dice.IntN(2) == 0
	tactic.Aim = &Aim{Reach: route.Range{N: 1 + dice.IntN(5), Unit: route.Squares}, Sight: dice.IntN(2) == 0, Shape: shape, ShapeOnly: tactic.ExtraTargets == 0}
	t = new(Turn)
	t.Begin(roster, f, figures[0], wantsMost{})
	t.take(tactic)
	return t, slices.DeleteFunc(figures, func(f *Figure) bool { return !t.countsAsPrey(f) })
}

// eachPlainLaying visits each way to lay the shape from t.post, as a test of whether it hits a square.
func eachPlainLaying(t *Turn, visit func(hits func(grid.Point) bool)) {
	f, a, actor := t.finder, t.tactic.Aim, t.actor.On(t.post)
	sees := func(from, p grid.Point) bool { return !a.Sight || f.Map.Sees(from, p) }
	isNear := func(p, q grid.Point, n int) bool {
		return f.IsFloor(p) && f.Distance(route.Squares, grid.One(p), grid.One(q), route.Any) <= route.Cost(n)
	}
	f.Each(actor, func(from grid.Point) {
		if a.isNamed() {
			f.Each(t.bodyOf(t.target), func(aim grid.Point) {
				if a.isPointed() && a.canPoint(f, from, aim) {
					visit(func(p grid.Point) bool { return a.Shape.Holds(f.Layout, from, aim, p) && f.Map.Sees(from, p) })
				} else if !a.isPointed() && isNear(aim, from, a.Reach.N) && sees(from, aim) {
					visit(func(p grid.Point) bool { return isNear(p, aim, a.Shape.Length) })
				}
			})
			return
		}
		for _, turn := range a.Shape.On(f.Layout).Turns {
			for at := range grid.Around(from, a.Reach.N+turn.Radius).All {
				inReach := func(offset grid.Point) bool { return isNear(f.Shift(at, offset), from, a.Reach.N) }
				if a.Shape.Form == grid.Anchored && at == from || a.Shape.Form == grid.Loose && slices.ContainsFunc(turn.Offsets, inReach) {
					visit(func(p grid.Point) bool { return turn.Holds(f.Offset(at, p)) && sees(from, p) })
				}
			}
		}
	})
}

// plainRank ranks a post by every laying against every figure.
func plainRank(real *Turn, post grid.Point) route.Rank {
	t := &Turn{roster: real.roster, finder: real.finder, actor: real.actor, caller: real.caller, tactic: real.tactic, target: real.target, post: post}
	a, best := t.tactic.Aim, route.Worst
	for _, f := range t.roster.byNumber[1:] {
		if c := (&candidate{Figure: f, isPrey: t.countsAsPrey(f)}); t.tactic.hittable().takes(t.actor, f) {
			if t.pool.inRange = append(t.pool.inRange, c); c.isPrey {
				c.inReach, c.short = f == t.actor && !a.ShapeOnly || a.reaches(t.finder, t.actor.On(post), f.Body), t.shortOfKeep(post, f)
			}
		}
	}
	slices.SortFunc(t.pool.inRange, func(a, b *candidate) int { return cmp.Compare(a.short, b.short) })
	if rank, ok := t.fillVolley(false); ok {
		best = rank
	}
	if a.Shape != nil {
		eachPlainLaying(t, func(hits func(grid.Point) bool) {
			for _, c := range t.pool.inRange {
				c.isUnder = t.finder.Any(t.bodyOf(c.Figure), hits)
			}
			if rank, ok := t.fillVolley(true); ok && rank.Compare(best) < 0 {
				best = rank
			}
		})
	}
	return best
}

func TestBoundsAndGroupsChangeNoRank(test *testing.T) {
	for n := range uint64(2500) {
		seed := cmp.Or(n, 5964) // in that one, the best laying is over an ally who is not seen
		dice := rng.New(seed)
		t, prey := randomTurn(dice)
		if len(prey) == 0 {
			continue
		}
		t.target = prey[dice.IntN(len(prey))]
		atRisk := !t.tactic.FriendlyFire || t.isAnyAllyAtRisk(t.target)
		ranking := byAttack{t}
		ideal := ranking.Ideal()
		for post := range grid.Around(t.actor.At, t.tactic.Move).Overlap(t.finder.Box).All {
			if !t.finder.Fits(t.actor.On(post)) || !t.foes.IsFree(post) || !t.isPost(post, t.target) {
				continue
			}
			got := ranking.Rank(post, route.Rank{}, route.Worst)
			want := got
			if dice.IntN(12) == 0 { // it is slow
				want = plainRank(t, post)
			}
			bound := ranking.Bound(post, want)
			atBar := ranking.Rank(post, bound, want)
			if got != want || atBar != want || bound.Compare(want) > 0 || ideal.Compare(want) > 0 || !atRisk && want.Second > 0 {
				test.Fatalf("seed %d: %v ranks %v, and %v against that bar; want %v. The bound is %v, the ideal %v, and allies at risk %v",
					seed, post, got, atBar, want, bound, ideal, atRisk)
			}
		}
	}
}

func TestAnAllyAmongOtherPreyIsAtRisk(test *testing.T) {
	box := grid.Box{Max: grid.Point{X: 12, Y: 12}}
	f := route.NewFinder(route.NewMap(grid.New(grid.NoSqueeze, false, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
		box.All(func(p grid.Point) bool { return yield(p, 1) })
	}), 4))
	roster, line := new(Roster), &grid.Shape{Form: grid.Loose}
	roster.Reset(&f.Map.Map)
	add := func(x, y int, side int32) *Figure {
		added := &Figure{Body: grid.One(grid.Point{X: x, Y: y}), Side: side}
		roster.Add(added)
		roster.Drop(added)
		return added
	}
	actor, target := add(6, 6, 1), add(7, 7, 0)
	for x, side := range []int32{0, 0, 1, 0, 0} {
		add(x, 0, side)
		line.Squares = append(line.Squares, grid.Point{X: x})
	}
	t := new(Turn)
	t.Begin(roster, f, actor, wantsMost{})
	t.take(&Tactic{Targets: Foes, Attacks: true, Move: 1, ExtraTargets: 1, FriendlyFire: true, Aim: &Aim{Reach: route.Range{N: 6, Unit: route.Squares}, Shape: line}})
	if hit := t.tollOf(target); hit.prey != 5 || hit.allies != 1 {
		test.Fatalf("it hits %d prey and %d allies, want 5 and 1", hit.prey, hit.allies)
	}
}

func TestTheSquaresOfConesAreThoseOfTheFirst(test *testing.T) {
	for seed := range uint64(300) {
		t, prey := randomTurn(rng.New(seed))
		f, cone, from := t.finder, &grid.Shape{Form: grid.Cone, Length: 12}, t.actor.At
		t.tactic.Aim = &Aim{Shape: cone}
		var layings []laying
		var want []grid.Point
		for _, other := range prey {
			f.Each(other.Body, func(aim grid.Point) {
				if aim == from || !t.tactic.Aim.canPoint(f, from, aim) {
					return
				}
				squares := slices.DeleteFunc(slices.Collect(f.Visible(from, 12).All), func(p grid.Point) bool { return !cone.Holds(f.Layout, from, aim, p) })
				if layings = append(layings, laying{at: aim}); want == nil || compareSquares(squares, want) < 0 {
					want = squares
				}
			})
		}
		if got := t.squares(cover{layings, grid.One(from)}); !slices.Equal(got, want) {
			test.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}
