package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// Order returns the monsters that are still to act in this villain phase, without the
// one in mid-turn. One that is Inactive when its turn comes is passed over. A spawn
// joins the end of the list when it is placed.
func (g *Game) Order() []string {
	if !g.built() {
		return nil
	}
	present := make(map[string]bool, len(g.world.Monsters))
	for _, m := range g.world.Monsters {
		if m != nil {
			present[m.ID] = true
		}
	}
	var order []string
	for _, id := range g.queue {
		if present[id] {
			order = append(order, id)
		}
	}
	return order
}

// SetOrder replaces the [Game.Order] of this villain phase. It takes any monsters of
// the world in any order, and one more than once if it is to act again. It leaves the
// monster in mid-turn alone, so the game may be paused.
func (g *Game) SetOrder(monsterIDs []string) error {
	switch {
	case !g.built():
		return errNotBuilt
	case g.closing:
		return fmt.Errorf("%w: the order cannot be set once the next hero's turn has started", ErrWrongPhase)
	case g.phase != PhaseVillain:
		return fmt.Errorf("%w: the order cannot be set in the %s phase", ErrWrongPhase, g.phase)
	case len(monsterIDs) > MaxOrder:
		return fmt.Errorf("%w: an order of %d is longer than %d", monster.ErrTooLarge, len(monsterIDs), MaxOrder)
	}
	if err := g.refresh(); err != nil {
		return err
	}
	for _, id := range monsterIDs {
		if g.monster(id) == nil {
			return fmt.Errorf("%w: there is no monster %s to act", monster.ErrUnknownFigure, strict.Quote(id))
		}
	}
	g.noteIDs(g.currentSerials())
	g.queue = slices.Clone(monsterIDs)
	return nil
}
