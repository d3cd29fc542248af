package route

import (
	"math"

	"github.com/skirmish/skirmish/internal/grid"
)

// Hazards hold what each symbol of a map deals to one mover. With nil ones it takes what the
// ground says, and it takes nothing where that is 0.
type Hazards []int

func (h *Hazards) of(s grid.Symbol, g *grid.Ground) int {
	if h == nil {
		return g.Damage
	}
	return (*h)[s]
}

// EachHazard visits the hazards that a body newly covers as it comes onto a square by a step, a
// push or a jump.
func (m *Map) EachHazard(from grid.Body, to grid.Point, visit func(grid.Point)) {
	left := m.HullOf(from)
	m.Each(from.On(to), func(p grid.Point) {
		if g := m.Ground(p); g.Damage > 0 && !g.Wall && (from.Size == 1 || m.StepsTo(p, &left) > 0) {
			visit(p)
		}
	})
}

// StepDamage returns what those deal: the greatest damage among them.
func (m *Map) StepDamage(h *Hazards, from grid.Body, to grid.Point) (damage int) {
	m.EachHazard(from, to, func(p grid.Point) { damage = max(damage, h.of(m.Symbol(p), m.Ground(p))) })
	return damage
}

// PathDamage returns what hazards deal to a body that follows a path, which leaves out its start.
// It counts up to what an int holds on every platform.
func (m *Map) PathDamage(h *Hazards, gait Gait, from grid.Body, path []grid.Point) int {
	var damage int64
	for i, to := range path {
		if m.Hazardous && (gait == Walk || gait == Jump && i == len(path)-1) {
			damage = damage + int64(m.StepDamage(h, from, to))
			from.At = to
		}
	}
	return int(min(damage, math.MaxInt32))
}

// step returns what a step between two cells costs beyond entering the second. It is the
// part that may differ from one direction to the other.
func (r *moveCosts) step(from, to grid.Cell) Cost {
	if !r.bySteps {
		return 0
	}
	return r.stepBetween(from, to)
}

func (r *moveCosts) stepBetween(from, to grid.Cell) Cost {
	if r.backward {
		from, to = to, from
	}
	switch {
	case r.Wary != nil && r.Wary.Provokes(r.Point(from), r.Point(to)):
		return Never
	case r.Gait != Walk || r.Size <= 1 || r.DamageAt(to) == 0:
		return 0
	}
	return Cost(r.whole.StepDamage(r.Hazards, grid.Body{At: r.Point(from), Size: r.Size}, r.Point(to))) * r.hurt
}

// land returns what it costs to stop on a square, beyond entering it.
func (r *moveCosts) land(c grid.Cell) Cost {
	switch {
	case r.Gait != Jump:
		return 0
	case r.GroundAt(c).Obstacle:
		return Never
	case r.DamageAt(c) == 0:
		return 0
	}
	takeoff := grid.Body{At: r.Box.Grown(2 * grid.MaxSize).Min, Size: max(r.Size, 1)} // any square off the map will do
	if r.leavesHazard {
		takeoff.At = r.Point(r.takeoff)
	}
	return Cost(r.whole.StepDamage(r.Hazards, takeoff, r.Point(c))) * r.hurt
}

// startMatters reports whether what a mover pays to stop on a square may depend on its start.
func (m *Map) startMatters(mover *Mover) bool {
	return mover.Gait == Jump && mover.Size > 1 && m.Hazardous
}

// leaving returns a mover as it starts from a square. Only a big one that jumps off a hazard
// differs, so all the others can share their searches.
func (m *Map) leaving(from grid.Point, mover *Mover) *Mover {
	if !m.startMatters(mover) || m.For(mover.Size).DamageAt(m.Cell(from)) == 0 {
		return mover
	}
	jumper := *mover
	jumper.leavesHazard, jumper.takeoff = true, m.Cell(from)
	return &jumper
}
