package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Effort is about how much work some plans have taken, in squares looked at. It never depends on
// what searches have kept, so a limit on it is met in the same place every time.
type Effort struct {
	Moves   int64 // a guess, for searches
	Volleys int64 // a count, for ranking posts by whom they hit
}

// TakeEffort returns the effort since the last call.
func (t *Turn) TakeEffort() Effort {
	e := t.effort
	t.effort = Effort{}
	return e
}

// noteSearches adds the effort of the searches that the tactic may need.
func (t *Turn) noteSearches() {
	move := t.tactic.Move
	if t.tactic.MoveTiles > 0 {
		move = t.finder.Radius(route.Range{N: t.tactic.MoveTiles, Unit: route.Tiles})
	}
	squares := min(8*move, t.finder.Box.Area())
	if t.tactic.Keep > 1 || t.tactic.Flee > 0 || t.watch != nil {
		squares = grid.Around(t.actor.At, max(move, t.tactic.Flee)).Overlap(t.finder.Box).Area()
	}
	t.effort.Moves += int64(squares * t.actor.Size)
}
