package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// A Phase is a part of a hero's turn.
type Phase string

// The phases, in order. The exploration phase may be skipped.
const (
	PhaseHero        Phase = "hero"
	PhaseExploration Phase = "exploration"
	PhaseVillain     Phase = "villain"
)

// StartExplorationPhase ends the hero phase. What exploring means is up to you.
func (g *Game) StartExplorationPhase() error {
	return g.enter(PhaseExploration, PhaseHero)
}

// StartVillainPhase ends the hero or exploration phase, and fixes which monsters
// will act, in the world's order: those that the active hero controls, those with
// no controller in the world, and those that [Config.ActivateSameKind] adds. None
// acts until [Game.Run] or [Game.Next], and [Game.SetOrder] can change the list.
// The first thing that they do is to end the active hero's turn.
func (g *Game) StartVillainPhase() error {
	if g.Turn() >= MaxTurns {
		return fmt.Errorf("%w: the game has reached turn %d", monster.ErrTooLarge, MaxTurns)
	}
	if err := g.enter(PhaseVillain, PhaseHero, PhaseExploration); err != nil {
		return err
	}
	if g.queue = g.firstOrder(); g.active != "" {
		g.play.Tasks = append(g.play.Tasks, rules.Task{Do: rules.EndTurn, ID: g.active})
	}
	return nil
}

// SetActiveHero gives the turn to another hero, in the hero phase. It ends nobody's turn, and
// play goes on from that hero in the world's order. For an order of your own, call it at the
// start of every hero phase. [Game.Turn] still rises after the last hero in the world's order.
func (g *Game) SetActiveHero(id string) error {
	if err := g.checkNotPaused(); err != nil {
		return err
	}
	if g.phase != PhaseHero {
		return fmt.Errorf("%w: the active hero cannot be set in the %s phase", ErrWrongPhase, g.phase)
	}
	if err := g.refresh(); err != nil {
		return err
	}
	hero := g.hero(id)
	if hero == nil {
		return fmt.Errorf("%w: there is no hero %s", monster.ErrUnknownFigure, strict.Quote(id))
	}
	g.noteIDs(g.currentSerials())
	g.beginTurn(int(hero.Number) - 1)
	return nil
}

func (g *Game) enter(to Phase, from ...Phase) error {
	if err := g.checkNotPaused(); err != nil {
		return err
	}
	if !slices.Contains(from, g.phase) {
		return fmt.Errorf("%w: the %s phase cannot start in the %s phase", ErrWrongPhase, to, g.phase)
	}
	if err := g.syncWorld(); err != nil {
		return err
	}
	g.phase = to
	return nil
}

// completePhase passes play to the next hero.
func (g *Game) completePhase() {
	next := g.nextHero()
	if next == len(g.world.Heroes) || g.active == "" {
		next = 0
		g.turn++
	}
	g.beginTurn(next)
}

// nextHero returns the index after the active hero's or, if that hero has left,
// after that of the last who has played in this round.
func (g *Game) nextHero() int {
	done := map[string]bool{g.active: true}
	if g.hero(g.active) == nil {
		for _, id := range g.played {
			done[id] = true
		}
	}
	next := len(g.world.Heroes)
	for next > 0 && !done[g.world.Heroes[next-1].ID] {
		next--
	}
	return next
}

func (g *Game) beginTurn(hero int) {
	if g.phase, g.queue = PhaseHero, nil; len(g.world.Heroes) == 0 {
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
	case g.hero(g.active) != nil || len(g.world.Heroes) == 0:
		return g.active
	}
	return g.world.Heroes[g.nextHero()%len(g.world.Heroes)].ID
}
