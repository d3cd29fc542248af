package combat

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
)

// An Attacker is one side of a fight.
type Attacker string

// The two sides.
const (
	Player Attacker = "player"
	Enemy  Attacker = "enemy"
)

func (a Attacker) check() error {
	if a != Player && a != Enemy {
		return fmt.Errorf("%w: attacker %s is neither %q nor %q", ErrInvalidConfig, strict.Quote(a), Player, Enemy)
	}
	return nil
}

// An Approach is the side from which the player comes at an enemy.
type Approach string

// The three approaches.
const (
	Front Approach = "front" // head-on: the enemy attacks first
	Side  Approach = "side"  // the player attacks first
	Rear  Approach = "rear"  // the player attacks first, with one bonus attack
)

// An Advantage says how a fight opens. One with no FirstAttacker takes it, and
// its BonusAttacks if it has none, from its Approach. No Approach means [Side].
type Advantage struct {
	Approach      Approach `json:"approach"`
	FirstAttacker Attacker `json:"firstAttacker"`
	// BonusAttacks follow the player's first attack at once. They belong to
	// turn 1 and come on top of the limit on turns.
	BonusAttacks int `json:"bonusAttacks"`
	// RollBonus is added to each of the player's rolls before it is compared with
	// the hit threshold, and may be negative. The log keeps the bare roll.
	RollBonus int `json:"rollBonus,omitempty"`
}

// GetApproachAdvantage returns the advantage of a player who moves in one
// direction at an enemy who faces another. Moving against the enemy's facing is
// a [Front] approach, moving with it a [Rear] one, and any other a [Side] one.
// Directions outside 0 to 5 wrap round.
func GetApproachAdvantage(playerDirection, enemyFacing Direction) Advantage {
	var a Advantage
	switch (playerDirection%6 - enemyFacing%6 + 12) % 6 {
	case 0:
		a.Approach = Rear
	case 3:
		a.Approach = Front
	}
	a.fillDefaults()
	return a
}

func (a *Advantage) fillDefaults() {
	if a.Approach == "" {
		a.Approach = Side
	}
	if a.FirstAttacker != "" {
		return
	}
	a.FirstAttacker = Player
	if a.Approach == Front {
		a.FirstAttacker = Enemy
	}
	if a.Approach == Rear && a.BonusAttacks == 0 {
		a.BonusAttacks = 1
	}
}

func (a *Advantage) check() error {
	if a.Approach != Front && a.Approach != Side && a.Approach != Rear {
		return fmt.Errorf("%w: approach %s is not %q, %q or %q", ErrInvalidConfig, strict.Quote(a.Approach), Front, Side, Rear)
	}
	if err := a.FirstAttacker.check(); err != nil {
		return err
	}
	return checkRange("BonusAttacks", a.BonusAttacks, 0, MaxBonusAttacks)
}
