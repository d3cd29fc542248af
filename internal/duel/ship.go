package duel

import (
	"cmp"
	"math/bits"
	"slices"
)

// A Component is a combat.Component that has been checked. One converts to the
// other, so a field that is added to only one of them does not compile.
type Component struct {
	Name                string
	MaxHP, Damage       int
	Role                string
	HitThreshold, Power int
}

// HP returns the hit points left.
func (c *Component) HP() int { return c.MaxHP - c.Damage }

// A PartSet is a set of one ship's parts, with a bit for each index.
type PartSet uint64

func only(i int) PartSet { return 1 << i }

func (s PartSet) Has(i int) bool { return s&only(i) != 0 }
func (s PartSet) Count() int     { return bits.OnesCount64(uint64(s)) }
func (s PartSet) First() int     { return bits.TrailingZeros64(uint64(s)) }
func (s PartSet) Rest() PartSet  { return s & (s - 1) } // without the first

// A Ship is one side of a fight.
type Ship struct {
	Parts            []Component
	Working, Bridge  PartSet
	weapons, engines PartSet
}

// Add appends a component. A ship has at most 64.
func (s *Ship) Add(c Component) {
	set := only(len(s.Parts))
	s.Parts = append(s.Parts, c)
	if c.HP() > 0 {
		s.Working |= set
	}
	switch cmp.Or(c.Role, c.Name) {
	case Weapons:
		s.weapons |= set
	case Engines:
		s.engines |= set
	case Bridge:
		s.Bridge |= set
	}
}

// Index returns the place of the named part, or -1.
func (s *Ship) Index(name string) int {
	return slices.IndexFunc(s.Parts, func(c Component) bool { return c.Name == name })
}
