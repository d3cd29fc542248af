package monster

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// check refuses a tactic that would make no sense wherever it stood. It leaves out Then.
func (t *Tactic) check(sentinel error, owner string) error {
	size, length := rules.MeasureShape(t.Shape)
	err := checkBounds(sentinel, owner,
		bound{"a number of preferences of", len(t.Prefer), 0, MaxPreferences},
		bound{"a shape of size", size, 0, MaxShapeSquares},
		bound{"a shape of length", length, 0, MaxShapeLength})
	if err == nil {
		err = refuse(sentinel, owner, cmp.Or(t.valueFault(), t.deedFault(), t.moveFault(), t.idleFault()))
	}
	if err == nil && t.Attack != nil {
		err = t.Attack.check(sentinel, owner)
	}
	if err == nil && t.Aid != nil {
		err = t.Aid.check(sentinel, owner)
	}
	return cmp.Or(err, checkBounds(sentinel, owner,
		bound{"range", t.Within.N, 0, MaxSteps},
		bound{"move", t.Move, 0, MaxSteps},
		bound{"moveTiles", t.MoveTiles, 0, MaxSteps},
		bound{"reach", t.Reach, 0, MaxSteps},
		bound{"flee", t.Flee, 0, MaxSteps},
		bound{"keep", t.Keep, 0, MaxSteps},
		bound{"hpAtMost", t.HPAtMost, 0, MaxStat},
		bound{"extraTargets", t.ExtraTargets, 0, MaxFigures},
		bound{"atMost", t.AtMost, 0, MaxFigures}))
}

// valueFault returns what is wrong with the value of one key, or "". So do the other faults, for
// keys that do not go together.
func (t *Tactic) valueFault() string {
	for _, p := range t.Prefer {
		if p == "" || !preferences.Has(p) {
			return "is not valid: " + preferences.Fault(p)
		}
	}
	switch {
	case !sortsOfPrey.Has(t.Targets):
		return "is not valid: " + sortsOfPrey.Fault(t.Targets)
	case t.Within.Unit == "" && t.Within.N != 0:
		return fmt.Sprintf("has a range of %d with no Unit; use Squares or Tiles", t.Within.N)
	case !t.Within.wellFormed():
		return fmt.Sprintf("has range %s, which is neither any nor a number of squares or tiles", strict.Quote(t.Within.String()))
	case t.IfHit && (t.Attack == nil || !t.onlyAttacks()):
		return `has "ifHit", so it needs an "attack", and takes no other key but "if", "unless", "gain", "event" and "name"`
	}
	_, fault := rules.ReadShape(t.Shape)
	return cmp.Or(textFault("if", t.If, "unless", t.Unless, "gain", t.Gain, "event", t.Event, "summon", t.Summon, "lay", t.Lay, "name", t.Name), fault)
}

func (t *Tactic) deedFault() string {
	switch {
	case t.Aid != nil && t.Attack != nil:
		return `has both "aid" and "attack"; put one of them in a part`
	case t.Targets == TargetSelf && t.Aid == nil:
		return `targets "self", which is only for an "aid"`
	case t.Targets == TargetSelf && (t.Area || len(t.Prefer) > 0 || t.hitsMany()):
		return `targets "self", so it takes no "area", "prefer", "extraTargets" or "shape"`
	case t.AtMost != 0 && t.Summon == "":
		return `has "atMost" but no "summon"`
	case (t.Flee != 0 || t.Targets == TargetGoal) && (t.Aid != nil || t.Lay != "" || t.Opens):
		return `flees or heads for a goal, so it takes no "aid", "lay" or "opens"; put that in a part`
	case t.Opens && t.Move == 0:
		return `has "opens", so it needs a "move"`
	case t.Opens && (t.affects() || t.Summon != ""):
		return `has "opens", so it takes no "attack", "aid", "lay" or "summon"; put that in a part, or in the next tactic`
	case t.Lay != "" && !t.covers():
		return `has "lay", so it needs a "shape" or an "area" to lay it under`
	}
	return ""
}

func (t *Tactic) moveFault() string {
	switch {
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
	case t.Area && !t.affects():
		return "is an area tactic with no attack, aid or lay"
	case t.Area && t.moves():
		return `is an area tactic, so it cannot move: it takes no "move" or "moveTiles"`
	case t.Area && (len(t.Prefer) > 0 || t.Keep != 0 || t.hitsMany()):
		return `is an area tactic, which hits all in range, so it takes no "prefer", "keep", "extraTargets" or "shape"`
	case t.MoveTiles != 0 && (t.Move != 0 || t.Flank || t.Keep != 0):
		return `has "moveTiles", so it takes no "move", "flank" or "keep"`
	case t.Patient && !t.Flank:
		return `has "patient", which is only for one with "flank"`
	}
	return ""
}

// idleFault is for the keys that dropIdleKeys would drop.
func (t Tactic) idleFault() string { return t.dropIdleKeys() }

// dropIdleKeys clears the keys that do nothing but that a save may hold, and says why of one.
func (t *Tactic) dropIdleKeys() (fault string) {
	if t.FriendlyFire && !t.covers() {
		t.FriendlyFire = false
		fault = `has "friendlyFire", which does nothing without a "shape" or an "area"`
	}
	if t.Keep > 0 && !t.moves() && !t.hitsMany() {
		t.Keep = 0
		fault = `has "keep", which does nothing without a "move", a "shape" or "extraTargets"`
	}
	if t.Flank && !t.moves() {
		t.Flank = false
		fault = `has "flank", which does nothing without a "move"`
	}
	return fault
}

// reactionFault returns why a tactic is no reaction for a kind or a hero, or "".
func (t *Tactic) reactionFault(ofKind bool) string {
	does := t.affects() || t.Summon != "" || t.Event != ""
	switch {
	case t.On == "":
		return `has no "on", such as "hit", to set it off`
	case !triggers.Has(t.On):
		return "is not valid: " + triggers.Fault(t.On)
	case t.moves() || t.Flank || t.Keep != 0 || t.Flee != 0 || t.Opens || t.Targets == TargetGoal:
		return `cannot move, so it takes no "move", "moveTiles", "flank", "keep", "flee", "opens" or goal`
	case len(t.Prefer) > 0 || t.ExtraTargets != 0:
		return `answers whoever set it off, so it takes no "prefer" or "extraTargets"`
	case len(t.Then) > 0 || t.IfHit:
		return `has no parts, so it takes no "then" or "ifHit"; list another reaction`
	case !does && t.Gain == "":
		return `does nothing; give it an "attack", "aid", "lay", "summon", "gain" or "event"`
	case t.Aid != nil && t.Targets != TargetSelf && !t.Area:
		return `is set off by a foe, so its "aid" needs "targets": "self" or an "area"`
	case t.On != OnFall && t.Targets == TargetAllies && t.Aid == nil:
		return `targets "allies", but only a foe can set it off`
	case t.On != OnFall:
		return ""
	case !t.Area && (t.Attack != nil || t.Lay != "" || !t.Within.isAny() || t.Reach != 0 || t.hitsMany()):
		return `is on "fall", which has no target, so it takes no "shape", and needs an "area" for an "attack", "lay", "within" or "reach"`
	case ofKind && (t.Targets == TargetSelf || !does):
		return `is on "fall", when a monster has left the world, so an "aid" to "self" or a "gain" would do nothing; "summon" another`
	case t.Targets == TargetSelf && t.Aid != nil && !t.Aid.Revive:
		return `is on "fall", so its "aid" to "self" needs "revive"`
	}
	return ""
}

// lacksRange reports whether a tactic stands still, and nothing says how far it reaches.
func (t *Tactic) lacksRange() bool {
	if !t.affects() || t.moves() || !t.Within.isAny() || t.Reach != 0 || t.On != "" || t.IfHit || t.Targets == TargetSelf {
		return false
	}
	shape, _ := rules.ReadShape(t.Shape)
	return shape == nil || shape.Form == grid.Loose || shape.Form == grid.Burst || t.ExtraTargets > 0
}

// onlyAttacks reports whether a tactic has no field but those that an IfHit part may have. An empty
// list is as good as none.
func (t Tactic) onlyAttacks() bool {
	lists := len(t.Prefer) + len(t.Shape) + len(t.Then)
	t.IfHit = false
	t.Attack = nil
	t.If = ""
	t.Unless = ""
	t.Gain = ""
	t.Event = ""
	t.Name = ""
	t.Prefer, t.Shape, t.Then = nil, nil, nil
	return lists == 0 && reflect.ValueOf(t).IsZero()
}
