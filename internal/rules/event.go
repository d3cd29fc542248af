package rules

import "github.com/skirmish/skirmish/internal/grid"

// An Event is something that has happened. It has those fields that its type needs.
type Event struct {
	Type               EventType
	By, To             *Figure // who acts, and on whom; either may be nil
	Action             *Action
	Tactic             *Tactic // or part, that the action follows; it may be nil
	Path               []grid.Point
	Result             *Result
	Damage             Number
	Ended              []string
	Squares            []grid.Point
	Terrain            string // that Squares have become
	Resisted           int
	Condition, Ignored string  // given by an aid, or not
	On                 Trigger // that the action answers
	Kind               string  // of a monster that has no room
}

// An EventType is a villain.StepType.
type EventType string

// The types of event.
const (
	Moves          EventType = "monster-move" // told before it does
	WasHurt        EventType = "monster-hurt"
	Attacked       EventType = "monster-attack"
	UsedEvent      EventType = "monster-event"
	Pushed         EventType = "figure-pushed"
	TurnEnded      EventType = "turn-ended"
	TurnStarted    EventType = "turn-started"
	Collided       EventType = "figure-collided"
	Aided          EventType = "figure-aided"
	TerrainChanged EventType = "terrain-changed"
	Appeared       EventType = "monster-spawn"
	HadNoRoom      EventType = "monster-spawn-failed"
)

func (p *Play) tell(e *Event) {
	if p.Tell != nil {
		p.told = *e // so that e need not be allocated
		if p.Acting() {
			p.told.On = p.doing.action.On
		}
		p.Tell(&p.told)
	}
}
