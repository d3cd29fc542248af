package monster

import (
	"fmt"
	"slices"
)

// A DecisionType is the sort of tie that a [Decision] breaks.
type DecisionType string

// The sorts of tie.
const (
	ChooseHeroTarget      DecisionType = "choose-hero-target"      // heroes equally close
	ChooseAdjacentTarget  DecisionType = "choose-adjacent-target"  // heroes next to the monster
	ChooseMonsterTarget   DecisionType = "choose-monster-target"   // monsters equally close
	ChooseMoveDestination DecisionType = "choose-move-destination" // squares equally good
	ChooseSpawnPosition   DecisionType = "choose-spawn-position"   // free squares equally near
)

// A DecisionContext is what the monster is about to do.
type DecisionContext string

// The contexts.
const (
	ContextAttack   DecisionContext = "attack"   // attack from where it stands
	ContextMovement DecisionContext = "movement" // move, and perhaps then attack
	ContextSpawn    DecisionContext = "spawn"    // appear
)

// A Decision is a tie that a player must break. It has at least two options:
// targets in the world's order, or squares by Y and then X.
type Decision struct {
	ID           string          `json:"id"`
	Type         DecisionType    `json:"type"`
	MonsterID    string          `json:"monsterId"`
	ControllerID string          `json:"controllerId,omitempty"` // the hero who decides
	TargetID     string          `json:"targetId,omitempty"`     // whom it approaches, when choosing a destination
	Context      DecisionContext `json:"context"`
	Options      []Choice        `json:"options"`
}

// Prompt returns the question to put to the player, in English. It is "" for an
// unknown type.
func (d Decision) Prompt() string {
	switch d.Type {
	case ChooseHeroTarget:
		return "Select which hero the monster should target"
	case ChooseAdjacentTarget:
		return "Select which hero the monster should attack"
	case ChooseMonsterTarget:
		return "Select which monster the monster should target"
	case ChooseMoveDestination:
		return "Select where the monster should move"
	case ChooseSpawnPosition:
		return "Select where the monster should appear"
	}
	return ""
}

// Index returns the place among the options of the one that an answer picks. If
// it picks none the error is [ErrInvalidChoice].
func (d Decision) Index(answer Choice) (int, error) {
	i := slices.IndexFunc(d.Options, func(option Choice) bool {
		return option.TargetID == answer.TargetID && (answer.TargetID != "" || option.Position == answer.Position)
	})
	if i < 0 {
		return 0, fmt.Errorf("%w: %v is not among %v, the options of %s for %s", ErrInvalidChoice, answer, d.Options, d.Type, d.MonsterID)
	}
	return i, nil
}

// A Choice is a target or, with no TargetID, a square. An option for a target
// also gives its square, for highlighting; in an answer that square is ignored.
// The zero Choice is the square (0,0).
type Choice struct {
	TargetID string   `json:"targetId,omitempty"`
	Position Position `json:"position"`
}

// String returns the target's ID, or else the square.
func (c Choice) String() string {
	if c.TargetID != "" {
		return c.TargetID
	}
	return c.Position.String()
}
