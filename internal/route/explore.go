package route

import "github.com/skirmish/skirmish/internal/grid"

// Nearness tells the steps from any square to the nearest of some bodies.
type Nearness struct{ flood flood }

// NearnessTo returns a Nearness with no body yet. It holds until the next call.
func (f *Finder) NearnessTo() *Nearness {
	f.nearness.flood.reset(f.moveCosts(Mover{}))
	return &f.nearness
}

// Add adds a body, before the first question.
func (n *Nearness) Add(b grid.Body) {
	m := n.flood.rates.Map
	m.Each(b, func(p grid.Point) { n.flood.offer(m.Cell(p), 0) })
}

// Steps returns the steps from a body, counted up to a limit.
func (n *Nearness) Steps(b grid.Body, limit int) int {
	f, least := &n.flood, Cost(limit)
	f.rates.Each(b, func(p grid.Point) {
		c := f.rates.Cell(p)
		for f.costs.Get(c) == 0 && f.queue.least() < least { // breadth first, so the first count is final
			f.next()
		}
		if found := f.costs.Get(c); found > 0 {
			least = min(least, found-1)
		}
	})
	return int(least)
}

// Explore visits the squares that a mover can get to unhurt, by the fewest moves, and says
// whether it could also stop there unhurt. It goes on only from those at which visit says so.
func (f *Finder) Explore(from grid.Point, mover Mover, visit func(p grid.Point, moves int, canStop bool) (goOn bool)) {
	flood := &f.flood
	flood.start(f.moveCosts(*f.leaving(from, &mover)), from)
	for c, cost := flood.take(); cost.Damage() == 0; c, cost = flood.take() {
		if visit(f.Point(c), cost.Moves(), cost == 0 || flood.rates.land(c) == 0) {
			flood.spread(c, cost)
		}
	}
}
