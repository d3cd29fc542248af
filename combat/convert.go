package combat

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// An engine keeps its ships and rules in the types of package duel. This file
// converts to them and back.

func (r *Rules) forDuel() duel.Rules {
	return duel.Rules{MaxTurns: r.MaxTurns, HitThreshold: r.HitThreshold, Flee: string(r.Flee), Vulnerable: r.Vulnerable}
}

func rulesFrom(r duel.Rules) Rules {
	return Rules{MaxTurns: r.MaxTurns, HitThreshold: r.HitThreshold, Flee: FleeRule(r.Flee), Vulnerable: r.Vulnerable}
}

func (a *Advantage) forDuel() duel.Opening {
	return duel.Opening{EnemyFirst: a.FirstAttacker == Enemy, BonusAttacks: a.BonusAttacks, RollBonus: a.RollBonus}
}

func advantageFrom(approach Approach, o duel.Opening) Advantage {
	return Advantage{approach, attacker(!o.EnemyFirst), o.BonusAttacks, o.RollBonus}
}

func attacker(isPlayer bool) Attacker {
	if isPlayer {
		return Player
	}
	return Enemy
}

// copyTo checks a ship, whichever side it is on, and copies it into one with no parts.
func (s *Ship) copyTo(to *duel.Ship, side Attacker) error {
	if len(s.Components) > MaxComponents {
		return fmt.Errorf("%w: the %s ship has %d components, more than %d", ErrTooLarge, side, len(s.Components), MaxComponents)
	}
	if to.Name = s.Name; !utf8.ValidString(s.Name) {
		return fmt.Errorf("%w: the %s ship's name %s is not UTF-8", ErrInvalidConfig, side, strict.Quote(s.Name))
	}
	for i := range s.Components {
		given := &s.Components[i]
		fault, sentinel := given.fault()
		switch {
		case fault != "":
		case to.Index(given.Name) >= 0:
			fault, sentinel = "is listed twice", ErrInvalidConfig
		case to.Bridge != 0 && given.role() == Bridge:
			fault, sentinel = "is a second bridge, after "+strict.Quote(to.Parts[to.Bridge.First()].Name), ErrInvalidConfig
		default:
			to.Add((*duel.Component)(given))
			continue
		}
		return fmt.Errorf("%w: component %d of the %s ship, %s, %s", sentinel, i+1, side, strict.Quote(given.Name), fault)
	}
	return nil
}

func shipFrom(from *duel.Ship) Ship {
	s := Ship{from.Name, slices.Grow([]Component(nil), len(from.Parts))}
	for i := range from.Parts {
		s.Components = append(s.Components, Component(from.Parts[i].Component()))
	}
	return s
}
