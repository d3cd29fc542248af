package rules

import (
	"math"
	"reflect"
	"slices"
)

// A Play plays tasks in a world, by some chance.
type Play struct {
	*World
	Chance
	Agenda

	// Ask breaks a tie with the index of an option. If it is nil or not ok, play waits.
	Ask func(*Decision) (option int, ok bool)
	// Tell, unless it is nil, is told of each thing as it happens.
	Tell func(Event)
	// LastSerial, unless it is nil, returns the highest n of any ID "<kind>-<n>" that has been used.
	LastSerial func(kind string) uint64

	asker asker
}

// An Agenda is all that is under way, or still to be played.
type Agenda struct {
	Tasks []Task // the next one first
	doing progress
}

// Clone returns an agenda that can be played without touching a.
func (a Agenda) Clone() Agenda {
	a.Tasks = slices.Clone(a.Tasks)
	return a
}

func (a *Agenda) equal(other *Agenda) bool {
	if len(a.Tasks)+len(other.Tasks) == 0 {
		a.Tasks, other.Tasks = nil, nil
	}
	return reflect.DeepEqual(a, other)
}

// A Task is one thing that a figure has still to do. It is plain data, and names figures by
// ID, as it may be saved and the host may edit the world before it is played.
type Task struct {
	Do Verb
	ID string

	// Of the part that was played last.
	Tactic, Part int
	TargetID     string
	Hit          []string // only if the next part asks
}

// A Verb is a sort of task.
type Verb string

// The verbs.
const (
	Act     Verb = "act"      // the first tactic that it can follow
	GoOn    Verb = "go-on"    // the next part that it can follow
	EndTurn Verb = "end-turn" //
)

// TakeTurn adds the tasks of a monster's turn.
func (p *Play) TakeTurn(f *Figure) {
	p.tell(Event{Type: Activated, By: f})
	p.Tasks = append(p.Tasks, Task{Do: Act, ID: f.ID}, Task{Do: EndTurn, ID: f.ID})
}

// Busy reports whether anything is still to be played.
func (a *Agenda) Busy() bool { return len(a.Tasks) > 0 || a.Acting() }

// Step plays a little: it plans an action, lands one strike, or ends a turn. The steps are small
// so that the odds can join their branches between them. It is not ok if a tie is left open,
// and then it has changed nothing.
func (p *Play) Step() (ok bool) {
	if p.Acting() {
		p.carryOn()
		return true
	}
	switch t := &p.Tasks[0]; t.Do {
	case EndTurn:
		if f := p.Figure(p.pop().ID); f != nil {
			p.EndTurn(f)
		}
	default:
		a := p.Plan(t)
		if a != nil && a.Decision != nil {
			return false
		}
		p.Begin(a)
	}
	return true
}

func (a *Agenda) pop() Task {
	t := a.Tasks[0]
	if len(a.Tasks) > 4 {
		a.Tasks = a.Tasks[1:]
	} else { // a short list keeps its room
		a.Tasks = slices.Delete(a.Tasks, 0, 1)
	}
	return t
}

// Progress rises as a turn goes on, if its numbers are compared in order.
func (a *Agenda) Progress() (stage, within int) {
	switch {
	case a.Acting() && a.doing.begun:
		return 2*a.doing.action.Part + 1, a.doing.landed
	case len(a.Tasks) == 0:
		return math.MaxInt, 0
	case a.Acting():
		return 2*a.doing.action.Part + 1, -1
	case a.Tasks[0].Do == Act:
		return 0, 0
	case a.Tasks[0].Do == GoOn:
		return 2*a.Tasks[0].Part + 2, 0
	}
	return math.MaxInt - 1, 0
}
