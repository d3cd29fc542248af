package grid

// A Flood visits squares in order of what it costs to get to them, and goes only as
// far as it is asked to. It is Dijkstra's search.
type Flood struct {
	fare  fare
	costs table[Cost] // the best found so far, plus 1; 0 for none
	queue queue
}

// Start begins a flood from one floor square.
func (f *Flood) Start(m *Map, mover Mover, from Point) {
	f.reset(m.fare(mover))
	f.offer(m.cell(from), 0)
}

// Drop lets go of the map, but keeps the flood's own memory.
func (f *Flood) Drop() { f.fare = fare{} }

func (f *Flood) reset(fare fare) {
	f.fare = fare
	f.costs.reset()
	f.queue.reset(0)
}

func (f *Flood) offer(c cell, cost Cost) {
	if best := f.costs.at(c); cost < Never && (*best == 0 || cost+1 < *best) {
		*best = cost + 1
		f.queue.push(cost, c)
	}
}

// next visits one more square, and returns Never if none is left.
func (f *Flood) next() (cell, Cost) {
	m := f.fare.Map
	for {
		cost := f.queue.least()
		if cost == Never {
			return 0, Never
		}
		c := f.queue.pop()
		if f.costs.get(c) <= cost {
			continue // it has been visited for less
		}
		p, least := m.point(c), cost+f.fare.move
		for exits := m.exits[c]; exits != 0; exits &= exits - 1 {
			i := firstExit(exits)
			if to := c + m.offsets[i]; uint64(f.costs.get(to)-1) > uint64(least) { // none yet, or dearer
				f.offer(to, cost+f.fare.enter(to, p.Add(steps[i])))
			}
		}
		return c, cost
	}
}

// Next returns the next square, if its route takes at most some moves. They must not
// be more than at the call before, and a mover that takes hazards must be hurried.
func (f *Flood) Next(most int) (p Point, moves int, ok bool) {
	if f.queue.least() >= Cost(most+1)*f.fare.move {
		return p, 0, false
	}
	c, cost := f.next()
	moves, _ = f.fare.split(cost)
	return f.fare.point(c), moves, cost < Never && moves <= most
}

// Fill adds to a view the squares that Next gives and on which the mover can stop.
func (f *Flood) Fill(most int, v *View) {
	for p, _, ok := f.Next(most); ok; p, _, ok = f.Next(most) {
		if f.fare.land(f.fare.cell(p)) < Never {
			v.add(p)
		}
	}
}

// CostTo returns what it costs to stop on a square that Next has given.
func (f *Flood) CostTo(p Point) (moves int, damage int64) {
	c := f.fare.cell(p)
	return f.fare.split(f.costs.get(c) - 1 + f.fare.land(c))
}

// Size returns about how many bytes the flood holds.
func (f *Flood) Size() int { return f.costs.size(8) }
