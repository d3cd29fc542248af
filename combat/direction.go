package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
)

// A Direction is one of six headings, numbered clockwise from east. As text and
// in JSON it is a name such as "south-west".
type Direction int

// The six directions, 0 to 5.
const (
	East Direction = iota
	SouthEast
	SouthWest
	West
	NorthWest
	NorthEast
)

var directionNames = []string{"east", "south-east", "south-west", "west", "north-west", "north-east"}

func (d Direction) valid() bool { return d >= East && d <= NorthEast }

// String returns the direction's name.
func (d Direction) String() string {
	if !d.valid() {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return directionNames[d]
}

// MarshalText returns the direction's name. A number outside 0 to 5 is
// [ErrInvalidConfig].
func (d Direction) MarshalText() ([]byte, error) {
	if !d.valid() {
		return nil, fmt.Errorf("%w: direction %d is outside 0 to 5", ErrInvalidConfig, int(d))
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads a direction's name, whatever its letter case and outer
// spaces.
func (d *Direction) UnmarshalText(text []byte) error {
	i := slices.Index(directionNames, strict.Fold(string(text)))
	if i < 0 || d == nil {
		return fmt.Errorf("%w: cannot read %s as a direction: want one of %s", ErrInvalidConfig, strict.Quote(text), strings.Join(directionNames, ", "))
	}
	*d = Direction(i)
	return nil
}
