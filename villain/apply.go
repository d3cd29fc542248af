package villain

import (
	"cmp"

	"github.com/skirmish/skirmish/monster"
)

// apply carries out a monster's action and tells of it. The steps come first, as the
// action may remove the figures that they name. Only a host's action can be refused,
// and Resolve then drops them.
func (r *run) apply(m *monster.Monster, a monster.Action) error {
	hurt := 0
	if len(a.Path) > 0 {
		hurt = r.tellMove(m, &a)
	}
	if hurt < m.HP && len(a.Attacks) > 0 {
		r.tellAttacks(m, &a, hurt)
	}
	if a.Event != "" {
		step := r.stepAt(MonsterEvent, m, a.TargetID)
		step.Event = a.Event
		r.steps = append(r.steps, step)
	}
	return r.cache.planner.Apply(a)
}

// tellMove adds the steps of a move, and returns the damage that hazards deal.
func (r *run) tellMove(m *monster.Monster, a *monster.Action) (hurt int) {
	d, destination := r.world.Dungeon, a.Path[len(a.Path)-1]
	kind := r.kind(m.Kind)
	step := r.stepAt(MonsterMove, m, a.TargetID)
	step.Path, step.Destination = a.Path, &destination
	if tacticOf(kind, a).Keep > 1 {
		target, found := r.positionOf(a.TargetID)
		before, _ := d.Distance(m.Position, target)
		after, _ := d.Distance(destination, target)
		step.Away = found && after > before
	}
	r.steps = append(r.steps, step)

	if hurt = d.PathDamage(kind.Movement, a.Path); hurt > 0 {
		step = r.stepBy(MonsterHurt, m)
		step.Damage, step.TargetHP = hurt, max(m.HP-hurt, 0)
		r.steps = append(r.steps, step)
	}
	return hurt
}

func (r *run) tellAttacks(m *monster.Monster, a *monster.Action, hurt int) {
	name := ""
	if attack := tacticOf(r.kind(m.Kind), a).Attack; attack != nil {
		name = attack.Name
	}
	dealt := map[string]int{m.ID: hurt} // the host may aim two attacks at one figure
	for i, result := range a.Attacks {
		step := r.stepAt(MonsterAttack, m, result.TargetID)
		_, hp := r.describe(result.TargetID)
		dealt[result.TargetID] = min(dealt[result.TargetID]+max(result.Damage, 0), hp)
		step.AttackName, step.Result, step.TargetHP = name, &a.Attacks[i], hp-dealt[result.TargetID]
		r.steps = append(r.steps, step)
	}
}

// tacticOf returns the tactic that an action names, or the zero one if there is none.
func tacticOf(k *monster.Kind, a *monster.Action) monster.Tactic {
	if a.Tactic < 0 || a.Tactic >= len(k.Tactics) {
		return monster.Tactic{}
	}
	return k.Tactics[a.Tactic]
}

func (r *run) stepBy(sort StepType, m *monster.Monster) Step {
	return Step{Type: sort, MonsterID: m.ID, MonsterName: r.world.Bestiary.KindName(m.Kind)}
}

func (r *run) stepAt(sort StepType, m *monster.Monster, targetID string) Step {
	step := r.stepBy(sort, m)
	step.TargetID = targetID
	step.TargetName, _ = r.describe(targetID)
	return step
}

// describe returns the name and HP of a figure, if it is in the world.
func (r *run) describe(id string) (name string, hp int) {
	if h := r.cache.planner.Hero(id); h != nil {
		return cmp.Or(h.Name, h.ID), h.HP
	}
	if m := r.cache.planner.Monster(id); m != nil {
		return r.world.Bestiary.KindName(m.Kind), m.HP
	}
	return "", 0
}
