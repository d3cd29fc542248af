package rules

import "github.com/skirmish/skirmish/internal/grid"

// An Event is something that has happened. It has those fields that its type needs.
type Event struct {
	Type   EventType
	By, To *Figure // who acts, and on whom; either may be nil
	Action *Action
	Path   []grid.Point
	Result Result
	Damage Number
	Ended  []string
	Kind   string // of a monster that has no room
}

// An EventType is a villain.StepType.
type EventType string

// The types of event.
const (
	Moves     EventType = "monster-move" // told before it does
	WasHurt   EventType = "monster-hurt"
	Attacked  EventType = "monster-attack"
	UsedEvent EventType = "monster-event"
	Pushed    EventType = "figure-pushed"
	TurnEnded EventType = "turn-ended"
	Activated EventType = "monster-activation"
	Appeared  EventType = "monster-spawn"
	HadNoRoom EventType = "monster-spawn-failed"
)

func (p *Play) tell(e Event) {
	if p.Tell != nil {
		p.Tell(e)
	}
}
