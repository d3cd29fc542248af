package board

import "github.com/skirmish/skirmish/combat"

// dieSides is the size of the movement die.
const dieSides = 6

// Config describes the player's ship and fights. A zero field means its default.
type Config struct {
	_ [0]func()

	// PlayerShip is the ship with which the player starts each fight.
	PlayerShip combat.Ship `json:"playerShip"`
	// Rules are those of each fight. If they are Vulnerable, a ship with no working
	// engine flies one step on a roll of 1 to 3, and two on any other.
	Rules combat.Rules `json:"rules"`
	// PersistentDamage carries the player's damage from one fight to the next.
	// An enemy always keeps its own.
	PersistentDamage bool `json:"persistentDamage"`
	// LineOfFire makes an enemy's straight line deadlier than its radius. A line
	// engages before any radius, and the enemy then fires first, whatever the
	// approach. In a radius the player fires first, and from the rear has a RollBonus
	// of 1 and no bonus attack. An enemy with no working weapon has no line.
	LineOfFire bool `json:"lineOfFire,omitempty"`
	// Advance makes a fight cost the steps flown to it. If the player wins or the
	// enemy flees, the ship ends where the fight began. See Game.ResolveCombat.
	Advance bool `json:"advance,omitempty"`
}

// fillDefaults checks the config, and gives it a ship of its own.
func (c *Config) fillDefaults() error {
	trial, err := combat.NewCombatEngine(combat.Config{PlayerShip: c.PlayerShip, Rules: c.Rules})
	c.PlayerShip, c.Rules = trial.PlayerShip(), trial.Rules()
	return err
}

// The rules below depend on their arguments alone. Game plays by them, and Solver
// looks ahead by them.

// isSlow reports whether a ship flies less than it rolls.
func (c *Config) isSlow(ship combat.Ship) bool { return c.Rules.Vulnerable && !ship.CanFlee() }

// stepsFor returns how far a face of the die flies.
func stepsFor(face, pool int, isSlow bool) int {
	if isSlow {
		face = (face + 2) / 3
	}
	return min(face, pool)
}

// advantage returns how the fight opens that a move has started.
func (c *Config) advantage(m *move, facing combat.Direction) combat.Advantage {
	a := combat.GetApproachAdvantage(m.direction, facing)
	if c.LineOfFire {
		a = combat.Advantage{Approach: a.Approach, FirstAttacker: combat.Player}
		if m.inLine {
			a.FirstAttacker = combat.Enemy
		} else if a.Approach == combat.Rear {
			a.RollBonus = 1
		}
	}
	return a
}

// costOfFight returns what a fight takes from the pool, and how many steps of the
// move that started it the ship completes. A fight that no move started has 0 flown.
func (c *Config) costOfFight(r combat.Result, roll, flown int) (cost, advance int) {
	switch {
	case r == combat.PlayerDestroyed:
		return 0, 0
	case c.Advance && r == combat.PlayerLose:
		return flown, 0
	case c.Advance:
		return flown, flown
	case r == combat.PlayerWin:
		return 0, 0
	}
	return roll, 0
}
