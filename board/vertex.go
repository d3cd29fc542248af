package board

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Vertex is a point of the board, in axial coordinates: Q rises to the east
// and R to the south-east. As text and in JSON it is "3,7", so it can key a map.
type Vertex struct{ Q, R int }

// directions is the number of neighbours that a vertex has.
const directions combat.Direction = 6

var offsets = [directions]Vertex{
	combat.East:      {+1, 0},
	combat.SouthEast: {0, +1},
	combat.SouthWest: {-1, +1},
	combat.West:      {-1, 0},
	combat.NorthWest: {0, -1},
	combat.NorthEast: {+1, -1},
}

func isDirection(d combat.Direction) bool { return d >= 0 && d < directions }

// Step returns the neighbour in direction d. Directions outside 0 to 5 wrap round.
func (v Vertex) Step(d combat.Direction) Vertex {
	if !isDirection(d) {
		d = (d%directions + directions) % directions
	}
	return Vertex{v.Q + offsets[d].Q, v.R + offsets[d].R}
}

// Distance returns the fewest steps to another vertex, were nothing in the way.
func (v Vertex) Distance(to Vertex) int {
	q, r := to.Q-v.Q, to.R-v.R
	return max(q, -q, r, -r, q+r, -q-r)
}

// XY returns where to draw the vertex, with y downward and neighbours 1 apart.
func (v Vertex) XY() (x, y float64) {
	// The conversion keeps arm64 from fusing the product with a caller's sum.
	return float64(v.Q) + float64(v.R)/2, float64(float64(v.R) * (math.Sqrt(3) / 2))
}

// String returns the vertex as "3,7".
func (v Vertex) String() string { return strconv.Itoa(v.Q) + "," + strconv.Itoa(v.R) }

// MarshalText returns the vertex as "3,7".
func (v Vertex) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a vertex such as "3,7" or "3, -7".
func (v *Vertex) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(string(text), ",")
	q, errQ := strconv.Atoi(strings.TrimSpace(left))
	r, errR := strconv.Atoi(strings.TrimSpace(right))
	if errQ != nil || errR != nil || v == nil {
		return fmt.Errorf(`%w: cannot read %s as a vertex: want two whole numbers, such as "3,7"`, ErrInvalidLayout, strict.Quote(text))
	}
	*v = Vertex{q, r}
	return nil
}

// readingOrder sorts vertices by R, then Q.
func readingOrder(a, b Vertex) int {
	return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.Q, b.Q))
}

// A box is the bounding box of some vertices, numbered in reading order.
type box struct {
	least         Vertex
	width, height int
}

// boxBetween returns the box with the given corners, if it is within the limits.
func boxBetween(least, most Vertex) (box, error) {
	if min(least.Q, least.R) < -MaxCoordinate || max(most.Q, most.R) > MaxCoordinate {
		return box{}, fmt.Errorf("%w: the vertices reach from %v to %v, beyond ±%d", ErrTooLarge, least, most, MaxCoordinate)
	}
	b := box{least, most.Q - least.Q + 1, most.R - least.R + 1}
	if b.width > MaxVertices/b.height {
		return box{}, fmt.Errorf("%w: the vertices span %d×%d, more than %d", ErrTooLarge, b.width, b.height, MaxVertices)
	}
	return b, nil
}

// index returns the number of v, or -1 outside the box.
func (b box) index(v Vertex) int {
	q, r := v.Q-b.least.Q, v.R-b.least.R
	if uint(q) >= uint(b.width) || uint(r) >= uint(b.height) {
		return -1
	}
	return r*b.width + q
}

// vertex is the inverse of index.
func (b box) vertex(i int) Vertex { return Vertex{b.least.Q + i%b.width, b.least.R + i/b.width} }
