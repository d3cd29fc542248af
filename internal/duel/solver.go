package duel

import (
	"cmp"
	"fmt"
	"slices"
)

// A solver works back from the last attack of a fight to the coming one. What
// remains of a fight depends only on the attack and on the damage to each ship.
type solver struct {
	fight         *Fight
	made          int // the attacks that are past
	player, enemy damageGraph
	work          int       // the states of all the attacks together
	later         []Chances // once the attack being solved is made; see at
	// If advice is not nil, solve records the best track of each state in it, for
	// each of the player's attacks. It starts with the coming attack.
	advice [][]uint8
}

// at returns the chances after the attack being solved, by the state of each ship.
func (s *solver) at(enemy, player int) *Chances {
	return &s.later[enemy*len(s.player.states)+player]
}

// prepare chooses what damage to track, and refuses a fight with too many states.
// With wholePlayer it tracks all damage to the player, even if it changes no odds.
func (s *solver) prepare(f *Fight, made, maxStates int, wholePlayer bool) error {
	s.fight, s.made = f, made
	attacks, playerShots := f.Length()-s.made, 0
	for n := s.made; n < f.Length(); n++ {
		if f.Slot(n).Player {
			playerShots++
		}
	}
	s.enemy.init(f, &f.Enemy, &f.Player, playerShots)
	s.player.init(f, &f.Player, &f.Enemy, attacks-playerShots)
	s.trackEnemy()
	s.trackPlayer(wholePlayer)
	states := s.enemy.size() * s.player.size()
	if states > float64(maxStates/attacks) {
		return fmt.Errorf("the odds need %.15g states for each of %d attacks, more than %d in all", states, attacks, maxStates)
	}
	s.work = int(states) * attacks
	return nil
}

// trackEnemy adds the targets in the order in which ties between them are broken.
// A hit on a component with no role is never better than one on the bridge.
func (s *solver) trackEnemy() {
	ship := &s.fight.Enemy
	others := (ship.weapons | ship.engines) & ship.Working
	s.enemy.addTrack(ship.Bridge.First(), ship.Parts[ship.Bridge.First()].HP(), true)
	for ; others != 0; others = others.Rest() {
		s.enemy.addTrack(others.First(), ship.Parts[others.First()].HP(), false)
	}
}

// trackPlayer tracks as little of the player's damage as gives the right odds.
func (s *solver) trackPlayer(whole bool) {
	f, ship, d := s.fight, &s.fight.Player, &s.player
	total, partsMatter := 0, whole || f.Vulnerable
	for parts := ship.Working; parts != 0; parts = parts.Rest() {
		total += ship.Parts[parts.First()].HP()
		partsMatter = partsMatter || f.GunOf(ship, parts) != f.GunOf(ship, 0)
	}
	switch most := d.mostDamage(); {
	case most == 0, !partsMatter && int64(total) > most:
	case !partsMatter && most == int64(d.shots): // each hit takes 1 HP, wherever it lands
		d.addTrack(wholeShip, total, true)
	default:
		for parts := ship.Working; parts != 0; parts = parts.Rest() {
			i := parts.First()
			hp := ship.Parts[i].HP()
			d.addTrack(i, hp, f.Vulnerable && ship.Bridge.Has(i))
			if !whole && int64(hp) > most { // it outlasts the fight
				d.tracks[len(d.tracks)-1].levels = 1
			}
		}
	}
}

// solve leaves in s.later the chances that follow the coming attack.
func (s *solver) solve() {
	f := s.fight
	s.enemy.build(f, &s.player)
	s.player.build(f, &s.enemy)
	width := len(s.player.states)
	s.later = make([]Chances, len(s.enemy.states)*width)
	for i := range s.enemy.states {
		for j := range s.player.states {
			*s.at(i, j) = Certain(s.resultAt(i, j))
		}
	}
	table := slices.Clone(s.later) // the states that end the fight keep these chances

	playerShots, enemyShots := s.enemy.shots, s.player.shots // before attack n
	enemyStates, playerStates := len(s.enemy.states), width
	for n := f.Length() - 1; n > s.made; n-- {
		isPlayer := f.Slot(n).Player
		var advice []uint8
		if isPlayer {
			playerShots--
			enemyStates = s.enemy.within(playerShots, enemyStates)
			if s.advice != nil {
				advice = make([]uint8, enemyStates*width)
				s.advice[n-s.made] = advice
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
					table[k], track = s.playerAttack(i, j)
					if advice != nil {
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
func (s *solver) playerAttack(enemy, player int) (best Chances, track int) {
	attacker := &s.player.states[player]
	missed := s.at(enemy, player)
	if attacker.needs == 0 {
		return *missed, 0
	}
	d := dieFor(attacker.needs)
	hits := s.enemy.afterHit(enemy, attacker.power)
	for t, next := range hits {
		if next == noTarget {
			continue
		}
		if c := d.roll(s.at(int(next), player), missed); t == 0 || c.isBetter(best) {
			best, track = c, t
		}
	}
	return best, track
}

func (s *solver) enemyAttack(enemy, player int) Chances {
	attacker := &s.enemy.states[enemy]
	missed := s.at(enemy, player)
	if attacker.needs == 0 || len(s.player.tracks) == 0 {
		return *missed
	}
	var hit Chances
	targets := 0.0
	for _, next := range s.player.afterHit(player, attacker.power) {
		if next != noTarget {
			c := s.at(enemy, int(next))
			hit = Chances{hit.Win + c.Win, hit.Lose + c.Lose, hit.Destroyed + c.Destroyed, hit.Fled + c.Fled}
			targets++
		}
	}
	hit = Chances{hit.Win / targets, hit.Lose / targets, hit.Destroyed / targets, hit.Fled / targets}
	return dieFor(attacker.needs).roll(&hit, missed)
}

// A die holds the chances of one attack.
type die struct{ hit, miss float64 }

var sixths = [DieSides + 1]float64{0, 1. / 6, 2. / 6, 3. / 6, 4. / 6, 5. / 6, 1}

func dieFor(needs uint8) die { return die{sixths[DieSides+1-needs], sixths[needs-1]} }

// weigh returns the chance of something, given its chance after a hit and after a miss.
func (d die) weigh(hit, miss float64) float64 {
	// The conversions round each product. Without them arm64 fuses the multiply
	// and the add, and its last digits differ.
	return float64(d.hit*hit) + float64(d.miss*miss)
}

func (d die) roll(hit, miss *Chances) Chances {
	return Chances{d.weigh(hit.Win, miss.Win), d.weigh(hit.Lose, miss.Lose), d.weigh(hit.Destroyed, miss.Destroyed), d.weigh(hit.Fled, miss.Fled)}
}
