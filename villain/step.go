package villain

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/monster"
)

// A StepType is the sort of thing that a [Step] tells of.
type StepType string

// The types of step. A monster gives an activation, and then as many of these as
// apply: a move, the hurt that it took on the way, an attack for each roll, an event.
const (
	MonsterActivation  StepType = "monster-activation"
	MonsterMove        StepType = "monster-move"
	MonsterHurt        StepType = "monster-hurt" // by hazards; at 0 HP it has left the world
	MonsterAttack      StepType = "monster-attack"
	MonsterEvent       StepType = "monster-event" // even if hazards have killed the monster
	MonsterSpawn       StepType = "monster-spawn"
	MonsterSpawnFailed StepType = "monster-spawn-failed" // it has a MonsterName, but no MonsterID
	PhaseComplete      StepType = "phase-complete"
)

// A Step is something that has happened, for you to animate or log. A name is
// that of the hero or kind or, if it has none, its ID.
type Step struct {
	Type        StepType              `json:"type"`
	MonsterID   string                `json:"monsterId,omitempty"`
	MonsterName string                `json:"monsterName,omitempty"`
	TargetID    string                `json:"targetId,omitempty"`
	TargetName  string                `json:"targetName,omitempty"`
	Path        []monster.Position    `json:"path,omitempty"`        // of a move, without the starting square
	Destination *monster.Position     `json:"destination,omitempty"` // of a move or a spawn
	Result      *monster.AttackResult `json:"result,omitempty"`      // of an attack
	TargetHP    int                   `json:"targetHp"`              // after an attack or, for a hurt, the monster's own
	AttackName  string                `json:"attackName,omitempty"`
	Event       string                `json:"event,omitempty"`
	Damage      int                   `json:"damage,omitempty"` // of a hurt, however few HP were left
	Away        bool                  `json:"away,omitempty"`   // the move was to keep away from the target
}

// String returns the step as a line of a log, in English:
//
//	Kobold moves toward Quinn
//	Kobold attacks Quinn! Roll: 12 + 5 = 17 vs AC 17. HIT! Quinn takes 1 damage
func (s Step) String() string {
	actor, target := cmp.Or(s.MonsterName, s.MonsterID), cmp.Or(s.TargetName, s.TargetID)
	switch s.Type {
	case MonsterActivation:
		return actor + " activates"
	case MonsterMove:
		return actor + " moves" + s.heading(target)
	case MonsterHurt:
		return fmt.Sprintf("%s takes %d damage on the way", actor, s.Damage)
	case MonsterEvent:
		if target == "" {
			return actor + " uses " + s.Event
		}
		return actor + " uses " + s.Event + " on " + target
	case MonsterAttack:
		return actor + " attacks " + target + "!" + describeRoll(s.Result, target)
	case MonsterSpawn:
		if s.Destination == nil {
			return actor + " appears"
		}
		return fmt.Sprintf("%s appears at %v", actor, *s.Destination)
	case MonsterSpawnFailed:
		return actor + " has no room to appear"
	case PhaseComplete:
		return "Villain phase complete"
	}
	return string(s.Type)
}

func (s Step) heading(target string) string {
	switch {
	case target == "" && s.Destination != nil:
		return " to " + s.Destination.String()
	case s.Away:
		return " away from " + target
	}
	return " toward " + target
}

func describeRoll(r *monster.AttackResult, target string) string {
	if r == nil {
		return ""
	}
	sign, bonus := "+", r.AttackBonus
	if bonus < 0 {
		sign, bonus = "-", -bonus
	}
	verdict := "MISS!"
	switch {
	case r.IsHit && r.IsCritical:
		verdict = "CRITICAL HIT!"
	case r.IsHit:
		verdict = "HIT!"
	}
	text := " " + verdict
	if r.Roll != 0 {
		text = fmt.Sprintf(" Roll: %d %s %d = %d vs AC %d. %s", r.Roll, sign, bonus, r.Total, r.TargetAC, verdict)
	}
	switch {
	case r.Damage > 0 && r.Condition != "":
		text += fmt.Sprintf(" %s takes %d damage and is %s", target, r.Damage, r.Condition)
	case r.Damage > 0:
		text += fmt.Sprintf(" %s takes %d damage", target, r.Damage)
	case r.Condition != "":
		text += fmt.Sprintf(" %s is %s", target, r.Condition)
	}
	return text
}
