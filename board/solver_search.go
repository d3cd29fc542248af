package board

import (
	"reflect"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/duel"
)

// The solver's files, in the order in which to read them after solver.go:
//
//	search   what can follow a state
//	world    the damage to every ship, and the states that share it
//	fight    the worlds to which a fight leads
//	explore  which states can be reached
//	fill     their chances, by dynamic programming
//	routes   the steps from each vertex to the target

// A search holds the chance to win from states of one board under one config. It
// first explores which states can follow those that it is asked about, which is
// cheap and tells whether there are too many, and then solves them.
type search struct {
	board  *Board
	cfg    Config // but for the PlayerShip, which is part of each world
	routes routes
	// onlyTotalHP says that no rule cares which of the player's components is damaged.
	onlyTotalHP bool

	ships    []combat.Ship // by shipID
	shipIDs  map[string]shipID
	worlds   map[string]*world
	matchups map[matchup][]fightEnd

	here *world // that of the game that findWorld last found
	// Once it has more states than its limit, the search is useless.
	states, limit int
	unexplored    worldQueue

	// Buffers.
	terms []term
	table table
}

// start readies the search for a game, and finds its world. A search that is not zero
// keeps the fights that it has worked out, so the game must have the same config.
func (s *search) start(g *Game) {
	if s.ships == nil {
		s.ships = make([]combat.Ship, 1)
		s.shipIDs = map[string]shipID{}
		s.matchups = map[matchup][]fightEnd{}
	}
	s.board = g.board
	s.cfg = g.cfg
	s.routes = g.board.routesToTarget()
	s.onlyTotalHP = needsOnlyTotalHP(g)
	s.worlds = map[string]*world{}
	s.states = 0
	s.table.mostTerms = 0
	s.countBytes(4*len(s.routes.placeOf) + 24*len(s.routes.places))
	s.findWorld(g)
}

// needsOnlyTotalHP reports whether the player's components may be merged into one:
// losing one changes no roll, and every hit takes exactly 1 HP.
func needsOnlyTotalHP(g *Game) bool {
	return !g.cfg.Rules.Vulnerable && !mayHaveOwnWeapon(g.ship) &&
		!slices.ContainsFunc(g.board.layout.Enemies, func(e Enemy) bool { return mayHaveOwnWeapon(e.Ship) })
}

// mayHaveOwnWeapon reports whether a ship may fire with other numbers than those of
// the rules. A Role alone counts too: merging such a ship would change the last
// digits of its odds.
func mayHaveOwnWeapon(s combat.Ship) bool {
	return slices.ContainsFunc(s.Components, func(c combat.Component) bool {
		return c.Role != "" && c.Role != duel.None || c.HitThreshold != 0 || c.Power != 0
	})
}

// countBytes counts memory as the states that would fit in it. Callers give sizes
// as numbers, so that the limit is the same on every platform.
func (s *search) countBytes(n int) { s.states += n / 8 }

func (s *search) isFull() bool { return s.states > s.limit }

// findWorld finds the world that a game is in, and reports whether the search is about
// that game: one with the same config and terrain, and some of the same enemies.
func (s *search) findWorld(g *Game) bool {
	cfg := g.cfg
	cfg.PlayerShip = s.cfg.PlayerShip
	ours, theirs := &s.board.layout, &g.board.layout
	if !reflect.DeepEqual(cfg, s.cfg) || *ours.Target != *theirs.Target || !slices.Equal(ours.Vertices, theirs.Vertices) || !slices.Equal(ours.Obstacles, theirs.Obstacles) ||
		!slices.Equal(ours.Blackholes, theirs.Blackholes) || s.onlyTotalHP != needsOnlyTotalHP(g) {
		return false
	}
	ships := make([]shipID, len(ours.Enemies)+1)
	left := theirs.Enemies
	for i := range ours.Enemies {
		if len(left) > 0 && left[0].hasZoneOf(ours.Enemies[i]) {
			ships[i], left = s.shipID(left[0].components()), left[1:]
		}
	}
	if len(left) > 0 {
		return false
	}
	ships[len(ours.Enemies)] = s.playerID(g.ship.Components)
	s.here = s.worldOf(ships)
	return true
}

func (e Enemy) hasZoneOf(other Enemy) bool {
	return e.Vertex == other.Vertex && e.Facing == other.Facing && e.Range == other.Range && e.Radius == other.Radius
}

// A term is a state that may follow another, with its chance.
type term struct {
	chance float64
	world  *world
	place  int32
	cost   uint8 // from the pool
	// An option is a direction with a roll, and its terms stand together. The slot of
	// the last is the roll, plus orMore if higher rolls have the same terms. That of
	// the others is 0.
	slot uint8
}

const orMore = 8

// addTerm adds a term to s.terms, unless the game cannot be won from the vertex.
func (s *search) addTerm(chance float64, w *world, v Vertex, cost int) {
	if place := s.routes.placeAt(v); place >= 0 {
		s.terms = append(s.terms, term{chance, w, place, uint8(cost), 0})
	}
}

// addMove adds the terms of a move that was made with a roll, and reports whether
// a higher roll that is stopped alike would cost more.
func (s *search) addMove(w *world, m *move, roll int) (costsRoll bool) {
	if m.stop != stopZone {
		s.addTerm(1, w, m.vertex(m.steps), m.steps)
		return false
	}
	for _, o := range s.fight(w, m) {
		cost, advance := s.cfg.costOfFight(o.result, roll, m.steps)
		higher, _ := s.cfg.costOfFight(o.result, roll+1, m.steps)
		s.addTerm(o.chance, o.world, m.vertex(advance), cost)
		costsRoll = costsRoll || higher != cost
	}
	return costsRoll
}

// termsAt returns the terms of every option from a row, whatever the roll. The next
// call overwrites the result.
func (s *search) termsAt(w *world, place int) []term {
	s.terms = s.terms[:0]
	from := s.routes.places[place].vertex
	most := stepsFor(dieSides, int(w.rows[place].mostPool), w.isSlow)
	for d := range directions {
		m := s.board.fly(from, d, most, w.status, s.cfg.LineOfFire)
		for roll := 1; roll < m.steps; roll++ { // nothing stops the ship
			if place := s.routes.placeAt(m.vertex(roll)); place >= 0 {
				s.terms = append(s.terms, term{1, w, place, uint8(roll), uint8(roll)})
			}
		}
		for roll := m.steps; roll > 0 && roll <= most; roll++ {
			first := len(s.terms)
			costsRoll := s.addMove(w, &m, roll)
			if len(s.terms) == first {
				break
			}
			last := &s.terms[len(s.terms)-1]
			last.slot = uint8(roll)
			if !costsRoll {
				last.slot += orMore
				break
			}
		}
	}
	return s.terms
}

// chanceOf returns the chance to win by terms that have been solved.
func (s *search) chanceOf(terms []term, pool int) (win float64) {
	for _, t := range terms {
		if chances, leastPool := s.chancesOf(t); t.place == 0 {
			win += t.chance
		} else if pool >= leastPool {
			win += float64(t.chance * chances[pool-leastPool]) // converted, so that arm64 does not fuse it
		}
	}
	return min(win, 1)
}

// chancesOf returns the chances of a term's row, and the pool before the term's cost
// that leads to the first of them.
func (s *search) chancesOf(t term) (chances []float64, leastPool int) {
	if int(t.place) < len(t.world.rows) {
		chances = t.world.chances[t.world.rows[t.place].start:]
	}
	return chances, s.routes.places[t.place].steps + int(t.cost)
}
