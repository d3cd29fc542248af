package grid

import "math/bits"

// A View is the squares of a map that are seen or reached from one of them.
type View struct {
	m     *Map
	box   Box      // holds them all
	seen  []uint64 // a bit for each cell
	count int
}

// Reset empties the view, for squares within some steps of one, and then adds that.
func (v *View) Reset(m *Map, from Point, radius int) {
	v.Drop()
	if words := len(m.Exits)/64 + 1; len(v.seen) < words {
		v.seen = make([]uint64, words)
	}
	v.m, v.box, v.count = m, Around(from, radius).Overlap(m.Box), 0
	v.Add(from)
}

// Drop empties the view and lets go of the map.
func (v *View) Drop() {
	for y := v.box.Min.Y; v.m != nil && y <= v.box.Max.Y; y++ {
		clear(v.seen[v.m.Cell(Point{v.box.Min.X, y})/64 : v.m.Cell(Point{v.box.Max.X, y})/64+1])
	}
	v.m = nil
}

// Add adds a square.
func (v *View) Add(p Point) {
	c := uint32(v.m.Cell(p))
	v.seen[c/64] |= 1 << (c % 64)
	v.count++
}

// Has reports whether the view holds a square of the map's box.
func (v *View) Has(p Point) bool {
	c := uint32(v.m.Cell(p))
	return v.seen[c/64]>>(c%64)&1 != 0
}

// Size returns about how many bytes the view holds.
func (v *View) Size() int { return 8 * len(v.seen) }

// Len returns at least the number of squares.
func (v *View) Len() int { return v.count }

// All yields the squares by Y and then X.
func (v *View) All(yield func(Point) bool) {
	for y := v.box.Min.Y; y <= v.box.Max.Y; y++ {
		for x := v.box.Min.X; x <= v.box.Max.X; {
			c := uint32(v.m.Cell(Point{x, y}))
			count := min(int(64-c%64), v.box.Max.X+1-x) // the rest of the word, or of the row
			for rest := v.seen[c/64] >> (c % 64) & (1<<count - 1); rest != 0; rest &= rest - 1 {
				if !yield(Point{x + bits.TrailingZeros64(rest), y}) {
					return
				}
			}
			x += count
		}
	}
}
