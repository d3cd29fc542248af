package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Watch tells which steps a mover would rather not take. It must be comparable, and never change.
type Watch interface {
	Provokes(from, to grid.Point) bool
}

// AppendWariest is AppendPath for the one of the best routes that has the fewest steps that provoke.
func (r *Routes) AppendWariest(path []grid.Point, p grid.Point, watch Watch) []grid.Point {
	type way struct {
		before   grid.Point
		provokes int
	}
	ways := map[grid.Point]way{r.from: {}}
	var wayTo func(p grid.Point, left Cost) way
	wayTo = func(p grid.Point, left Cost) way {
		best, known := ways[p]
		if known {
			return best
		}
		best.provokes = MostMoves
		r.eachBefore(p, left, func(before grid.Point, rest Cost) bool {
			if n := wayTo(before, rest).provokes + count(watch, before, p); n < best.provokes {
				best = way{before, n}
			}
			return best.provokes > 0
		})
		ways[p] = best
		return best
	}
	start := len(path)
	for wayTo(p, r.backTo(p, Any)); p != r.from; p = ways[p].before {
		path = append(path, p)
	}
	slices.Reverse(path[start:])
	return path
}

func count(watch Watch, from, to grid.Point) int {
	if watch.Provokes(from, to) {
		return 1
	}
	return 0
}

// Wariest is [Finder.Safest] that puts the fewest steps that provoke between the least damage and
// the fewest moves. It is Dijkstra's search by moves, in which a square is gone on from again
// whenever a slower route comes to it with less harm.
func (f *Finder) Wariest(from, to grid.Point, mover Mover, moves int, watch Watch) ([]grid.Point, error) {
	mover.MovesFirst = false
	rates := f.moveCosts(mover)
	tries, harms := []try{{f.Cell(from), -1}}, []Rank{{}} // a harm is damage, and then provoking
	least, best := map[grid.Cell]Rank{}, int32(-1)
	var open queue
	open.push(0, 0)
	for spent := open.least(); spent < Never; spent = open.least() {
		n := int32(open.pop())
		c, p := tries[n].cell, f.Point(tries[n].cell)
		if harm, met := least[c]; met && harm.Compare(harms[n]) <= 0 {
			continue
		}
		least[c] = harms[n]
		if p == to {
			best = n
			continue
		}
		for i, step := range slices.Backward(grid.Steps[:]) { // so that a straight step comes out first
			next, at := c+f.Offsets[i], p.Add(step)
			if rates.Exits[c]&(1<<i) == 0 {
				continue
			}
			cost := rates.enter(next, at) + rates.step(c, next)
			if after := int(spent) + cost.Moves(); cost < Never && after+f.OpenSteps(at, to) <= moves {
				open.push(Cost(after), grid.Cell(len(tries)))
				tries = append(tries, try{next, n})
				harms = append(harms, Rank{First: harms[n].First + cost.Damage(), Second: harms[n].Second + int64(count(watch, p, at))})
			}
		}
		if len(tries) > MostTried/8 { // each is far larger than one of Safest's
			return nil, ErrTooManyRoutes
		}
	}
	if best < 0 {
		return nil, ErrNoRoute
	}
	return f.pathOf(tries, best), nil
}
