package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
)

// Targets says whom a [Tactic] hunts.
type Targets string

// The sorts of prey.
const (
	TargetHeroes   Targets = "heroes"   // those still standing
	TargetMonsters Targets = "monsters" // all the others
)

// UnmarshalText reads a sort of prey, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (t *Targets) UnmarshalText(text []byte) error {
	targets, ok := strict.Match(string(text), "", TargetHeroes, TargetMonsters)
	if !ok || t == nil {
		return fmt.Errorf("%w: targets %.40q are neither %q nor %q", ErrInvalidKind, text, TargetHeroes, TargetMonsters)
	}
	*t = targets
	return nil
}

// A Tactic is one line of a monster's card: "if prey is this near, move so far
// and attack". Its prey are the Targets to which there is a route.
//
// A tactic that moves targets the closest of all its prey, and attacks in the
// same turn if that is then in reach. One that does not move attacks the closest
// inside Within from where it stands, and so needs a Within. One that neither
// moves nor attacks waits.
type Tactic struct {
	_ [0]func()

	// Targets defaults to TargetHeroes.
	Targets Targets `json:"targets,omitempty"`
	// Within is how near some prey must be for the tactic to be followed.
	Within Range `json:"within,omitzero"`
	// Move is the most steps that the monster takes toward its target.
	Move int `json:"move,omitempty"`
	// Reach is the distance, in squares, at which a monster that moves stops and
	// attacks. The default is 1. Without a Move it has no effect: use Within.
	Reach int `json:"reach,omitempty"`
	// Attack is nil for a tactic that makes none.
	Attack *Attack `json:"attack,omitempty"`
	// Area makes the attack once against each prey inside Within, and asks
	// nothing. An area tactic does not move.
	Area bool `json:"area,omitempty"`
}

func (t *Tactic) reach() int { return max(t.Reach, 1) }

func (t Tactic) clone() Tactic {
	if t.Attack != nil {
		attack := *t.Attack
		t.Attack = &attack
	}
	return t
}

func (t *Tactic) check(owner string) error {
	var fault string
	switch {
	case t.Targets != "" && t.Targets != TargetHeroes && t.Targets != TargetMonsters:
		fault = fmt.Sprintf("has targets %q, which are neither %q nor %q", t.Targets, TargetHeroes, TargetMonsters)
	case !t.Within.wellFormed():
		fault = fmt.Sprintf("has range %q, which is neither any nor a number of squares or tiles", t.Within)
	case t.Area && t.Attack == nil:
		fault = "is an area tactic with no attack"
	case t.Area && t.Move != 0:
		fault = "is an area tactic, so it cannot move"
	case t.Attack != nil && t.Move == 0 && t.Within.isAny():
		fault = `attacks without moving, so it needs a "within", such as "1 square"`
	}
	if fault != "" {
		return fmt.Errorf("%w: %s %s", ErrInvalidKind, owner, fault)
	}
	if t.Attack != nil {
		if err := t.Attack.check(owner); err != nil {
			return err
		}
	}
	return checkBounds(ErrInvalidKind, owner,
		bound{"range", t.Within.N, 0, MaxSteps},
		bound{"move", t.Move, 0, MaxSteps},
		bound{"reach", t.Reach, 0, MaxSteps})
}
