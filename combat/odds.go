package combat

import (
	"fmt"
	"math"
)

// Odds are the chances of each result of a fight under best play. They add up
// to 1, give or take the rounding of a float64.
type Odds struct {
	PlayerWin       float64 `json:"playerWin"`
	PlayerLose      float64 `json:"playerLose"`
	PlayerDestroyed float64 `json:"playerDestroyed"`
	EnemyFled       float64 `json:"enemyFled"`
	// Target is the component to attack now. It is "" unless it is the player's turn.
	Target string `json:"target,omitempty"`
}

// Odds returns the exact chance of each result from here on, and the best
// target. It does not sample, and gives the same digits on every platform.
//
// Best play has the highest chance to win and, among equals, the lowest chance
// of being destroyed. If targets are still equal it takes the Bridge, and then
// the first in ship order. Chances within 1e-12 are equal.
//
// The work is about the attacks left, times the HP of each of the enemy's
// Weapons, Engines and Bridge, times the player's total HP if the player can be
// destroyed. Above [MaxOddsStates] the error is [ErrTooLarge], at once. Ships of
// 20 HP a component over 50 turns are within it.
func (e *CombatEngine) Odds() (Odds, error) {
	if e.CombatOver() {
		return certain(e.result).odds(""), nil
	}
	s, err := e.solve()
	if err != nil {
		return Odds{}, err
	}
	if !e.IsPlayerTurn() {
		return s.enemyAttack(hits{}).odds(""), nil
	}
	best, target := s.playerAttack(hits{})
	return best.odds(e.enemy.Components[target].Name), nil
}

// OddsFor is [CombatEngine.Odds] for a player who attacks target now and plays
// best afterwards. It refuses whatever [CombatEngine.ExecutePlayerAttack] would.
func (e *CombatEngine) OddsFor(target string) (Odds, error) {
	i, err := e.aim(Player, target)
	if err != nil {
		return Odds{}, err
	}
	s, err := e.solve()
	if err != nil {
		return Odds{}, err
	}
	return s.shoot(hits{}, i).odds(target), nil
}

// chances are Odds without a target.
type chances struct{ win, lose, destroyed, fled float64 }

func (c chances) odds(target string) Odds {
	return Odds{c.win, c.lose, c.destroyed, c.fled, target}
}

func certain(r Result) chances {
	switch r {
	case PlayerWin:
		return chances{win: 1}
	case PlayerDestroyed:
		return chances{destroyed: 1}
	case EnemyFled:
		return chances{fled: 1}
	}
	return chances{lose: 1}
}

func (c chances) beats(other chances) bool {
	const equal = 1e-12
	if math.Abs(c.win-other.win) > equal {
		return c.win > other.win
	}
	return c.destroyed < other.destroyed-equal
}

// hits are the hits landed from now on, which is all that the rest of a fight
// depends on. The enemy always draws a working component, so only the total on
// the player counts. A hit on any other enemy component than these three
// changes nothing, and is never better than one on the Bridge.
type hits struct{ weapons, engines, bridge, player int }

// A solver works back from the last attack of a fight to the present one.
type solver struct {
	*CombatEngine
	enemyNow  systems
	playerHP  int
	mortal    bool // the enemy has shots enough to destroy the player
	hit, miss float64
	size      hits      // one more than the most hits that leave the fight going
	later     []chances // by hits, once the attack being solved is made
}

// solve returns a solver for the coming attack.
func (e *CombatEngine) solve() (*solver, error) {
	if !e.built() {
		return nil, errNotBuilt
	}
	var playerShots, enemyShots int
	count := func(n, by int) {
		if e.advantage.slot(n).player {
			playerShots += by
		} else {
			enemyShots += by
		}
	}
	for n := len(e.log); n < e.length(); n++ {
		count(n, +1)
	}
	s := newSolver(e, playerShots, enemyShots)
	states := int64(s.size.weapons) * int64(s.size.engines) * int64(s.size.bridge) * int64(s.size.player)
	if attacks := int64(playerShots + enemyShots); states > MaxOddsStates/attacks {
		return nil, fmt.Errorf("%w: the odds need %d states for each of %d attacks, more than %d in all", ErrTooLarge, states, attacks, MaxOddsStates)
	}

	s.later = make([]chances, states)
	for i := range s.later {
		s.later[i] = certain(PlayerLose)
	}
	table := make([]chances, states)
	for n := e.length() - 1; n > len(e.log); n-- {
		count(n, -1) // leaves the shots that come before attack n
		s.fill(table, e.advantage.slot(n).player, playerShots, enemyShots)
		s.later, table = table, s.later
	}
	return s, nil
}

func newSolver(e *CombatEngine, playerShots, enemyShots int) *solver {
	s := &solver{CombatEngine: e, enemyNow: e.systems()}
	s.hit = float64(dieSides+1-e.rules.HitThreshold) / dieSides
	s.miss = float64(e.rules.HitThreshold-1) / dieSides
	for _, c := range e.player.Components {
		s.playerHP += c.HP()
	}
	s.mortal = s.enemyNow.weapons > 0 && s.playerHP <= enemyShots
	s.size = hits{
		weapons: min(s.enemyNow.weapons, playerShots) + 1,
		engines: min(s.enemyNow.engines, playerShots) + 1,
		bridge:  min(s.enemyNow.bridge-1, playerShots) + 1,
		player:  1,
	}
	if s.mortal {
		s.size.player = s.playerHP
	}
	return s
}

func (s *solver) index(h hits) int {
	return ((h.weapons*s.size.engines+h.engines)*s.size.bridge+h.bridge)*s.size.player + h.player
}

// fill solves one attack, for all the hits that the shots before it could land.
func (s *solver) fill(table []chances, player bool, playerShots, enemyShots int) {
	for w := range min(s.size.weapons, playerShots+1) {
		for e := range min(s.size.engines, playerShots+1-w) {
			for b := range min(s.size.bridge, playerShots+1-w-e) {
				for p := range min(s.size.player, enemyShots+1) {
					if h := (hits{w, e, b, p}); player {
						table[s.index(h)], _ = s.playerAttack(h)
					} else {
						table[s.index(h)] = s.enemyAttack(h)
					}
				}
			}
		}
	}
}

func (s *solver) enemyAfter(h hits) systems {
	return systems{s.enemyNow.weapons - h.weapons, s.enemyNow.engines - h.engines, s.enemyNow.bridge - h.bridge}
}

// playerAttack returns the chances of the best attack, and its target's index.
func (s *solver) playerAttack(h hits) (best chances, target int) {
	best, target = s.shoot(h, s.bridge), s.bridge
	enemy := s.enemyAfter(h)
	for _, i := range [...]int{min(s.weapons, s.engines), max(s.weapons, s.engines)} {
		if i == s.weapons && enemy.weapons > 0 || i == s.engines && enemy.engines > 0 {
			if c := s.shoot(h, i); c.beats(best) {
				best, target = c, i
			}
		}
	}
	return best, target
}

// shoot returns the chances of an attack on the enemy's component at an index.
func (s *solver) shoot(h hits, target int) chances {
	after := h
	switch target {
	case s.weapons:
		after.weapons++
	case s.engines:
		after.engines++
	case s.bridge:
		after.bridge++
	}
	if r := s.rules.Flee.afterHit(s.enemyAfter(h), s.enemyAfter(after)); r != "" {
		return s.roll(certain(r), s.later[s.index(h)])
	}
	return s.roll(s.later[s.index(after)], s.later[s.index(h)])
}

func (s *solver) enemyAttack(h hits) chances {
	missed := s.later[s.index(h)]
	if !s.mortal || s.enemyAfter(h).weapons == 0 {
		return missed
	}
	if h.player++; h.player == s.playerHP {
		return s.roll(certain(PlayerDestroyed), missed)
	}
	return s.roll(s.later[s.index(h)], missed)
}

// roll weighs what follows a hit against what follows a miss.
func (s *solver) roll(hit, miss chances) chances {
	// The conversions round each product. Without them arm64 fuses the multiply
	// and the add, and its last digits differ.
	weigh := func(hit, miss float64) float64 { return float64(s.hit*hit) + float64(s.miss*miss) }
	return chances{weigh(hit.win, miss.win), weigh(hit.lose, miss.lose), weigh(hit.destroyed, miss.destroyed), weigh(hit.fled, miss.fled)}
}
