package combat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// A Ship is a named list of components.
type Ship struct {
	Name       string      `json:"name,omitempty"`
	Components []Component `json:"components,omitempty"`
}

var (
	defaultPlayer = standardShip("Player", 2)
	defaultEnemy  = standardShip("Enemy", 1)
)

func standardShip(name string, hp int) Ship {
	return Ship{name, []Component{{Name: Weapons, MaxHP: hp}, {Name: Engines, MaxHP: hp}, {Name: Bridge, MaxHP: hp}}}
}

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
func (s Ship) IsDestroyed() bool {
	return !slices.ContainsFunc(s.Components, func(c Component) bool { return !c.Destroyed() })
}

// CanAttack reports whether the ship has a working weapon. Unless the rules are
// Vulnerable, the player can attack without one.
func (s Ship) CanAttack() bool { return s.hasWorking(Weapons) }

// CanFlee reports whether the ship has a working engine.
func (s Ship) CanFlee() bool { return s.hasWorking(Engines) }

// IsBridgeDestroyed reports whether the ship lacks a working bridge.
func (s Ship) IsBridgeDestroyed() bool { return !s.hasWorking(Bridge) }

func (s Ship) hasWorking(role string) bool {
	return slices.ContainsFunc(s.Components, func(c Component) bool { return c.role() == role && !c.Destroyed() })
}

// Clone returns a copy that shares nothing with s.
func (s Ship) Clone() Ship {
	s.Components = slices.Clone(s.Components)
	return s
}
