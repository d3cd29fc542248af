package board

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/strict"
)

// An Enemy blocks its vertex and watches an engagement zone: up to Range
// vertices straight ahead, and all within Radius steps. Obstacles and the edge of
// the board stop both; other enemies stop neither. An enemy with no Radius is met
// from the rear only by a ship that flies along its line, away from it.
type Enemy struct {
	ID     string           `json:"id"`
	Vertex Vertex           `json:"vertex"`
	Facing combat.Direction `json:"facing"`
	Range  int              `json:"range,omitempty"`
	Radius int              `json:"radius,omitempty"`
	Ship   combat.Ship      `json:"ship,omitzero"` // no components: the default enemy ship
}

func (e Enemy) clone() Enemy {
	e.Ship = e.Ship.Clone()
	return e
}

func (e Enemy) check() error {
	switch {
	case e.ID == "":
		return fmt.Errorf("%w: the enemy on %v has no ID", ErrInvalidLayout, e.Vertex)
	case !utf8.ValidString(e.ID):
		return fmt.Errorf("%w: enemy ID %s is not UTF-8", ErrInvalidLayout, strict.Quote(e.ID))
	case !isDirection(e.Facing):
		return fmt.Errorf("%w: enemy %s faces %d, outside 0 to 5", ErrInvalidLayout, strict.Quote(e.ID), e.Facing)
	case e.Range < 0 || e.Radius < 0:
		return fmt.Errorf("%w: enemy %s has range %d and radius %d; neither may be negative", ErrInvalidLayout, strict.Quote(e.ID), e.Range, e.Radius)
	}
	if _, err := combat.NewCombatEngine(combat.Config{EnemyShip: e.Ship}); err != nil {
		return fmt.Errorf("%w: enemy %s: %w", ErrInvalidLayout, strict.Quote(e.ID), err)
	}
	return nil
}

// A Layout is a level as plain data, which [New] checks. The start, the target
// and each obstacle, black hole and enemy need a vertex of their own.
type Layout struct {
	// Vertices may be any set, so a game on hex cells can pass its cells.
	Vertices []Vertex `json:"vertices,omitempty"`

	// Only a Game needs a start, a target and a pool.
	Start        *Vertex `json:"start,omitempty"`
	Target       *Vertex `json:"target,omitempty"`
	MovementPool int     `json:"movementPool,omitempty"`

	Obstacles  []Vertex `json:"obstacles,omitempty"`  // a move stops before one
	Blackholes []Vertex `json:"blackholes,omitempty"` // a move into one loses the game
	Enemies    []Enemy  `json:"enemies,omitempty"`    // where zones overlap, the first engages
}

func (l Layout) clone() Layout {
	l.Vertices = slices.Clone(l.Vertices)
	l.Start, l.Target = clonePointer(l.Start), clonePointer(l.Target)
	l.Obstacles = slices.Clone(l.Obstacles)
	l.Blackholes = slices.Clone(l.Blackholes)
	l.Enemies = slices.Clone(l.Enemies)
	for i, e := range l.Enemies {
		l.Enemies[i] = e.clone()
	}
	return l
}

func clonePointer(v *Vertex) *Vertex {
	if v == nil {
		return nil
	}
	return &Vertex{v.Q, v.R}
}

// check makes the checks that need no board to be allocated, and returns the
// bounding box of the vertices.
func (l Layout) check() (box, error) {
	switch {
	case len(l.Vertices) == 0:
		return box{}, fmt.Errorf("%w: there are no vertices", ErrInvalidLayout)
	case l.MovementPool < 0:
		return box{}, fmt.Errorf("%w: the movement pool is %d, less than 0", ErrInvalidLayout, l.MovementPool)
	case l.MovementPool > MaxSteps:
		return box{}, fmt.Errorf("%w: the movement pool is %d, more than %d", ErrTooLarge, l.MovementPool, MaxSteps)
	case len(l.Enemies) > MaxEnemies:
		return box{}, fmt.Errorf("%w: there are %d enemies, more than %d", ErrTooLarge, len(l.Enemies), MaxEnemies)
	}
	var zones int64
	for _, e := range l.Enemies {
		if err := e.check(); err != nil {
			return box{}, err
		}
		zones += e.zoneBound()
		if zones > MaxZoneSize {
			return box{}, fmt.Errorf("%w: with enemy %s, of range %d and radius %d, the zones could cover more than %d vertices",
				ErrTooLarge, strict.Quote(e.ID), e.Range, e.Radius, MaxZoneSize)
		}
	}
	least, most := l.Vertices[0], l.Vertices[0]
	for _, v := range l.Vertices {
		least = Vertex{min(least.Q, v.Q), min(least.R, v.R)}
		most = Vertex{max(most.Q, v.Q), max(most.R, v.R)}
	}
	return boxBetween(least, most)
}
