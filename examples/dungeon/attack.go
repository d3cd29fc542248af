package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

const powersShown = 2

// A role is how a hero fights. The heroes of a level take the roles in turn.
type role struct {
	weapon   monster.Attack
	reach    int
	reaction reaction
}

var roles = []role{
	{monster.Attack{Name: "Mace", Bonus: 7, Damage: 2}, 1, shield},
	{monster.Attack{Name: "Axe", Bonus: 6, Damage: 3}, 1, riposte},
	{monster.Attack{Name: "Bow", Bonus: 6, Damage: 2}, 5, jinx},
}

func (d *delve) roleOf(hero *monster.Hero) role {
	if d.Level == nil {
		return role{weapon: monster.Attack{Bonus: 7, Damage: 1}, reach: 1}
	}
	return roles[slices.Index(d.world().Heroes, hero)%len(roles)]
}

// cardOf returns the kind whose tactics are a hero's powers, if the bestiary has one.
func cardOf(w *monster.World, heroID string) monster.Kind {
	card, _ := w.Bestiary.Kind("hero:" + heroID)
	return card
}

func isDazed(condition string) bool { return strings.EqualFold(strings.TrimSpace(condition), "dazed") }

// A shot is one way for the active hero to attack.
type shot struct {
	monster.Aim
	tactic monster.Tactic
	power  int // from 1, or 0 for the hero's weapon
	text   string
	worth  float64
}

func (d *delve) shots() (shots []shot) {
	w, hero, canAttack := d.world(), d.hero(), !d.Moved || !slices.ContainsFunc(d.hero().Conditions, isDazed)
	r, has := d.roleOf(hero), func(condition string) bool { return slices.Contains(hero.Conditions, condition) }
	weapon := monster.Tactic{Within: monster.Squares(r.reach), Sight: r.reach > 1, Attack: &r.weapon}
	for i, t := range append([]monster.Tactic{weapon}, cardOf(w, hero.ID).Tactics...) {
		if t.Attack != nil && !has(t.Unless) && (t.If == "" || has(t.If)) && canAttack {
			aims, _ := w.Aims(hero.ID, t) // a power too vast to list has none
			for _, aim := range aims {
				shots = append(shots, shot{Aim: aim, tactic: t, power: i})
			}
		}
	}
	return shots
}

// bestShots returns those for the menu, with their odds: all of the weapon's, in a level at the
// weakest foe first, and the best few of the powers'.
func (d *delve) bestShots(shots []shot) (best []shot) {
	w, weapons := d.world(), 0
	for _, s := range shots {
		isSame := func(b shot) bool { return b.power == s.power && slices.Equal(b.TargetIDs, s.TargetIDs) }
		if slices.ContainsFunc(s.TargetIDs, func(id string) bool { return isFoe(w, id) }) && !slices.ContainsFunc(best, isSame) {
			best, weapons = append(best, d.weigh(s)), weapons+1-min(s.power, 1)
		}
	}
	if d.Level != nil {
		slices.SortStableFunc(best[:weapons], func(a, b shot) int { return hpOf(w, a.TargetIDs[0]) - hpOf(w, b.TargetIDs[0]) })
	}
	slices.SortStableFunc(best[weapons:], func(a, b shot) int { return cmp.Compare(b.worth, a.worth) })
	return best[:min(len(best), weapons+powersShown)]
}

// weigh gives a shot its text, and its worth: the harm to foes less twice that to friends.
func (d *delve) weigh(s shot) shot {
	w, attack, tags := d.world(), *s.tactic.Attack, tagsOf(d.world())
	name, each := cmp.Or(attack.Name, "Attack"), []string(nil)
	for _, id := range s.TargetIDs {
		odds, _ := w.AttackOdds(d.hero().ID, attack, id)
		push, _ := w.PreviewPush(d.hero().ID, id, attack.Push)
		harm, victim := odds.MeanDamage+odds.Hit*float64(push.Damage)+3*odds.Fall, nameOf(w, id)
		if !isFoe(w, id) {
			harm *= -2
		}
		if len(push.Path) > 0 {
			victim = tags[id] + " to " + push.Path[len(push.Path)-1].String()
		}
		s.text = fmt.Sprintf("%s %s: %s hit, %s kill", name, victim, percent(odds.Hit), percent(odds.Fall))
		s.worth, each = s.worth+harm, append(each, tags[id]+" "+percent(odds.Hit)+"/"+percent(odds.Fall))
	}
	if len(s.TargetIDs) > 1 || len(s.Squares) > 0 {
		s.text = fmt.Sprintf("%s %v hit/kill: %s", name, s.At, strings.Join(each, ", "))
	}
	return s
}

// attack makes a shot, which may hit more than the heroes can see, and ends the turn.
func (d *delve) attack(s shot) error {
	for _, actual := range d.shots() {
		if actual.power == s.power && actual.At == s.At && slices.Equal(actual.Squares, s.Squares) {
			s = actual
		}
	}
	err := d.strike(d.hero().ID, *s.tactic.Attack, d.sight(), s.TargetIDs...)
	return cmp.Or(err, d.world().Apply(monster.Action{MonsterID: d.hero().ID, Gain: s.tactic.Gain}), d.endTurn())
}

// strike rolls a hero's attack. It applies one result at a time, to tell of each as a step.
func (d *delve) strike(heroID string, attack monster.Attack, saw sight, targetIDs ...string) error {
	w := d.world()
	action, err := w.RollAttack(d.dice, heroID, attack, targetIDs...)
	for _, r := range action.Attacks {
		hp := hpOf(w, r.TargetID) - r.Damage
		steps := []villain.Step{{Type: villain.MonsterAttack, MonsterID: heroID, TargetID: r.TargetID, AttackName: attack.Name, Result: &r, TargetHP: hp}}
		if push, _ := w.PreviewPush(heroID, r.TargetID, r.Push); r.IsHit && hp > 0 && len(push.Path) > 0 {
			steps = append(steps, villain.Step{Type: villain.FigurePushed, TargetID: r.TargetID, Path: push.Path, Damage: push.Damage, TargetHP: hp - push.Damage})
		}
		err = cmp.Or(err, w.Apply(monster.Action{MonsterID: heroID, Attacks: []monster.AttackResult{r}}), d.show(steps, saw))
	}
	return err
}
