package grid

import (
	"math/bits"
	"slices"
)

// A View is the squares of a map that are seen or reached from one of them.
type View struct {
	box   Box      // holds them all, and their neighbours
	width int      // of the box
	seen  []uint64 // a bit for each square of the box, by Y and then X
	count int
	spare []uint64 // for TurnToWalls
	queue []Point  // for FillWithin
}

// Reset empties the view, for squares within some steps of one, and then adds that.
func (v *View) Reset(m *Map, from Point, radius int) {
	box := Around(from, radius).Overlap(m.Box)
	v.empty(Box{box.Min.Sub(Point{1, 1}), box.Max.Add(Point{1, 1})})
	v.Add(from)
}

func (v *View) empty(box Box) {
	words := (box.Area() + 63) / 64
	v.box = box
	v.seen = slices.Grow(v.seen[:0], words)[:words]
	v.count = 0
	v.width, _ = box.Size()
	clear(v.seen)
}

func (v *View) bit(p Point) uint { return uint((p.Y-v.box.Min.Y)*v.width + p.X - v.box.Min.X) }

// Add adds a square.
func (v *View) Add(p Point) {
	i := v.bit(p)
	v.seen[i/64] |= 1 << (i % 64)
	v.count++
}

// addRun adds some squares of a row, from p rightward.
func (v *View) addRun(p Point, length int) {
	v.count += length
	for i, end := v.bit(p), v.bit(p)+uint(length); i < end; i += 64 - i%64 {
		v.seen[i/64] |= (1<<(end-i) - 1) << (i % 64)
	}
}

// Has reports whether the view holds a square.
func (v *View) Has(p Point) bool {
	i := v.bit(p)
	return v.box.Contains(p) && v.seen[i/64]>>(i%64)&1 != 0
}

// Size returns about how many bytes the view holds.
func (v *View) Size() int { return 8 * (cap(v.seen) + cap(v.spare) + 2*cap(v.queue)) }

// Len returns at least the number of squares.
func (v *View) Len() int { return v.count }

// All yields the squares by Y and then X.
func (v *View) All(yield func(Point) bool) {
	for p, length := range v.Runs {
		for end := p.X + length; p.X < end; p.X++ {
			if !yield(p) {
				return
			}
		}
	}
}

// Runs is All for many squares at a time: it yields one, and how many run from it along its row.
func (v *View) Runs(yield func(Point, int) bool) {
	y, rowEnd, right := v.box.Min.Y, v.width, v.box.Max.X+1
	for n, word := range v.seen {
		for word != 0 {
			start := bits.TrailingZeros64(word)
			i := 64*n + start
			for i >= rowEnd {
				y, rowEnd = y+1, rowEnd+v.width
			}
			length := min(bits.TrailingZeros64(^(word >> start)), rowEnd-i)
			if !yield(Point{right + i - rowEnd, y}, length) {
				return
			}
			word &^= 1<<(start+length) - 1
		}
	}
}
