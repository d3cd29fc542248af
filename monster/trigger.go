package monster

import "github.com/skirmish/skirmish/internal/strict"

// A Trigger is what sets off a reaction; see Tactic.On. Reactions need a villain.Game.
type Trigger string

// The triggers.
const (
	OnAttacked Trigger = "attacked" // after a foe's action has attacked it
	OnHit      Trigger = "hit"      // after one has hit it
	OnMiss     Trigger = "miss"     // after one has missed it
	OnLeave    Trigger = "leave"    // before a foe steps out of its range
	OnMove     Trigger = "move"     // after a foe steps onto a square in its range
	OnFall     Trigger = "fall"     // when it comes to 0 HP; there is no target, so an attack needs an Area
)

var triggers = strict.NewKeywords("trigger", OnAttacked, OnHit, OnMiss, OnLeave, OnMove, OnFall)

// UnmarshalText reads a trigger, whatever its letter case and outer spaces.
func (t *Trigger) UnmarshalText(text []byte) error { return triggers.Read(ErrInvalidKind, t, text) }
