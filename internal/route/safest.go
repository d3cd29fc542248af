package route

import (
	"errors"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// MostTried is the most routes that Safest tries.
const MostTried = 1 << 23

// The errors of Safest.
var (
	ErrNoRoute       = errors.New("no route")
	ErrTooManyRoutes = errors.New("too many routes")
)

// Safest returns the route between two floor squares, without its start, that takes the
// least damage in at most some moves, and then the fewest moves. If the quickest route is
// as safe as any, it is the one that [Routes.AppendPath] gives.
func (f *Finder) Safest(from, to grid.Point, mover Mover, moves int) ([]grid.Point, error) {
	mover.MovesFirst = true
	rates := f.moveCosts(mover)
	routes := f.RoutesFrom(from, mover)
	limit := rates.limitOf(moves)
	quickest := routes.To(to, limit)
	if quickest > limit {
		return nil, ErrNoRoute
	}
	if _, damage := rates.split(quickest); damage > 0 && mover.Gait == Walk { // or else all routes hurt alike
		if path, err := f.safer(from, to, mover, moves, damage, MostTried); err != ErrNoRoute {
			return path, err
		}
	}
	return routes.AppendPath(nil, to), nil
}

// A try is a route: its last square, and the number of the try that it goes on from.
type try struct {
	cell   grid.Cell
	before int32
}

// A waypoint is what safer knows of a square.
type waypoint struct {
	enter          Cost  // 0 until the square is first met
	safest, latest Cost  // of the safest route on from here, and of the last try that came here
	mostMoves      int32 // that a try may have spent here, and still be of use
}

// safer is Safest among a walker's routes with less than some damage.
//
// It is bi-objective A*. A square may need several routes, as one that hurts more leaves more
// moves. They come out in order of damage, so each must be quicker than all before it.
func (f *Finder) safer(from, to grid.Point, mover Mover, moves int, damage int64, mostTried int) ([]grid.Point, error) {
	mover.Crowd = fence{mover.Crowd, f.Layout, from, to, moves}
	var quick, safe field
	goal := Square(to)
	quick.start(f.moveCosts(mover), &goal, f, &f.astar)
	mover.MovesFirst = false
	safe.start(f.moveCosts(mover), &goal, f, &f.astar)
	rates := &safe.rates
	limit := Cost(damage)*rates.hurt - 1

	var waypoints grid.Table[waypoint]
	waypoints.Reset()
	at := func(c grid.Cell) *waypoint {
		w := waypoints.At(c)
		if w.enter == 0 {
			p := f.Point(c)
			*w = waypoint{enter: safe.enter(c, p), latest: Never, mostMoves: -1}
			if w.enter < Never || p == from {
				needed, _ := quick.rates.split(quick.cost(p, quick.rates.limitOf(moves)))
				w.safest = safe.cost(p, limit)
				w.mostMoves = int32(moves - needed)
			}
		}
		return w
	}

	tries := []try{{f.Cell(from), -1}}
	var open queue // of numbers of tries, by the least that each can cost in the end
	open.push(at(f.Cell(from)).safest, 0)
	for total := open.least(); total <= limit; total = open.least() {
		n := int32(open.pop())
		c := tries[n].cell
		if c == safe.center {
			return f.pathOf(tries, n), nil
		}
		here := at(c)
		spent := total - here.safest
		if spent.Moves() > int(here.mostMoves) {
			continue
		}
		here.mostMoves = int32(spent.Moves() - 1)
		for i, offset := range slices.Backward(f.Offsets[:]) { // so that a straight step comes out first
			if rates.Exits[c]&(1<<i) == 0 {
				continue
			}
			next := at(c + offset)
			cost := spent + next.enter + rates.step(c, c+offset)
			if cost.Moves() > int(next.mostMoves) || cost+next.safest > limit || cost >= next.latest && cost.Moves() >= next.latest.Moves() {
				continue
			}
			open.push(cost+next.safest, grid.Cell(len(tries)))
			tries, next.latest = append(tries, try{c + offset, n}), cost
		}
		if len(tries) > mostTried {
			return nil, ErrTooManyRoutes
		}
	}
	return nil, ErrNoRoute
}

// limitOf returns the most that a route of some moves can cost, if moves come first.
func (r *moveCosts) limitOf(moves int) Cost { return Cost(moves+1)*r.move - 1 }

func (f *Finder) pathOf(tries []try, n int32) (path []grid.Point) {
	for ; n > 0; n = tries[n].before {
		path = append(path, f.Point(tries[n].cell))
	}
	slices.Reverse(path)
	return path
}

// A fence is a crowd that also bars the squares which are too far out of the way between
// two others, so that a search for a short walk stays near on a large map.
type fence struct {
	Crowd    // may be nil
	layout   grid.Layout
	from, to grid.Point
	moves    int
}

func (c fence) Bars(p grid.Point) bool {
	return c.layout.OpenSteps(c.from, p)+c.layout.OpenSteps(p, c.to) > c.moves || c.Crowd != nil && c.Crowd.Bars(p)
}

func (c fence) IsFree(p grid.Point) bool { return c.Crowd == nil || c.Crowd.IsFree(p) }
