package monster

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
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

// PathDamage returns the damage that hazards deal to a figure of one square that follows a
// path, which is given without its starting square. It knows no figure: for one that is big or
// resists damage, take the Damage of its [Route].
func (d *Dungeon) PathDamage(m Movement, path []Position) int {
	if !d.built() {
		return 0
	}
	return d.squares.PathDamage(nil, rules.Gait(string(m)), grid.Body{Size: 1}, mirror.To[[]grid.Point](path))
}
