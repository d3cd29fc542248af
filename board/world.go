package board

import (
	"encoding/binary"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/ending"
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
	start    int32 // in world.chances
}

// A shipID stands for a list of components. 0 is a destroyed enemy.
type shipID int32

// An opening is the part of a combat.Advantage that changes the odds.
type opening struct {
	enemyFirst              bool
	bonusAttacks, rollBonus int8
	_                       int8 // maps are quickest with keys of 8 bytes
}

// An encounter is a fight with an enemy of the board.
type encounter struct {
	enemy int32
	opening
}

// A matchup is a fight between two ships, whichever enemy has the second.
type matchup struct {
	player, enemy shipID
	opening
}

// A fightEnd is one way in which a fight ends with the player alive.
type fightEnd struct {
	chance        float64
	result        combat.Result
	player, enemy shipID // the player's is 0 if its damage does not last
}

// An outcome is a fightEnd in a world.
type outcome struct {
	chance float64
	result combat.Result
	world  *world
}

// shipID returns the ID of a ship's components.
func (s *search) shipID(components []combat.Component) shipID {
	key := s.key[:0]
	for _, c := range components {
		for _, n := range [...]int{c.MaxHP, c.Damage, c.HitThreshold, c.Power, len(c.Name), len(c.Role)} {
			key = binary.AppendUvarint(key, uint64(n))
		}
		key = append(append(key, c.Name...), c.Role...)
	}
	s.key = key
	id, ok := s.shipIDs[string(key)]
	if !ok {
		id = shipID(len(s.ships))
		s.shipIDs[string(key)], s.ships = id, append(s.ships, combat.Ship{Components: components})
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
	key := s.key[:0]
	for _, id := range ships {
		key = binary.AppendUvarint(key, uint64(id))
	}
	s.key = key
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

// fight returns the outcomes of the fight that a move starts.
func (s *search) fight(w *world, m *move) []outcome {
	a := s.cfg.advantage(m, s.board.layout.Enemies[m.enemy].Facing)
	key := encounter{int32(m.enemy), opening{enemyFirst: a.FirstAttacker == combat.Enemy, bonusAttacks: int8(a.BonusAttacks), rollBonus: int8(a.RollBonus)}}
	outcomes, ok := w.fights[key]
	if ok || s.isFull() {
		return outcomes
	}
	ships := matchup{w.ships[len(w.status)], w.ships[m.enemy], key.opening}
	ends, ok := s.matchups[ships]
	if !ok {
		// The game has checked these ships and rules, and damage that they survive spoils neither.
		engine, _ := combat.NewCombatEngine(combat.Config{PlayerShip: s.ships[ships.player], EnemyShip: s.ships[ships.enemy], Rules: s.cfg.Rules, Advantage: a})
		ends = s.endingsOf(engine)
		s.matchups[ships] = ends
		s.countBytes(100 + 32*len(ends))
	}
	if w.fights == nil {
		w.fights = map[encounter][]outcome{}
	}
	outcomes = s.outcomesOf(w, m.enemy, ends)
	w.fights[key] = outcomes
	s.countBytes(80 + 32*len(outcomes))
	return outcomes
}

// endingsOf returns how a fight may end, or how it has.
func (s *search) endingsOf(e *combat.CombatEngine) (ends []fightEnd) {
	player, enemy := e.PlayerShip(), e.EnemyShip()
	endings := []ending.Ending{{Chance: 1, Result: string(e.Result())}}
	if !e.CombatOver() {
		var states int
		var err error
		if endings, states, err = ending.Of(e, s.cfg.PersistentDamage); err != nil {
			states = 2 * MaxOddsStates
		}
		s.states += states/2 + 1 // they take time, but no lasting memory
	}
	for _, found := range endings {
		end := fightEnd{chance: found.Chance, result: combat.Result(found.Result)}
		if end.result == combat.PlayerDestroyed || s.isFull() {
			continue
		}
		if end.result != combat.PlayerWin {
			end.enemy = s.shipID(withDamage(enemy, found.Enemy))
		}
		if s.cfg.PersistentDamage {
			end.player = s.playerID(withDamage(player, found.Player))
		}
		ends = append(ends, end)
	}
	return ends
}

func withDamage(ship combat.Ship, damage []int) []combat.Component {
	components := slices.Clone(ship.Components)
	for i, d := range damage {
		components[i].Damage = d
	}
	return components
}

// outcomesOf returns the worlds to which the ends of a fight with an enemy lead.
func (s *search) outcomesOf(w *world, enemy int, ends []fightEnd) []outcome {
	outcomes, ships := make([]outcome, 0, len(ends)), slices.Clone(w.ships)
	for _, end := range ends {
		if s.isFull() {
			break
		}
		if ships[enemy] = end.enemy; end.player != 0 {
			ships[len(w.status)] = end.player
		}
		outcomes = append(outcomes, outcome{end.chance, end.result, s.worldOf(ships)})
	}
	return outcomes
}
