package grid

import "cmp"

// A Ruler counts the steps between floor squares. It keeps a [Field] for each of
// the last few squares that it has measured to, so measure to the end that stays.
type Ruler struct {
	m      *Map
	fields Recent[Point, Field]
	search Search

	from   Point // where the last measurement that had no field began
	misses int   // how many such in a row began there
}

// Reset forgets all, and sets the map.
func (r *Ruler) Reset(m *Map) {
	r.m, r.misses = m, 0
	r.fields.Reset()
}

// Steps returns the fewest steps from a to b, or else a bound as [Field.Cost] does.
func (r *Ruler) Steps(a, b Point, limit Cost) Cost {
	open := r.m.OpenSteps(a, b)
	if Cost(open) > limit || open <= shortLine && r.m.isOpenLine(a, b, open) {
		return Cost(open)
	}
	if !r.fields.Has(b) {
		if a != r.from {
			r.from, r.misses = a, 0
		}
		if r.misses++; r.misses > MostRecent/4 {
			a, b = b, a // one field serves for the many that are measured from here
		}
	}
	f, isNew := r.fields.Get(b)
	if isNew {
		f.Start(r.m, Mover{}, Goal{Center: b}, &r.search)
	}
	return f.Cost(a, limit)
}

// Connected reports whether there is a route from a to b.
func (r *Ruler) Connected(a, b Point) bool {
	if r.m.survey.regions.Load() != nil {
		return !r.m.knownApart(r.m.cell(a), r.m.cell(b))
	}
	return r.Steps(a, b, Any) < Never
}

// Size returns the number of squares for which the ruler holds memory.
func (r *Ruler) Size() int {
	size := r.search.Size()
	for _, f := range r.fields.All() {
		size += f.Size()
	}
	return size
}

// shortLine is the longest line that it is quicker to walk than to remember.
const shortLine = 24

// isOpenLine reports whether heading straight for b gets there in the open steps.
// It may miss a route that does.
func (m *Map) isOpenLine(a, b Point, open int) bool {
	for ; open > 0; open-- {
		exits := m.exits[m.cell(a)]
		if straight := exitOf(Point{cmp.Compare(b.X, a.X), cmp.Compare(b.Y, a.Y)}); exits&straight != 0 {
			exits = straight
		}
		for exits != 0 && m.OpenSteps(a.Add(steps[firstExit(exits)]), b) >= open {
			exits &= exits - 1
		}
		if exits == 0 {
			return false
		}
		a = a.Add(steps[firstExit(exits)])
	}
	return true
}
