package route

import (
	"math"

	"github.com/skirmish/skirmish/internal/grid"
)

// StepDamage returns what hazards deal to a body that comes onto a square by a step, a push or
// a jump: the greatest damage among the squares that it newly covers.
func (m *Map) StepDamage(from grid.Body, to grid.Point) (damage int) {
	left := m.HullOf(from)
	m.Each(from.On(to), func(p grid.Point) {
		if g := m.Ground(p); g.Damage > damage && !g.Wall && (from.Size == 1 || m.StepsTo(p, &left) > 0) {
			damage = g.Damage
		}
	})
	return damage
}

// PathDamage returns what hazards deal to a body that follows a path, which leaves out its start.
// It counts up to what an int holds on every platform.
func (m *Map) PathDamage(gait Gait, from grid.Body, path []grid.Point) int {
	var damage int64
	for i, to := range path {
		if m.Hazardous && (gait == Walk || gait == Jump && i == len(path)-1) {
			damage, from.At = damage+int64(m.StepDamage(from, to)), to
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
	return r.bodyStep(from, to)
}

func (r *moveCosts) bodyStep(from, to grid.Cell) Cost {
	if r.backward {
		from, to = to, from
	}
	return r.damageFrom(from, to)
}

// damageFrom is StepDamage for a big mover, as a cost.
func (r *moveCosts) damageFrom(from, to grid.Cell) Cost {
	if r.DamageAt(to) == 0 {
		return 0
	}
	return Cost(r.whole.StepDamage(grid.Body{At: r.Point(from), Size: r.Size}, r.Point(to))) * r.hurt
}

// land returns what it costs to stop on a square, beyond entering it.
func (r *moveCosts) land(c grid.Cell) Cost {
	switch {
	case r.Gait != Jump:
		return 0
	case r.GroundAt(c).Obstacle:
		return Never
	case r.leavesHazard:
		return r.damageFrom(r.takeoff, c)
	}
	return Cost(r.DamageAt(c)) * r.hurt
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
