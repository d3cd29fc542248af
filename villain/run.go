package villain

import (
	"slices"
	"sync"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// Run does all that is due, and returns the steps: it places queued spawns and, in the villain
// phase, ends the hero's turn and plays each monster in the world as the one before left it. It
// returns when a tie or a held action pauses the game, or with [PhaseComplete] as the last step
// and the next hero's turn begun. Before [Game.StartVillainPhase], or while an action is held, it
// plays no monster.
//
// On a paused game Run looks again. If the same question stands, the game stays
// paused under the same ID. If your edits have changed a question, its answer is
// dropped and the monster decides afresh. A held action stays as it was rolled. A
// monster that has gone or become Inactive is passed over, and its hold dropped.
func (g *Game) Run(dice rng.Source) ([]Step, error) { return g.RunWith(dice, nil) }

// Next is [Game.Run] for one figure: it returns the steps of all that figure's turn, or
// [PhaseComplete] alone. A resumed monster that has nothing more to show gives
// way to the next figure. So no steps and no pause means that nothing is due.
//
// Each call takes a quick look at every figure, to notice your edits. With thousands
// of monsters, call Run once and show its steps a frame at a time.
func (g *Game) Next(dice rng.Source) ([]Step, error) {
	return g.play(dice, nil, false)
}

// RunWith is [Game.Run] that puts each decision to choose, and goes on. If choose
// gives an answer that is no option, the game stays paused and the steps so far
// are returned with the error. A nil Chooser answers nothing.
func (g *Game) RunWith(dice rng.Source, choose Chooser) ([]Step, error) {
	return g.play(dice, choose, true)
}

// play plays one figure, or all that are due.
func (g *Game) play(dice rng.Source, choose Chooser, all bool) ([]Step, error) {
	if err := g.syncWorld(); err != nil {
		return nil, err
	}
	r := runs.Get().(*run)
	r.Game, r.dice, r.choose, g.cache.running = g, dice, choose, true
	g.cache.private.Lease(true)
	defer g.stop() // even if the dice panic
	more, err := r.next()
	for more && all && err == nil {
		more, err = r.next()
	}
	return r.end(), err
}

func (g *Game) stop() {
	if g.cache.running {
		g.cache.running = false
		g.cache.private.Lease(false)
	}
}

// runs holds some that have ended, for the memory of their steps.
var runs = sync.Pool{New: func() any { return new(run) }}

// A run is one call's worth of play, during which the host cannot edit the world.
type run struct {
	*Game
	dice   rng.Source
	choose Chooser
	steps  []Step

	// For the part that is being planned.
	asker    func(monster.Action) (int, bool) // answer, bound once
	answered int
	err      error // from a chooser's answer

	kinds *ownKinds // see joinsPhase
}

// end returns the steps. The run must not be used again.
func (r *run) end() (steps []Step) {
	if r.stop(); len(r.steps) > 0 && r.steps[len(r.steps)-1].Type == PhaseComplete {
		r.releasePlanner()
	}
	if len(r.steps) > manySteps {
		return r.steps
	}
	steps = append(steps, r.steps...)
	*r = run{steps: r.steps[:0], asker: r.asker}
	runs.Put(r)
	return steps
}

const manySteps = 256

// next plays until one figure has given all its steps, and reports whether play can go on.
func (r *run) next() (more bool, err error) {
	if n := len(r.steps); n > manySteps && cap(r.steps) < n+8 {
		r.steps = slices.Grow(r.steps, min(7*n, 2*len(r.queue)+3*len(r.spawns)+n/4)) // append would copy far more often
	}
	for before := len(r.steps); len(r.steps) == before || r.current.monsterID != ""; {
		due := r.due()
		if due == nothing {
			return false, nil
		}
		if err := r.do(due); err != nil || r.Paused() {
			return false, err
		}
	}
	return true, nil
}

// A task is one thing that a game may have to do next.
type task uint8

const (
	nothing task = iota
	endTurn
	playPart
	placeSpawn
	activate
	completePhase
)

// due is the order of a phase.
func (g *Game) due() task {
	switch {
	case g.heroEnding || g.current.ending:
		return endTurn
	case g.current.monsterID != "":
		return playPart
	case len(g.spawns) > 0:
		return placeSpawn
	case len(g.queue) > 0:
		return activate
	case g.phase == PhaseVillain:
		return completePhase
	}
	return nothing
}

func (r *run) do(t task) error {
	switch t {
	case endTurn:
		if id, there := r.takeEnding(); there {
			r.tellEnd(r.cache.private.EndTurn(r.dice, id))
		}
	case playPart:
		return r.playPart()
	case placeSpawn:
		return r.placeFigure()
	case activate:
		r.activate()
	case completePhase:
		r.completePhase()
		r.steps = append(r.steps, Step{Type: PhaseComplete})
	}
	return nil
}
