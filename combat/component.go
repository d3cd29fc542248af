package combat

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// The three roles, which are also the names of the default ships' components. A
// component with none of them only soaks up hits.
const (
	Weapons = "Weapons" // an enemy without them misses
	Engines = "Engines" // see FleeRule
	Bridge  = "Bridge"  // destroying the enemy's wins the fight
)

// A Component is a part of a ship that can be shot at. It stores its damage and
// not its current HP, so a literal starts intact.
type Component struct {
	Name   string `json:"name"`
	MaxHP  int    `json:"maxHp"`
	Damage int    `json:"damage,omitempty"`

	// Role is Weapons, Engines or Bridge. If it is empty, the name is the role. A
	// ship may have several weapons and engines, and one bridge. It fires the first
	// of its weapons that works.
	//
	// With no Role, a name that is one edit from a role, or differs from it only in letter
	// case, is refused as a slip. A "Fridge" that only soaks up hits has the Role "None".
	Role string `json:"role,omitempty"`
	// HitThreshold is the lowest d6 roll with which a weapon hits, from 1 to 6. The
	// default is that of the Rules. Only a weapon may have one.
	HitThreshold int `json:"hitThreshold,omitempty"`
	// Power is the damage that a weapon's hit deals. The default is 1. Only a weapon
	// may have one.
	Power int `json:"power,omitempty"`
}

// HP returns the hit points left, which are never negative.
func (c Component) HP() int {
	damage := max(c.Damage, 0)
	return max(c.MaxHP, damage) - damage
}

// Destroyed reports whether no hit points are left.
func (c Component) Destroyed() bool { return c.HP() == 0 }

// TakeDamage lowers the hit points, no further than 0, and reports whether this
// very hit destroyed the component. A negative amount does nothing.
func (c *Component) TakeDamage(amount int) (destroyed bool) {
	if c == nil || amount <= 0 || c.Destroyed() {
		return false
	}
	left := max(c.HP()-amount, 0)
	c.Damage = c.MaxHP - left
	return left == 0
}

func (c *Component) role() string { return cmp.Or(c.Role, c.Name) }

// fault says what is wrong with the component, if anything, and gives the
// sentinel to wrap.
func (c *Component) fault() (fault string, sentinel error) {
	switch likely := duel.LikelyRole(c.Name); {
	case c.Name == "":
		return "has no name", ErrInvalidConfig
	case !utf8.ValidString(c.Name):
		return "has a name that is not UTF-8", ErrInvalidConfig
	case c.Role == "" && likely != "": // an enemy with a "Weapon" would never fire
		return fmt.Sprintf("must be spelt %q, or have the Role %q if it only soaks up hits", likely, duel.None), ErrInvalidConfig
	case c.MaxHP < 1:
		return fmt.Sprintf("has MaxHP %d, less than 1", c.MaxHP), ErrInvalidConfig
	case c.MaxHP > MaxComponentHP:
		return fmt.Sprintf("has MaxHP %d, more than %d", c.MaxHP, MaxComponentHP), ErrTooLarge
	case c.Damage < 0 || c.Damage > c.MaxHP:
		return fmt.Sprintf("has Damage %d, outside 0 to %d", c.Damage, c.MaxHP), ErrInvalidConfig
	case !slices.Contains([]string{"", Weapons, Engines, Bridge, duel.None}, c.Role):
		return fmt.Sprintf("has Role %s, which is not %q, %q, %q or %q", strict.Quote(c.Role), Weapons, Engines, Bridge, duel.None), ErrInvalidConfig
	case c.HitThreshold < 0 || c.HitThreshold > dieSides:
		return fmt.Sprintf("has HitThreshold %d, outside 1 to %d", c.HitThreshold, dieSides), ErrInvalidConfig
	case c.Power < 0:
		return fmt.Sprintf("has Power %d, less than 1", c.Power), ErrInvalidConfig
	case c.Power > MaxComponentHP:
		return fmt.Sprintf("has Power %d, more than %d", c.Power, MaxComponentHP), ErrTooLarge
	case c.role() != Weapons && (c.HitThreshold != 0 || c.Power != 0):
		return fmt.Sprintf("has a HitThreshold or Power, so it needs the Role %q", Weapons), ErrInvalidConfig
	}
	return "", nil
}
