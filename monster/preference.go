package monster

import "github.com/skirmish/skirmish/internal/strict"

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
	PreferWounded    Preference = "wounded"    // the most HP lost
)

var preferences = strict.NewKeywords("preference", PreferClosest, PreferFarthest, PreferEasiest, PreferWeakest, PreferStrongest, PreferInitiative, PreferWounded)

// UnmarshalText reads a preference, whatever its letter case and outer spaces.
func (p *Preference) UnmarshalText(text []byte) error {
	return preferences.Read(ErrInvalidKind, p, text)
}
