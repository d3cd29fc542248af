package grid

import (
	"slices"
)

// A Body is the squares that one figure covers. On true squares it is Size by Size, with At
// at the top left. On hexes an odd Size 2k+1 is all within k steps of At, and an even Size
// 2k all within k-1 steps of a triangle that has At at its top left.
type Body struct {
	At   Point
	Size int
}

// MaxSize is the size of the largest body.
const MaxSize = 8

// One returns the body of a single square.
func One(p Point) Body { return Body{p, 1} }

// On returns the body as it would be on another square.
func (b Body) On(p Point) Body { return Body{p, b.Size} }

// Spread returns the most columns or rows from At to any of its squares.
func (b Body) Spread() int { return b.Size - 1 }

// Parts returns the axial offsets of a body's squares from At. Each but the first shares a
// side with an earlier one.
func (l Layout) Parts(size int) []Point {
	if l.IsHex() {
		return hexParts[size]
	}
	return squareParts[size]
}

var (
	squareParts = func() (parts [MaxSize + 1][]Point) {
		for size := range parts {
			parts[size] = slices.Collect(Box{Max: Point{size - 1, size - 1}}.All)
		}
		return parts
	}()
	hexParts = func() (parts [MaxSize + 1][]Point) {
		parts[1], parts[2] = []Point{{}}, []Point{{}, {1, 0}, {0, 1}}
		for size := 3; size <= MaxSize; size++ {
			parts[size] = slices.Clone(parts[size-2])
			for _, part := range parts[size-2] {
				for _, side := range hexSides {
					if !slices.Contains(parts[size], part.Add(side)) {
						parts[size] = append(parts[size], part.Add(side))
					}
				}
			}
		}
		return parts
	}()
)

// Any reports whether some square of a body passes a test.
func (l Layout) Any(b Body, test func(Point) bool) bool {
	if b.Size == 1 {
		return test(b.At)
	}
	for _, part := range l.Parts(b.Size) {
		if test(l.Shift(b.At, part)) {
			return true
		}
	}
	return false
}

// Each calls visit with each square of a body.
func (l Layout) Each(b Body, visit func(Point)) {
	l.Any(b, func(p Point) bool {
		visit(p)
		return false
	})
}

// AnyPair reports whether some square of one body and some square of another pass a test.
func (l Layout) AnyPair(a, b Body, test func(p, q Point) bool) bool {
	return l.Any(b, func(q Point) bool { return l.Any(a, func(p Point) bool { return test(p, q) }) })
}

// Overlap reports whether two bodies share a square.
func (l Layout) Overlap(a, b Body) bool {
	if a.Size == 1 && b.Size == 1 {
		return a.At == b.At
	}
	return l.HullOf(a).Meets(l.HullOf(b))
}

// Fits reports whether all of a body is on floor, with no thin wall between two of its squares.
func (m *Map) Fits(b Body) bool {
	if b.Size == 1 || !m.IsFloor(b.At) {
		return m.IsFloor(b.At)
	}
	return !m.Any(b, func(p Point) bool { return m.innerExits(b, p)&^m.ExitsOf(p) != 0 })
}

// innerExits returns the exits through which one square of a body meets the others.
func (l Layout) innerExits(b Body, p Point) (exits uint8) {
	hull := l.HullOf(b)
	for _, side := range l.sides() {
		if to := l.Shift(p, side); hull.Meets(l.HullOf(One(to))) {
			exits |= ExitOf(to.Sub(p))
		}
	}
	return exits
}
