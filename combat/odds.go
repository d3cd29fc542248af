package combat

import (
	"math"
	"slices"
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
// The work is about the attacks left, times the HP of each of the enemy's weapons,
// engines and bridge, times the player's total HP if the player can be destroyed.
// If it matters which of the player's components is hit, as under
// Rules.Vulnerable, their HP are multiplied instead of added. Above
// [MaxOddsStates] the error is [ErrTooLarge], at once. Under the default rules,
// ships of 20 HP a component over 50 turns are within it.
func (e *CombatEngine) Odds() (Odds, error) {
	if e.CombatOver() {
		return certain(e.result).odds(""), nil
	}
	s := solvers.Get().(*solver)
	defer s.release()
	if err := s.measure(e, false); err != nil {
		return Odds{}, err
	}
	s.solve()
	if !e.IsPlayerTurn() {
		return s.enemyAttack(0, 0).odds(""), nil
	}
	best, track := s.playerAttack(0, 0)
	return best.odds(e.enemy.parts[s.enemy.tracks[track].part].name), nil
}

// OddsFor is [CombatEngine.Odds] for a player who attacks target now and plays
// best afterwards. It refuses whatever [CombatEngine.ExecutePlayerAttack] would.
func (e *CombatEngine) OddsFor(target string) (Odds, error) {
	i, err := e.findTarget(Player, target)
	if err != nil {
		return Odds{}, err
	}
	s := solvers.Get().(*solver)
	defer s.release()
	if err := s.measure(e, false); err != nil {
		return Odds{}, err
	}
	s.solve()
	player, after := s.player.states[0], 0
	if player.needs == 0 {
		return s.at(0, 0).odds(target), nil
	}
	if track := slices.IndexFunc(s.enemy.tracks, func(t track) bool { return t.part == i }); track >= 0 {
		after = int(s.enemy.afterHit(0, player.power)[track])
	}
	return dieFor(player.needs).roll(s.at(after, 0), s.at(0, 0)).odds(target), nil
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

// isBetter compares two attacks by their chances to win and to be destroyed.
func isBetter(win, destroyed, otherWin, otherDestroyed float64) bool {
	const equal = 1e-12
	if math.Abs(win-otherWin) > equal {
		return win > otherWin
	}
	return destroyed < otherDestroyed-equal
}
