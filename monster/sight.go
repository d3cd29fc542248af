package monster

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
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

var sightRules = keywords[Sight]{"sight rule", []Sight{SightCenters, SightAnyPoint}}

// UnmarshalText reads a rule, whatever its letter case and outer spaces. Empty
// text stands for the default.
func (s *Sight) UnmarshalText(text []byte) error { return sightRules.read(ErrInvalidMap, s, text) }

// Sees reports whether two floor squares see each other, under the dungeon's rule
// for [Sight]. The answer is exact, and the same both ways. Figures never block sight.
func (d *Dungeon) Sees(a, b Position) bool {
	return d.IsFloor(a) && d.IsFloor(b) && d.sees(a.point(), b.point())
}

func (d *Dungeon) sees(a, b grid.Point) bool {
	if d.cfg.Sight == SightAnyPoint {
		return d.squares.AnyPointSees(a, b)
	}
	return d.squares.CentersSee(a, b)
}

// Visible returns the squares that [Dungeon.Sees] from a square, itself among them,
// by Y and then X. They are at most radius steps away, were nothing in the way.
func (d *Dungeon) Visible(from Position, radius int) []Position {
	if !d.IsFloor(from) || radius < 0 {
		return nil
	}
	s := borrowSearches(d)
	defer s.release()
	d.look(from.point(), min(radius, MaxSteps), &s.view)
	visible := slices.Grow([]Position(nil), s.view.Len())
	for p := range s.view.All {
		visible = append(visible, Position(p))
	}
	return visible
}

// look fills a view with what a floor square sees.
func (d *Dungeon) look(from grid.Point, radius int, v *grid.View) {
	v.Reset(d.squares, from, radius)
	if d.cfg.Sight == SightAnyPoint {
		d.squares.AnyPointVisible(from, radius, v)
	} else {
		d.squares.CentersVisible(from, radius, v)
	}
}
