package grid

import "math"

// A Point is a square's column and row.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) times(n int) Point { return Point{p.X * n, p.Y * n} }

// Compare orders points by Y and then X.
func (p Point) Compare(q Point) int {
	if p.Y != q.Y {
		return p.Y - q.Y
	}
	return p.X - q.X
}

// Steps lead to the eight neighbours; bit i of a square's exits allows Steps[i].
// The straight ones come first, so that a path zigzags only where it must.
var Steps = [8]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// ExitOf returns the exit bit of a step of at most 1 each way, or 0 for no step.
func ExitOf(step Point) uint8 { return exitBits[3*step.Y+step.X+4] }

var exitBits = [9]uint8{1 << 7, 1 << 0, 1 << 4, 1 << 3, 0, 1 << 1, 1 << 6, 1 << 2, 1 << 5}

// A Layout is the shape of the squares, and which of them are a step apart.
type Layout uint8

// The layouts. The first three are of true squares, and differ in when a diagonal
// step is allowed.
const (
	NoSqueeze Layout = iota // if one way round the corner is open
	NoCorners               // if both ways are
	Straight                // never
	OddQ
	EvenQ
	OddR
	EvenR
)

// IsHex reports whether the squares are hexes.
func (l Layout) IsHex() bool { return l >= OddQ }

// sides returns the offsets, in axial coordinates and in turn round a square, of
// the squares that share a side with it.
func (l Layout) sides() []Point {
	if l.IsHex() {
		return hexSides[:]
	}
	return squareSides[:]
}

var (
	squareSides = [4]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	hexSides    = [6]Point{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
)

// skew returns what must be taken from a point to give its axial coordinates, in
// which an offset means the same everywhere.
func (l Layout) skew(p Point) Point {
	switch l {
	case OddQ:
		return Point{0, p.X >> 1}
	case EvenQ:
		return Point{0, (p.X + 1) >> 1}
	case OddR:
		return Point{p.Y >> 1, 0}
	case EvenR:
		return Point{(p.Y + 1) >> 1, 0}
	}
	return Point{}
}

// Offset returns the way from a to b, in axial coordinates.
func (l Layout) Offset(a, b Point) Point { return b.Sub(l.skew(b)).Sub(a.Sub(l.skew(a))) }

// Shift returns the square at an axial offset from p.
func (l Layout) Shift(p, offset Point) Point {
	if !l.IsHex() {
		return Point{p.X + offset.X, p.Y + offset.Y}
	}
	return l.shiftHex(p, offset)
}

func (l Layout) shiftHex(p, offset Point) Point {
	q, even := p.Add(offset), int(l-OddQ)&1
	if l <= EvenQ {
		q.Y += (offset.X + (p.X+even)&1) >> 1
	} else {
		q.X += (offset.Y + (p.Y+even)&1) >> 1
	}
	return q
}

// OpenSteps returns the fewest steps from a to b, were nothing in the way.
func (l Layout) OpenSteps(a, b Point) int {
	if l.IsHex() {
		d := l.Offset(a, b)
		return max(abs(d.X), abs(d.Y), abs(d.X+d.Y))
	}
	dx, dy := abs(a.X-b.X), abs(a.Y-b.Y)
	if l == Straight {
		return dx + dy
	}
	return max(dx, dy)
}

// ShareSide reports whether two squares have a side in common.
func (l Layout) ShareSide(a, b Point) bool {
	return max(l, Straight).OpenSteps(a, b) == 1
}

// Center returns the middle of a square for drawing, with squares that share a
// side 1 apart.
func (l Layout) Center(p Point) (x, y float64) {
	x, y = float64(p.X), float64(p.Y)
	pitch := math.Sqrt(3) / 2
	switch l {
	case OddQ:
		return x * pitch, y + float64(p.X&1)/2
	case EvenQ:
		return x * pitch, y - float64(p.X&1)/2
	case OddR:
		return x + float64(p.Y&1)/2, y * pitch
	case EvenR:
		return x - float64(p.Y&1)/2, y * pitch
	}
	return x, y
}

func abs(n int) int { return max(n, -n) }
