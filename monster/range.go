package monster

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/skirmish/skirmish/internal/strict"
)

// A Unit is what a [Range] counts.
type Unit string

// The units.
const (
	UnitSquares Unit = "squares" // as Dungeon.Distance does
	UnitTiles   Unit = "tiles"   // as Dungeon.TileDistance does; an adjacent figure is always within 1
)

// A Range is how near prey must be. The zero Range is any distance. As text and
// in JSON it is "any", "1 square", "0 tiles" and so on.
type Range struct {
	N    int
	Unit Unit
}

// Squares returns the range of n steps.
func Squares(n int) Range { return Range{n, UnitSquares} }

// Tiles returns the range of n tiles. Tiles(0) is the monster's own tile.
func Tiles(n int) Range { return Range{n, UnitTiles} }

func (r Range) isAny() bool { return r == Range{} }

func (r Range) wellFormed() bool {
	return r.isAny() || r.N >= 0 && (r.Unit == UnitSquares || r.Unit == UnitTiles)
}

// String returns the range as text.
func (r Range) String() string {
	switch {
	case r.isAny():
		return "any"
	case r.N == 1:
		return "1 " + strings.TrimSuffix(string(r.Unit), "s")
	}
	return fmt.Sprintf("%d %s", r.N, r.Unit)
}

// MarshalText returns the range as text. One with a negative N or an unknown
// Unit is [ErrInvalidKind].
func (r Range) MarshalText() ([]byte, error) {
	if !r.wellFormed() {
		return nil, unknownRange(r.String())
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a range, whatever its letter case and spaces.
func (r *Range) UnmarshalText(text []byte) error {
	typed := strict.Fold(string(text))
	word := strings.TrimLeftFunc(typed, unicode.IsDigit)
	n, err := strconv.Atoi(strings.TrimSuffix(typed, word))
	read := Range{n, Unit(strings.TrimSuffix(strings.TrimSpace(word), "s") + "s")}
	if typed == "any" {
		read, err = Range{}, nil
	}
	if err != nil || !read.wellFormed() || r == nil {
		return unknownRange(string(text))
	}
	*r = read
	return nil
}

func unknownRange(text string) error {
	return fmt.Errorf(`%w: range %s is not "any" or a number of squares or tiles, such as "2 tiles"`, ErrInvalidKind, strict.Quote(text))
}
