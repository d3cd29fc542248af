package villain

import (
	"maps"
	"slices"
	"sync"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// Run does all that is due, and returns the steps. In any phase it plays what a hero has been told
// to do and the reactions to [Game.Damage], and places queued spawns. In the villain phase it ends
// the hero's turn, and plays each monster in the world as the one before left it. It
// returns when a tie or a held action pauses the game, or with [PhaseComplete] as the last step
// and the next hero's turn begun. Before [Game.StartVillainPhase], or while an action is held, it
// plays no monster.
//
// On a paused game Run looks again. If the same question stands, the game stays
// paused under the same ID. If your edits have changed a question, its answer is
// dropped and the monster decides afresh. A held action stays as it was rolled. A
// figure that has gone, fallen or become Inactive is passed over, and its hold dropped.
func (g *Game) Run(dice rng.Source) ([]Step, error) { return g.RunWith(dice, nil) }

// Next is [Game.Run] for one figure: it returns the steps of all that figure's turn, or
// those up to [PhaseComplete]. A resumed monster that has nothing more to show gives
// way to the next figure. So no steps and no pause means that nothing is due.
//
// Once you have asked for [Game.World], each call takes a quick look at every figure, to notice
// your edits: about a tenth of a millisecond for 10,000.
func (g *Game) Next(dice rng.Source) ([]Step, error) {
	return g.run(dice, nil, false)
}

// RunWith is [Game.Run] that puts each decision to choose, and goes on. If choose
// gives an answer that is no option, the game stays paused and the steps so far
// are returned with the error. A nil Chooser answers nothing.
func (g *Game) RunWith(dice rng.Source, choose Chooser) ([]Step, error) {
	return g.run(dice, choose, true)
}

// A run is one call's worth of play, during which the host cannot edit the world.
type run struct {
	*Game
	dice     rules.Dice
	choose   Chooser
	all      bool // whether it goes on past one figure
	steps    []Step
	*scratch // nil in a forecast

	asked    *rules.Decision // while the chooser is
	answered int             // questions of the plan that is being made
	err      error           // from a chooser's answer

	kinds *ownKinds // see joinsPhase
}

// A scratch is memory that one run after another uses.
type scratch struct {
	owner run
	hooks rules.Hooks // of that run

	firstSteps [48]Step // so that a short list is allocated once, at its final length
	before     worldBackup
	tasks      []rules.Task // as the run found them
}

var scratches = sync.Pool{New: func() any {
	s := new(scratch)
	r := &s.owner
	s.hooks = rules.Hooks{Ask: r.ask, Tell: r.tell, LastSerial: func(kind string) uint64 { return r.lastSerial(kind) }}
	return s
}}

// newRun returns a run for do to play.
func (g *Game) newRun() *run {
	s := scratches.Get().(*scratch)
	s.before.isTaken = false
	s.owner = run{Game: g, scratch: s, steps: s.firstSteps[:0]}
	return &s.owner
}

// run plays one figure, or all that are due.
func (g *Game) run(dice rng.Source, choose Chooser, all bool) ([]Step, error) {
	if err := g.syncWorld(); err != nil {
		return nil, err
	}
	if err := g.play.Host().CheckHouseRule(); err != nil {
		return nil, err
	}
	g.acted = slices.Grow(g.acted, len(g.queue))
	r := g.newRun()
	r.dice.Source = dice
	r.choose = choose
	r.all = all
	return r.do(func() {
		for (all || len(r.steps) == 0 || g.play.Busy() || g.closing) && r.step() {
		}
	})
}

// do plays, and then writes the result to the world.
func (r *run) do(play func()) ([]Step, error) {
	var before backup
	r.backUp(&before)
	p, finished := &r.play, false
	r.running = r
	p.Chance = &r.dice
	p.Hooks = r.hooks
	defer func() {
		if !finished {
			r.goBack(&before)
		}
		r.running = nil
		p.Chance = nil
		p.Hooks = rules.Hooks{}
		scratches.Put(r.scratch)
	}()
	p.Turn = r.turn
	play()
	if p.Err != nil {
		return nil, p.Err
	}
	p.Commit()
	finished = true
	if len(r.steps) > 0 && r.steps[len(r.steps)-1].Type == PhaseComplete {
		r.release()
	}
	if len(r.steps) <= len(r.firstSteps) {
		r.steps = append([]Step(nil), r.steps...)
	}
	return r.steps, r.err
}

// step is the order of a phase. It does the next thing that is due, and reports whether play can go on.
func (r *run) step() bool {
	if r.play.Err != nil || r.held != nil && r.isStillHeld() {
		return false
	}
	if r.held == nil && !r.play.Acting() && (len(r.falls) > 0 || r.phase != PhaseVillain) {
		r.catchUp()
	}
	switch {
	case r.play.Busy():
		return r.playTask()
	case r.isSpawning():
		return r.placeFigure()
	case len(r.queue) > 0:
		if m := r.monster(r.queue[0]); m != nil && !m.Inactive {
			r.mark(MonsterActivation, m)
			r.play.TakeTurn(m)
			r.noteActed(m.ID)
		}
		r.queue = r.queue[1:]
		return true
	case r.phase == PhaseVillain && !r.closing:
		r.passTurn()
		r.catchUp()
		return true
	case r.phase == PhaseVillain:
		r.phase, r.closing, r.queue = PhaseHero, false, nil
		r.mark(PhaseComplete, nil)
	}
	return false
}

func (g *Game) noteActed(id string) {
	if g.counted.allPlain { // so no phase follows
		return
	}
	if len(g.acted) >= MaxOrder { // most are repeats, or have gone
		g.acted = slices.DeleteFunc(slices.Sorted(maps.Keys(setOf(g.acted))), func(id string) bool { return g.monster(id) == nil })
	}
	g.acted = append(g.acted, id)
}

// playTask plays a step of the rules, as far as its ties and the hold allow.
func (r *run) playTask() bool {
	r.held, r.answered = nil, 0
	mayBeAsked := !r.play.Acting() && r.play.Tasks[0].MayAsk()
	if !r.play.Step() {
		return false
	}
	if mayBeAsked { // a fall, or the end of a turn, may come between a question and its task
		r.answers, r.pending = nil, nil
	}
	if a := r.play.Planned(); a != nil && r.cfg.Hold.holds(a) {
		r.play.Withdraw()
		r.play.Roll(r.play.ActorOf(&r.play.Tasks[0]), a)
		r.answers = nil
		r.pause = pause{held: mirror.To[*monster.Action](a), decisions: r.decisions + 1}
		return false
	}
	return true
}
