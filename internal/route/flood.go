package route

import "github.com/skirmish/skirmish/internal/grid"

// A flood visits squares in order of what it costs to get to them, and goes only as
// far as it is asked to. It is Dijkstra's search.
type flood struct {
	rates moveCosts
	costs grid.Table[Cost] // the best found so far, plus 1; 0 for none
	queue queue
}

// start begins a flood from one floor square.
func (f *flood) start(rates moveCosts, from grid.Point) {
	f.reset(rates)
	f.offer(rates.Cell(from), 0)
}

// drop lets go of the map, but keeps the flood's own memory.
func (f *flood) drop() { f.rates = moveCosts{} }

func (f *flood) reset(rates moveCosts) {
	f.rates = rates
	f.costs.Reset()
	f.queue.reset(0)
}

func (f *flood) offer(c grid.Cell, cost Cost) {
	if best := f.costs.At(c); cost < Never && (*best == 0 || cost+1 < *best) {
		*best = cost + 1
		f.queue.push(cost, c)
	}
}

// next visits one more square, and returns Never if none is left.
func (f *flood) next() (grid.Cell, Cost) {
	c, cost := f.take()
	if cost < Never {
		f.spread(c, cost)
	}
	return c, cost
}

// take is next, but does not go on from the square.
func (f *flood) take() (grid.Cell, Cost) {
	for cost := f.queue.least(); cost < Never; cost = f.queue.least() {
		if c := f.queue.pop(); f.costs.Get(c) > cost { // or else it has been visited for less
			return c, cost
		}
	}
	return 0, Never
}

func (f *flood) spread(c grid.Cell, cost Cost) {
	m := f.rates.Map
	p, least := m.Point(c), cost+f.rates.move
	for exits := m.Exits[c]; exits != 0; exits &= exits - 1 {
		i := grid.FirstExit(exits)
		if to := c + m.Offsets[i]; uint64(f.costs.Get(to)-1) > uint64(least) { // none yet, or dearer
			f.offer(to, cost+f.rates.enter(to, p.Add(grid.Steps[i]))+f.rates.step(c, to))
		}
	}
}

// nextWithin returns the next square, if its route takes at most some moves. They must not
// be more than at the call before, and a mover that takes hazards must put moves first.
func (f *flood) nextWithin(most int) (p grid.Point, moves int, ok bool) {
	if f.queue.least() >= Cost(most+1)*f.rates.move {
		return p, 0, false
	}
	c, cost := f.next()
	moves, _ = f.rates.split(cost)
	return f.rates.Point(c), moves, cost < Never && moves <= most
}

func (f *flood) size() int { return f.costs.Size(8) }
