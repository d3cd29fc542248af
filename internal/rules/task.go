package rules

import (
	"math"
	"slices"
	"sort"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Play plays tasks in a world, by some chance.
type Play struct {
	*World
	Chance
	Agenda
	Hooks

	// Brief lets plain plans leave out what only a log would show. It needs a [Shortcut].
	Brief bool
	// IsLast lets them leave out all that only a later turn could depend on, too.
	IsLast bool
	// Recall may be nil, and needs an Ask that always answers alike.
	Recall *Recall

	// Turn is the game's, by which laid terrain ends.
	Turn int
	// Err is set by a house rule that makes no sense. What has been played since is to be undone.
	Err error

	planner planner
}

// Hooks are how a play asks and tells whoever runs it.
type Hooks struct {
	// Ask breaks a tie with the index of an option. If it is nil or not ok, play waits.
	Ask func(*Decision) (option int, ok bool)
	// Tell, unless it is nil, is told of each thing as it happens. The event holds until the next.
	Tell func(*Event)
	// Struck, unless it is nil, is told of each attack. It is all that a preview needs to hear.
	Struck func(by, target *Figure, damage Number)
	// Blend, unless it is nil, returns the damage of a strike whose verdict changes nothing else.
	Blend func(*Strike) Number
	// LastSerial, unless it is nil, returns the highest n of any ID "<kind>-<n>" that has been used.
	LastSerial func(kind string) uint64
}

// An Agenda is all that is under way, or still to be played. Only the list of Tasks is edited in
// place; all else is replaced, so that copies may share it.
type Agenda struct {
	Tasks []Task // the next one first
	Deed  *Deed  // of a hero, until it has been played
	Steps []Steps
	Laid  []Laid
	Fell  []string // heroes whose fall has been set off since the line was last empty
	doing progress
}

// Clone returns an agenda that can be played without touching a.
func (a Agenda) Clone() Agenda {
	a.Tasks = slices.Clone(a.Tasks)
	return a
}

// become makes an agenda a clone of another, in its own memory.
func (a *Agenda) become(other *Agenda) {
	tasks := append(a.Tasks[:0], other.Tasks...)
	*a = *other
	a.Tasks = tasks
}

// A Task is one thing that a figure has still to do. It is plain data, and names figures by
// ID, as it may be saved and the host may edit the world before it is played.
type Task struct {
	Do Verb
	ID string

	Tactic, Part int      // of the part that was played last, or is under way; or of a reaction
	TargetID     string   // of that part; or who set off the reaction
	Hit          []string // by that part, if the next one asks
	On           Trigger  // of a reaction, or of the one that has summoned
	IsCut        bool     // whether a reaction has cut a move, and so needs no range

	Walk   *Walk
	Fallen *Fallen
	Spawn  *Spawn
}

// A Verb is a sort of task.
type Verb string

// The verbs.
const (
	StartTurn Verb = "start-turn"
	Act       Verb = "act"   // by the first tactic that it can follow, or by its deed's
	WalkOn    Verb = "walk"  // the next piece of a move that reactions may cut
	GoOn      Verb = "go-on" // to the next part that it can follow
	React     Verb = "react"
	Summon    Verb = "summon"
	EndDeed   Verb = "end-deed"
	EndTurn   Verb = "end-turn"
)

// Plans reports whether a task gives an action.
func (v Verb) Plans() bool { return v == Act || v == WalkOn || v == GoOn || v == React }

// MayAsk reports whether a task may have a tie to break.
func (t *Task) MayAsk() bool { return t.Do == Summon || t.Do.Plans() && t.Fallen == nil }

// rank is the order of what follows an action: its summons, the line of reactions, the summons of
// falls, and then the rest of the turn.
func (t *Task) rank() int {
	switch {
	case t.Do == Summon && t.On != OnFall:
		return 0
	case t.Do == React:
		return 1
	case t.Do == Summon:
		return 2
	}
	return 3
}

// Join puts some tasks of one rank behind all of that rank, or in front of the rest of the turn.
func (a *Agenda) Join(tasks ...Task) {
	if len(tasks) > 0 {
		rank := min(tasks[0].rank(), 2)
		a.Tasks = slices.Insert(a.Tasks, sort.Search(len(a.Tasks), func(i int) bool { return a.Tasks[i].rank() > rank }), tasks...)
	}
}

// Busy reports whether anything is still to be played.
func (a *Agenda) Busy() bool { return len(a.Tasks) > 0 || a.Acting() }

// IsPlanning reports whether the next step plans an action.
func (a *Agenda) IsPlanning() bool { return !a.Acting() && len(a.Tasks) > 0 && a.Tasks[0].Do.Plans() }

// IsLanding reports whether the next step is one of an action's attacks or aids.
func (a *Agenda) IsLanding() bool { return a.doing.begun }

// Step plays a little: it plans an action, lands one strike, places one monster, or starts or ends
// a turn. The steps are small so that the odds can join their branches between them. It is not ok
// if a tie is left open, and then it has changed nothing.
func (p *Play) Step() (ok bool) {
	if p.Acting() {
		p.carryOn()
		return true
	}
	switch t := &p.Tasks[0]; t.Do {
	case StartTurn, EndTurn:
		id, atStart := t.ID, t.Do == StartTurn
		p.pop()
		if f := p.Figure(id); f != nil {
			p.Tick(f, atStart)
		}
		if !atStart {
			p.forgetSteps(id)
		}
	case EndDeed:
		p.pop()
		p.Deed = nil
	case Summon:
		return p.summon(t)
	default:
		a := p.Decide(p, t)
		if a != nil && a.Decision != nil {
			return false
		}
		p.Start(a)
	}
	return true
}

func (a *Agenda) pop() {
	if len(a.Tasks) > 4 {
		a.Tasks = a.Tasks[1:]
	} else { // a short list keeps its room
		a.Tasks = a.Tasks[:copy(a.Tasks, a.Tasks[1:])]
	}
}

// Progress rises as a turn goes on, if its numbers are compared in order.
func (a *Agenda) Progress() (stage, left, landed int) {
	stage, landed = math.MaxInt, -2
	if d := &a.doing; a.Acting() {
		landed = d.landed
		if !d.begun {
			landed = -1
		}
		if d.action.On == "" {
			return 2*d.action.Part + 1, math.MinInt, landed
		}
		landed -= math.MaxInt32 / 2 // a reaction comes before whatever is as long without it
	}
	for i := max(len(a.Tasks)-4, 0); i < len(a.Tasks); i++ {
		switch t := &a.Tasks[i]; t.Do {
		case StartTurn, Act:
			stage = 0
		case WalkOn:
			stage = min(stage, 2*t.Part+1)
		case GoOn:
			stage = min(stage, 2*t.Part+2)
		}
	}
	return stage, -len(a.Tasks), landed
}

// Forget returns some tasks without all mention of some figures, and of summons on some squares.
func Forget(tasks []Task, isUnknown func(id string) bool, isUnseen func(kind string, at grid.Point) bool) (kept []Task) {
	for _, t := range tasks {
		switch {
		case t.Spawn != nil && isUnseen(t.Spawn.Kind, t.Spawn.Near):
			continue
		case t.Spawn != nil:
			t.ID = t.Spawn.Kind // who has summoned it is of no account
		case t.Fallen == nil && t.Do != EndDeed && (isUnknown(t.ID) || t.Do == React && isUnknown(t.TargetID)):
			continue
		}
		if isUnknown(t.TargetID) {
			t.TargetID = ""
		}
		t.Hit = slices.DeleteFunc(slices.Clone(t.Hit), isUnknown)
		if t.Walk != nil {
			w := *t.Walk
			w.Used = slices.DeleteFunc(slices.Clone(w.Used), func(u Used) bool { return isUnknown(u.ID) })
			w.Victims = slices.DeleteFunc(slices.Clone(w.Victims), func(c Choice) bool { return isUnknown(c.TargetID) })
			t.Walk = &w
		}
		kept = append(kept, t)
	}
	return kept
}
