package monster

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
)

// A PushResult is what becomes of a figure that is pushed or pulled.
type PushResult struct {
	Path      []Position `json:"path,omitempty"`      // without the starting square
	Damage    int        `json:"damage,omitempty"`    // from the hazards that it enters
	Blocked   bool       `json:"blocked,omitempty"`   // it stopped short, against a wall, an obstacle or a figure
	BlockerID string     `json:"blockerId,omitempty"` // that figure
}

// PreviewPush returns what [World.Apply] would make of a hit that pushes a figure some squares
// away from another or, if they are negative, pulls it. It changes nothing.
//
// Of the grid's directions, open or not, the figure takes the one nearest to the line between the
// two, or of two such the first by Y and then X, and repeats that step. It stops before a wall, a
// figure or, unless it flies, an obstacle; a pull also stops before a step that brings it no
// nearer. Unless it flies it takes each hazard that it enters, and stops if it falls. Either
// figure being downed or absent is [ErrStaleAction].
func (w *World) PreviewPush(pusherID, targetID string, squares int) (PushResult, error) {
	return planning(w, func(p *Planner) (PushResult, error) { return p.PreviewPush(pusherID, targetID, squares) })
}

// PreviewPush is [World.PreviewPush].
func (p *Planner) PreviewPush(pusherID, targetID string, squares int) (PushResult, error) {
	h, pusher, err := p.find(pusherID)
	if err == nil {
		err = cmp.Or(h.CheckHouseRule(), rules.CheckPush(squares), h.CheckFighters(pusher, targetID))
	}
	if err != nil {
		return PushResult{}, err
	}
	defer h.Undo()
	return mirror.To[PushResult](h.play(nil).Push(pusher, h.Figure(targetID), squares, 0)), nil
}
