package monster_test

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// A cost is what a route takes.
type cost struct{ Damage, Moves int }

var noRoute = cost{far, far}

func (c cost) plus(d cost) cost {
	if c == noRoute || d == noRoute {
		return noRoute
	}
	return cost{c.Damage + d.Damage, c.Moves + d.Moves}
}

// A mover is a figure's way of moving, and what it may not enter.
type mover struct {
	*bodyMap
	movement   monster.Movement
	barred     map[int]bool // by figures
	dearest    int          // terrain that costs more is an obstacle, unless this is 0
	movesFirst bool         // a player's routes, not a monster's
}

func (m mover) walks() bool { return m.movement == "" || m.movement == monster.Walk }

func (m mover) better(a, b cost) bool {
	if a.Damage == b.Damage || m.movesFirst && a.Moves != b.Moves {
		return a.Moves < b.Moves
	}
	return a.Damage < b.Damage
}

// enter is the cost of a step from one square into another.
func (m mover) enter(from, square int) cost {
	t := &m.terrain[square]
	switch {
	case !m.walks():
		return cost{0, 1}
	case t.Obstacle || m.dearest > 0 && t.Cost > m.dearest || m.barred[square]:
		return noRoute
	}
	return cost{m.hazard(from, square), max(t.Cost, 1)}
}

// land is the further cost of ending a move from some start on a square.
func (m mover) land(start, square int) cost {
	switch t := &m.terrain[square]; {
	case m.movement != monster.Jump:
		return cost{}
	case t.Obstacle:
		return noRoute
	default:
		return cost{m.hazard(start, square), 0}
	}
}

// improve lowers costs, step by step from some squares, until none can be lowered.
func (m mover) improve(costs []cost, queue []int, step func(from, to int) cost) {
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.next[queue[0]] {
			if c := costs[queue[0]].plus(step(queue[0], next)); m.better(c, costs[next]) {
				costs[next], queue = c, append(queue, next)
			}
		}
	}
}

// from returns the cost of the best route from one square to each.
func (m mover) from(start int) []cost {
	costs := slices.Repeat([]cost{noRoute}, len(m.floor))
	costs[start] = cost{}
	m.improve(costs, []int{start}, m.enter)
	for square := range costs {
		costs[square] = costs[square].plus(m.land(start, square))
	}
	costs[start] = cost{}
	return costs
}

// toward returns a function for the cost of the best route from a square to any of some goals.
func (m mover) toward(goals []int) func(square int) cost {
	costs := slices.Repeat([]cost{noRoute}, len(m.floor))
	for _, goal := range goals {
		costs[goal] = m.land(nowhere, goal)
	}
	m.improve(costs, goals, func(nearer, farther int) cost { return m.enter(farther, nearer) })
	for _, goal := range goals {
		costs[goal] = cost{}
	}
	return func(square int) cost {
		if m.movement == monster.Jump && len(m.under[square]) > 1 && m.terrain[square].Damage > 0 {
			return m.best(m.from(square), goals) // it may land on what it covers already
		}
		return costs[square]
	}
}

// best returns the least of the costs of some squares.
func (m mover) best(costs []cost, squares []int) cost {
	best := noRoute
	for _, s := range squares {
		if m.better(costs[s], best) {
			best = costs[s]
		}
	}
	return best
}

// follow returns where a path ends and what it costs, which is noRoute if it is illegal.
func (m mover) follow(start int, path []position) (end int, total cost) {
	end = start
	for _, p := range path {
		if !m.isFloor(p) || !slices.Contains(m.next[end], m.number[p]) {
			return end, noRoute
		}
		end, total = m.number[p], total.plus(m.enter(end, m.number[p]))
	}
	if len(path) > 0 {
		total = total.plus(m.land(start, end))
	}
	return end, total
}

// bar keeps the mover's whole body off a figure.
func (m mover) bar(f *figure) {
	for _, square := range f.body() {
		for _, over := range m.covering[square] {
			m.barred[over] = true
		}
	}
}

// roundFigures is how a figure moves when its standing foes bar its way.
func (o *obviousWorld) roundFigures(me *figure) mover {
	m := mover{bodyMap: me.on, movement: me.movement, barred: map[int]bool{}}
	for _, f := range o.figures {
		if f.side != me.side && f.hp > 0 {
			m.bar(f)
		}
	}
	return m
}
