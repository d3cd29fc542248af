package villain

import (
	"cmp"
	"slices"
	"sync"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// A Danger is what may befall a hero who ends its turn on a square, until its next turn has started.
type Danger struct {
	Position   monster.Position `json:"position"`
	Attacked   float64          `json:"attacked"`          // the chance of being attacked at all, hit or miss
	Downed     float64          `json:"downed"`            // of being at 0 HP by then
	MeanDamage float64          `json:"meanDamage"`        // HP lost, less any healed
	Sampled    bool             `json:"sampled,omitempty"` // whether these are estimates, so that 0 does not mean safe
}

// Danger returns a danger map: an entry for a hero's own square, and for each that [Game.Move] could
// reach at some speed, by Y and then X. Each counts that move, with its hazards and reactions, and
// every villain phase until the hero's next turn has started, with no hero doing anything more. Ties
// go as in [Game.Odds].
//
// The odds are exact until a square takes more than [MaxDangerWork], or the aiming of shapes and extra
// targets takes more than a square's share of a twentieth of a second. From then on each square has
// only that share. One that needs more is Sampled: it follows some of the ways in which play can go,
// drawn with dice of a fixed seed. Work is counted and not timed, so the same game always gives the same map.
//
// A hero who cannot move has only its own square. Other errors are those of Move.
func (g *Game) Danger(id string, speed int) ([]Danger, error) {
	if _, err := g.idleHero(id); cmp.Or(err, checkSpeed(speed)) != nil {
		return nil, cmp.Or(err, checkSpeed(speed))
	}
	f, err := g.forecast()
	if err != nil {
		return nil, err
	}
	defer f.release()
	hero := f.hero(id)
	squares := []grid.Point{hero.At}
	if hero.CanAct() {
		f.play.EachRoute(hero, f.play.MovesLeft(hero, speed), func(to grid.Point, _, _ int) { squares = append(squares, to) })
	}
	slices.SortFunc(squares, grid.Point.Compare)

	f.catchUp()
	f.watch([]*rules.Figure{hero}, func() bool { return f.isPastAPhase() && f.phase != PhaseVillain && slices.Contains(f.party(), id) })
	lastPhase := func() (schedule, bool) { return f.lastPhaseBefore(id) }
	ofFirst := sync.OnceValues(lastPhase)
	hasSpawns := f.isSpawning()
	f.lastPhase = func() (schedule, bool) {
		if f.isPastAPhase() || hasSpawns {
			return lastPhase()
		}
		return ofFirst() // which is the same for every square
	}
	rewind := f.bookmark()
	series := f.counts.NewSeries(len(squares), MaxDangerWork)
	dangers := make([]Danger, len(squares))
	for i, to := range squares {
		var all Odds
		sampled := series.Ask(func(c *odds.Counter) bool {
			rewind()
			err = f.send(hero, to, speed)
			if err == nil {
				all, err = f.count(c)
			}
			return err != errTooManyWays
		})
		if err != nil {
			return nil, err
		}
		h := all.Heroes[0]
		dangers[i] = Danger{monster.Position(to), h.Attacked, h.Downed, h.MeanDamage, sampled}
	}
	return dangers, nil
}

// send tells a hero to go to a square, unless it is there.
func (f *forecast) send(hero *rules.Figure, to grid.Point, speed int) error {
	switch {
	case to == hero.At:
	case f.play.MayHop() && !f.play.Busy() && !f.isSpawning():
		f.play.Place(hero, to)
	default:
		task, err := f.looking().MoveTask(hero, to, speed)
		if err != nil {
			return err
		}
		f.play.AddDeed(&rules.Deed{ID: hero.ID}, task)
	}
	return nil
}

// lastPhaseBefore returns the schedule of the villain phase that a hero's next turn follows. It is ok
// if that is this one, or if only other heroes' turns end and start in between.
func (g *Game) lastPhaseBefore(id string) (last schedule, ok bool) {
	after := Game{world: g.world, cfg: g.cfg, schedule: g.schedule, play: rules.Play{World: g.play.World}}
	after.acted = slices.Concat(g.acted, g.queue)
	for {
		last = after.schedule
		after.passTurn()
		if slices.Contains(after.party(), id) {
			return last, true
		}
		after.phase, after.closing = PhaseHero, false
		after.beginVillainPhase()
		if len(after.queue)+len(g.play.Laid) > 0 {
			return last, false
		}
	}
}
