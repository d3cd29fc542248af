package villain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/monster"
)

// String returns the step as a line of a log, in English:
//
//	Kobold moves toward Quinn
//	Kobold attacks Quinn! Roll: 12 + 5 = 17 vs AC 17. HIT! Quinn takes 1 damage
//	Wolf attacks Quinn! Save (str): 6 + 2 = 8 vs DC 11. FAILED! Quinn is prone
//	Quinn is forced to (3,0) and takes 2 damage
//	Quinn ends the turn, takes 1 damage and is no longer poisoned
//	In answer to a step away: Guard attacks Quinn! HIT! Quinn takes 2 damage (2 resisted)
func (s Step) String() string {
	if cause, answers := causes[s.On]; answers {
		return "In answer to " + cause + ": " + s.describe()
	}
	return s.describe()
}

var causes = map[monster.Trigger]string{
	monster.OnAttacked: "an attack", monster.OnHit: "a hit", monster.OnMiss: "a miss",
	monster.OnLeave: "a step away", monster.OnMove: "a move", monster.OnFall: "its fall",
}

func (s Step) describe() string {
	actor := cmp.Or(s.MonsterName, s.MonsterID)
	target := cmp.Or(s.TargetName, s.TargetID)
	switch s.Type {
	case MonsterActivation:
		return actor + " activates"
	case MonsterMove:
		if s.Away && target == "" && s.Destination != nil {
			return actor + " flees" + s.heading(target)
		}
		return actor + " moves" + s.heading(target)
	case MonsterHurt:
		return actor + " " + takes(s.Damage, s.Resisted) + " on the way"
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
		return target + " ends the turn" + s.changes()
	case TurnStarted:
		return target + " starts the turn" + s.changes()
	case FigureCollided:
		return target + " collides and " + takes(s.Damage, s.Resisted)
	case FigureAided:
		if s.TargetID == s.MonsterID {
			return actor + " aids itself" + s.changes()
		}
		return target + " is aided by " + actor + s.changes()
	case TerrainChanged:
		return s.newTerrain()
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
	if s.Damage > 0 || s.Resisted != 0 {
		text += " and " + takes(s.Damage, s.Resisted)
	}
	return text
}

func takes(damage, resisted int) string {
	switch text := fmt.Sprintf("takes %d damage", damage); {
	case resisted > 0:
		return fmt.Sprintf("%s (%d resisted)", text, resisted)
	case resisted < 0:
		return fmt.Sprintf("%s (%d from a weakness)", text, -resisted)
	default:
		return text
	}
}

// changesOf lists what has become of a figure, each after "it".
func changesOf(damage, resisted int, ended []string, condition, ignored string) (changes []string) {
	if damage < 0 {
		changes = append(changes, fmt.Sprintf("regains %d HP", -damage))
	} else if damage > 0 || resisted != 0 {
		changes = append(changes, takes(damage, resisted))
	}
	if len(ended) > 0 {
		changes = append(changes, "is no longer "+strings.Join(ended, " or "))
	}
	if condition != "" {
		changes = append(changes, "is "+condition)
	}
	if ignored != "" {
		changes = append(changes, "cannot be "+ignored)
	}
	return changes
}

// changes goes on with a sentence about the target.
func (s Step) changes() (text string) {
	changes := changesOf(s.Damage, s.Resisted, s.Ended, s.Condition, s.Ignored)
	for i, change := range changes {
		if i < len(changes)-1 {
			text += ", " + change
		} else {
			text += " and " + change
		}
	}
	return text
}

func (s Step) newTerrain() string {
	name := cmp.Or(s.TerrainName, s.Terrain)
	if name == "." {
		name = "floor"
	}
	if len(s.Squares) == 1 {
		return fmt.Sprintf("%v becomes %s", s.Squares[0], name)
	}
	return fmt.Sprintf("%d squares become %s", len(s.Squares), name)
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
	if changes := changesOf(max(r.Damage, 0), r.Resisted, nil, r.Condition, r.Ignored); changes != nil {
		text += " " + target + " " + strings.Join(changes, " and ")
	}
	return text
}
