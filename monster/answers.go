package monster

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// An answerList breaks the ties of one action, each with the next of some answers.
type answerList struct {
	left   []Choice
	extras int // questions about extra targets so far
	err    error
}

// answering makes the host's play take some answers.
func (h *host) answering(answers []Choice) *answerList {
	if len(answers) == 0 {
		return &noAnswers
	}
	given := &answerList{left: answers}
	h.playing.Ask = given.next
	return given
}

var noAnswers answerList

func (l *answerList) next(d *rules.Decision) (option int, ok bool) {
	if len(l.left) == 0 {
		return 0, false
	}
	if DecisionType(d.Type) == ChooseExtraTarget {
		l.extras++
	}
	option, l.err = publicDecision(d).Index(l.left[0])
	l.left = l.left[1:]
	return option, l.err == nil
}

// finish returns a figure's planned action, which may be nil, unless an answer was wrong or is
// left over. It gives any decision its ID.
func (l *answerList) finish(id string, a *rules.Action) (*rules.Action, error) {
	switch {
	case l.err != nil:
		return nil, l.err
	case len(l.left) > 0:
		return nil, fmt.Errorf("%w: %s has no tie left for the answer %s", ErrInvalidChoice, strict.Cut(id), strict.Cut(l.left[0].String()))
	case a == nil:
		return &rules.Action{Type: string(ActionNone), MonsterID: id, Tactic: -1}, nil
	case a.Decision == nil:
	case DecisionType(a.Decision.Type) == ChooseMoveDestination:
		a.Decision.ID = "monster-" + id + "-move"
	case DecisionType(a.Decision.Type) == ChooseExtraTarget:
		a.Decision.ID = "monster-" + id + "-extra-" + strconv.Itoa(l.extras+1)
	default:
		a.Decision.ID = "monster-" + id + "-target"
	}
	return a, nil
}

// publicAction is mirror.To, written out because that would be a quarter of the time of a turn.
func publicAction(a *rules.Action) Action {
	action := Action{
		Type: ActionType(a.Type), MonsterID: a.MonsterID, Tactic: a.Tactic, TargetID: a.TargetID, Path: positions(a.Path),
		Event: a.Event, Gain: a.Gain, Part: a.Part, More: a.More, Squares: positions(a.Squares),
		Lay: a.Lay, Opens: (*Position)(a.Opens), Summon: a.Summon, On: Trigger(a.On),
	}
	if a.Aids != nil {
		action.Aids = mirror.To[[]AidResult](a.Aids)
	}
	action.Attacks = slices.Grow(action.Attacks, len(a.Attacks))
	for _, r := range a.Attacks {
		action.Attacks = append(action.Attacks, AttackResult(r))
	}
	if a.Decision != nil {
		action.Decision = publicDecision(a.Decision)
	}
	return action
}

func publicDecision(d *rules.Decision) *Decision {
	options := make([]Choice, len(d.Options))
	for i, c := range d.Options {
		options[i] = Choice{TargetID: c.TargetID, Position: Position(c.Position)}
	}
	return &Decision{
		ID: d.ID, Type: DecisionType(d.Type), Context: DecisionContext(d.Context), Options: options,
		MonsterID: d.MonsterID, ControllerID: d.ControllerID, TargetID: d.TargetID,
	}
}
