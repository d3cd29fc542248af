package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A forecast is a run that is counted or sampled, and is never written to the world.
type forecast struct {
	run

	figures []*rules.Figure     // whose odds are wanted
	game    odds.Game[schedule] // that is over when play has gone as far as those cover
	changes []bool              // whether the HP of each may change

	// lastPhase returns the schedule of the villain phase in which play will be over. It is ok if no
	// monster acts after those of this one.
	lastPhase func() (last schedule, ok bool)
	shortcut  *rules.Shortcut
	numbered  int // the figures that there had been when that was made
}

// counted is what a forecast adds to the schedule.
type counted struct {
	phases    int  // villain phases that it has completed
	isRunning bool // whether it is playing what is due before the next one
	trimmed   bool // whether the turns that cannot matter have been left out of this one
	allPlain  bool // and whether that could be done
}

// forecast returns one that starts from the game as it is, for the caller to release.
func (g *Game) forecast() (*forecast, error) {
	if !g.built() {
		return nil, errNotBuilt
	}
	f := &forecast{run: run{Game: g.copy()}}
	f.lastPhase = func() (schedule, bool) { return f.schedule, true }
	if err := f.begin(); err != nil {
		f.release()
		return nil, err
	}
	return f, nil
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
	f.game = odds.Game[schedule]{Play: &f.play, State: &f.schedule, Over: over, Progress: f.progress, Step: f.skim}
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
	f.clip() // branches share the lists
	f.play.Turn = f.turn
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

// skim is advance that leaves out what cannot matter.
func (f *forecast) skim() {
	c := &f.counted
	if !c.trimmed && f.phase == PhaseVillain && !f.play.Busy() && len(f.falls) == 0 && !f.isSpawning() && !f.closing {
		f.trim() // only now, as newcomers count too
	}
	f.advance()
	if c.allPlain {
		if !slices.ContainsFunc(f.figures, (*rules.Figure).Stands) {
			f.queue = nil
		}
		f.play.DropConditions(func(id string) bool { return slices.Contains(f.queue, id) })
	}
}

// trim drops the turns that cannot matter, and plays the others as if this were the last phase.
func (f *forecast) trim() {
	f.counted.trimmed = true
	if f.numbered != f.play.Numbered() {
		f.shortcut, f.numbered = f.play.Shortcut(), f.play.Numbered()
	}
	if f.shortcut == nil {
		return
	}
	if last, ok := f.lastPhase(); ok {
		last.queue, ok = f.shortcut.TurnsThatMatter(f.queue, f.figures)
		if ok {
			last.counted = counted{phases: f.counted.phases, trimmed: true, allPlain: true}
			f.schedule = last
		}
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

// A tally sums the ends of a forecast.
type tally struct {
	Odds
	stood []bool
	whole float64
}

func (f *forecast) newTally() *tally {
	t := &tally{Odds: Odds{Heroes: make([]HeroOdds, len(f.figures))}, stood: make([]bool, len(f.figures))}
	for i, figure := range f.figures {
		t.Heroes[i].ID, t.stood[i] = figure.ID, figure.Status().HP > 0
	}
	return t
}

// add adds an end of some weight, given each figure's attacks and loss times that.
func (t *tally) add(figures []*rules.Figure, weight float64, of func(i int) (attacked, lost float64)) {
	anyDowned := false
	for i, figure := range figures {
		h := &t.Heroes[i]
		attacked, lost := of(i)
		h.Attacked += attacked
		h.MeanDamage += lost
		if figure.Status().HP == 0 {
			h.Downed += weight
			anyDowned = anyDowned || t.stood[i]
		}
	}
	t.whole += weight
	if anyDowned {
		t.AnyDowned += weight
	}
}

func (t *tally) odds() Odds {
	share := func(sum float64) float64 { return odds.Round(sum / t.whole) }
	for i, h := range t.Heroes {
		t.Heroes[i] = HeroOdds{h.ID, share(h.Attacked), share(h.Downed), share(h.MeanDamage)}
	}
	return Odds{t.Heroes, share(t.AnyDowned)}
}

// onAttack makes the play call a function with the index of each wanted figure that is attacked.
func (f *forecast) onAttack(attacked func(i int)) {
	f.play.Tell = func(e rules.Event) {
		if e.Type != rules.Attacked {
			return
		}
		if i, wanted := slices.BinarySearchFunc(f.figures, e.To, func(a, b *rules.Figure) int { return int(a.Number - b.Number) }); wanted {
			attacked(i)
		}
	}
}

var errTooManyWays = fmt.Errorf("%w: play can go too many ways to count them all, so sample it", monster.ErrTooLarge)

// count plays every way.
func (f *forecast) count(c *odds.Counter) (Odds, error) {
	t := f.newTally()
	f.play.Chance = c
	f.play.Blend = c.Blend
	f.changes = make([]bool, len(f.figures))
	f.onAttack(func(i int) { c.Mark(f.figures[i]) })
	ok := odds.Explore(c, &f.game, func() {
		t.add(f.figures, c.Weight(), func(i int) (attacked, lost float64) {
			f.changes[i] = f.changes[i] || c.Changes(f.figures[i])
			return c.Marked(f.figures[i]), c.Lost(f.figures[i])
		})
	})
	switch {
	case f.play.Err != nil:
		return Odds{}, f.play.Err
	case !ok:
		return Odds{}, errTooManyWays
	}
	return t.odds(), nil
}

// sample plays some number of times.
func (f *forecast) sample(dice rng.Source, trials int) (Odds, error) {
	t := f.newTally()
	rewind := f.bookmark()
	attacked := make([]float64, len(f.figures))
	before := make([]int, len(f.figures))
	for i, figure := range f.figures {
		before[i] = figure.Status().HP
	}
	f.play.Chance, f.play.Blend = rules.Dice{Source: dice}, nil
	f.onAttack(func(i int) { attacked[i] = 1 })
	if len(f.answers) == 0 { // or else a tie may not always be broken alike
		f.play.Chance = &rules.Recall{Dice: rules.Dice{Source: dice}}
	}
	for range trials {
		rewind()
		clear(attacked)
		for !f.game.Over() {
			f.advance()
			if f.play.Err != nil {
				return Odds{}, f.play.Err
			}
		}
		t.add(f.figures, 1, func(i int) (float64, float64) { return attacked[i], float64(before[i] - f.figures[i].Status().HP) })
	}
	return t.odds(), nil
}
