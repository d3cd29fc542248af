package monster

import (
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// Sight is the rule for which squares see each other. Under either, a line must
// touch no wall, no thin wall, and no opaque square but the two at its ends.
type Sight string

// The rules for sight.
const (
	// SightCenters takes the line between the two centers, shifted a hair to the left
	// or else a hair to the right.
	SightCenters Sight = "centers"
	// SightAnyPoint takes any line from inside one square to inside the other.
	SightAnyPoint Sight = "any-point"
)

var sightRules = strict.NewKeywords("sight rule", SightCenters, SightAnyPoint)

// UnmarshalText reads a rule, whatever its letter case and outer spaces. Empty
// text stands for the default.
func (s *Sight) UnmarshalText(text []byte) error { return sightRules.Read(ErrInvalidMap, s, text) }

// Sees reports whether two floor squares see each other, under the dungeon's rule
// for [Sight]. The answer is exact, and the same both ways. Figures never block sight.
func (d *Dungeon) Sees(a, b Position) bool {
	return d.IsFloor(a) && d.IsFloor(b) && d.squares.Sees(a.point(), b.point())
}

// Visible returns the squares that [Dungeon.Sees] from a square, itself among them,
// by Y and then X. They are at most radius steps away, were nothing in the way.
func (d *Dungeon) Visible(from Position, radius int) []Position {
	if !d.IsFloor(from) || radius < 0 {
		return nil
	}
	f := route.NewFinder(d.squares)
	defer f.Release()
	view := f.Visible(from.point(), min(radius, MaxSteps))
	visible := slices.Grow([]Position(nil), view.Len())
	for p := range view.All {
		visible = append(visible, Position(p))
	}
	return visible
}
