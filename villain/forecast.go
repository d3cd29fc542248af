package villain

import (
	"sync"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
)

// A forecast is a run that is counted or sampled, and is never written to the world.
type forecast struct {
	run
	*workspace

	figures []*rules.Figure // whose odds are wanted
	tally   tally
	changes []bool // whether the HP of each may change

	// lastPhase returns the schedule of the villain phase in which play will be over. It is ok if no
	// monster acts after those of this one.
	lastPhase func() (last schedule, ok bool)
	shortcut  *rules.Shortcut
	numbered  int // the figures that there had been when that was made
}

// A workspace is memory that one forecast after another uses.
type workspace struct {
	game   odds.Game[schedule] // that is over when play has gone as far as is wanted
	counts odds.Memory
	plans  rules.Recall
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// counted is what a forecast adds to the schedule.
type counted struct {
	phases    int  // villain phases that it has completed
	isRunning bool // whether it is playing what is due before the next one
	trimmed   bool // whether the turns that cannot matter have been left out of this one
	allPlain  bool // and whether that could be done
	isOver    bool // whether all that is left has been left out too
}

// forecast returns one that starts from the game as it is, for the caller to release.
func (g *Game) forecast() (*forecast, error) {
	if !g.built() {
		return nil, errNotBuilt
	}
	f := &forecast{run: run{Game: g.copy()}, workspace: workspaces.Get().(*workspace)}
	f.lastPhase = func() (schedule, bool) { return f.schedule, true }
	if err := f.begin(); err != nil {
		f.release()
		return nil, err
	}
	return f, nil
}

func (f *forecast) release() {
	f.Game.release()
	workspaces.Put(f.workspace)
}

func (f *forecast) begin() error {
	if err := f.syncWorld(); err != nil {
		return err
	}
	f.cfg.Hold, f.pending = "", nil
	f.play.Ask, f.play.LastSerial = f.breakTie, f.lastSerial
	if f.held != nil && f.isStillHeld() {
		action := mirror.To[*rules.Action](f.held)
		if err := f.play.Check(action); err != nil {
			return err
		}
		f.play.Begin(action)
	}
	f.held = nil
	f.findShortcut()
	if len(f.answers) == 0 { // or else a tie may not always be broken alike
		f.plans.Reset()
		f.play.Recall = &f.plans
	}
	return f.play.Host().CheckHouseRule()
}

// breakTie takes an answer that has been given, or else the straightest.
func (f *forecast) breakTie(d *rules.Decision) (option int, ok bool) {
	if len(f.answers) > 0 {
		option, ok = f.recall(publicDecision(d))
		if ok {
			return option, true
		}
	}
	return f.play.Straightest(d)
}

// watch says whose odds are wanted, and up to when.
func (f *forecast) watch(figures []*rules.Figure, over func() bool) {
	f.figures = figures
	f.tally.Heroes = make([]HeroOdds, len(figures))
	f.game.Reset(&f.play, &f.schedule)
	f.game.Progress = f.progress
	f.game.Step = f.skim
	f.game.Over = func() bool { return f.counted.isOver || over() }
}

// bookmark returns a function that takes the forecast back to this moment.
func (f *forecast) bookmark() (rewind func()) {
	moment, schedule := f.play.Snapshot(), f.schedule
	return func() {
		f.play.Restore(&moment)
		f.schedule = schedule
	}
}

func (f *forecast) heroes() (heroes []*rules.Figure) {
	for _, h := range f.world.Heroes {
		heroes = append(heroes, f.hero(h.ID))
	}
	return heroes
}

func (f *forecast) isPastAPhase() bool { return f.counted.phases > 0 }

// advance plays a step, with no hero doing anything more than it has been told to.
func (f *forecast) advance() {
	f.play.Turn = f.turn
	if f.play.Acting() {
		f.play.Step()
		return
	}
	f.clip() // branches share the lists
	f.kinds = nil
	if f.phase != PhaseVillain {
		// The Run that plays a deed places the spawns too.
		f.counted.isRunning = f.play.Busy() || f.counted.isRunning && f.isSpawning()
		if !f.counted.isRunning {
			f.beginVillainPhase()
		}
	}
	wasClosing := f.closing
	f.step()
	if wasClosing && !f.closing {
		f.counted = counted{phases: f.counted.phases + 1}
	}
}

func (f *forecast) progress() odds.Progress {
	stage, left, landed := f.play.Progress()
	moment := 3 * f.counted.phases
	if f.closing {
		moment += 2
	} else if f.phase == PhaseVillain {
		moment++
	}
	return odds.Progress{moment, -len(f.spawns), -len(f.queue), stage, left, landed}
}
