package monster

import "cmp"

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
	p, err := NewPlanner(w)
	if err != nil {
		return PushResult{}, err
	}
	defer p.release()
	return p.PreviewPush(pusherID, targetID, squares)
}

// PreviewPush is [World.PreviewPush].
func (p *Planner) PreviewPush(pusherID, targetID string, squares int) (PushResult, error) {
	pusher, err := p.find(pusherID)
	if err == nil {
		err = cmp.Or(checkPush(squares), p.checkFighters(pusher, targetID))
	}
	if err != nil {
		return PushResult{}, err
	}
	return p.push(pusher, p.roster.byID[targetID], squares), nil
}

func (p *Planner) push(pusher, target *figure, squares int) PushResult {
	pushed := p.roster.placed.Push(p.dungeon.squares, &pusher.Figure, &target.Figure, squares)
	result := PushResult{Path: positions(pushed.Path), Damage: int(pushed.Damage), Blocked: pushed.Blocked}
	if pushed.Blocker != nil {
		result.BlockerID = p.roster.of(pushed.Blocker).id
	}
	return result
}

func checkPush(squares int) error {
	return checkBounds(ErrInvalidKind, "a push", stat("a length of", squares))
}
