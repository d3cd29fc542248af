package route

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/grid"
)

// AppendToward appends the free squares within some moves that, there and onward, take no
// more damage than the cheapest route to a goal, which it is given.
// The way onward is for a mover, which may ignore figures. They are those with
// the fewest moves onward, and then the fewest spent.
//
// It looks first for squares that make a whole move's progress, which lie in a thin
// strip, and then for ever less until the start itself counts.
func (r *Routes) AppendToward(list []grid.Point, goal *Goal, mover *Mover, cheapest Cost, moves int) []grid.Point {
	f := r.finder
	a := approach{Routes: r, goal: goal, onwards: f.wayTo(goal, mover), cheapest: cheapest, moves: moves, stops: list[len(list):], left: -1}
	least, taken := cheapest.Moves()-moves, grid.Nowhere
	isPlain := least > 0 && !f.startMatters(mover)
	if least < 1 { // only figures keep it from the goal
		rings := r.crowded(goal, cheapest.Moves())
		least = max(rings-goal.radius(&r.rates), 1)
		taken = grid.Around(goal.Place.At, rings-1)
	}
	for slack := 0; len(a.stops) == 0 && a.left < cheapest.Moves(); slack = 2*slack + 1 {
		a.left = min(least+slack, cheapest.Moves())
		box := grid.Around(r.from, moves).Overlap(goal.box(&r.rates, a.left))
		if isPlain {
			for p := range box.All {
				if a.mayBeWithin(p, a.left) {
					a.try(p)
				}
			}
			continue
		}
		for p := range (grid.Rings{Box: box, Center: r.from}).All { // a near one spares the routes to the rest
			if f.startMatters(mover) {
				a.onwards = f.wayTo(goal, f.leaving(p, mover))
			}
			if !taken.Contains(p) && a.mayBeWithin(p, a.left) {
				a.try(p)
			}
		}
	}
	return append(list, a.stops...)
}

// An approach is the arguments of AppendToward, and the best that it has found.
type approach struct {
	*Routes
	goal     *Goal
	onwards  way
	cheapest Cost
	moves    int

	stops       []grid.Point
	left, spent int // their moves onward, and to get there; with no stop yet, left is the most allowed
}

func (a *approach) mayBeWithin(p grid.Point, left int) bool {
	return a.onwards.mayBeWithin(a.finder, p, a.goal, a.cheapest.withMoves(left))
}

// try keeps a square if it is as good as the stops so far.
func (a *approach) try(p grid.Point) {
	if !a.rates.IsFloor(p) || !a.rates.Crowd.IsFree(p) {
		return
	}
	moves := a.moves
	if len(a.stops) > 0 && (a.left == 0 || !a.mayBeWithin(p, a.left-1)) { // it can only tie
		moves = a.spent
	}
	there := a.To(p, a.cheapest.withMoves(moves))
	if there > a.cheapest.withMoves(moves) || there.Moves() > moves || there.Moves()+a.left < a.cheapest.Moves() {
		return
	}
	rest := (a.cheapest - there.withMoves(0)).withMoves(a.left)
	onward := a.onwards.cost(a.finder, p, a.goal, rest)
	if onward > rest {
		return
	}
	switch order := cmp.Or(onward.Moves()-a.left, there.Moves()-a.spent); {
	case len(a.stops) == 0 || order < 0:
		a.stops = append(a.stops[:0], p)
		a.left, a.spent = onward.Moves(), there.Moves()
	case order == 0:
		a.stops = append(a.stops, p)
	}
}

// crowded returns how many rings of squares round a goal's place have none that is free, as far as some
// steps from the goal.
func (r *Routes) crowded(goal *Goal, steps int) (rings int) {
	rates := &r.rates
	for p := range (grid.Rings{Box: goal.box(rates, steps), Center: goal.Place.At}).All {
		if rates.IsFloor(p) && rates.Crowd.IsFree(p) {
			return grid.NoSqueeze.OpenSteps(p, goal.Place.At)
		}
	}
	return 0
}

// AppendAlong follows each of the best routes to a goal, whose cost it is given, and appends the
// first free square on it that passes a test. The way onward is for a mover, as in AppendToward.
func (r *Routes) AppendAlong(list []grid.Point, goal *Goal, mover *Mover, cheapest Cost, passes func(grid.Point) bool) []grid.Point {
	f, flood := r.finder, &r.finder.flood
	flood.start(r.rates.reversed(), r.from)
	for c, there := flood.take(); there <= cheapest; c, there = flood.take() {
		p := f.Point(c)
		switch total := there + f.CostTo(p, goal, mover, cheapest-there); {
		case total > cheapest:
		case passes(p) && r.rates.Crowd.IsFree(p) && total+r.rates.land(c) <= cheapest:
			list = append(list, p)
		default:
			flood.spread(c, there)
		}
	}
	return list
}
