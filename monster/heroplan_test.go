package monster_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// planAtRandom breaks a plan's ties at random, and also returns the plan as it stood at each.
func planAtRandom(d dealer, w *monster.World, id string, t monster.Tactic) (plan monster.Action, answers []monster.Choice, asked []monster.Action) {
	for {
		if plan = Must(monster.PlanTactic(w, id, t, answers...)); plan.Decision == nil {
			return plan, answers, asked
		}
		answers, asked = append(answers, oneOf(d, plan.Decision.Options...)), append(asked, plan)
	}
}

func TestWhatAPlanAttacksIsAmongTheAimsFromItsDestination(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		for _, me := range fightersOf(w) {
			tactic := d.meleeTactic()
			plan, _, _ := planAtRandom(d, w, me.id, tactic)
			if Equal(t, plan.Tactic, -1); !me.canAct() {
				Equal(t, plan.Type, monster.ActionNone)
			}
			if len(plan.Attacks) == 0 {
				continue
			}
			moved := w.Clone()
			OK(t, moved.Apply(monster.Action{MonsterID: me.id, Path: plan.Path}))

			// Those under the shape are all of one aim, and each of the others is an aim without it.
			left, single := each(plan.Attacks, func(r monster.AttackResult) string { return r.TargetID }), tactic
			single.Shape, single.FriendlyFire = nil, false
			singles := each(Must(moved.Aims(me.id, single)), func(a monster.Aim) string { return fmt.Sprint(a.TargetIDs) })
			explains := func(a monster.Aim) bool {
				extra := keep(left, func(id string) bool { return !slices.Contains(a.TargetIDs, id) })
				return slices.Equal(a.Squares, plan.Squares) && len(left) == len(a.TargetIDs)+len(extra) && len(extra) <= tactic.ExtraTargets &&
					!slices.ContainsFunc(extra, func(id string) bool { return !slices.Contains(singles, "["+id+"]") })
			}
			aims := Must(moved.Aims(me.id, tactic))
			if tactic.Shape != nil {
				aims = append(aims, monster.Aim{}) // with extra targets it need not use its shape
			}
			if !slices.ContainsFunc(aims, explains) {
				t.Fatalf("%s with %s plans %s, but has the aims %s in %s", me.id, JSON(tactic), JSON(plan), JSON(aims), JSON(w))
			}
		}
	})
}

// withTwin returns a world in which the last hero is a monster of the heroes' faction, which
// keeps its place in the world's order and has one tactic.
func withTwin(w *monster.World, t monster.Tactic) *monster.World {
	twins, h := w.Clone(), w.Heroes[len(w.Heroes)-1]
	kind := monster.Kind{ID: "twin", AC: h.AC, HP: h.MaxHP, Movement: h.Movement, Saves: h.Saves, Faction: monster.FactionHeroes, Tactics: []monster.Tactic{t}}
	twins.Bestiary, twins.Heroes = Must(monster.NewBestiary(append(w.Bestiary.Kinds(), kind)...)), twins.Heroes[:len(w.Heroes)-1]
	twins.Monsters = slices.Insert(twins.Monsters, 0, &monster.Monster{
		ID: h.ID, Kind: "twin", HP: h.HP, Position: h.Position, Conditions: h.Conditions, ControllerID: h.ID,
	})
	return twins
}

func TestAHeroAndAMonsterOfItsFactionAimAndPlanAlike(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		h := w.Heroes[len(w.Heroes)-1]
		if h.HP == 0 || h.Absent {
			return
		}
		tactic := d.meleeTactic()
		if tactic.Attack, tactic.Gain = d.meleeAttack(), sometimes(d, 3, "elite"); d.oneIn(8) {
			tactic = monster.Tactic{Move: 1 + d.IntN(4), Flee: 1 + d.IntN(6)}
		}
		twins := withTwin(w, tactic)
		Equal(t, JSON(Must(w.Aims(h.ID, tactic))), JSON(Must(twins.Aims(h.ID, tactic))))

		plan, answers, asked := planAtRandom(d, w, h.ID, tactic)
		for i, want := range append(asked, plan) {
			Equal(t, JSON(Must(monster.PlanTactic(twins, h.ID, tactic, answers[:i]...))), JSON(want))
			own := Must(monster.PlanMonsterTurn(twins, h.ID, answers[:i]...))
			own.Tactic = -1
			Equal(t, JSON(own), JSON(want))
		}

		a := *d.meleeAttack()
		for _, f := range keep(fightersOf(w), fighter.stands) {
			Equal(t, Must(w.AttackOdds(h.ID, a, f.id)), Must(twins.AttackOdds(h.ID, a, f.id)))
			Equal(t, Must(w.AttackOdds(f.id, a, h.ID)), Must(twins.AttackOdds(f.id, a, h.ID)))
		}

		// To apply the plan's path and then roll is the twin's own turn.
		if tactic.Attack == nil || slices.Contains(h.Conditions, "stunned") {
			return
		}
		seed := uint64(d.IntN(1000))
		turn := Must(monster.ExecuteMonsterTurn(rng.New(seed), twins, h.ID, answers...))
		OK(t, twins.Apply(turn))
		if OK(t, w.Apply(monster.Action{MonsterID: h.ID, Path: plan.Path})); h.HP == 0 {
			Equal(t, twins.Monster(h.ID), nil)
			return
		}
		rolled := Must(w.RollAttack(rng.New(seed), h.ID, *tactic.Attack, each(plan.Attacks, func(r monster.AttackResult) string { return r.TargetID })...))
		Equal(t, JSON(rolled.Attacks), JSON(turn.Attacks))
		rolled.Gain = plan.Gain
		OK(t, w.Apply(rolled))
		Equal(t, JSON(withTwin(w, tactic)), JSON(twins))
	})
}

// One tactic is edited in place, down to its attack and the rows of its shape. Each answer
// must be that for a copy of it, in a copy of the world that shares no searches.
func TestATacticMayBeEditedBetweenCalls(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		if !d.oneIn(3) {
			return
		}
		id := oneOf(d, fightersOf(w)...).id
		answer := func(w *monster.World, t monster.Tactic) string {
			return JSON(Must(w.Aims(id, t))) + JSON(Must(monster.PlanTactic(w, id, t)))
		}
		versions := []monster.Tactic{d.meleeTactic(), d.meleeTactic(), d.meleeTactic()}
		versions[1] = versions[0]
		versions[1].Sight, versions[1].Reach = !versions[0].Sight, 3-versions[0].Reach
		want := each(versions, func(v monster.Tactic) string { return answer(Reload(w), v) })
		attack, rows := new(monster.Attack), make([]string, 3)
		for i, edited := range versions {
			*attack = *edited.Attack
			edited.Attack, edited.Shape = attack, rows[:copy(rows, edited.Shape)]
			Equal(t, answer(w, edited), want[i])
		}
	})
}
