package villain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// A Phase is a stage of a hero's turn.
type Phase string

// The phases, in order. The exploration phase may be skipped.
const (
	PhaseHero        Phase = "hero"
	PhaseExploration Phase = "exploration"
	PhaseVillain     Phase = "villain"
)

// StartExplorationPhase ends the hero phase. What exploring means is up to you.
func (g *Game) StartExplorationPhase() error {
	err := g.checkIdle("the exploration phase cannot start", PhaseHero)
	if err == nil {
		g.noteIDs(g.currentSerials())
		g.phase = PhaseExploration
	}
	return err
}

// StartVillainPhase ends the hero or exploration phase, and fixes which monsters will act. By
// default they are, in the world's order, those that the active hero controls, those that
// [Config.ActivateSameKind] adds, and those with no controller in the world that have not yet acted
// in this round. None acts until [Game.Run] or [Game.Next], which first end the turn of each active
// hero, and [Game.SetOrder] can change the list.
func (g *Game) StartVillainPhase() error {
	if g.Turn() >= MaxTurns {
		return fmt.Errorf("%w: the game has reached turn %d", monster.ErrTooLarge, MaxTurns)
	}
	if err := g.checkIdle("the villain phase cannot start", PhaseHero, PhaseExploration); err != nil {
		return err
	}
	g.noteIDs(g.currentSerials())
	g.beginVillainPhase()
	return nil
}

func (g *Game) beginVillainPhase() {
	g.catchUp()
	party := g.party()
	if g.seats == nil && slices.Contains(g.ended, g.active) { // a hero's second turn is another round's
		g.ended, g.acted = nil, nil
	}
	g.play.Tasks = slices.Grow(g.play.Tasks, len(party)+1) // for a monster's turn too
	for _, id := range party {
		g.play.Tasks = append(g.play.Tasks, rules.Task{Do: rules.EndTurn, ID: id})
	}
	g.phase = PhaseVillain
	g.started = without(g.started, party)
	g.ended = append(slices.Clip(g.ended), party...)
	g.queue = g.firstOrder()
}

// without returns the IDs of one list that are not in another, or nil.
func without(ids, others []string) (left []string) {
	for _, id := range ids {
		if !slices.Contains(others, id) {
			left = append(left, id)
		}
	}
	return left
}

// catchUp adds the tasks that have waited for a call that plays: the falls of [Game.Damage], and the
// start of the turn of each hero who has been made active.
func (g *Game) catchUp() {
	g.play.Join(g.falls...)
	g.falls = nil
	for _, id := range g.party() {
		if (g.phase != PhaseVillain || g.closing) && !slices.Contains(g.started, id) && g.hero(id) != nil {
			g.started = append(slices.Clip(g.started), id)
			g.play.StartTurn(g.hero(id))
		}
	}
}

// SetActiveHero gives the turn to another hero, in the hero phase. It ends nobody's turn, and
// play goes on from that hero in the world's order. The next [Game.Run] starts that hero's turn,
// unless it has started already. [Game.Turn] still rises after the last hero in the world's order.
// After [Game.SetRound] it is [ErrWrongPhase].
func (g *Game) SetActiveHero(id string) error {
	if err := g.checkIdle("the active hero cannot be set", PhaseHero); err != nil {
		return err
	}
	hero := g.hero(id)
	switch {
	case g.seats != nil:
		return fmt.Errorf("%w: the active hero cannot be set while SetRound says who is next", ErrWrongPhase)
	case hero == nil:
		return fmt.Errorf("%w: no hero has the ID %s", monster.ErrUnknownFigure, strict.Quote(id))
	}
	g.noteIDs(g.currentSerials())
	g.setActive(int(hero.Number) - 1)
	return nil
}

// checkIdle checks the world, and that the game is in one of some phases and waits for nothing.
func (g *Game) checkIdle(refusal string, phases ...Phase) error {
	switch err := g.checkNotPaused(); {
	case err != nil:
		return err
	case !slices.Contains(phases, g.phase):
		return fmt.Errorf("%w: %s in the %s phase", ErrWrongPhase, refusal, g.phase)
	case g.play.Deed != nil:
		return fmt.Errorf("%w: %s until Run has played the deed of %s", ErrPaused, refusal, strict.Cut(g.play.Deed.ID))
	}
	return g.refresh()
}

// passTurn passes play to whoever is next, once all have acted in a villain phase.
func (g *Game) passTurn() {
	next, endsRound := 0, g.next >= len(g.seats)
	if g.seats == nil {
		next = g.nextHero()
		endsRound = next == len(g.world.Heroes) || g.active == ""
	}
	g.closing = true
	switch {
	case endsRound:
		g.turn++
		g.ended, g.acted, g.play.Turn = nil, nil, g.turn
		g.beginRound()
		if len(g.play.Laid) > 0 {
			g.play.Expire()
		}
	case g.seats == nil:
		g.setActive(next)
	default:
		g.seatParty(g.next)
	}
}

// nextHero returns the index after the active hero's or, if that hero has left,
// after that of the last who has played in this round.
func (g *Game) nextHero() int {
	if active := g.hero(g.active); active != nil {
		return int(active.Number)
	}
	done := setOf(g.played)
	next := len(g.world.Heroes)
	for next > 0 && !done[g.world.Heroes[next-1].ID] {
		next--
	}
	return next
}

func (g *Game) setActive(hero int) {
	if len(g.world.Heroes) == 0 {
		return
	}
	g.active = g.world.Heroes[hero].ID
	g.played = make([]string, hero) // a new slice, as clones share the old
	for i := range g.played {
		g.played[i] = g.world.Heroes[i].ID
	}
}

// decider returns the hero who breaks the ties of a monster with a controller.
func (g *Game) decider(controllerID string) string {
	switch {
	case g.hero(controllerID) != nil:
		return controllerID
	case g.seats != nil && len(g.world.Heroes) > 0:
		return cmp.Or(g.ActiveHeroID(), g.world.Heroes[0].ID)
	case g.hero(g.active) != nil || len(g.world.Heroes) == 0:
		return g.active
	}
	return g.world.Heroes[g.nextHero()%len(g.world.Heroes)].ID
}
