package monster

import (
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
)

// Apply carries out the action of a monster or, with a hero's ID as its MonsterID, of a hero:
//
//	world.Apply(monster.Action{MonsterID: "quinn", Path: path})
//
// It moves the figure to the end of its path, and deals it all the hazards on the way. If those
// bring it to 0 HP it makes no attack, and a monster leaves the world. Then it takes each attack
// in turn: it deals the damage as [World.Damage] does, gives the condition and,
// if IsHit, pushes a target that still stands. Last it gives the action's Gain.
//
// It takes the action as given, so you may change it first for a shield or a parry.
// It does not check that a target is in reach, so drop the attacks yourself if you
// cut the path short. It does not notice an attack that is applied twice, or one
// that was only planned, which deals nothing. A stunned figure's action is applied like any other.
//
// It returns [ErrStaleAction] unless the figure and its targets are standing and not absent,
// and it can follow its path (at any length) and stop at the end of it. An action that needs
// a choice is refused in the same way.
func (w *World) Apply(a Action) error {
	_, err := planning(w, func(p *Planner) (struct{}, error) { return struct{}{}, p.Apply(a) })
	return err
}

// Apply is [World.Apply].
func (p *Planner) Apply(a Action) error {
	h, err := p.check()
	if err != nil {
		return err
	}
	action := mirror.To[rules.Action](a)
	if err := h.Check(&action); err != nil {
		return err
	}
	play := h.play(nil)
	play.Tasks = append(play.Tasks, rules.Task{Do: rules.Act, ID: a.MonsterID})
	play.Apply(&action)
	h.Commit()
	return nil
}
