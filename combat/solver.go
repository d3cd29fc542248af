package combat

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

// A solver works back from the last attack of a fight to the coming one. What
// remains of a fight depends only on the attack and on the damage to each ship.
type solver struct {
	fight         *CombatEngine
	player, enemy damageGraph
	work          int       // the states of all the attacks together
	later         []chances // once the attack being solved is made; see at
	tables        []chances // later, and room for the attack before
	// If advice is not nil, solve records the best track of each state in it, for
	// each of the player's attacks. It starts with the coming attack.
	advice [][]uint8
}

// solvers keeps the memory of small solvers. Allocating it would be a third of the
// cost of a short fight's odds.
var solvers = sync.Pool{New: func() any { return new(solver) }}

// release gives a solver back to solvers, unless it has grown large.
func (s *solver) release() {
	if s.work <= 1<<12 {
		s.fight, s.player.ship, s.enemy.ship = nil, nil, nil
		solvers.Put(s)
	}
}

// at returns the chances after the attack being solved, by the state of each ship.
func (s *solver) at(enemy, player int) *chances {
	return &s.later[enemy*len(s.player.states)+player]
}

// measure chooses what damage to track, and refuses a fight with too many states.
// With wholePlayer it tracks all damage to the player, even if it changes no odds.
func (s *solver) measure(e *CombatEngine, wholePlayer bool) error {
	if !e.built() {
		return errNotBuilt
	}
	attacks, playerShots := e.length()-len(e.log), 0
	for n := len(e.log); n < e.length(); n++ {
		if e.advantage.slot(n).player {
			playerShots++
		}
	}
	s.fight = e
	s.enemy.init(e, &e.enemy, &e.player, playerShots)
	s.player.init(e, &e.player, &e.enemy, attacks-playerShots)
	s.trackEnemy()
	s.trackPlayer(wholePlayer)
	states := s.enemy.size() * s.player.size()
	if states > float64(MaxOddsStates/attacks) {
		return fmt.Errorf("%w: the odds need %.15g states for each of %d attacks, more than %d in all", ErrTooLarge, states, attacks, MaxOddsStates)
	}
	s.work = int(states) * attacks
	return nil
}

// trackEnemy adds the targets in the order in which ties between them are broken.
// A hit on a component with no role is never better than one on the bridge.
func (s *solver) trackEnemy() {
	ship := &s.fight.enemy
	others := (ship.weapons | ship.engines) & ship.working
	s.enemy.addTrack(ship.bridge.first(), int(ship.parts[ship.bridge.first()].hp), true)
	for ; others != 0; others = others.rest() {
		s.enemy.addTrack(others.first(), int(ship.parts[others.first()].hp), false)
	}
}

// trackPlayer tracks as little of the player's damage as gives the right odds.
func (s *solver) trackPlayer(whole bool) {
	e, ship, d := s.fight, &s.fight.player, &s.player
	total, partsMatter := 0, whole || e.rules.Vulnerable
	for parts := ship.working; parts != 0; parts = parts.rest() {
		total += int(ship.parts[parts.first()].hp)
		partsMatter = partsMatter || e.gunOf(ship, parts) != e.gunOf(ship, 0)
	}
	switch most := d.mostDamage(); {
	case most == 0, !partsMatter && int64(total) > most:
	case !partsMatter && most == int64(d.shots): // each hit takes 1 HP, wherever it lands
		d.addTrack(wholeShip, total, true)
	default:
		for parts := ship.working; parts != 0; parts = parts.rest() {
			i := parts.first()
			hp := int(ship.parts[i].hp)
			d.addTrack(i, hp, e.rules.Vulnerable && ship.bridge.has(i))
			if !whole && int64(hp) > most { // it outlasts the fight
				d.tracks[len(d.tracks)-1].levels = 1
			}
		}
	}
}

// solve leaves in s.later the chances that follow the coming attack.
func (s *solver) solve() {
	e := s.fight
	s.enemy.build(e, &s.player)
	s.player.build(e, &s.enemy)
	width := len(s.player.states)
	size := len(s.enemy.states) * width
	s.tables = slices.Grow(s.tables[:0], 2*size)[:2*size]
	table := s.tables[size:]
	s.later = s.tables[:size]
	for i := range s.enemy.states {
		for j := range s.player.states {
			*s.at(i, j) = certain(s.resultAt(i, j))
		}
	}
	copy(table, s.later) // the states that end the fight keep these chances

	playerShots, enemyShots := s.enemy.shots, s.player.shots // before attack n
	enemyStates, playerStates := len(s.enemy.states), width
	for n := e.length() - 1; n > len(e.log); n-- {
		isPlayer := e.advantage.slot(n).player
		var advice []uint8
		if isPlayer {
			playerShots--
			enemyStates = s.enemy.within(playerShots, enemyStates)
			if s.advice != nil {
				advice = make([]uint8, enemyStates*width)
				s.advice[n-len(e.log)] = advice
			}
		} else {
			enemyShots--
			playerStates = s.player.within(enemyShots, playerStates)
			if len(s.player.tracks) == 0 {
				continue // the enemy's attack changes nothing
			}
		}
		for i := range enemyStates {
			if s.enemy.states[i].result != 0 {
				continue
			}
			for j := range playerStates {
				switch k := i*width + j; {
				case s.player.states[j].result != 0:
				case !isPlayer:
					table[k] = s.enemyAttack(i, j)
				default:
					var track int
					if table[k], track = s.playerAttack(i, j); advice != nil {
						advice[k] = uint8(track)
					}
				}
			}
		}
		s.later, table = table, s.later
	}
}

// resultAt returns the result of a fight that ends with the ships in these states.
func (s *solver) resultAt(enemy, player int) Result {
	return cmp.Or(results[s.enemy.states[enemy].result], results[s.player.states[player].result], PlayerLose)
}

// playerAttack returns the chances of the best attack, and the track that it aims at.
func (s *solver) playerAttack(enemy, player int) (best chances, track int) {
	attacker, missed := &s.player.states[player], s.at(enemy, player)
	if attacker.needs == 0 {
		return *missed, 0
	}
	d, hits := dieFor(attacker.needs), s.enemy.afterHit(enemy, attacker.power)
	hit := s.at(int(hits[0]), player)
	best.win, best.destroyed = d.weigh(hit.win, missed.win), d.weigh(hit.destroyed, missed.destroyed)
	for t := 1; t < len(hits); t++ {
		if hits[t] == noTarget {
			continue
		}
		other := s.at(int(hits[t]), player)
		win, destroyed := d.weigh(other.win, missed.win), d.weigh(other.destroyed, missed.destroyed)
		if isBetter(win, destroyed, best.win, best.destroyed) {
			best.win, best.destroyed, hit, track = win, destroyed, other, t
		}
	}
	best.lose, best.fled = d.weigh(hit.lose, missed.lose), d.weigh(hit.fled, missed.fled)
	return best, track
}

func (s *solver) enemyAttack(enemy, player int) chances {
	attacker, missed := &s.enemy.states[enemy], s.at(enemy, player)
	if attacker.needs == 0 || len(s.player.tracks) == 0 {
		return *missed
	}
	var hit chances
	targets := 0.0
	for _, next := range s.player.afterHit(player, attacker.power) {
		if next != noTarget {
			c := s.at(enemy, int(next))
			hit = chances{hit.win + c.win, hit.lose + c.lose, hit.destroyed + c.destroyed, hit.fled + c.fled}
			targets++
		}
	}
	if targets > 1 {
		hit = chances{hit.win / targets, hit.lose / targets, hit.destroyed / targets, hit.fled / targets}
	}
	return dieFor(attacker.needs).roll(&hit, missed)
}

// A die holds the chances of one attack.
type die struct{ hit, miss float64 }

var sixths = [dieSides + 1]float64{0, 1. / 6, 2. / 6, 3. / 6, 4. / 6, 5. / 6, 1}

func dieFor(needs uint8) die { return die{sixths[dieSides+1-needs], sixths[needs-1]} }

// weigh returns the chance of something, given its chance after a hit and after a miss.
func (d die) weigh(hit, miss float64) float64 {
	// The conversions round each product. Without them arm64 fuses the multiply
	// and the add, and its last digits differ.
	return float64(d.hit*hit) + float64(d.miss*miss)
}

func (d die) roll(hit, miss *chances) chances {
	return chances{d.weigh(hit.win, miss.win), d.weigh(hit.lose, miss.lose), d.weigh(hit.destroyed, miss.destroyed), d.weigh(hit.fled, miss.fled)}
}
