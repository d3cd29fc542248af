package monster

import (
	"math"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Movement is how a figure gets about. The default is Walk.
type Movement string

// The ways of moving.
const (
	// Walk pays each terrain's cost, takes its damage, and passes no obstacle or
	// standing foe.
	Walk Movement = "walk"
	// Fly pays 1 a step, takes no damage, passes all but walls, and may stop on an
	// obstacle.
	Fly Movement = "fly"
	// Jump moves as Fly does, but cannot stop on an obstacle, and takes the damage of
	// the square that it stops on.
	Jump Movement = "jump"
)

var movements = strict.NewKeywords("movement", Walk, Fly, Jump)

// UnmarshalText reads a way of moving, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (m *Movement) UnmarshalText(text []byte) error { return movements.Read(ErrInvalidKind, m, text) }

func (m Movement) gait() route.Gait {
	switch m {
	case Fly:
		return route.Fly
	case Jump:
		return route.Jump
	}
	return route.Walk
}

// PathDamage returns the damage that hazards deal to a figure of one square that follows a
// path, which is given without its starting square. [World.Apply] deals this. For a big
// monster, take the Damage of its [Route].
func (d *Dungeon) PathDamage(m Movement, path []Position) int {
	if !d.built() {
		return 0
	}
	return pathDamage(d.squares, m.gait(), path)
}

func pathDamage(squares *route.Map, gait route.Gait, path []Position) int {
	var damage int64
	for i := 0; i < len(path) && squares.Hazardous; i++ {
		damage += int64(squares.Hazard(gait, path[i].point(), i == len(path)-1))
	}
	return clampInt(damage)
}

// clampInt keeps a sum to what an int holds on every platform.
func clampInt(n int64) int { return int(min(n, math.MaxInt32)) }
