package grid

import (
	"cmp"
	"slices"
)

// A Ruler counts the steps between floor squares. It keeps a [Field] for each of
// the last few squares that it has measured to, so measure to the end that stays.
type Ruler struct {
	m      *Map
	fields Recent[Point, rulerField]
	search Search
	ring   []cell

	from   Point // where the last measurement that had no field began
	misses int   // how many such in a row began there
}

// Reset forgets all, and sets the map.
func (r *Ruler) Reset(m *Map) {
	r.m, r.misses = m, 0
	r.fields.Reset()
}

// Drop lets go of the map, but keeps the ruler's own memory.
func (r *Ruler) Drop() {
	r.Reset(nil)
	for _, f := range r.fields.All() {
		f.Drop()
	}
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
		f.steps, f.budget = f.steps[:0], len(r.m.exits)/16
	}
	if len(f.steps) == 0 {
		if steps := f.Cost(a, limit); steps != gaveUp {
			return steps
		}
		f.steps = slices.Grow(f.steps, len(r.m.exits))[:len(r.m.exits)]
		clear(f.steps)
		r.ring = r.m.spread(f.center, f.steps, 1, 1, r.ring)
	}
	if steps := f.steps[r.m.cell(a)]; steps > 0 {
		return Cost(steps - 1)
	}
	return Never
}

// A rulerField is a field that gives up once it has worked about as long as it takes
// to count the steps from every square of the map, which is then done in its place.
type rulerField struct {
	Field
	steps []int32 // by cell, plus 1; empty until then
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
		size += f.Size() + cap(f.steps)/2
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
