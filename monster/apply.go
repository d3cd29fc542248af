package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// Apply carries out the action of a monster or, with a hero's ID as its MonsterID, of a hero:
//
//	world.Apply(monster.Action{MonsterID: "quinn", Path: path})
//
// It moves the figure to the end of its path, and deals it all the hazards on the way. If those
// bring it to 0 HP it does no more, and a monster leaves the world. Then it takes each attack
// in turn: it deals the damage, gives the condition and, if IsHit, pushes a target that still
// stands. Last come the action's aids, what it lays or opens, and its Gain.
//
// It takes the numbers as given, so you may change them first for a shield or a parry. Reach, and
// the length of the path, are your game's rules.
//
// It returns [ErrStaleAction] unless the figure and its targets are standing and not absent, and it
// can follow its path and stop at the end of it. So it does for an action that needs a choice or is
// only a plan, for a stunned figure that moves or attacks, and for what needs a villain.Game: a
// reaction, a summons, or terrain that has Turns.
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
	action, play := mirror.To[*rules.Action](&a), h.play(nil)
	play.Tasks = append(play.Tasks, rules.Task{Do: rules.Act, ID: a.MonsterID})
	if err := cmp.Or(play.Check(action), rules.CheckRolled(action)); err != nil {
		return err
	}
	setOff, _ := play.FirstCut(h.Figure(a.MonsterID), action.Path, nil)
	action.On = ""
	play.Apply(action)
	play.Join(setOff...)
	return h.commit(play)
}

// commit writes what has been played to the world, unless it has brought about more that only a
// game can play.
func (h *host) commit(play *rules.Play) error {
	err := needsGame(play)
	if err == nil {
		h.Commit()
	}
	h.Undo()
	return err
}

func needsGame(play *rules.Play) error {
	fault := ""
	switch {
	case len(play.Laid) > 0:
		fault = "terrain that has Turns would be laid"
	case !play.Busy() || play.Tasks[0].Do == rules.GoOn:
		return nil
	case play.Tasks[0].Do == rules.Summon:
		fault = strict.Cut(play.Tasks[0].ID) + " would summon"
	default:
		fault = fmt.Sprintf("the %q reaction of %s would be set off", play.Tasks[0].On, strict.Cut(play.Tasks[0].ID))
	}
	return fmt.Errorf("%w: %s, and that needs a villain.Game to play it, by its Run, Move, Use or Damage", ErrStaleAction, fault)
}
