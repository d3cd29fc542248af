package combat

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// dieSides is the size of the attack die.
const dieSides = duel.DieSides

// Rules are the numbers of a fight. A zero field means its default.
type Rules struct {
	_ [0]func()

	// MaxTurns is how many turns the player has to win in. A turn is one attack
	// by each side. The default is 5.
	MaxTurns int `json:"maxTurns"`
	// HitThreshold is the lowest d6 roll that hits, from 1 to 6. The default is 4.
	// A weapon may have its own.
	HitThreshold int `json:"hitThreshold"`
	// Flee says when the enemy leaves. The default is FleeCrippled.
	Flee FleeRule `json:"flee"`
	// Vulnerable makes the player's components matter. The ship needs a working
	// bridge to start, and is destroyed when it loses it. With no working weapon it
	// misses automatically, and on a board with no working engine it is slow.
	Vulnerable bool `json:"vulnerable,omitempty"`
}

func (r *Rules) check() error {
	if r.HitThreshold < 1 || r.HitThreshold > dieSides {
		return fmt.Errorf("%w: HitThreshold is %d, outside 1 to %d", ErrInvalidConfig, r.HitThreshold, dieSides)
	}
	if r.Flee != FleeCrippled && r.Flee != FleeDisarmed && r.Flee != FleeNever {
		return unknownFleeRule(string(r.Flee))
	}
	return checkRange("MaxTurns", r.MaxTurns, 1, MaxTurns)
}

// A FleeRule is the condition in which an enemy leaves the fight. It leaves only
// when an attack brings the condition about: one that starts a fight in it
// stays, so it can always be finished off.
type FleeRule string

// The flee rules.
const (
	FleeCrippled FleeRule = "crippled" // neither Weapons nor Engines work: the wreck drops out
	FleeDisarmed FleeRule = "disarmed" // Weapons do not work and Engines do, so shooting the Engines prevents it
	FleeNever    FleeRule = "never"    // the enemy stays to the end
)

// UnmarshalText reads a flee rule, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (f *FleeRule) UnmarshalText(text []byte) error {
	rule, ok := strict.Match(string(text), "", FleeCrippled, FleeDisarmed, FleeNever)
	if !ok || f == nil {
		return unknownFleeRule(string(text))
	}
	*f = rule
	return nil
}

func unknownFleeRule(name string) error {
	return fmt.Errorf("%w: flee rule %s is not %q, %q or %q", ErrInvalidConfig, strict.Quote(name), FleeCrippled, FleeDisarmed, FleeNever)
}

// A Result is how a fight ended. It is "" while the fight goes on.
type Result string

// The results. If two hold after one attack, the first listed counts.
const (
	PlayerWin       Result = "playerWin"       // the enemy's Bridge is destroyed
	PlayerDestroyed Result = "playerDestroyed" // all the player's components are, or under Rules.Vulnerable the bridge
	EnemyFled       Result = "enemyFled"       // see FleeRule
	PlayerLose      Result = "playerLose"      // the turns have run out
)

// Message returns what to show the player: "Victory!", "Destroyed!" or
// "Retreat!". It is "" for any other value than the four results.
func (r Result) Message() string {
	switch r {
	case PlayerWin:
		return "Victory!"
	case PlayerDestroyed:
		return "Destroyed!"
	case EnemyFled, PlayerLose:
		return "Retreat!"
	}
	return ""
}
