package combat

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/duel"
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
	return Ship{defaultPlayer.Name, components}.or(defaultPlayer)
}

// NewEnemyShip returns a ship named "Enemy" with the given components or, given
// none, with Weapons, Engines and Bridge at 1 HP each.
func NewEnemyShip(components ...Component) Ship {
	return Ship{defaultEnemy.Name, components}.or(defaultEnemy)
}

// or returns a copy of s or, if it has no components, of the standard ship under
// any name that s has.
func (s Ship) or(standard Ship) Ship {
	if len(s.Components) == 0 {
		s = Ship{cmp.Or(s.Name, standard.Name), standard.Components}
	}
	return s.Clone()
}

// index returns the place of the named component, or -1.
func (s Ship) index(name string) int {
	return slices.IndexFunc(s.Components, func(c Component) bool { return c.Name == name })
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

// copyTo checks a ship, whichever side it is on, and copies it into one with no parts.
func (s Ship) copyTo(to *duel.Ship, side Attacker) error {
	if len(s.Components) > MaxComponents {
		return fmt.Errorf("%w: the %s ship has %d components, more than %d", ErrTooLarge, side, len(s.Components), MaxComponents)
	}
	if !utf8.ValidString(s.Name) {
		return fmt.Errorf("%w: the %s ship's name %s is not UTF-8", ErrInvalidConfig, side, strict.Quote(s.Name))
	}
	to.Parts = make([]duel.Component, 0, len(s.Components))
	for i, c := range s.Components {
		fault, sentinel := c.fault()
		switch {
		case fault != "":
		case s.index(c.Name) < i:
			fault, sentinel = "is listed twice", ErrInvalidConfig
		case to.Bridge != 0 && c.role() == Bridge:
			fault = "is a second bridge, after " + strict.Quote(to.Parts[to.Bridge.First()].Name)
			sentinel = ErrInvalidConfig
		default:
			to.Add(duel.Component(c))
			continue
		}
		return fmt.Errorf("%w: component %d of the %s ship, %s, %s", sentinel, i+1, side, strict.Quote(c.Name), fault)
	}
	return nil
}

func shipFrom(name string, from duel.Ship) Ship {
	s := Ship{name, slices.Grow([]Component(nil), len(from.Parts))}
	for _, c := range from.Parts {
		s.Components = append(s.Components, Component(c))
	}
	return s
}
