package board

import (
	"encoding/binary"
	"slices"

	"github.com/skirmish/skirmish/combat"
)

// A world is the damage to every ship: all of a game's state but the player's
// vertex and pool. Only a fight leads to another world, and always to one with
// fewer HP.
type world struct {
	ships  []shipID      // of each enemy of the search's board, and last the player's
	status []enemyStatus // of each enemy
	hp     int64
	isSlow bool
	fights map[encounter][]outcome

	rows     []row     // by place
	chances  []float64 // to win, before a roll; see row
	isQueued bool      // it is in search.unexplored
}

// A row is the states of one place in one world. Their pools run from the place's
// steps to the target up to the most with which the player can get there.
type row struct {
	mostPool int32 // 0 if the player cannot get there and still win
	explored int32 // the mostPool for which all that can follow has been found
	filled   int32 // the mostPool up to which it has chances
	start    int32 // in world.chances
}

// A shipID stands for a list of components. 0 is a destroyed enemy.
type shipID int32

// shipID returns the ID of a ship's components.
func (s *search) shipID(components []combat.Component) shipID {
	var key []byte
	for _, c := range components {
		key = appendComponentKey(key, c)
	}
	id, ok := s.shipIDs[string(key)]
	if !ok {
		id = shipID(len(s.ships))
		s.shipIDs[string(key)] = id
		s.ships = append(s.ships, combat.Ship{Components: components})
		s.countBytes(100 + 64*len(components) + len(key))
	}
	return id
}

// playerID is shipID for the player. If only its total HP can matter, all ships
// with the same total get one ID.
func (s *search) playerID(components []combat.Component) shipID {
	if hp := totalHP(components); s.onlyTotalHP && hp <= combat.MaxComponentHP {
		components = []combat.Component{{Name: "Hull", MaxHP: hp}}
	}
	return s.shipID(components)
}

func totalHP(components []combat.Component) (hp int) {
	for _, c := range components {
		hp += c.HP()
	}
	return hp
}

// worldOf returns the world with these ships, which it does not keep.
func (s *search) worldOf(ships []shipID) *world {
	var key []byte
	for _, id := range ships {
		key = binary.AppendUvarint(key, uint64(id))
	}
	if w := s.worlds[string(key)]; w != nil {
		return w
	}
	enemies := len(ships) - 1
	w := &world{ships: slices.Clone(ships), status: make([]enemyStatus, enemies), isSlow: s.cfg.isSlow(s.ships[ships[enemies]])}
	for i, id := range ships {
		w.hp += int64(totalHP(s.ships[id].Components))
		if i < enemies && id != 0 {
			w.status[i] = statusOf(s.ships[id])
		}
	}
	s.worlds[string(key)] = w
	s.countBytes(200 + 16*len(ships))
	return w
}

// appendComponentKey writes every field, since one left out would give stale odds.
func appendComponentKey(key []byte, c combat.Component) []byte {
	for _, n := range [...]int{c.MaxHP, c.Damage, c.HitThreshold, c.Power, len(c.Name), len(c.Role)} {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return append(append(key, c.Name...), c.Role...)
}
