package tactics

import (
	"fmt"
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/rng"
)

// firstOfAll breaks each tie by its first option.
type firstOfAll struct{}

func (firstOfAll) Target([]*Figure, bool) (int, bool)      { return 0, true }
func (firstOfAll) Square(Plan, []grid.Point) (int, bool)   { return 0, true }
func (firstOfAll) ExtraTarget(Plan, []*Figure) (int, bool) { return 0, true }

func planText(t *Turn, tactic *Tactic) string {
	t.Begin(t.roster, t.finder, t.actor, t.caller)
	if !t.Follow(tactic, nil, false, true) {
		return "none"
	}
	p := t.Plan(firstOfAll{}, Full)
	return fmt.Sprintf("%p %v %v %v", p.Target, p.Path, p.Victims, p.Acts)
}

func TestAFigureOutsideTheFootprintChangesNoPlan(test *testing.T) {
	tried := 0
	for seed := range uint64(3000) {
		dice := rng.New(seed)
		t, _ := randomTurn(dice)
		tactic := t.tactic
		t.actor.Gait = route.Walk
		tactic.Move, tactic.Flank = 1+dice.IntN(5), dice.IntN(4) == 0
		if dice.IntN(3) > 0 {
			tactic.ExtraTargets, tactic.FriendlyFire = 0, false
			tactic.Aim = &Aim{Reach: tactic.Aim.Reach, Sight: tactic.Aim.Sight}
		}
		if dice.IntN(6) == 0 { // which lists no figures, so only its route meets them
			t.actor.Goal = &grid.Point{X: dice.IntN(13), Y: dice.IntN(13)}
			tactic = Tactic{Targets: Goal, Move: tactic.Move, Flank: tactic.Flank, Aim: &Aim{}}
		}
		var footprint Footprint
		want := planText(t, &tactic)
		if !t.Footprint(&footprint) {
			continue
		}
		for range 30 {
			f := t.roster.byNumber[2+dice.IntN(len(t.roster.byNumber)-2)]
			to := grid.Point{X: dice.IntN(13), Y: dice.IntN(13)}
			if footprint.Holds(t.actor, f, f.At) || footprint.Holds(t.actor, f, to) || !t.finder.Fits(f.On(to)) || !(&Crowd{Roster: t.roster, Mover: f}).IsFree(to) {
				continue
			}
			t.roster.Lift(f)
			f.At = to
			t.roster.Drop(f)
			tried++
			if got := planText(t, &tactic); got != want {
				test.Fatalf("seed %d: with figure %d on %v the plan is %s, and it was %s", seed, f.Number, to, got, want)
			}
		}
	}
	if tried < 5000 {
		test.Fatalf("only %d moves were outside a footprint", tried)
	}
}

// A long route is kept from one turn to the next, and is then not asked about again.
func TestAFootprintHoldsARouteThatWasKept(test *testing.T) {
	box, halfway := grid.Box{Max: grid.Point{X: 30}}, grid.Point{X: 15}
	f := route.NewFinder(route.NewMap(grid.New(grid.NoSqueeze, false, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
		box.All(func(p grid.Point) bool { return yield(p, 1) })
	}), 4))
	actor := &Figure{Body: grid.One(box.Min), Side: 1, Gait: route.Walk, Goal: &box.Max}
	t := &Turn{roster: new(Roster), finder: f, actor: actor, caller: wantsMost{}}
	t.roster.Reset(&f.Map.Map)
	t.roster.Add(actor)
	t.roster.Drop(actor)
	tactic := &Tactic{Targets: Goal, Move: 1, Flank: true, Aim: &Aim{}}
	for turn := range 2 {
		var footprint Footprint
		planText(t, tactic)
		if t.Footprint(&footprint) && !footprint.Holds(actor, &Figure{Body: grid.One(halfway)}, halfway) {
			test.Fatalf("in turn %d a foe on %v would not bar the way", turn, halfway)
		}
	}
}

func TestARepeatedPlanTakesTheSameEffort(test *testing.T) {
	t, _ := randomTurn(rng.New(1))
	tactic := t.tactic
	var footprint Footprint
	planText(t, &tactic)
	t.Footprint(&footprint)
	want := t.TakeEffort()
	t.Repeat(&footprint)
	if got := t.TakeEffort(); got != want || want == (Effort{}) {
		test.Fatalf("it took %v, and %v when it was made", got, want)
	}
}

func TestAFoeOfAnySideBarsTheWay(test *testing.T) {
	t, _ := randomTurn(rng.New(1))
	floor := t.finder.Nearest(t.actor.At, func(p grid.Point) bool { return t.roster.At(p) == nil })
	t.roster.Reset(&t.finder.Map.Map)
	actor, foe := &Figure{Body: grid.One(t.actor.At), Side: 1, Gait: route.Walk}, &Figure{Body: grid.One(floor[0]), Side: 2}
	for _, f := range []*Figure{actor, foe} {
		t.roster.Add(f)
		t.roster.Drop(f)
	}
	t.Begin(t.roster, t.finder, actor, t.caller)
	if !t.foes.Bars(foe.At) {
		test.Fatal("a foe that is not on the party's side lets it pass")
	}
}
