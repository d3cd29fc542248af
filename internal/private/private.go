// Package private gives package villain the parts of a monster.Planner that are no part
// of its API. Package monster imports this one, so its Action and Position are type
// parameters here.
package private

import "github.com/skirmish/skirmish/rng"

// A Planner is the private side of a monster.Planner, whose world must be valid.
type Planner[Action, Position any] interface {
	Odds[Action]

	// Plan plans the part of a monster's turn after last, or the first if that is nil. At
	// each tie it gives choose the action so far, for the index of one of its decision's
	// options. If that is not ok, it returns that action.
	Plan(monsterID string, last *Action, choose func(Action) (option int, ok bool)) Action
	// Roll rolls the attacks of an action that Plan has just given.
	Roll(dice rng.Source, a Action)
	// Apply is that of the API, and tells what it did. The list holds until the next call.
	Apply(a Action) ([]Change[Position], error)
	// EndTurn is that of the API, and tells what it did.
	EndTurn(dice rng.Source, id string) Change[Position]
	// Squares works out again the Squares of an action that is yet to be applied, or else
	// returns nil.
	Squares(a Action) []Position
	// Steps returns those from a figure, were it on some square, to another; 0 if there are none.
	Steps(id string, at Position, targetID string) int
	// Apart returns a number that rises with the distance, as the map is drawn, from a
	// figure on some square to another or, if targetID is "", to its goal.
	Apart(id string, at Position, targetID string) (n int64, ok bool)
	// Part tells of one part of one of a monster's tactics. It is zero if there is none such.
	Part(monsterID string, tactic, part int) Part
	// HasItsType reports whether an action's type fits the rest of it.
	HasItsType(a Action) bool
	// SaveVersion returns the lowest version of the save format that holds the world.
	SaveVersion() int
	// Lease starts or ends a time in which the host keeps no slice of the world's monsters.
	// A kill gives the world a new slice, as the host may be ranging over the old one. Under
	// a lease only the first kill does, or a battle of thousands would mostly be copying.
	Lease(held bool)
	// Release lets the planner's memory serve another. It must not be used again.
	Release()
}

// A Part is what villain needs to know of a tactic, or of one of its parts.
type Part struct {
	AttackName                 string
	Keeps, Flees, HeadsForGoal bool
	IfHit, HasMore             bool
}

// A Change is one thing that happened to a figure.
type Change[Position any] struct {
	Cause      Cause
	ID, Name   string
	Damage, HP int        // what it was dealt, negative for healing, and what it has left
	Path       []Position // of a push
	Ended      []string   // conditions
}

// A Cause is what made a change.
type Cause uint8

// The causes.
const (
	Hazards  Cause = iota // on the figure's own path
	Attacked              // by the next of the action's attacks
	Pushed
	TurnEnded
)

// A Door is embedded in a monster.Planner, and leads to its private side.
type Door[Action, Position any] struct{ inside Planner[Action, Position] }

// NewDoor returns a door to a planner's private side.
func NewDoor[Action, Position any](inside Planner[Action, Position]) Door[Action, Position] {
	return Door[Action, Position]{inside}
}

func (d *Door[Action, Position]) open() Planner[Action, Position] { return d.inside }

// Of returns the private side of a monster.Planner.
func Of[Action, Position any](p interface {
	open() Planner[Action, Position]
}) Planner[Action, Position] {
	return p.open()
}
