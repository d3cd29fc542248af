package route

import "github.com/skirmish/skirmish/internal/grid"

// A Cost is the hazard damage and the moves of a route, packed so that costs add
// and compare as numbers: less damage is better, and then fewer moves. With no
// damage it is simply the moves.
type Cost int64

const (
	// Never is the cost of where there is no route. It is also that of a route with
	// 2^32 damage or more.
	Never Cost = 1 << 61
	// Any is the limit that every route is within.
	Any = Never - 1

	movesBits = 29
	// MostMoves is more than any route takes.
	MostMoves = 1<<movesBits - 1
)

// withMoves returns a cost with the same damage and other moves.
func (c Cost) withMoves(moves int) Cost { return c&^MostMoves | Cost(min(moves, MostMoves)) }

// Moves returns the moves of a cost.
func (c Cost) Moves() int { return int(c & MostMoves) }

// Damage returns the damage of a cost.
func (c Cost) Damage() int64 { return int64(c >> movesBits) }

// A Gait is a way of moving.
type Gait uint8

// The gaits.
const (
	Fly  Gait = iota // pays 1 a step, and is stopped by walls alone
	Jump             // flies, but must land: not on an obstacle, and a hazard there hurts
	Walk             // pays costs, takes hazards, and passes no obstacle or bar
)

// A Crowd is the figures that a mover must go round. It must be comparable.
type Crowd interface {
	Bars(grid.Point) bool   // whether a walker cannot enter a floor square
	IsFree(grid.Point) bool // whether the mover may stop there
}

// A Mover is what a search finds routes for. The zero Mover counts steps.
type Mover struct {
	Size       int   // of its body; 0 is as 1
	MostCost   int   // dearer ground is an obstacle to a walker; 0 for no limit
	Crowd      Crowd // nil if figures are ignored
	Hazards    *Hazards
	Wary       Watch // unless it is nil, the mover takes no step that provokes it
	Gait       Gait
	MovesFirst bool // puts the fewest moves before the least damage

	leavesHazard bool // see leaving
	takeoff      grid.Cell
}

// moveCosts are what a mover pays on one map: to enter a square, for the step that it comes
// by, and to land.
type moveCosts struct {
	*Map // that its body moves on
	Mover
	whole      *Map // of single squares
	move, hurt Cost // the worth of one move, and of one damage
	flat       bool // whether every step costs one move
	bySteps    bool // whether a step may cost more than entering its square
	backward   bool // whether the search runs against the way that the mover goes
}

// reversed returns the costs for a search in the other direction.
func (r moveCosts) reversed() moveCosts {
	r.backward = !r.backward
	return r
}

func (m *Map) moveCosts(mover Mover) (r moveCosts) {
	r.set(m, &mover)
	return r
}

func (r *moveCosts) set(m *Map, mover *Mover) {
	r.Map, r.whole = m.For(mover.Size), m
	r.Mover = *mover
	r.move, r.hurt = 1, 1<<movesBits
	if mover.MovesFirst && m.Hazardous {
		r.move, r.hurt = Never>>movesBits, 1
	}
	r.bySteps = mover.Gait == Walk && mover.Size > 1 && m.Hazardous || mover.Wary != nil
	r.flat = mover.Gait != Walk || !m.Rough && mover.Crowd == nil
	r.backward = false
}

// paysOnlySteps reports whether, figures aside, a mover's cost is just its steps.
func (m *Map) paysOnlySteps(mover *Mover) bool { return mover.Gait == Fly || !m.Rough }

// enter returns the cost of a step onto a floor square.
func (r *moveCosts) enter(c grid.Cell, p grid.Point) Cost {
	if r.flat {
		return r.move
	}
	return r.walkOnto(c, p)
}

func (r *moveCosts) walkOnto(c grid.Cell, p grid.Point) Cost {
	g := r.GroundAt(c)
	if g.Obstacle || r.MostCost > 0 && g.Cost > r.MostCost || r.Crowd != nil && r.Crowd.Bars(p) {
		return Never
	}
	if r.Size > 1 {
		return Cost(g.Cost) * r.move // its damage depends on the step
	}
	return Cost(g.Cost)*r.move + Cost(r.Hazards.of(r.SymbolAt(c), g))*r.hurt
}

// split returns the two parts of a cost, in whichever order they are packed.
func (r *moveCosts) split(c Cost) (moves int, damage int64) {
	if r.move == 1 {
		return c.Moves(), c.Damage()
	}
	return int(c / r.move), int64(c % r.move)
}

// CanEnter reports whether a mover may step onto a floor square.
func (m *Map) CanEnter(mover Mover, p grid.Point) bool {
	r := m.moveCosts(mover)
	return r.enter(m.Cell(p), p) < Never
}

// CanStop reports whether a mover may end a move on a floor square.
func (m *Map) CanStop(mover Mover, p grid.Point) bool {
	r := m.moveCosts(mover)
	return r.enter(m.Cell(p), p)+r.land(m.Cell(p)) < Never
}

// StepCost returns what a mover pays for a step between two squares where it fits.
func (m *Map) StepCost(mover Mover, from, to grid.Point) Cost {
	r := m.moveCosts(mover)
	return min(r.enter(m.Cell(to), to)+r.step(m.Cell(from), m.Cell(to)), Never)
}
