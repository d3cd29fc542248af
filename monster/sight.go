package monster

import (
	"slices"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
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
func (d *Dungeon) Visible(from Position, radius int) []Position { return d.look(from, radius, false) }

// VisibleWalls returns the walls, shut doors among them, that bound what
// [Dungeon.Visible] gives, by Y and then X. They are those that share a side with a
// visible square and, on true squares, the corner between two that share a side with
// the same one. A thin wall hides what is behind it. They may lie one square beyond
// the radius, and beyond [Dungeon.Bounds].
func (d *Dungeon) VisibleWalls(from Position, radius int) []Position {
	return d.look(from, radius, true)
}

func (d *Dungeon) look(from Position, radius int, atWalls bool) []Position {
	if !d.IsFloor(from) || radius < 0 {
		return nil
	}
	f := route.NewFinder(d.squares)
	defer f.Release()
	view := f.Visible(from.point(), min(radius, MaxSteps))
	if atWalls {
		f.TurnToWalls(view)
	}
	seen := slices.Grow([]Position(nil), view.Len())
	for p, length := range view.Runs {
		run := seen[len(seen):][:length]
		for i := range run {
			run[i] = Position{p.X + i, p.Y}
		}
		seen = seen[:len(seen)+length]
	}
	return seen
}

// Line returns the squares that a missile crosses from a to b, both among them. Each is
// one of the grid's steps from the last, and the line from b to a has the same squares.
//
// Under [SightCenters], if a and b see each other then each square is [Dungeon.Adjacent]
// to the last, and none between them stops sight. If not, the line runs straight on through
// whatever is there. It is nil if a or b lies beyond [MaxCoordinate].
func (d *Dungeon) Line(a, b Position) []Position {
	if !d.built() || a.check() != nil || b.check() != nil {
		return nil
	}
	return positions(d.squares.Line(a.point(), b.point()))
}
