package grid

import (
	"iter"
	"sync/atomic"
)

// A Patch is a set of axial offsets, for [Layout.Shift]. It never changes.
type Patch struct {
	Offsets []Point // by Y and then X
	Radius  int     // the most open steps of any
	Box     Box     // that just holds them

	has     []bool                             // for each square of the box
	touched [MaxSize + 1]atomic.Pointer[Patch] // by size
}

// NewPatch returns the patch of some offsets, which may repeat. There must be one.
func (l Layout) NewPatch(offsets iter.Seq[Point]) *Patch {
	p := &Patch{Box: Nowhere}
	for d := range offsets {
		p.Box = p.Box.With(d)
	}
	p.has = make([]bool, p.Box.Area())
	for d := range offsets {
		p.has[p.index(d)] = true
	}
	for d := range p.Box.All {
		if p.has[p.index(d)] {
			p.Offsets = append(p.Offsets, d)
			p.Radius = max(p.Radius, l.OpenSteps(Point{}, l.Shift(Point{}, d)))
		}
	}
	return p
}

func (p *Patch) index(d Point) int {
	width, _ := p.Box.Size()
	return (d.Y-p.Box.Min.Y)*width + d.X - p.Box.Min.X
}

// Holds reports whether an offset is in the patch.
func (p *Patch) Holds(d Point) bool { return p.Box.Contains(d) && p.has[p.index(d)] }

// Touched returns the offsets at which a body of some size would meet a patch of a layout.
func (p *Patch) Touched(l Layout, size int) *Patch {
	if size == 1 {
		return p
	}
	if p.touched[size].Load() == nil {
		p.touched[size].Store(l.NewPatch(func(yield func(Point) bool) {
			for _, d := range p.Offsets {
				for _, part := range l.Parts(size) {
					yield(d.Sub(part))
				}
			}
		}))
	}
	return p.touched[size].Load()
}
