package grid

// A Hull is the squares that lie between two bounds on each of some axes: two on true
// squares, and three on hexes. Every body is one.
type Hull struct{ lo, hi [3]int }

// HullOf returns the hull that is just a body.
func (l Layout) HullOf(b Body) Hull {
	p := b.At.Sub(l.skew(b.At))
	if !l.IsHex() {
		return Hull{[3]int{p.X, p.Y}, [3]int{p.X + b.Size - 1, p.Y + b.Size - 1}}
	}
	below, above := (b.Size-1)/2, b.Size/2
	return Hull{[3]int{p.X - below, p.Y - below, p.X + p.Y - below}, [3]int{p.X + above, p.Y + above, p.X + p.Y + above}}
}

// Shifted returns a hull that holds h when it is shifted by any of a box of offsets.
func (h Hull) Shifted(by Box) Hull {
	return Hull{
		[3]int{h.lo[0] + by.Min.X, h.lo[1] + by.Min.Y, h.lo[2] + by.Min.X + by.Min.Y},
		[3]int{h.hi[0] + by.Max.X, h.hi[1] + by.Max.Y, h.hi[2] + by.Max.X + by.Max.Y},
	}
}

// Meets reports whether two hulls have a square in common.
func (h Hull) Meets(other Hull) bool {
	for i := range h.lo {
		if h.lo[i] > other.hi[i] || other.lo[i] > h.hi[i] {
			return false
		}
	}
	return true
}

// Touched returns the squares on which a body of some size would meet a hull.
func (l Layout) Touched(h Hull, size int) Hull {
	body := l.HullOf(Body{Size: size})
	for i := range h.lo {
		h.lo[i], h.hi[i] = h.lo[i]-body.hi[i], h.hi[i]-body.lo[i]
	}
	return h
}

// StepsTo returns the fewest steps from a square to a hull, were nothing in the way.
func (l Layout) StepsTo(p Point, h *Hull) int {
	if l.IsHex() {
		p = p.Sub(l.skew(p))
		return max(h.lo[0]-p.X, p.X-h.hi[0], h.lo[1]-p.Y, p.Y-h.hi[1], h.lo[2]-p.X-p.Y, p.X+p.Y-h.hi[2], 0)
	}
	dx := max(h.lo[0]-p.X, p.X-h.hi[0], 0)
	dy := max(h.lo[1]-p.Y, p.Y-h.hi[1], 0)
	if l == Straight {
		return dx + dy
	}
	return max(dx, dy)
}

// StepsBetween is StepsTo for two bodies.
func (l Layout) StepsBetween(a, b Body) int {
	if l.IsHex() {
		d := l.Offset(b.At, a.At)
		below := (b.Size-1)/2 + a.Size/2
		above := b.Size/2 + (a.Size-1)/2
		return max(-min(d.X, d.Y, d.X+d.Y)-below, max(d.X, d.Y, d.X+d.Y)-above, 0)
	}
	dx := max(b.At.X-a.At.X-a.Spread(), a.At.X-b.At.X-b.Spread(), 0)
	dy := max(b.At.Y-a.At.Y-a.Spread(), a.At.Y-b.At.Y-b.Spread(), 0)
	if l == Straight {
		return dx + dy
	}
	return max(dx, dy)
}

// Nearest returns a square of one body that is the fewest open steps from another.
func (l Layout) Nearest(of, to Body) (nearest Point) {
	if !l.IsHex() || of.Size == 1 {
		return Point{min(max(to.At.X, of.At.X), of.At.X+of.Spread()), min(max(to.At.Y, of.At.Y), of.At.Y+of.Spread())}
	}
	least := l.StepsBetween(of, to)
	l.Any(of, func(p Point) bool {
		nearest = p
		return l.StepsBetween(One(p), to) == least
	})
	return nearest
}

// StepsToOffsets returns at most the fewest open steps from a body to a box of offsets from a square.
func (l Layout) StepsToOffsets(from Body, base Point, offsets Box) int {
	d, below, above := from.At.Sub(base), 0, from.Spread()
	if l.IsHex() {
		d = l.Offset(base, from.At)
		below = (from.Size - 1) / 2
		above = from.Size / 2
	}
	dx := max(offsets.Min.X-d.X-above, d.X-below-offsets.Max.X, 0)
	dy := max(offsets.Min.Y-d.Y-above, d.Y-below-offsets.Max.Y, 0)
	if l == Straight {
		return dx + dy
	}
	return max(dx, dy)
}
