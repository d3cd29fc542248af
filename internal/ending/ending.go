// Package ending lets package board ask package combat for all the ways in which
// a fight can end, which is no part of either's API.
package ending

// An Ending is one way in which a fight can end.
type Ending struct {
	Chance float64
	Result string // a combat.Result
	// The Damage of each component at the end. One is nil where it cannot matter:
	// for a destroyed enemy, and for both ships once the player is destroyed.
	Player, Enemy []int
}

// A Fight is a *combat.CombatEngine, which this package cannot import.
type Fight interface{ CombatOver() bool }

// Of returns the endings of a fight that is not over, for a player who attacks as
// its Odds advise, and how many states it took to find them. Their order depends
// on the fight alone. Without withPlayer it leaves out the player's damage, which
// takes fewer states. Package combat sets it.
var Of func(f Fight, withPlayer bool) (endings []Ending, states int, err error)
