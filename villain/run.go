package villain

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// Run does all that is due, and returns the steps: it places queued spawns and,
// in the villain phase, plays each monster in the world as the one before left
// it. It returns when a tie or a held action pauses the game, or with
// [PhaseComplete] as the last step and the next hero's turn begun. Before
// [Game.StartVillainPhase], or while an action is held, it plays no monster.
//
// On a paused game Run looks again. If the same question stands, the game stays
// paused under the same ID. If your edits have changed a question, its answer is
// dropped and the monster decides afresh. A held action stays as it was rolled. A
// monster that has gone or become Inactive is passed over, and its hold dropped.
func (g *Game) Run(dice rng.Source) ([]Step, error) { return g.RunWith(dice, nil) }

// Next is [Game.Run] for one figure: it returns that figure's steps, or
// [PhaseComplete] alone. A resumed monster that has nothing more to show gives
// way to the next figure. So no steps and no pause means that nothing is due.
//
// Each call takes a quick look at every figure, to notice your edits. With thousands
// of monsters, call Run once and show its steps a frame at a time.
func (g *Game) Next(dice rng.Source) ([]Step, error) {
	if err := g.syncWorld(); err != nil {
		return nil, err
	}
	r := run{Game: g, dice: dice}
	_, err := r.next()
	return r.steps, err
}

// RunWith is [Game.Run] that puts each decision to choose, and goes on. If choose
// gives an answer that is no option, the game stays paused and the steps so far
// are returned with the error. A nil Chooser answers nothing.
func (g *Game) RunWith(dice rng.Source, choose Chooser) ([]Step, error) {
	if err := g.syncWorld(); err != nil {
		return nil, err
	}
	r := run{Game: g, dice: dice, choose: choose}
	g.cache.private.Lease(true)
	defer g.cache.private.Lease(false)
	g.cache.running = true
	defer func() { g.cache.running = false }()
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

	kinds *ownKinds // see joinsPhase
}

// next plays until one figure has given steps, and reports whether play can go on.
func (r *run) next() (more bool, err error) {
	if n := len(r.steps); n > 256 && cap(r.steps) < n+8 {
		r.steps = slices.Grow(r.steps, min(7*n, 2*len(r.queue)+3*len(r.spawns)+n/4)) // append would copy far more often
	}
	for before := len(r.steps); len(r.steps) == before; {
		switch {
		case r.current.monsterID != "":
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
	if m := g.cache.planner.Monster(id); m != nil && !m.Inactive {
		return m
	}
	return nil
}

func (r *run) activate() error {
	m := r.able(r.queue[0])
	if r.queue = r.queue[1:]; m == nil {
		return nil
	}
	r.current.monsterID = m.ID
	r.steps = append(r.steps, r.stepBy(MonsterActivation, m))
	return r.act()
}

// act plays the current monster's turn, as far as its ties and the hold allow.
func (r *run) act() error {
	m := r.able(r.current.monsterID)
	if m == nil {
		r.finishFigure()
		return nil
	}
	if r.current.held != nil {
		return nil
	}
	var err error
	answered := 0
	action := r.cache.private.Plan(m.ID, func(so monster.Action) (option int, ok bool) {
		option, ok, err = r.ask(so.Decision, answered)
		answered++
		return option, ok
	})
	if action.Decision != nil {
		return err
	}
	if r.cache.private.Roll(r.dice, action); r.cfg.Hold.holds(&action) {
		r.hold(action)
		return nil
	}
	r.finishFigure()
	return r.apply(m, action)
}

func (g *Game) finishFigure() { g.current = activation{answers: g.current.answers[:0]} }
