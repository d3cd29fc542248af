package board

import (
	"fmt"

	"github.com/skirmish/skirmish/combat"
)

// An Engagement is the point at which a path enters an enemy's zone.
type Engagement struct {
	VertexIndex int    `json:"vertexIndex"` // into PathResult.Path
	EnemyID     string `json:"enemyId"`
}

// A PathResult is a straight move and why it stopped. If nothing is set but the
// path, it used up its steps or came to the edge of the board.
type PathResult struct {
	Path              []Vertex    `json:"path"`                        // without the starting vertex
	StoppedByObstacle bool        `json:"stoppedByObstacle,omitempty"` // or by an enemy's own vertex
	ReachedTarget     bool        `json:"reachedTarget,omitempty"`
	HitBlackhole      bool        `json:"hitBlackhole,omitempty"`
	EngageEnemy       *Engagement `json:"engageEnemy,omitempty"` // nil: none
}

// ComputePath walks straight from a vertex of the board for up to steps
// vertices. At each, the first of these that holds ends the walk:
//
//   - it is off the board or blocked: stop before it;
//   - it is a black hole, in a zone, or the target, in that order: stop on it.
//
// The zone of an enemy that stands on the starting vertex is ignored, so the
// same call can move enemies. No [Config] changes it: for the move of a game, see
// [Game.PreviewMove].
func ComputePath(b *Board, from Vertex, d combat.Direction, steps int) (PathResult, error) {
	switch {
	case !b.built():
		return PathResult{}, errNoBoard
	case !b.Contains(from):
		return PathResult{}, fmt.Errorf("%w: %v is off the board", ErrInvalidMove, from)
	case !isDirection(d):
		return PathResult{}, checkDirection(d)
	case steps < 0:
		return PathResult{}, fmt.Errorf("%w: %d steps are fewer than 0", ErrInvalidMove, steps)
	case steps > MaxSteps:
		return PathResult{}, fmt.Errorf("%w: %d steps are more than %d", ErrTooLarge, steps, MaxSteps)
	}
	return b.pathOf(b.fly(from, d, steps, b.status, false)), nil
}

func checkDirection(d combat.Direction) error {
	if !isDirection(d) {
		return fmt.Errorf("%w: direction %d is outside 0 to 5", ErrInvalidMove, d)
	}
	return nil
}

func (b *Board) pathOf(m move) PathResult {
	r := PathResult{StoppedByObstacle: m.stop == stopBlocked, ReachedTarget: m.stop == stopTarget, HitBlackhole: m.stop == stopBlackhole}
	if m.stop == stopZone {
		r.EngageEnemy = &Engagement{m.steps - 1, b.layout.Enemies[m.enemy].ID}
	}
	if m.steps > 0 {
		r.Path = make([]Vertex, m.steps)
		for i := range r.Path {
			r.Path[i] = m.vertex(i + 1)
		}
	}
	return r
}
