package combat

import (
	"fmt"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/strict"
)

// A partSet is a set of one ship's components, with a bit for each index.
type partSet uint64

func only(i int) partSet         { return 1 << (uint(i) % MaxComponents) }
func (s partSet) has(i int) bool { return s&only(i) != 0 }
func (s partSet) count() int     { return bits.OnesCount64(uint64(s)) }
func (s partSet) first() int     { return bits.TrailingZeros64(uint64(s)) }
func (s partSet) rest() partSet  { return s & (s - 1) } // without the first

// A part is a checked Component in half the memory. Copying the ships is much of
// the cost of a short fight.
type part struct {
	name               string
	maxHP, hp, power   int32
	role, hitThreshold uint8 // the role as given, as an index into roles
}

var roles = [...]string{"", Weapons, Engines, Bridge}

// A combatant is a ship in a fight.
type combatant struct {
	name                     string
	parts                    []part
	weapons, engines, bridge partSet
	working                  partSet
}

// ship returns a copy of the ship as it stands.
func (c *combatant) ship() Ship {
	s := Ship{c.name, slices.Grow([]Component(nil), len(c.parts))}
	for _, p := range c.parts {
		s.Components = append(s.Components, Component{p.name, int(p.maxHP), int(p.maxHP - p.hp), roles[p.role], int(p.hitThreshold), int(p.power)})
	}
	return s
}

// index returns the place of the named component, or -1.
func (c *combatant) index(name string) int {
	for i := range c.parts {
		if c.parts[i].name == name {
			return i
		}
	}
	return -1
}

// set checks a ship, whichever side it is on, and copies it into c.parts, which
// is empty and has room.
func (c *combatant) set(s *Ship, side Attacker) error {
	if len(s.Components) > MaxComponents {
		return fmt.Errorf("%w: the %s ship has %d components, more than %d", ErrTooLarge, side, len(s.Components), MaxComponents)
	}
	if c.name = s.Name; !utf8.ValidString(s.Name) {
		return fmt.Errorf("%w: the %s ship's name %s is not UTF-8", ErrInvalidConfig, side, strict.Quote(s.Name))
	}
	for i := range s.Components {
		given := &s.Components[i]
		fault, sentinel := given.fault()
		switch {
		case fault != "":
		case c.index(given.Name) >= 0:
			fault, sentinel = "is listed twice", ErrInvalidConfig
		case c.bridge != 0 && given.role() == Bridge:
			fault, sentinel = "is a second bridge, after "+strict.Quote(c.parts[c.bridge.first()].name), ErrInvalidConfig
		default:
			c.add(given)
			continue
		}
		return fmt.Errorf("%w: component %d of the %s ship, %s, %s", sentinel, i+1, side, strict.Quote(given.Name), fault)
	}
	return nil
}

func (c *combatant) add(given *Component) {
	i := len(c.parts)
	c.parts = c.parts[:i+1]
	p := &c.parts[i]
	p.name, p.maxHP, p.hp = given.Name, int32(given.MaxHP), int32(given.MaxHP-given.Damage)
	p.power, p.role, p.hitThreshold = int32(given.Power), uint8(slices.Index(roles[:], given.Role)), uint8(given.HitThreshold)
	if p.hp > 0 {
		c.working |= only(i)
	}
	switch given.role() {
	case Weapons:
		c.weapons |= only(i)
	case Engines:
		c.engines |= only(i)
	case Bridge:
		c.bridge |= only(i)
	}
}

// The two rules below take the working components as an argument, so that Odds
// can ask them about states that the fight has not reached.

// A gun is what a ship attacks with. The zero gun misses automatically.
type gun struct {
	needs int // the lowest bare roll that hits; 7 if none does
	power int
}

// gunOf returns the gun of a ship of which these components work.
func (e *CombatEngine) gunOf(ship *combatant, working partSet) gun {
	g, isPlayer := gun{e.rules.HitThreshold, 1}, ship == &e.player
	if weapons := ship.weapons & working; weapons != 0 {
		weapon := &ship.parts[weapons.first()]
		if g.power = max(int(weapon.power), 1); weapon.hitThreshold != 0 {
			g.needs = int(weapon.hitThreshold)
		}
	} else if !isPlayer || e.rules.Vulnerable {
		return gun{}
	}
	if bonus := e.advantage.RollBonus; isPlayer && bonus != 0 {
		g.needs = min(max(g.needs-max(bonus, -dieSides), 1), dieSides+1)
	}
	return g
}

// resultOfLoss returns the result, if any, of a hit that leaves a ship with fewer
// working components than before.
func (e *CombatEngine) resultOfLoss(ship *combatant, before, after partSet) Result {
	lostBridge := ship.bridge&after == 0
	switch {
	case ship == &e.player:
		if after == 0 || e.rules.Vulnerable && lostBridge {
			return PlayerDestroyed
		}
	case lostBridge:
		return PlayerWin
	case e.rules.Flee.holds(ship, after) && !e.rules.Flee.holds(ship, before):
		return EnemyFled
	}
	return ""
}
