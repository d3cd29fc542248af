package villain

import (
	"cmp"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// Run does all that is due, and returns the steps: it places queued spawns and,
// in the villain phase, plays each monster in the world as the one before left
// it. It returns when a tie pauses the game, or with [PhaseComplete] as the last
// step and the next hero's turn begun.
//
// On a paused game Run looks again. If the same question stands, the game stays
// paused under the same ID. If your edits have changed a question, its answer is
// dropped and the monster decides afresh. One that has gone or become Inactive is
// passed over.
func (g *Game) Run(dice rng.Source) ([]Step, error) { return g.RunWith(dice, nil) }

// Next is [Game.Run] for one figure: it returns that figure's steps, or
// [PhaseComplete] alone. A resumed monster that has nothing more to show gives
// way to the next figure. So no steps and no pause means that nothing is due.
func (g *Game) Next(dice rng.Source) ([]Step, error) {
	if err := g.look(); err != nil {
		return nil, err
	}
	r := run{Game: g, dice: dice}
	_, err := r.next()
	return r.steps, err
}

// A Chooser answers for a bot, or answers only the dull questions: returning
// false leaves the game paused. It must not change the game or its world, but it
// may clone them to look ahead.
type Chooser func(monster.Decision) (monster.Choice, bool)

// FirstOption is a [Chooser] that always takes the first option.
func FirstOption(d monster.Decision) (monster.Choice, bool) {
	if len(d.Options) == 0 {
		return monster.Choice{}, false
	}
	return d.Options[0], true
}

// RunWith is [Game.Run] that puts each decision to choose, and goes on. If choose
// gives an answer that is no option, the game stays paused and the steps so far
// are returned with the error. A nil Chooser answers nothing.
func (g *Game) RunWith(dice rng.Source, choose Chooser) ([]Step, error) {
	if err := g.look(); err != nil {
		return nil, err
	}
	r := run{Game: g, dice: dice, choose: choose}
	for {
		if more, err := r.next(); !more || err != nil {
			return r.steps, err
		}
	}
}

// A run is one call's worth of play, during which the host cannot edit the world.
type run struct {
	*Game
	dice   rng.Source
	choose Chooser
	steps  []Step
}

// next plays until one figure has given steps, and reports whether play can go on.
func (r *run) next() (more bool, err error) {
	for before := len(r.steps); len(r.steps) == before; {
		switch {
		case r.acting != "":
			err = r.act()
		case len(r.spawns) > 0:
			err = r.placeFigure()
		case len(r.queue) > 0:
			err = r.activate()
		case r.phase == PhaseVillain:
			r.completePhase()
			r.steps = append(r.steps, Step{Type: PhaseComplete})
		default:
			return false, nil
		}
		if err != nil || r.Paused() {
			return false, err
		}
	}
	return true, nil
}

// able returns a monster that is in the world and can act, or nil.
func (g *Game) able(id string) *monster.Monster {
	if m := g.planner.Monster(id); m != nil && !m.Inactive {
		return m
	}
	return nil
}

func (r *run) activate() error {
	m := r.able(r.queue[0])
	if r.queue = r.queue[1:]; m == nil {
		return nil
	}
	r.acting = m.ID
	r.steps = append(r.steps, r.stepBy(MonsterActivation, m))
	return r.act()
}

// act plays the acting monster's turn, as far as its ties allow.
func (r *run) act() error {
	m := r.able(r.acting)
	if m == nil {
		r.finishFigure()
		return nil
	}
	var answers [maxAnswers]monster.Choice
	for n := 0; ; n++ {
		action, err := r.planner.ExecuteMonsterTurn(r.dice, m.ID, answers[:n]...)
		if err != nil {
			return err
		}
		if action.Decision == nil {
			r.finishFigure()
			return r.apply(m, action)
		}
		c, ok, err := r.ask(action.Decision, n)
		if !ok {
			return err
		}
		answers[n] = c
	}
}

func (g *Game) finishFigure() { g.acting, g.answers, g.pending = "", g.answers[:0], nil }

// apply carries an action out and tells of it.
func (r *run) apply(m *monster.Monster, a monster.Action) error {
	first := len(r.steps)
	if n := len(a.Path); n > 0 {
		destination := a.Path[n-1]
		step := r.stepBy(MonsterMove, m)
		step.TargetID, step.Path, step.Destination = a.TargetID, a.Path, &destination
		step.TargetName, _ = r.describe(a.TargetID)
		r.steps = append(r.steps, step)
	}
	for i, result := range a.Attacks {
		name, hp := r.describe(result.TargetID) // now, as the attack may remove it
		step := r.stepBy(MonsterAttack, m)
		step.TargetID, step.TargetName = result.TargetID, name
		step.Result, step.TargetHP = &a.Attacks[i], max(hp-result.Damage, 0)
		r.steps = append(r.steps, step)
	}
	err := r.planner.Apply(a)
	if err != nil {
		r.steps = r.steps[:first]
	}
	return err
}

func (r *run) stepBy(sort StepType, m *monster.Monster) Step {
	return Step{Type: sort, MonsterID: m.ID, MonsterName: r.world.Bestiary.KindName(m.Kind)}
}

// describe returns the name and HP of a figure in the world.
func (r *run) describe(id string) (name string, hp int) {
	if h := r.planner.Hero(id); h != nil {
		return cmp.Or(h.Name, h.ID), h.HP
	}
	m := r.planner.Monster(id)
	return r.world.Bestiary.KindName(m.Kind), m.HP
}
