package board

import (
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/duel"
)

// A matchup is a fight between two ships, whichever enemy has the second.
type matchup struct {
	player, enemy shipID
	opening       combat.Advantage // without its Approach, which changes no odds
}

// An encounter is a fight with an enemy of the board.
type encounter struct {
	enemy   int
	opening combat.Advantage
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

// fight returns the outcomes of the fight that a move starts.
func (s *search) fight(w *world, m *move) []outcome {
	a := s.cfg.advantage(m, s.board.layout.Enemies[m.enemy].Facing)
	a.Approach = ""
	key := encounter{m.enemy, a}
	outcomes, ok := w.fights[key]
	if ok || s.isFull() {
		return outcomes
	}
	ships := matchup{w.ships[len(w.status)], w.ships[m.enemy], a}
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
	endings := []duel.Ending{{Chance: 1, Result: duel.Result(e.Result())}}
	if !e.CombatOver() {
		var states int
		var err error
		r, a := e.Rules(), e.Advantage()
		f := duel.Fight{
			Player: duelShip(player), Enemy: duelShip(enemy),
			MaxTurns: r.MaxTurns, HitThreshold: r.HitThreshold, Flee: string(r.Flee), Vulnerable: r.Vulnerable,
			EnemyFirst: a.FirstAttacker == combat.Enemy, BonusAttacks: a.BonusAttacks, RollBonus: a.RollBonus,
		}
		endings, states, err = f.Endings(len(e.TurnLog()), combat.MaxOddsStates, s.cfg.PersistentDamage)
		if err != nil {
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
	outcomes := make([]outcome, 0, len(ends))
	ships := slices.Clone(w.ships)
	for _, end := range ends {
		if s.isFull() {
			break
		}
		ships[enemy] = end.enemy
		if end.player != 0 {
			ships[len(w.status)] = end.player
		}
		outcomes = append(outcomes, outcome{end.chance, end.result, s.worldOf(ships)})
	}
	return outcomes
}

func duelShip(s combat.Ship) (ship duel.Ship) {
	for _, c := range s.Components {
		ship.Add(duel.Component(c))
	}
	return ship
}
