package grid

import "slices"

// A Box is a rectangle of squares. Both corners are inside it.
type Box struct{ Min, Max Point }

// Around returns the box that holds every square within some steps of p.
func Around(p Point, steps int) Box {
	return Box{Point{p.X - steps, p.Y - steps}, Point{p.X + steps, p.Y + steps}}
}

// Everywhere holds any square, and Nowhere none. Nowhere is inside out, so With makes it the box of one square.
var (
	Everywhere = Around(Point{}, 1<<29)
	Nowhere    = Around(Point{}, -1<<29)
)

// IsEmpty reports whether a box holds no square.
func (b Box) IsEmpty() bool { return b.Min.X > b.Max.X || b.Min.Y > b.Max.Y }

// Size returns the width and height, of which one is less than 1 if b is empty.
func (b Box) Size() (width, height int) { return b.Max.X - b.Min.X + 1, b.Max.Y - b.Min.Y + 1 }

// Area returns the number of squares.
func (b Box) Area() int {
	width, height := b.Size()
	return max(width, 0) * max(height, 0)
}

// Contains reports whether p is in the box.
func (b Box) Contains(p Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// Overlap returns the squares that are in both boxes.
func (b Box) Overlap(c Box) Box {
	return Box{Point{max(b.Min.X, c.Min.X), max(b.Min.Y, c.Min.Y)}, Point{min(b.Max.X, c.Max.X), min(b.Max.Y, c.Max.Y)}}
}

// Grown returns the box with some more squares on every side.
func (b Box) Grown(n int) Box { return Box{b.Min.Sub(Point{n, n}), b.Max.Add(Point{n, n})} }

// With returns the smallest box that holds b and p.
func (b Box) With(p Point) Box {
	return Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// Shared returns a box that holds each square which is in at least n of some boxes. It reorders them.
func Shared(boxes []Box, n int) Box {
	switch {
	case n <= 0:
		return Everywhere
	case n > len(boxes):
		return Nowhere
	}
	nth := func(order func(a, b Box) int) Box {
		slices.SortFunc(boxes, order)
		return boxes[n-1]
	}
	left := nth(func(a, b Box) int { return a.Min.X - b.Min.X }).Min.X
	top := nth(func(a, b Box) int { return a.Min.Y - b.Min.Y }).Min.Y
	right := nth(func(a, b Box) int { return b.Max.X - a.Max.X }).Max.X
	bottom := nth(func(a, b Box) int { return b.Max.Y - a.Max.Y }).Max.Y
	return Box{Point{left, top}, Point{right, bottom}}
}

// All yields the squares by Y and then X.
func (b Box) All(yield func(Point) bool) {
	for y := b.Min.Y; y <= b.Max.Y && b.Min.X <= b.Max.X; y++ {
		for x := b.Min.X; x <= b.Max.X; x++ {
			if !yield(Point{x, y}) {
				return
			}
		}
	}
}

// trim returns the smallest box that holds the squares of b that pass a test. It
// works from the edges inward, so it looks at little more than it cuts off.
func (b Box) trim(keep func(Point) bool) Box {
	none := func(edge Box) bool {
		for p := range edge.All {
			if keep(p) {
				return false
			}
		}
		return !b.IsEmpty()
	}
	for none(Box{b.Min, Point{b.Max.X, b.Min.Y}}) {
		b.Min.Y++
	}
	for none(Box{Point{b.Min.X, b.Max.Y}, b.Max}) {
		b.Max.Y--
	}
	for none(Box{b.Min, Point{b.Min.X, b.Max.Y}}) {
		b.Min.X++
	}
	for none(Box{Point{b.Max.X, b.Min.Y}, b.Max}) {
		b.Max.X--
	}
	return b
}

// Rings are the squares of a box, in rings round a center.
type Rings struct {
	Box
	Center Point
	First  int // the rings inside this one are left out
}

// All yields them, the nearest ring first.
func (s Rings) All(yield func(Point) bool) {
	if s.IsEmpty() {
		return
	}
	lo, hi := s.Min.Sub(s.Center), s.Max.Sub(s.Center)
	for r := max(lo.X, lo.Y, -hi.X, -hi.Y, s.First); r <= max(hi.X, hi.Y, -lo.X, -lo.Y); r++ {
		for y := -r; y <= r; y += max(2*r, 1) {
			for x := max(lo.X, -r); x <= min(hi.X, r) && lo.Y <= y && y <= hi.Y; x++ {
				if !yield(s.Center.Add(Point{x, y})) {
					return
				}
			}
		}
		for x := -r; x <= r; x += max(2*r, 1) {
			for y := max(lo.Y, 1-r); y <= min(hi.Y, r-1) && lo.X <= x && x <= hi.X; y++ {
				if !yield(s.Center.Add(Point{x, y})) {
					return
				}
			}
		}
	}
}
