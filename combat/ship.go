package combat

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/strict"
)

// The components that the rules know. Any other only soaks up hits.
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

// A Ship is a named list of components.
type Ship struct {
	Name       string      `json:"name,omitempty"`
	Components []Component `json:"components,omitempty"`
}

var (
	defaultPlayer = Ship{"Player", []Component{{Weapons, 2, 0}, {Engines, 2, 0}, {Bridge, 2, 0}}}
	defaultEnemy  = Ship{"Enemy", []Component{{Weapons, 1, 0}, {Engines, 1, 0}, {Bridge, 1, 0}}}
)

// NewPlayerShip returns a ship named "Player" with the given components or,
// given none, with Weapons, Engines and Bridge at 2 HP each.
func NewPlayerShip(components ...Component) Ship {
	return newShip(components, &defaultPlayer)
}

// NewEnemyShip returns a ship named "Enemy" with the given components or, given
// none, with Weapons, Engines and Bridge at 1 HP each.
func NewEnemyShip(components ...Component) Ship {
	return newShip(components, &defaultEnemy)
}

func newShip(components []Component, standard *Ship) Ship {
	s := Ship{standard.Name, components}
	s.fillDefaults(standard)
	return s.Clone()
}

// fillDefaults makes a ship with no components the standard one, under its own
// name if it has one.
func (s *Ship) fillDefaults(standard *Ship) {
	if len(s.Components) == 0 {
		s.Name, s.Components = cmp.Or(s.Name, standard.Name), standard.Components
	}
}

// index returns the place of the named component, or -1.
func (s *Ship) index(name string) int {
	for i := range s.Components {
		if s.Components[i].Name == name {
			return i
		}
	}
	return -1
}

// hpAt returns the hit points at an index, and 0 for a missing component.
func (s *Ship) hpAt(i int) int {
	if i < 0 {
		return 0
	}
	return s.Components[i].HP()
}

// Component returns a copy of the named component, and whether there is one.
func (s Ship) Component(name string) (Component, bool) {
	if i := s.index(name); i >= 0 {
		return s.Components[i], true
	}
	return Component{}, false
}

// TakeDamage is [Component.TakeDamage] for the named component. An unknown name
// is [ErrInvalidTarget].
func (s *Ship) TakeDamage(component string, amount int) (destroyed bool, err error) {
	if s != nil {
		if i := s.index(component); i >= 0 {
			return s.Components[i].TakeDamage(amount), nil
		}
	}
	return false, fmt.Errorf("%w: the ship has no component %s", ErrInvalidTarget, strict.Quote(component))
}

// ActiveComponents returns copies of the components that still work, in order.
func (s Ship) ActiveComponents() []Component {
	return slices.DeleteFunc(slices.Clone(s.Components), Component.Destroyed)
}

// IsDestroyed reports whether no component works.
func (s Ship) IsDestroyed() bool { return s.working() == 0 }

// working counts the components that work.
func (s *Ship) working() int {
	n := 0
	for i := range s.Components {
		if s.hpAt(i) > 0 {
			n++
		}
	}
	return n
}

// CanAttack reports whether the ship has working Weapons. In a fight only the
// enemy needs them: the player can attack even with destroyed Weapons.
func (s Ship) CanAttack() bool { return s.hpAt(s.index(Weapons)) > 0 }

// CanFlee reports whether the ship has working Engines.
func (s Ship) CanFlee() bool { return s.hpAt(s.index(Engines)) > 0 }

// IsBridgeDestroyed reports whether the ship lacks a working Bridge.
func (s Ship) IsBridgeDestroyed() bool { return s.hpAt(s.index(Bridge)) == 0 }

// Clone returns a copy that shares nothing with s.
func (s Ship) Clone() Ship {
	s.Components = slices.Clone(s.Components)
	return s
}

// check refuses a ship that is malformed, whichever side it is on.
func (s *Ship) check(side Attacker) error {
	if len(s.Components) > MaxComponents {
		return fmt.Errorf("%w: the %s ship has %d components, more than %d", ErrTooLarge, side, len(s.Components), MaxComponents)
	}
	if !utf8.ValidString(s.Name) {
		return fmt.Errorf("%w: the %s ship's name %s is not UTF-8", ErrInvalidConfig, side, strict.Quote(s.Name))
	}
	for i := range s.Components {
		c := &s.Components[i]
		sentinel, fault := ErrInvalidConfig, nameFault(c.Name)
		switch {
		case fault != "":
		case s.index(c.Name) != i:
			fault = "is listed twice"
		case c.MaxHP < 1:
			fault = fmt.Sprintf("has MaxHP %d, less than 1", c.MaxHP)
		case c.MaxHP > MaxComponentHP:
			sentinel, fault = ErrTooLarge, fmt.Sprintf("has MaxHP %d, more than %d", c.MaxHP, MaxComponentHP)
		case c.Damage < 0 || c.Damage > c.MaxHP:
			fault = fmt.Sprintf("has Damage %d, outside 0 to %d", c.Damage, c.MaxHP)
		default:
			continue
		}
		return fmt.Errorf("%w: component %d of the %s ship, %s, %s", sentinel, i+1, side, strict.Quote(c.Name), fault)
	}
	return nil
}

// nameFault says what is wrong with a component's name, if anything.
func nameFault(name string) string {
	switch {
	case name == Weapons || name == Engines || name == Bridge:
		return ""
	case name == "":
		return "has no name"
	case !utf8.ValidString(name):
		return "has a name that is not UTF-8"
	}
	// An enemy with "weapons" would otherwise be unarmed, and nothing would say why.
	if known, ok := strict.Match(name, Weapons, Engines, Bridge); ok {
		return fmt.Sprintf("must be spelt %q", known)
	}
	return ""
}
