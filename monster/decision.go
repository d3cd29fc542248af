package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// A DecisionType is the sort of tie that a [Decision] breaks.
type DecisionType string

// The sorts of tie.
const (
	ChooseHeroTarget      DecisionType = "choose-hero-target"      // heroes that tie
	ChooseAdjacentTarget  DecisionType = "choose-adjacent-target"  // heroes next to the monster
	ChooseMonsterTarget   DecisionType = "choose-monster-target"   // figures that tie, not all of them heroes
	ChooseMoveDestination DecisionType = "choose-move-destination" // squares equally good
	ChooseSpawnPosition   DecisionType = "choose-spawn-position"   // free squares equally near
	ChooseExtraTarget     DecisionType = "choose-extra-target"     // one more figure to attack, among several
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
	TargetID     string          `json:"targetId,omitempty"`     // its target, once it has one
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
	case ChooseExtraTarget:
		return "Select another figure for the monster to attack"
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
		return 0, fmt.Errorf("%w: %s is not among %v, the options of %s for %s",
			ErrInvalidChoice, strict.Cut(answer.String()), listOptions(d.Options), strict.Cut(d.Type), strict.Cut(d.MonsterID))
	}
	return i, nil
}

// listOptions returns as many options as suit an error.
func listOptions(options []Choice) (list []string) {
	const most = 12
	for i, option := range options {
		if i == most {
			return append(list, fmt.Sprintf("and %d more", len(options)-most))
		}
		list = append(list, strict.Cut(option.String()))
	}
	return list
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
