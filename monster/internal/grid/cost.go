package grid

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

// WithMoves returns a cost with the same damage and other moves.
func (c Cost) WithMoves(moves int) Cost { return c&^MostMoves | Cost(min(moves, MostMoves)) }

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

// A Set is some squares.
type Set interface{ Has(Point) bool }

// A Mover is what a search finds routes for. The zero Mover counts steps.
type Mover struct {
	Gait     Gait
	MostCost int  // dearer ground is an obstacle to a walker; 0 for no limit
	Bars     Set  // squares that a walker cannot enter; may be nil
	Hurried  bool // puts the fewest moves before the least damage
}

// A fare is what a mover pays on one map.
type fare struct {
	*Map
	Mover
	move, hurt Cost // the worth of one move, and of one damage
	flat       bool // whether every step costs one move
}

func (m *Map) fare(mover Mover) fare {
	f := fare{Map: m, Mover: mover, move: 1, hurt: 1 << movesBits}
	if mover.Hurried && m.hazardous {
		f.move, f.hurt = Never>>movesBits, 1
	}
	f.flat = mover.Gait != Walk || !m.rough && mover.Bars == nil
	return f
}

// enter returns the cost of a step onto a floor square.
func (f *fare) enter(c cell, p Point) Cost {
	if f.flat {
		return f.move
	}
	return f.walkOnto(c, p)
}

func (f *fare) walkOnto(c cell, p Point) Cost {
	g := &f.grounds[f.symbols[c]]
	if g.Obstacle || f.MostCost > 0 && g.Cost > f.MostCost || f.Bars != nil && f.Bars.Has(p) {
		return Never
	}
	return Cost(g.Cost)*f.move + Cost(g.Damage)*f.hurt
}

// land returns what it costs to stop on a square, beyond entering it.
func (f *fare) land(c cell) Cost {
	if f.Gait != Jump {
		return 0
	}
	g := &f.grounds[f.symbols[c]]
	if g.Obstacle {
		return Never
	}
	return Cost(g.Damage) * f.hurt
}

// split returns the two parts of a cost, in whichever order the fare packs them.
func (f *fare) split(c Cost) (moves int, damage int64) {
	if f.move == 1 {
		return c.Moves(), c.Damage()
	}
	return int(c / f.move), int64(c % f.move)
}

// CanEnter reports whether a mover may step onto a floor square.
func (m *Map) CanEnter(mover Mover, p Point) bool {
	f := m.fare(mover)
	return f.enter(m.cell(p), p) < Never
}

// CanStop reports whether a mover may end a move on a floor square.
func (m *Map) CanStop(mover Mover, p Point) bool {
	f := m.fare(mover)
	return f.enter(m.cell(p), p)+f.land(m.cell(p)) < Never
}

// Hazard returns the damage that a gait takes on a square that it enters, and
// perhaps stops on.
func (m *Map) Hazard(gait Gait, p Point, stops bool) int {
	if g := m.Ground(p); !g.Wall && (gait == Walk || gait == Jump && stops) {
		return g.Damage
	}
	return 0
}
