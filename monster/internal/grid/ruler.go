package grid

// A Ruler counts the steps between floor squares. It keeps what it learns about
// the last few squares that it has measured to, so measure to the end that stays.
type Ruler struct {
	// Askers is about how many turns will measure to each square. The more, the sooner
	// a ripple that serves them all is worth its cost.
	Askers int

	m      *Map
	fields Recent[Point, rulerField]
	search Search

	from   Point // where the last measurement that had no field began
	misses int   // how many such in a row began there
}

// Reset forgets all, and sets the map.
func (r *Ruler) Reset(m *Map) {
	r.m, r.Askers, r.misses = m, 0, 0
	r.fields.Reset()
}

// Drop lets go of the map, but keeps the ruler's own memory.
func (r *Ruler) Drop() {
	r.Reset(nil)
	for _, f := range r.fields.All() {
		f.field.Drop()
		f.chart.drop()
	}
}

// Steps returns the fewest steps from a to b, or else a bound as [Field.Cost] does.
func (r *Ruler) Steps(a, b Point, limit Cost) Cost {
	m := r.m
	open := m.OpenSteps(a, b)
	if Cost(open) > limit || open <= 1 && (a == b || m.Adjacent(a, b)) {
		return Cost(open)
	}
	if !r.fields.Has(b) {
		if steps := m.fare(Mover{}); open <= shortLine && steps.isOpenLine(a, b, open) {
			return Cost(open)
		}
		if m.knownApart(m.cell(a), m.cell(b)) {
			return Never
		}
		if a != r.from {
			r.from, r.misses = a, 0
		}
		if r.misses++; r.misses > MostRecent/4 {
			a, b = b, a // one field serves for the many that are measured from here
		}
	}
	f, isNew := r.fields.Get(b)
	if isNew {
		marks, budget := m.survey.landmarks.Load(), m.searchBudget()/max(r.Askers/24, 1)
		if f.charted = marks != nil; f.charted {
			f.chart.start(m, m.cell(b), marks)
			f.chart.budget = budget
		} else {
			f.field.Start(m, Mover{}, Goal{Center: b}, &r.search)
			f.field.budget = budget / 3 // its visits take longer
		}
	}
	if !f.charted {
		if steps := f.field.Cost(a, limit); steps != gaveUp {
			return steps
		}
		f.chart.start(m, m.cell(b), nil)
		f.charted = true
	}
	return f.chart.steps(m.cell(a), limit)
}

// MayBeWithin reports, without a search, whether a square of the map's box could be
// at most some steps from a floor square.
func (r *Ruler) MayBeWithin(a, b Point, steps int) bool {
	if f := r.fields.Latest(b); f != nil && f.charted {
		return f.chart.mayBeWithin(r.m.cell(a), steps)
	}
	return r.m.OpenSteps(a, b) <= steps
}

// A rulerField is a chart if the map has landmarks. If not it is a field, until that has
// spent its budget, and then a chart that ripples.
type rulerField struct {
	field   Field
	chart   chart
	charted bool
}

// Connected reports whether there is a route from a to b.
func (r *Ruler) Connected(a, b Point) bool {
	if r.m.survey.regions.Load() != nil {
		return !r.m.knownApart(r.m.cell(a), r.m.cell(b))
	}
	return r.Steps(a, b, Any) < Never
}

// Size returns about how many bytes the ruler holds.
func (r *Ruler) Size() int {
	size := r.search.Size()
	for _, f := range r.fields.All() {
		size += f.field.Size() + f.chart.size()
	}
	return size
}

// shortLine is the longest line that it is quicker to walk than to remember.
const shortLine = 24

// isOpenLine reports whether heading straight for b gets there in the open steps, at one
// move each. It may miss a route that does.
func (f *fare) isOpenLine(a, b Point, open int) bool {
	for c := f.cell(a); open > 0; open-- {
		exits := f.exits[c]
		straight := exitOf(Point{sign(b.X - a.X), sign(b.Y - a.Y)})
		if exits&straight != 0 {
			exits = straight
		}
		if exits != straight || f.Layout >= Straight { // or else it is sure to be a step nearer
			for exits != 0 && f.OpenSteps(a.Add(steps[firstExit(exits)]), b) >= open {
				exits &= exits - 1
			}
		}
		if exits == 0 {
			return false
		}
		i := firstExit(exits)
		if a, c = a.Add(steps[i]), c+f.offsets[i]; open > 1 && f.enter(c, a) != f.move {
			return false
		}
	}
	return true
}

func sign(n int) int { return min(max(n, -1), 1) }
