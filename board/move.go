package board

import "github.com/skirmish/skirmish/combat"

// An enemyStatus is all that a move needs to know of an enemy's ship.
type enemyStatus uint8

const (
	gone enemyStatus = iota
	disarmed
	armed
)

func statusOf(s combat.Ship) enemyStatus {
	if len(s.Components) == 0 || s.CanAttack() {
		return armed
	}
	return disarmed
}

// A move is a straight flight, and what stopped it.
type move struct {
	from      Vertex
	direction combat.Direction
	steps     int
	enemy     int // that engages, with stopZone
	stop      stop
	inLine    bool // it engages along its line of fire
}

type stop uint8

const (
	stopNothing stop = iota // it used up its steps, or came to the edge
	stopBlocked
	stopBlackhole
	stopZone
	stopTarget
)

// vertex returns where the ship is after some of the steps.
func (m *move) vertex(steps int) Vertex {
	step := offsets[m.direction]
	return Vertex{m.from.Q + steps*step.Q, m.from.R + steps*step.R}
}

// fly is the rule of movement, for ComputePath, Game and Solver alike. The status
// of the enemies is an argument so that a Solver can imagine it.
func (b *Board) fly(from Vertex, d combat.Direction, steps int, enemies []enemyStatus, lineOfFire bool) move {
	m := move{from: from, direction: d}
	for m.steps < steps && m.stop == stopNothing {
		c := b.at(m.vertex(m.steps + 1))
		switch {
		case c.holds == offBoard:
			return m
		case c.holds == obstacle, c.holds == enemy && enemies[c.occupant] != gone:
			m.stop = stopBlocked
			return m
		case c.holds == blackhole:
			m.stop = stopBlackhole
		case c.zones != 0 && b.engage(&m, c, enemies, lineOfFire):
			m.stop = stopZone
		case c.holds == target:
			m.stop = stopTarget
		}
		m.steps++
	}
	return m
}

// engage notes in m the enemy that engages on a cell, and reports whether one does.
func (b *Board) engage(m *move, c cell, enemies []enemyStatus, lineOfFire bool) (engaged bool) {
	for i := c.zones; i != 0; i = b.zones[i].next {
		switch w := b.zones[i]; {
		case enemies[w.enemy] == gone || b.layout.Enemies[w.enemy].Vertex == m.from:
		case !lineOfFire, w.inLine && enemies[w.enemy] == armed:
			m.enemy, m.inLine = int(w.enemy), lineOfFire
			return true
		case w.inRadius && !engaged:
			m.enemy, engaged = int(w.enemy), true
		}
	}
	return engaged
}
