package grid

import "iter"

// A Patch is a set of axial offsets, for [Layout.Shift]. It never changes.
type Patch struct {
	Offsets []Point // by Y and then X
	Radius  int     // the most open steps of any

	box Box
	has []bool // for each square of the box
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
		if p.has[p.index(d)] {
			p.Offsets, p.Radius = append(p.Offsets, d), max(p.Radius, l.OpenSteps(Point{}, l.Shift(Point{}, d)))
		}
	}
	return p
}

func (p *Patch) index(d Point) int {
	width, _ := p.box.Size()
	return (d.Y-p.box.Min.Y)*width + d.X - p.box.Min.X
}

// Holds reports whether an offset is in the patch.
func (p *Patch) Holds(d Point) bool { return p.box.Contains(d) && p.has[p.index(d)] }
