package monster_test

import (
	"cmp"
	"fmt"
	"slices"

	gocmp "github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// A referee plays a world with the obvious rules, one-off calls and one planner.
type referee struct {
	T
	dealer
	*monster.World
	planner *monster.Planner
	maps    map[*monster.Dungeon]*obviousMap
}

func newReferee(t T, d dealer, w *monster.World) referee {
	return referee{t, d, w, Must(monster.NewPlanner(w)), map[*monster.Dungeon]*obviousMap{}}
}

func (r referee) obvious() *obviousWorld {
	if r.maps[r.Dungeon] == nil {
		r.maps[r.Dungeon] = newObviousMap(r.Dungeon)
	}
	return r.maps[r.Dungeon].with(r.World)
}

// outcomeOf sums up an action, with the cost of its path by the obvious rules.
func (t obviousTurn) outcomeOf(a monster.Action) outcome {
	if d := a.Decision; d != nil {
		return outcome{Asks: d.Type, Context: d.Context, Options: d.Options, Tactic: a.Tactic, Part: a.Part, TargetID: d.TargetID}
	}
	out := outcome{Tactic: a.Tactic, Part: a.Part, More: a.More, TargetID: a.TargetID, Event: a.Event, Gain: a.Gain, End: t.floor[t.me.square], Squares: a.Squares}
	if len(a.Path) > 0 {
		_, out.Cost = t.mover(cmp.Or(t.figure(a.TargetID), nobody)).follow(t.me.square, a.Path)
		out.End = a.Path[len(a.Path)-1]
	}
	out.Victims = each(a.Attacks, func(r monster.AttackResult) string { return r.TargetID })
	return out
}

// play checks and applies each part of a monster's turn.
func (r referee) play(m *monster.Monster, most int) {
	a := r.playPart(r.obvious().turn(m), most, func(answers []monster.Choice) (a, once monster.Action) {
		a = Must(r.planner.ExecuteMonsterTurn(r.Rand.Clone(), m.ID, answers...))
		r.checkPlan(a, Must(r.planner.PlanMonsterTurn(m.ID, answers...)))
		return a, Must(monster.ExecuteMonsterTurn(r.Rand.Clone(), r.World, m.ID, answers...))
	})
	for a.More && m.HP > 0 {
		a = r.playPart(r.obvious().nextPart(m, a), most, func(answers []monster.Choice) (_, once monster.Action) {
			return Must(r.planner.ContinueMonsterTurn(r.Rand.Clone(), a, answers...)), Must(monster.ContinueMonsterTurn(r.Rand.Clone(), r.World, a, answers...))
		})
	}
}

// playPart checks every sequence of answers until it has seen so many endings, and one from
// then on. It asks the library both through the planner and without, and applies one ending.
func (r referee) playPart(turn obviousTurn, most int, ask func([]monster.Choice) (a, once monster.Action)) monster.Action {
	var endings []monster.Action
	var try func(picks []int, answers []monster.Choice)
	try = func(picks []int, answers []monster.Choice) {
		a, once := ask(answers)
		if want, got := turn.after(picks), turn.outcomeOf(a); fmt.Sprint(want) != fmt.Sprint(got) || JSON(once) != JSON(a) {
			r.Fatalf("%s on %v, moving by %q, after %v\ntactic %s\nwant %+v\ngot  %+v\nwithout a planner: %s\nworld: %s",
				turn.me.id, turn.positions(turn.me.body()), turn.me.movement, answers, JSON(turn.Tactic), want, got, gocmp.Diff(a, once), JSON(r.World))
		}
		if a.Decision == nil {
			r.checkApply(turn, a, r.World.Clone())
			endings = append(endings, a)
			return
		}
		options, first := a.Decision.Options, r.IntN(len(a.Decision.Options))
		for n := 0; n == 0 || n < len(options) && len(endings) < most; n++ {
			i := (first + n) % len(options)
			try(append(picks, i), append(answers, options[i]))
		}
	}
	try(nil, nil)
	a := oneOf(r.dealer, endings...)
	r.checkApply(turn, a, r.World)
	return a
}

// checkApply carries out an action in the referee's world, through its planner, or in a copy.
func (r referee) checkApply(turn obviousTurn, a monster.Action, w *monster.World) {
	want, apply := turn.applied(a, turn.outcomeOf(a).Cost.Damage), w.Apply
	if w == r.World {
		apply = r.planner.Apply
	}
	OK(r, apply(a))
	OK(r, w.Validate())
	if diff := gocmp.Diff(figuresOf(want), figuresOf(w)); diff != "" {
		r.Fatalf("after %s\n%s\nworld: %s", JSON(a), diff, JSON(w))
	}
}

func figuresOf(w *monster.World) (text string) {
	for _, h := range w.Heroes {
		text += fmt.Sprintln(h.ID, h.Position, h.HP, h.Conditions)
	}
	for _, m := range w.Monsters {
		text += fmt.Sprintln(m.ID, m.Position, m.HP, m.Conditions)
	}
	return text
}

// checkPlan checks that a plan is the action without its rolls.
func (r referee) checkPlan(a, plan monster.Action) {
	a.Attacks = each(a.Attacks, func(r monster.AttackResult) monster.AttackResult { return monster.AttackResult{TargetID: r.TargetID} })
	Equal(r, JSON(plan), JSON(a))
}

// round plays up to so many monsters, with an edit now and then.
func (r referee) round(monsters, endings, editOneIn int) {
	for _, m := range slices.Clone(r.Monsters[:min(monsters, len(r.Monsters))]) {
		if m.HP > 0 {
			r.play(m, endings)
		}
		if r.oneIn(editOneIn) {
			r.richEdit(r.World)
			Must(r.planner.Refresh())
		}
		if r.oneIn(2 * editOneIn) {
			r.spawn()
		}
	}
}

// spawn adds a monster through the planner, if there is room.
func (r referee) spawn() {
	kind, near := oneOf(r.dealer, r.Bestiary.Kinds()...), oneOf(r.dealer, r.Heroes...).Position
	if !r.Dungeon.IsFloor(near) {
		return // the hero is absent
	}
	o, squares := r.obvious(), Must(r.planner.SpawnPositionsFor(kind.ID, near))
	Equal(r, fmt.Sprint(squares), fmt.Sprint(o.spawns(o.number[near], kind)))
	if len(squares) > 0 {
		OK(r, r.planner.Add(Must(r.Bestiary.NewMonster(kind.ID, fmt.Sprint("spawn-", r.IntN(far)), oneOf(r.dealer, squares...)))))
	}
}
