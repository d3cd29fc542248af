package monster

// A PushResult is what becomes of a figure that is pushed or pulled.
type PushResult struct {
	Path      []Position `json:"path,omitempty"`      // without the starting square
	Damage    int        `json:"damage,omitempty"`    // from the hazards that it enters
	Blocked   bool       `json:"blocked,omitempty"`   // it stopped short, against a wall, an obstacle or a figure
	BlockerID string     `json:"blockerId,omitempty"` // that figure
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
