package monster

import "github.com/skirmish/skirmish/internal/strict"

// Targets says whom a [Tactic] hunts. No figure attacks itself, a downed or absent hero,
// or one that is hidden from it.
type Targets string

// The sorts of prey.
const (
	TargetHeroes   Targets = "heroes"   // the heroes, and the monsters of their faction
	TargetMonsters Targets = "monsters" // any monster
	TargetFoes     Targets = "foes"     // any figure of another side
	TargetAllies   Targets = "allies"   // any figure of its own side
	TargetParty    Targets = "party"    // the heroes alone
	TargetGoal     Targets = "goal"     // no figure, but the square in Monster.Goal
	TargetSelf     Targets = "self"     // itself, for an Aid
)

// FactionHeroes is the [Kind.Faction] of monsters that are on the heroes' side.
const FactionHeroes = "heroes"

var sortsOfPrey = strict.NewKeywords("targets", TargetHeroes, TargetMonsters, TargetFoes, TargetAllies, TargetParty, TargetGoal, TargetSelf)

// UnmarshalText reads a sort of prey, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (t *Targets) UnmarshalText(text []byte) error { return sortsOfPrey.Read(ErrInvalidKind, t, text) }
