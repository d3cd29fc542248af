package combat

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/duel"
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
	switch {
	case !e.built():
		return Odds{}, errNotBuilt
	case e.CombatOver():
		return oddsFrom(duel.Certain(duel.Result(e.Result())), "", nil)
	}
	return oddsFrom(e.fight.Odds(len(e.log), MaxOddsStates, duel.Best))
}

// OddsFor is [CombatEngine.Odds] for a player who attacks target now and plays
// best afterwards. It refuses whatever [CombatEngine.ExecutePlayerAttack] would.
func (e *CombatEngine) OddsFor(target string) (Odds, error) {
	i, err := e.findTarget(Player, target)
	if err != nil {
		return Odds{}, err
	}
	return oddsFrom(e.fight.Odds(len(e.log), MaxOddsStates, i))
}

// oddsFrom returns the solver's answer, or its refusal.
func oddsFrom(c duel.Chances, target string, err error) (Odds, error) {
	if err != nil {
		return Odds{}, fmt.Errorf("%w: %v", ErrTooLarge, err)
	}
	return Odds{c.Win, c.Lose, c.Destroyed, c.Fled, target}, nil
}
