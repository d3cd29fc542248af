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

// meleeAttack returns a valid attack with few dice, which may push and give a condition.
func (d dealer) meleeAttack() *monster.Attack {
	a := attackToCount(d)
	a.Push, a.Condition = sometimes(d, 2, -3, -1, 1, 2, 5), sometimes(d, 3, "prone", "cover", "hidden")
	return a
}

// hpAndSquare returns 0 HP, and no square, for a monster that has left the world.
func hpAndSquare(w *monster.World, id string) (int, *position) {
	if h := w.Hero(id); h != nil {
		return h.HP, &h.Position
	}
	if m := w.Monster(id); m != nil {
		return m.HP, &m.Position
	}
	return 0, nil
}

func TestAttackOddsAreACountOfEveryFace(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		standing, able := keep(fightersOf(w), fighter.stands), keep(fightersOf(w), fighter.canAct)
		if len(able) == 0 || !d.oneIn(3) {
			return
		}
		if d.oneIn(3) { // so that a push often decides who falls
			w.Dungeon = Must(w.Dungeon.WithTerrain("^", w.Dungeon.Floor()...))
		}
		a, attacker, target := *d.meleeAttack(), oneOf(d, able...).id, oneOf(d, standing...).id
		before, fall := JSON(w), 0.0
		fells := map[monster.AttackResult]bool{}
		hit, mean := everyFall(func(dice *odometer) monster.AttackResult {
			action := Must(w.RollAttack(dice, attacker, a, target))
			r := action.Attacks[0]
			if _, known := fells[r]; !known {
				after := w.Clone()
				OK(t, after.Apply(action))
				hp, _ := hpAndSquare(after, target)
				fells[r] = hp == 0
			}
			if chance := 1.0; fells[r] {
				for _, sides := range dice.sides {
					chance /= float64(sides)
				}
				fall += chance
			}
			return r
		})
		odds := Must(w.AttackOdds(attacker, a, target))
		closeTo(t, "the chance to hit", odds.Hit, hit)
		closeTo(t, "the chance to fall", odds.Fall, fall)
		closeTo(t, "the mean damage", odds.MeanDamage, mean)
		Equal(t, JSON(w), before)
	})
}

func TestTheChanceToFallCountsThePush(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: meleeLegend}, "QX^", monster.Kind{}) // X has AC 10 and 3 HP
	for _, c := range []struct {
		attack monster.Attack
		want   monster.AttackOdds
	}{
		{monster.Attack{Damage: 1}, monster.AttackOdds{Hit: 0.55, MeanDamage: 0.55}},
		{monster.Attack{Damage: 1, Push: 1}, monster.AttackOdds{Hit: 0.55, Fall: 0.55, MeanDamage: 0.55}},
		{monster.Attack{Damage: 1, Push: -1}, monster.AttackOdds{Hit: 0.55, MeanDamage: 0.55}},
		{monster.Attack{Save: "dex", DC: 11, Damage: 2, Half: true, Push: 1}, monster.AttackOdds{Hit: 0.5, Fall: 0.5, MeanDamage: 1.5}},
		{monster.Attack{NoRoll: true, Damage: 9}, monster.AttackOdds{Hit: 1, Fall: 1, MeanDamage: 9}},
	} {
		Equal(t, Must(w.AttackOdds("quinn", c.attack, "X")), c.want)
	}
}

func TestPreviewPushIsWhatApplyDoes(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		standing, before, planner := keep(fightersOf(w), fighter.stands), JSON(w), Must(monster.NewPlanner(w))
		for _, target := range standing {
			pusher, squares := oneOf(d, standing...), d.IntN(11)-5
			pushed := Must(w.PreviewPush(pusher.id, target.id, squares))
			Equal(t, JSON(Must(planner.PreviewPush(pusher.id, target.id, squares))), JSON(pushed))
			if pusher.effect.Stunned {
				Refused(t, Err(w.RollAttack(nil, pusher.id, monster.Attack{NoRoll: true}, target.id)), monster.ErrStaleAction, "stunned")
				continue
			}

			after := w.Clone()
			OK(t, after.Apply(Must(w.RollAttack(nil, pusher.id, monster.Attack{NoRoll: true, Push: squares}, target.id))))
			hp, square := hpAndSquare(after, target.id)
			if Equal(t, hp, max(target.hp-pushed.Damage, 0)); square != nil {
				Equal(t, *square, slices.Concat([]position{target.at}, pushed.Path)[len(pushed.Path)])
			}
			OK(t, after.Validate())

			if squares > 0 && pusher.id != target.id && hp > 0 {
				Equal(t, pushed.Blocked, len(pushed.Path) < squares)
			}
			if pushed.BlockerID != "" { // it must be a step away
				o := obviousMap{DungeonConfig: w.Dungeon.Config()}
				touches := slices.ContainsFunc(after.Body(target.id), func(p position) bool {
					return slices.ContainsFunc(w.Body(pushed.BlockerID), func(q position) bool { return o.openSteps(p, q) == 1 })
				})
				Equal(t, pushed.Blocked && touches, true)
			}
		}
		Equal(t, JSON(w), before)
	})
}

func TestAHeroWalksEachOfItsRoutesByApply(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		h := oneOf(d, w.Heroes...)
		if h.HP == 0 || h.Absent {
			Refused(t, w.Apply(monster.Action{MonsterID: h.ID}), monster.ErrStaleAction, h.ID)
			return
		}
		for _, route := range Must(w.Routes(h.ID, 2)) {
			after, want, walk := w.Clone(), w.Clone(), monster.Action{MonsterID: h.ID, Path: Must(w.Path(h.ID, route.To))}
			if len(walk.Path) > 0 && slices.Contains(h.Conditions, "stunned") {
				Refused(t, after.Apply(walk), monster.ErrStaleAction, "stunned")
				continue
			}
			OK(t, after.Apply(walk))
			want.Hero(h.ID).Position, want.Hero(h.ID).HP = route.To, max(h.HP-route.Damage, 0)
			Equal(t, JSON(after.Heroes)+JSON(after.Monsters), JSON(want.Heroes)+JSON(want.Monsters))
		}
	})
}

func TestAHeroWhomHazardsDownStaysAndMakesNoAttack(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: meleeLegend}, "Q^.K", monster.Kind{})
	w.Hero("quinn").HP = 2
	action := Must(w.RollAttack(nil, "quinn", monster.Attack{NoRoll: true, Damage: 1}, "K"))
	action.Path = Must(w.Path("quinn", at(2, 0)))
	OK(t, w.Apply(action))
	Equal(t, fmt.Sprint(w.Hero("quinn").HP, " ", w.FigureAt(at(2, 0)), " ", w.FigureAt(at(3, 0))), "0 quinn K")
}

func TestRollAttackRollsAfreshForEachTargetInTheOrderGiven(t *testing.T) {
	w, dice := world("KQL"), rng.NewScript(16, 3, 2)
	a := Must(w.RollAttack(dice, "quinn", monster.Attack{Dice: formula("d4")}, "L", "K"))
	Equal(t, JSON(a), JSON(monster.Action{Type: monster.ActionAttack, MonsterID: "quinn", Tactic: -1, TargetID: "L", Attacks: []monster.AttackResult{
		{TargetID: "L", Roll: 16, Total: 16, TargetAC: 16, IsHit: true, Damage: 3}, {TargetID: "K", Roll: 2, Total: 2, TargetAC: 16},
	}}))
	Equal(t, dice.Remaining(), 0)

	// An aim that hits nobody is still an action that can be applied.
	a = Must(w.RollAttack(nil, "quinn", monster.Attack{}))
	Equal(t, a.Type, monster.ActionNone)
	OK(t, w.Apply(a))
}
