package monster

// Targets says whom a [Tactic] hunts. No monster hunts itself or a downed hero.
type Targets string

// The sorts of prey.
const (
	TargetHeroes   Targets = "heroes"   // the heroes, and the monsters of their faction
	TargetMonsters Targets = "monsters" // any monster
	TargetFoes     Targets = "foes"     // any figure of another side
	TargetAllies   Targets = "allies"   // any figure of its own side
)

// FactionHeroes is the [Kind.Faction] of monsters that are on the heroes' side.
const FactionHeroes = "heroes"

var sortsOfPrey = keywords[Targets]{"targets", []Targets{TargetHeroes, TargetMonsters, TargetFoes, TargetAllies}}

// UnmarshalText reads a sort of prey, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (t *Targets) UnmarshalText(text []byte) error { return sortsOfPrey.read(ErrInvalidKind, t, text) }

// A side is a faction's number in its bestiary.
type side int32

const heroSide side = 0

// takesSide reports whether a hunter's prey may include the figures of a side.
func (t Targets) takesSide(hunter, other side) bool {
	switch {
	case t == TargetMonsters:
		return true
	case t == TargetAllies:
		return other == hunter
	case t == TargetFoes || t == "" && hunter == heroSide:
		return other != hunter
	}
	return other == heroSide
}

// takes reports whether a figure is of the sort that a hunter hunts.
func (t Targets) takes(hunter, f *figure) bool {
	if t == TargetMonsters && f.monster == nil || t == heroesAlone && f.hero == nil {
		return false
	}
	return f != hunter && f.standing() && t.takesSide(hunter.side, f.side)
}

// A Preference is a way for a [Tactic] to pick among its prey.
type Preference string

// The preferences.
const (
	PreferClosest    Preference = "closest"    // by distance or, with MoveTiles, by tile joins
	PreferFarthest   Preference = "farthest"   // likewise
	PreferEasiest    Preference = "easiest"    // the best route round figures to a free post
	PreferWeakest    Preference = "weakest"    // the fewest HP left
	PreferStrongest  Preference = "strongest"  // the most HP left
	PreferInitiative Preference = "initiative" // the lowest; a monster's is 0
)

var preferences = keywords[Preference]{"preference", []Preference{
	PreferClosest, PreferFarthest, PreferEasiest, PreferWeakest, PreferStrongest, PreferInitiative,
}}

// UnmarshalText reads a preference, whatever its letter case and outer spaces.
func (p *Preference) UnmarshalText(text []byte) error {
	return preferences.read(ErrInvalidKind, p, text)
}
