package monster

import (
	"github.com/skirmish/skirmish/rng"
)

// A TurnEnd is what became of a figure as its turn ended.
type TurnEnd struct {
	Damage int      `json:"damage,omitempty"` // however few HP were left; or, if negative, the HP healed
	Ended  []string `json:"ended,omitempty"`  // conditions, in the figure's order
}

// EndTurn ends the turn of a hero or monster. It deals the sum of the Hurt of its effects,
// but not to a downed hero; a monster that this kills leaves the world. Then each of the
// figure's own conditions in turn ends if its Turns are reached, or else if its EndRoll says so.
//
// A villain.Game calls this for each monster and for the active hero, so do not call it again.
func (w *World) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	return planning(w, func(p *Planner) (TurnEnd, error) { return p.EndTurn(dice, id) })
}

// EndTurn is [World.EndTurn].
func (p *Planner) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	h, f, err := p.find(id)
	if err != nil {
		return TurnEnd{}, err
	}
	damage, ended := h.play(dice).EndTurn(f)
	h.Commit()
	return TurnEnd{damage, ended}, nil
}
