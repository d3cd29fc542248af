package villain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/monster"
)

// A StepType is the sort of thing that a [Step] tells of.
type StepType string

// The types of step. A monster gives an activation, and then for each part of its turn as
// many of these as apply: a move, the hurt that it took on the way, an attack for each roll
// with its push, an event. Last may come the end of its turn.
const (
	MonsterActivation  StepType = "monster-activation"
	MonsterMove        StepType = "monster-move"
	MonsterHurt        StepType = "monster-hurt" // by hazards; at 0 HP it has left the world
	MonsterAttack      StepType = "monster-attack"
	MonsterEvent       StepType = "monster-event" // even if hazards have killed the monster
	MonsterSpawn       StepType = "monster-spawn"
	MonsterSpawnFailed StepType = "monster-spawn-failed" // it has a MonsterName, but no MonsterID
	FigurePushed       StepType = "figure-pushed"        // or pulled: TargetID goes along Path
	TurnEnded          StepType = "turn-ended"           // TargetID's HP have changed, or a condition has Ended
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
	Path        []monster.Position    `json:"path,omitempty"`        // of a move or a push, without the starting square
	Destination *monster.Position     `json:"destination,omitempty"` // of a move, a push or a spawn
	Result      *monster.AttackResult `json:"result,omitempty"`      // of an attack
	TargetHP    int                   `json:"targetHp"`              // afterwards; for a hurt, the monster's own
	AttackName  string                `json:"attackName,omitempty"`
	Event       string                `json:"event,omitempty"`
	Damage      int                   `json:"damage,omitempty"` // of a hurt, a push or a turn's end, however few HP were left; negative for healing
	Away        bool                  `json:"away,omitempty"`   // the move was to keep away from the target or, with none, to flee
	Ended       []string              `json:"ended,omitempty"`  // the conditions that ended with a turn
}

// String returns the step as a line of a log, in English:
//
//	Kobold moves toward Quinn
//	Kobold attacks Quinn! Roll: 12 + 5 = 17 vs AC 17. HIT! Quinn takes 1 damage
//	Wolf attacks Quinn! Save (str): 6 + 2 = 8 vs DC 11. FAILED! Quinn is prone
//	Quinn is forced to (3,0) and takes 2 damage
//	Quinn ends the turn, takes 1 damage and is no longer poisoned
func (s Step) String() string {
	actor, target := cmp.Or(s.MonsterName, s.MonsterID), cmp.Or(s.TargetName, s.TargetID)
	switch s.Type {
	case MonsterActivation:
		return actor + " activates"
	case MonsterMove:
		if s.Away && target == "" && s.Destination != nil {
			return actor + " flees" + s.heading(target)
		}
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
	case FigurePushed:
		return target + " is forced" + s.pushedTo()
	case TurnEnded:
		return target + " ends the turn" + s.changesAtEnd()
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

func (s Step) pushedTo() string {
	text := " to move"
	if len(s.Path) > 0 {
		text = " to " + s.Path[len(s.Path)-1].String()
	}
	if s.Damage > 0 {
		text += fmt.Sprintf(" and takes %d damage", s.Damage)
	}
	return text
}

func (s Step) changesAtEnd() string {
	text, joint := "", " and"
	if len(s.Ended) > 0 {
		text, joint = " and is no longer "+strings.Join(s.Ended, " or "), ","
	}
	switch {
	case s.Damage > 0:
		return fmt.Sprintf("%s takes %d damage%s", joint, s.Damage, text)
	case s.Damage < 0:
		return fmt.Sprintf("%s regains %d HP%s", joint, -s.Damage, text)
	}
	return text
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
	case r.Save != "" && r.IsHit:
		verdict = "FAILED!"
	case r.Save != "":
		verdict = "SAVED!"
	case r.IsHit && r.IsCritical:
		verdict = "CRITICAL HIT!"
	case r.IsHit:
		verdict = "HIT!"
	}
	text := " " + verdict
	roll, against := "Roll", "AC"
	if r.Save != "" {
		roll, against = "Save ("+r.Save+")", "DC"
	}
	if r.Roll != 0 {
		text = fmt.Sprintf(" %s: %d %s %d = %d vs %s %d. %s", roll, r.Roll, sign, bonus, r.Total, against, r.TargetAC, verdict)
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
