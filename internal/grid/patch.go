package grid

import (
	"iter"
	"sync/atomic"
)

// A Patch is a set of axial offsets, for [Layout.Shift]. It never changes.
type Patch struct {
	Offsets []Point // by Y and then X
	Radius  int     // the most open steps of any

	box     Box
	has     []bool                             // for each square of the box
	hull    Hull                               // of it as it lies on square 0, 0
	touched [MaxSize + 1]atomic.Pointer[Patch] // by size
}

// NewPatch returns the patch of some offsets, which may repeat. There must be one.
func (l Layout) NewPatch(offsets iter.Seq[Point]) *Patch {
	p := &Patch{box: Around(Point{}, -1<<20)} // inside out, so the first offset sets it
	for d := range offsets {
		p.box = p.box.With(d)
	}
	p.has = make([]bool, p.box.Area())
	for d := range offsets {
		p.has[p.index(d)] = true
	}
	for d := range p.box.All {
		if !p.has[p.index(d)] {
			continue
		}
		at := l.Shift(Point{}, d)
		if p.Offsets == nil {
			p.hull = l.HullOf(One(at))
		}
		p.Offsets, p.Radius, p.hull = append(p.Offsets, d), max(p.Radius, l.OpenSteps(Point{}, at)), p.hull.With(l.HullOf(One(at)))
	}
	return p
}

func (p *Patch) index(d Point) int {
	width, _ := p.box.Size()
	return (d.Y-p.box.Min.Y)*width + d.X - p.box.Min.X
}

// Holds reports whether an offset is in the patch.
func (p *Patch) Holds(d Point) bool { return p.box.Contains(d) && p.has[p.index(d)] }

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
