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
// same call can move enemies.
func ComputePath(b *Board, from Vertex, d combat.Direction, steps int) (PathResult, error) {
	switch {
	case !b.built():
		return PathResult{}, errNoBoard
	case !b.Contains(from):
		return PathResult{}, fmt.Errorf("%w: %v is off the board", ErrInvalidMove, from)
	case !isDirection(d):
		return PathResult{}, fmt.Errorf("%w: direction %d is outside 0 to 5", ErrInvalidMove, d)
	case steps < 0:
		return PathResult{}, fmt.Errorf("%w: %d steps are fewer than 0", ErrInvalidMove, steps)
	case steps > MaxSteps:
		return PathResult{}, fmt.Errorf("%w: %d steps are more than %d", ErrTooLarge, steps, MaxSteps)
	}
	var r PathResult
	if length := b.walk(&r, from, d, steps); length > 0 {
		r.Path = make([]Vertex, length)
		for i := range r.Path {
			from = from.Step(d)
			r.Path[i] = from
		}
	}
	return r, nil
}

// walk returns the length of a path, and notes in r what stopped it.
func (b *Board) walk(r *PathResult, from Vertex, d combat.Direction, steps int) int {
	v := from
	for i := range steps {
		v = v.Step(d)
		c := b.at(v)
		switch engages := b.engager(c, from); {
		case !c.holds.isOpen():
			r.StoppedByObstacle = c.holds.blocks()
			return i
		case c.holds == blackhole:
			r.HitBlackhole = true
		case engages != nil:
			r.EngageEnemy = &Engagement{i, engages.ID}
		case c.holds == target:
			r.ReachedTarget = true
		default:
			continue
		}
		return i + 1
	}
	return steps
}

// engager returns the enemy, if any, that engages on a cell a ship that set out
// from a vertex.
func (b *Board) engager(c cell, from Vertex) *Enemy {
	for _, owner := range c.owners {
		if owner > 0 && b.layout.Enemies[owner-1].Vertex != from {
			return &b.layout.Enemies[owner-1]
		}
	}
	return nil
}
