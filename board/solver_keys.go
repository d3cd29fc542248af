package board

import (
	"encoding/binary"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/duel"
)

// A Solver tells games apart by the keys in this file, so a field that one of them
// left out would give stale odds. TestEveryFieldChangesItsKey finds any that does.

// A configKey is a Config but for its ship, and can be compared.
type configKey struct {
	rules                                 duel.Rules
	persistentDamage, lineOfFire, advance bool
}

func (c *Config) key() configKey {
	return configKey{duelRules(c.Rules), c.PersistentDamage, c.LineOfFire, c.Advance}
}

// A zoneKey is an Enemy but for its ID and ship.
type zoneKey struct {
	vertex         Vertex
	facing         combat.Direction
	length, radius int
}

func (e *Enemy) zone() zoneKey { return zoneKey{e.Vertex, e.Facing, e.Range, e.Radius} }

// An openingKey is the combat.Advantage of a move but for its Approach, which
// changes no odds.
type openingKey struct {
	enemyFirst              bool
	bonusAttacks, rollBonus int8
	_                       int8 // maps are quickest with keys of 8 bytes
}

func keyOfOpening(a combat.Advantage) openingKey {
	return openingKey{enemyFirst: a.FirstAttacker == combat.Enemy, bonusAttacks: int8(a.BonusAttacks), rollBonus: int8(a.RollBonus)}
}

func appendComponentKey(key []byte, c combat.Component) []byte {
	for _, n := range [...]int{c.MaxHP, c.Damage, c.HitThreshold, c.Power, len(c.Name), len(c.Role)} {
		key = binary.AppendUvarint(key, uint64(n))
	}
	return append(append(key, c.Name...), c.Role...)
}
