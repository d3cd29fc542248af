package duel

import (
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

// The roles, as package combat names them.
const (
	weapons = "Weapons"
	engines = "Engines"
	bridge  = "Bridge"
)

var roles = [...]string{"", weapons, engines, bridge}

// A Part is a Component in half the memory. Copying the ships is much of the cost
// of a short fight.
type Part struct {
	Name               string
	maxHP, hp, power   int32
	role, hitThreshold uint8 // the role as given, as an index into roles
}

// Component returns the part as it stands.
func (p *Part) Component() Component {
	return Component{p.Name, int(p.maxHP), int(p.maxHP - p.hp), roles[p.role], int(p.hitThreshold), int(p.power)}
}

// A PartSet is a set of one ship's parts, with a bit for each index.
type PartSet uint64

func only(i int) PartSet { return 1 << (uint(i) % 64) }

func (s PartSet) Has(i int) bool { return s&only(i) != 0 }
func (s PartSet) Count() int     { return bits.OnesCount64(uint64(s)) }
func (s PartSet) First() int     { return bits.TrailingZeros64(uint64(s)) }
func (s PartSet) Rest() PartSet  { return s & (s - 1) } // without the first

// A Ship is one side of a fight.
type Ship struct {
	Name             string
	Parts            []Part
	Working, Bridge  PartSet
	weapons, engines PartSet
}

// Add appends a component to Parts, which has room for it. A ship has at most 64.
func (s *Ship) Add(c *Component) {
	i := len(s.Parts)
	s.Parts = s.Parts[:i+1]
	p, set, role := &s.Parts[i], only(i), c.Name
	p.Name, p.maxHP, p.hp = c.Name, int32(c.MaxHP), int32(c.MaxHP-c.Damage)
	p.power, p.hitThreshold = int32(c.Power), uint8(c.HitThreshold)
	if c.Role != "" {
		role, p.role = c.Role, uint8(slices.Index(roles[:], c.Role))
	}
	if c.Damage < c.MaxHP {
		s.Working |= set
	}
	switch role {
	case weapons:
		s.weapons |= set
	case engines:
		s.engines |= set
	case bridge:
		s.Bridge |= set
	}
}

// Index returns the place of the named part, or -1.
func (s *Ship) Index(name string) int {
	for i := range s.Parts {
		if s.Parts[i].Name == name {
			return i
		}
	}
	return -1
}
