// Package duel holds the rules of a fight between two ships, and the solver that
// looks ahead by them. Package combat plays by the rules and asks for the odds;
// package board asks for every way in which a fight can end. Both check what they
// pass, so nothing here does.
package duel

import "cmp"

// DieSides is the size of the attack die.
const DieSides = 6

// A Fight is two ships as they stand, with their combat.Rules and combat.Advantage.
type Fight struct {
	Player, Enemy           Ship
	MaxTurns, HitThreshold  int
	Flee                    string
	Vulnerable, EnemyFirst  bool
	BonusAttacks, RollBonus int
}

// A Result is a combat.Result: "" while the fight goes on.
type Result string

// The results.
const (
	PlayerWin       Result = "playerWin"
	PlayerDestroyed Result = "playerDestroyed"
	EnemyFled       Result = "enemyFled"
	PlayerLose      Result = "playerLose"
)

// Length returns the number of attacks in a fight that runs out of turns.
func (f *Fight) Length() int { return 2*f.MaxTurns + f.BonusAttacks }

// A Slot is one place in the order of attacks.
type Slot struct {
	Turn          int
	Player, Bonus bool
}

// Slot returns the place of attack n, counted from 0. The order is fixed when the
// fight opens: no roll changes it.
func (f *Fight) Slot(n int) Slot {
	first := 0 // the player's first attack
	if f.EnemyFirst {
		first = 1
	}
	if n > first {
		if n <= first+f.BonusAttacks {
			return Slot{Turn: 1, Player: true, Bonus: true}
		}
		n -= f.BonusAttacks
	}
	return Slot{Turn: n/2 + 1, Player: n%2 == first}
}

// Hit damages a part of either ship, and returns the result if that ends the fight.
func (f *Fight) Hit(ship *Ship, part, power int) Result {
	c, before := &ship.Parts[part], ship.Working
	c.Damage += min(power, c.HP())
	if c.HP() > 0 {
		return ""
	}
	ship.Working &^= only(part)
	return f.resultOfLoss(ship, before, ship.Working)
}

// The rules below take the working parts as an argument, so that the solver can
// ask them about states that the fight has not reached.

// A Gun is what a ship attacks with. The zero Gun misses automatically.
type Gun struct {
	Needs int // the lowest bare roll that hits; 7 if none does
	Power int
}

// GunOf returns the gun of a ship of which these parts work.
func (f *Fight) GunOf(ship *Ship, working PartSet) Gun {
	g, isPlayer := Gun{f.HitThreshold, 1}, ship == &f.Player
	if weapons := ship.weapons & working; weapons != 0 {
		weapon := &ship.Parts[weapons.First()]
		g = Gun{cmp.Or(weapon.HitThreshold, g.Needs), max(weapon.Power, 1)}
	} else if !isPlayer || f.Vulnerable {
		return Gun{}
	}
	if isPlayer {
		g.Needs = min(max(g.Needs-max(f.RollBonus, -DieSides), 1), DieSides+1)
	}
	return g
}

// resultOfLoss returns the result, if any, of a hit that leaves a ship with fewer
// working parts than before.
func (f *Fight) resultOfLoss(ship *Ship, before, after PartSet) Result {
	lostBridge := ship.Bridge&after == 0
	switch {
	case ship == &f.Player:
		if after == 0 || f.Vulnerable && lostBridge {
			return PlayerDestroyed
		}
	case lostBridge:
		return PlayerWin
	case f.meetsFleeRule(after) && !f.meetsFleeRule(before):
		return EnemyFled
	}
	return ""
}

// meetsFleeRule reports whether an enemy of which these parts work is in the
// condition that the rules' combat.FleeRule names.
func (f *Fight) meetsFleeRule(working PartSet) bool {
	switch {
	case f.Enemy.weapons&working != 0:
		return false
	case f.Enemy.engines&working != 0:
		return f.Flee == "disarmed"
	}
	return f.Flee == "crippled"
}
