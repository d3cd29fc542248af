package villain

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/monster"
)

// apply carries out a monster's action and tells of it. Only a host's action can be
// refused, and Resolve then drops the steps.
func (r *run) apply(m *monster.Monster, a monster.Action) error {
	// These come first, as the action may remove the figures that they name.
	aimed, tactic := r.stepBy(MonsterEvent, m), r.cache.private.Part(m.ID, a.Tactic, a.Part)
	aimed.TargetID, aimed.TargetName = a.TargetID, r.nameOf(a.TargetID)
	if len(a.Path) > 0 {
		move, destination := aimed, a.Path[len(a.Path)-1]
		move.Type, move.Path, move.Destination = MonsterMove, a.Path, &destination
		move.Away = tactic.Flees || tactic.Keeps && r.leadsAway(m, destination, a.TargetID)
		r.steps = append(r.steps, move)
	}

	changes, err := r.cache.private.Apply(a)
	if err != nil {
		return err
	}
	results := a.Attacks
	for _, c := range changes {
		step := Step{MonsterID: m.ID, MonsterName: aimed.MonsterName, TargetHP: c.HP}
		switch c.Cause {
		case private.Hazards:
			step.Type, step.Damage = MonsterHurt, c.Damage
		case private.Attacked:
			step.Type, step.TargetID, step.TargetName = MonsterAttack, c.ID, c.Name
			step.AttackName, step.Result, results = tactic.AttackName, &results[0], results[1:]
		case private.Pushed:
			step.Type, step.TargetID, step.TargetName = FigurePushed, c.ID, c.Name
			step.Path, step.Destination, step.Damage = c.Path, &c.Path[len(c.Path)-1], c.Damage
		}
		r.steps = append(r.steps, step)
	}
	if aimed.Event = a.Event; a.Event != "" {
		r.steps = append(r.steps, aimed)
	}
	return nil
}

// tellEnd tells of the end of a turn, if that changed anything.
func (r *run) tellEnd(c private.Change[monster.Position]) {
	if c.Damage == 0 && c.Ended == nil {
		return
	}
	step := Step{Type: TurnEnded, TargetID: c.ID, TargetName: c.Name, Damage: c.Damage, TargetHP: c.HP, Ended: c.Ended}
	if r.cache.planner.Hero(c.ID) == nil {
		step.MonsterID, step.MonsterName = c.ID, c.Name
	}
	r.steps = append(r.steps, step)
}

// leadsAway reports whether a move ends farther from a figure than it began.
func (r *run) leadsAway(m *monster.Monster, to monster.Position, targetID string) bool {
	return r.cache.private.Steps(m.ID, to, targetID) > r.cache.private.Steps(m.ID, m.Position, targetID)
}

func (r *run) stepBy(sort StepType, m *monster.Monster) Step {
	return Step{Type: sort, MonsterID: m.ID, MonsterName: r.world.Bestiary.KindName(m.Kind)}
}

// nameOf returns the name of a figure, if it is in the world.
func (r *run) nameOf(id string) string {
	if h := r.cache.planner.Hero(id); h != nil {
		return cmp.Or(h.Name, h.ID)
	}
	if m := r.cache.planner.Monster(id); m != nil {
		return r.world.Bestiary.KindName(m.Kind)
	}
	return ""
}
