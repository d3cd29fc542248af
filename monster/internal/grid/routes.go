package grid

// Routes finds a mover's best routes from one square. A route costs the same in
// both directions but for its two ends, so one [Field] toward that square serves.
type Routes struct {
	fare   fare
	from   Point
	search *Search

	// Each of these is started when those before it cannot answer. The first two serve
	// only where every step costs one move.
	window           window
	chart            chart
	field            Field
	charted, started bool
}

// Start forgets all, and sets where the routes begin. See [Field.Start].
func (r *Routes) Start(m *Map, mover Mover, from Point, s *Search) {
	r.fare, r.from, r.search, r.charted, r.started = m.fare(mover), from, s, false, false
	r.window.reset()
}

// To returns the cost of going to a floor square and stopping there, or else a bound
// as [Field.Cost] does.
func (r *Routes) To(p Point, limit Cost) Cost {
	if p == r.from {
		return 0
	}
	f := &r.fare
	last := f.enter(f.cell(p), p) + f.land(f.cell(p))
	if last >= Never {
		return Never
	}
	last -= f.move
	open := f.OpenSteps(p, r.from)
	if least := Cost(open)*f.move + last; least > limit || r.window.end == 0 && open <= shortLine && f.isOpenLine(p, r.from, open) {
		return least
	}
	return min(r.back(p, limit-last)+last, Never)
}

// back returns the cost from a floor square to the start, if the last step costs one move.
func (r *Routes) back(p Point, limit Cost) Cost {
	f := &r.fare
	even := (f.flat || !f.rough) && f.move == 1
	if even && Around(r.from, windowRadius).Contains(p) {
		if steps, exact := r.window.steps(f, r.from, p, int(min(limit, windowRadius))); exact || steps > limit {
			return steps
		}
	}
	if marks := f.survey.landmarks.Load(); even && marks != nil && !f.knownApart(f.cell(p), f.cell(r.from)) {
		if !r.charted {
			r.chart.start(f.Map, f.cell(r.from), marks)
			if r.charted, r.chart.bars = true, nil; !f.flat {
				r.chart.bars = f.Bars
			}
		}
		if steps := r.chart.follow(f.cell(p), limit); steps != gaveUp {
			return steps
		}
	}
	if !r.started {
		r.field.Start(f.Map, f.Mover, Goal{Center: r.from}, r.search)
		r.field.home, r.started = true, true
	}
	return r.field.Cost(p, limit)
}

// Moves returns those of the best route to p. There must be one.
func (r *Routes) Moves(p Point) int {
	moves, _ := r.fare.split(r.To(p, Any))
	return moves
}

// Path calls step with each square of the best route to p, from p back to the one
// after the start. Among equals it takes the first in the order of the exits. There
// must be a route.
func (r *Routes) Path(p Point, step func(Point)) {
	f := &r.fare
	for left := r.back(p, Any); !f.Adjacent(p, r.from); {
		step(p)
		for exits := f.exitsOf(p); ; exits &= exits - 1 {
			before := p.Add(steps[firstExit(exits)])
			if Cost(f.OpenSteps(before, r.from)+1)*f.move > left {
				continue
			}
			if rest := left - f.enter(f.cell(before), before); rest >= 0 && r.back(before, rest) == rest {
				p, left = before, rest
				break
			}
		}
	}
	step(p)
}

// Drop is [Field.Drop].
func (r *Routes) Drop() {
	r.fare = fare{}
	r.chart.drop()
	r.field.Drop()
}

// Size returns about how many bytes it holds.
func (r *Routes) Size() int { return r.chart.size() + r.field.Size() }
