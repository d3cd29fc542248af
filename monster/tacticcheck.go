package monster

import (
	"cmp"
	"fmt"
	"reflect"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// checkWithParts checks one of a kind's tactics.
func (t *Tactic) checkWithParts(owner string) error {
	err := cmp.Or(checkBounds(ErrInvalidKind, owner, bound{"a number of parts of", len(t.Then), 0, MaxParts}), t.checkAlone(owner))
	for i := 0; err == nil && i < len(t.Then); i++ {
		owner := fmt.Sprintf("part %d of %s", i+1, owner)
		if len(t.Then[i].Then) > 0 {
			return fmt.Errorf(`%w: %s has a "then" of its own; put all the parts in one list`, ErrInvalidKind, owner)
		}
		whole := *t
		whole.Then = t.Then[i : i+1]
		part := mirror.To[Tactic](mirror.To[*rules.Tactic](&whole).Part(0))
		err = part.check(owner)
	}
	return err
}

// checkAlone checks a tactic that is no part, and leaves out its Then.
func (t *Tactic) checkAlone(owner string) error {
	if t.IfHit {
		return fmt.Errorf(`%w: %s has "ifHit", which is only for a part in "then"`, ErrInvalidKind, owner)
	}
	return t.check(owner)
}

func (t *Tactic) check(owner string) error {
	size, length := rules.MeasureShape(t.Shape)
	err := checkBounds(ErrInvalidKind, owner,
		bound{"a number of preferences of", len(t.Prefer), 0, MaxPreferences},
		bound{"a shape of size", size, 0, MaxShapeSquares},
		bound{"a shape of length", length, 0, MaxShapeLength})
	if err != nil {
		return err
	}
	if fault := t.fault(); fault != "" {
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
		bound{"moveTiles", t.MoveTiles, 0, MaxSteps},
		bound{"reach", t.Reach, 0, MaxSteps},
		bound{"flee", t.Flee, 0, MaxSteps},
		bound{"keep", t.Keep, 0, MaxSteps},
		bound{"hpAtMost", t.HPAtMost, 0, MaxStat},
		bound{"extraTargets", t.ExtraTargets, 0, MaxFigures})
}

// fault returns why a tactic makes no sense, or "".
func (t *Tactic) fault() string {
	for _, p := range t.Prefer {
		if p == "" || !preferences.Has(p) {
			return "is not valid: " + preferences.Fault(p)
		}
	}
	shape, fault := rules.ReadShape(t.Shape)
	switch {
	case !sortsOfPrey.Has(t.Targets):
		return "is not valid: " + sortsOfPrey.Fault(t.Targets)
	case t.Within.Unit == "" && t.Within.N != 0:
		return fmt.Sprintf("has a range of %d with no Unit; use Squares or Tiles", t.Within.N)
	case !t.Within.wellFormed():
		return fmt.Sprintf("has range %s, which is neither any nor a number of squares or tiles", strict.Quote(t.Within.String()))
	case !utf8.ValidString(t.If) || !utf8.ValidString(t.Event):
		return fmt.Sprintf(`has "if" %s and "event" %s; both must be UTF-8`, strict.Quote(t.If), strict.Quote(t.Event))
	case !utf8.ValidString(t.Unless) || !utf8.ValidString(t.Gain):
		return fmt.Sprintf(`has "unless" %s and "gain" %s; both must be UTF-8`, strict.Quote(t.Unless), strict.Quote(t.Gain))
	case t.IfHit && (t.Attack == nil || !t.onlyAttacks()):
		return `has "ifHit", so it needs an "attack", and takes no other key but "if", "unless", "gain" and "event"`
	case t.IfHit:
		return ""
	case fault != "":
		return fault
	case t.Targets == TargetGoal && t.Attack != nil:
		return `heads for a goal, so it takes no "attack"; put that in a part, or in another tactic`
	case t.Targets == TargetGoal && t.Move == 0:
		return `heads for a goal, so it needs a "move"`
	case t.Targets == TargetGoal && (!t.Within.isAny() || len(t.Prefer) > 0 || t.Keep != 0 || t.Flee != 0 || t.hitsMany()):
		return `heads for a goal, so it takes no "within", "prefer", "keep", "flee", "extraTargets" or "shape"`
	case t.Flee != 0 && t.Move == 0:
		return `has "flee", so it needs a "move"`
	case t.Flee != 0 && (t.Attack != nil || len(t.Prefer) > 0 || t.Keep != 0 || t.Flank || t.hitsMany()):
		return `has "flee", so it takes no "attack", "prefer", "keep", "flank", "extraTargets" or "shape"; to fight when cornered, add a part`
	case t.Area && t.Attack == nil && t.Aid == nil && t.Lay == "":
		return "is an area tactic with no attack"
	case t.Area && t.moves():
		return `is an area tactic, so it cannot move: it takes no "move" or "moveTiles"`
	case t.Area && (len(t.Prefer) > 0 || t.Keep != 0 || t.hitsMany()):
		return `is an area tactic, which hits all in range, so it takes no "prefer", "keep", "extraTargets" or "shape"`
	case t.MoveTiles != 0 && (t.Move != 0 || t.Flank || t.Keep != 0):
		return `has "moveTiles", so it takes no "move", "flank" or "keep"`
	case t.On == "" && t.Attack != nil && !t.moves() && t.Within.isAny() && t.Reach == 0 && (shape == nil || shape.Form == grid.Loose || shape.Form == grid.Burst || t.ExtraTargets > 0):
		return `attacks without moving, so it needs a "within", such as "1 square", or a "reach"`
	}
	return ""
}

// onlyAttacks reports whether a tactic has no field but those that an IfHit part may have.
func (t Tactic) onlyAttacks() bool {
	t.IfHit, t.Attack, t.If, t.Unless, t.Gain, t.Event = false, nil, "", "", "", ""
	return t.isBlank()
}

// isBlank reports whether a tactic has no field at all. An empty list is as good as none.
func (t Tactic) isBlank() bool {
	lists := len(t.Prefer) + len(t.Shape) + len(t.Then)
	t.Prefer, t.Shape, t.Then = nil, nil, nil
	return lists == 0 && reflect.ValueOf(t).IsZero()
}
