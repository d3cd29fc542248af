package grid

// Routes finds a mover's best routes from one square. A route costs the same in
// both directions but for its two ends, so one [Field] toward that square serves.
type Routes struct{ field Field }

// Start forgets all, and sets where the routes begin. See [Field.Start].
func (r *Routes) Start(m *Map, mover Mover, from Point, s *Search) {
	r.field.Start(m, mover, Goal{Center: from}, s)
	r.field.home = true
}

// To returns the cost of going to a floor square and stopping there, or else a bound
// as [Field.Cost] does.
func (r *Routes) To(p Point, limit Cost) Cost {
	f := &r.field
	c := f.fare.cell(p)
	if c == f.center {
		return 0
	}
	last := f.enter(c, p) + f.fare.land(c)
	if last >= Never {
		return Never
	}
	last -= f.fare.move
	open := f.openSteps(p)
	if least := Cost(open)*f.fare.move + last; least > limit || open <= shortLine && f.fare.isOpenLine(p, f.goal.Center, open) {
		return least
	}
	return min(f.Cost(p, limit-last)+last, Never)
}

// Path calls step with each square of the best route to p, from p back to the one
// after the start. Among equals it takes the first in the order of the exits. There
// must be a route.
func (r *Routes) Path(p Point, step func(Point)) {
	f := &r.field
	for left := f.Cost(p, Any); left > 0; {
		step(p)
		for exits := f.fare.exitsOf(p); ; exits &= exits - 1 {
			back := p.Add(steps[firstExit(exits)])
			if rest := left - f.enter(f.fare.cell(back), back); rest >= 0 && f.Cost(back, rest) == rest {
				p, left = back, rest
				break
			}
		}
	}
}

// Drop is [Field.Drop].
func (r *Routes) Drop() { r.field.Drop() }

// Size returns about how many bytes it holds.
func (r *Routes) Size() int { return r.field.Size() }
