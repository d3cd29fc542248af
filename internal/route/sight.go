package route

import "github.com/skirmish/skirmish/internal/grid"

// A sightCache is what sees some square of one body, once that has been asked often enough.
type sightCache struct {
	view   grid.View
	radius int // of the view
	spent  int // steps of the lines that have been drawn from beyond it
}

func (s *sightCache) size() int { return s.view.Size() }

// Sees reports whether two floor squares see each other. It is quickest if b is the end
// that stays.
func (f *Finder) Sees(a, b grid.Point) bool { return f.seesBody(a, grid.One(b)) }

// SeesAny is Sees for any square of one body and any of another.
func (f *Finder) SeesAny(a, b grid.Body) bool {
	return f.Any(a, func(p grid.Point) bool { return f.seesBody(p, b) })
}

// AnySeenPair reports whether some square of one body sees one of another, and they pass a test.
func (f *Finder) AnySeenPair(a, b grid.Body, test func(p, q grid.Point) bool) bool {
	return f.Any(a, func(p grid.Point) bool {
		return (b.Size == 1 || f.seesBody(p, b)) && f.Any(b, func(q grid.Point) bool { return f.Sees(p, q) && test(p, q) })
	})
}

func (f *Finder) seesBody(a grid.Point, b grid.Body) bool {
	s, open := f.views.find(b.At, b.Size), f.OpenSteps(a, b.At)
	if s == nil {
		s = f.views.add(b.At, b.Size, f.mostFor(1, 1024))
		s.radius, s.spent = -1, 0
	}
	if open > s.radius {
		s.spent += open
		if f.AnyPoint {
			s.spent += 7 * open // such a line is that much slower
		}
		if s.spent < grid.Around(b.At, 2*open).Overlap(f.Box).Area()/2 { // until a view would have been as quick
			return f.Any(b, func(q grid.Point) bool { return f.Map.Sees(a, q) })
		}
		s.radius, s.spent = 2*open, 0
		f.FillVisibleFrom(&s.view, &f.spareView, b, s.radius)
	}
	return s.view.Has(a)
}

// IsSeenWithin reports whether a square sees the one square of a place, which is also inside a
// range. What is seen is seldom far round a corner, so asking that first spares most searches.
func (f *Finder) IsSeenWithin(r Range, a grid.Point, b Place) bool {
	if r.Unit == Squares && b.Patch == nil {
		return f.OpenSteps(a, b.At) <= r.N && f.Sees(a, b.At) && f.IsWithin(r, grid.One(a), b)
	}
	return f.IsWithin(r, grid.One(a), b) && f.Sees(a, b.At)
}

// Visible returns what a floor square sees within a radius. It holds until the next call.
func (f *Finder) Visible(from grid.Point, radius int) *grid.View {
	f.FillVisible(&f.view, from, radius)
	return &f.view
}
