package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// A TurnEnd is what became of a figure as its turn ended, or started.
type TurnEnd struct {
	Damage int      `json:"damage,omitempty"` // however few HP were left; or, if negative, the HP healed
	Ended  []string `json:"ended,omitempty"`  // conditions, in the figure's order
}

// EndTurn ends the turn of a hero or monster, in a loop of your own. It deals the sum of the Hurt of
// its effects, but not to a downed hero; a monster that this kills leaves the world. Then each of the
// figure's own conditions in turn ends if its Turns are reached, or else if its EndRoll says so.
//
// A villain.Game ends turns itself, so on its own world, for an active hero or a monster in
// mid-turn, this is [ErrStaleAction]. So is a fall that would set off a reaction.
func (w *World) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	return planning(w, func(p *Planner) (TurnEnd, error) { return p.EndTurn(dice, id) })
}

// StartTurn is [World.EndTurn] for the start of a turn, and so for the effects that have AtStart.
func (w *World) StartTurn(dice rng.Source, id string) (TurnEnd, error) {
	return planning(w, func(p *Planner) (TurnEnd, error) { return p.tick(dice, id, true) })
}

// EndTurn is [World.EndTurn].
func (p *Planner) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	return p.tick(dice, id, false)
}

func (p *Planner) tick(dice rng.Source, id string, atStart bool) (TurnEnd, error) {
	h, f, err := p.find(id)
	if err != nil {
		return TurnEnd{}, err
	}
	if err := cmp.Or(h.CheckHouseRule(), h.world.game.check(h.world, id)); err != nil {
		return TurnEnd{}, err
	}
	if h.Reacts() { // a fall does not depend on the dice, and a refused call rolls none
		trial := h.play(rng.New(0))
		trial.Tick(f, atStart)
		h.Undo()
		if trial.Busy() {
			return TurnEnd{}, needsGame(trial)
		}
	}
	damage, ended := h.play(dice).Tick(f, atStart)
	h.Commit()
	return TurnEnd{damage, ended}, nil
}

// inGame is a game's claim to a world.
type inGame struct {
	world    *World // the claim does not hold for a copy
	isInTurn func(id string) bool
}

func (h *host) Claim(isInTurn func(id string) bool) { h.world.game = inGame{h.world, isInTurn} }

func (g inGame) check(w *World, id string) error {
	if g.world == w && g.isInTurn(id) {
		return fmt.Errorf("%w: it is the turn of %s in a villain.Game, which starts and ends that itself", ErrStaleAction, strict.Cut(id))
	}
	return nil
}
