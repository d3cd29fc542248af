package route

import "github.com/skirmish/skirmish/internal/grid"

// A sightCache is what sees one square, once that has been asked often enough.
type sightCache struct {
	view   grid.View
	radius int // of the view
	spent  int // steps of the lines that have been drawn from beyond it
}

func (s *sightCache) size() int { return s.view.Size() }

// Sees reports whether two floor squares see each other. It is quickest if b is the end
// that stays.
func (f *Finder) Sees(a, b grid.Point) bool {
	s, open := f.views.find(b, b), f.OpenSteps(a, b)
	if s == nil {
		s = f.views.add(b, b, mostRecent)
		s.radius, s.spent = -1, 0
	}
	if open > s.radius {
		if s.spent += open; s.spent < grid.Around(b, 2*open).Overlap(f.Box).Area()/2 { // until a view would have been as quick
			return f.Map.Sees(a, b)
		}
		s.radius, s.spent = 2*open, 0
		f.FillVisible(&s.view, b, s.radius)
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
