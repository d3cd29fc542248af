package rules

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Decision mirrors monster.Decision. It holds until the next tie.
type Decision struct {
	ID, Type                          string
	MonsterID, ControllerID, TargetID string
	Context                           string
	Options                           []Choice

	Toward *grid.Point // the goal or the door that the figure heads for, if any
}

// A Choice mirrors monster.Choice.
type Choice struct {
	TargetID string
	Position grid.Point
}

const (
	chooseSquare      = "choose-move-destination"
	chooseExtraTarget = "choose-extra-target"
)

func (q *planner) Target(tied []*tactics.Figure, mayMove bool) (index int, ok bool) {
	sort, context := "choose-adjacent-target", "attack"
	switch m := q.squares; {
	case slices.ContainsFunc(tied, func(f *tactics.Figure) bool { return !f.InParty }):
		sort = "choose-monster-target"
	case slices.ContainsFunc(tied, func(f *tactics.Figure) bool { return !m.AnyPair(q.actor.Body, f.Body, m.Adjacent) }):
		sort = "choose-hero-target"
	}
	if mayMove {
		context = "movement"
	}
	return q.ask(sort, context, nil, q.figureOptions(tied))
}

func (q *planner) Square(so tactics.Plan, tied []grid.Point) (index int, ok bool) {
	return q.ask(chooseSquare, "movement", so.Target, q.squareOptions(tied))
}

func (q *planner) ExtraTarget(so tactics.Plan, tied []*tactics.Figure) (index int, ok bool) {
	return q.ask(chooseExtraTarget, "attack", so.Target, q.figureOptions(tied))
}

func (w *World) figureOptions(tied []*tactics.Figure) []Choice {
	options := w.tie.Options[:0]
	for _, f := range tied {
		options = append(options, Choice{w.of(f).ID, f.At})
	}
	return options
}

func (w *World) squareOptions(tied []grid.Point) []Choice {
	options := w.tie.Options[:0]
	for _, p := range tied {
		options = append(options, Choice{Position: p})
	}
	return options
}

func (q *planner) ask(sort, context string, target *tactics.Figure, options []Choice) (index int, ok bool) {
	d := &q.tie
	*d = Decision{
		Type: sort, Context: context, Options: options,
		MonsterID: q.actor.ID, ControllerID: q.actor.Controller, Toward: q.door,
	}
	if q.following != nil && q.following.Targets == "goal" {
		d.Toward = q.actor.Goal
	}
	if target != nil {
		d.TargetID = q.of(target).ID
	}
	if q.Ask != nil {
		index, ok = q.Ask(d)
	}
	if !ok {
		q.decision = d
	}
	return index, ok
}

// Straightest breaks a tie of squares by [World.Nearest], and any other by the first option.
func (w *World) Straightest(d *Decision) (option int, ok bool) {
	if d.Type == chooseSquare {
		option = w.Nearest(d.MonsterID, d.TargetID, d.Toward, len(d.Options), func(i int) grid.Point { return d.Options[i].Position })
	}
	return option, true
}

// Nearest returns on which of n squares a figure would be nearest to its target or else a square, as the
// map is drawn. With neither it returns the first.
func (w *World) Nearest(id, targetID string, toward *grid.Point, n int, square func(i int) grid.Point) (nearest int) {
	f, target := w.Figure(id), w.Figure(targetID)
	body, there := grid.One(grid.Point{}), grid.Body{}
	if f != nil {
		body = f.Body
	}
	switch {
	case target != nil:
		there = target.Body
	case toward != nil:
		there = grid.One(*toward)
	default:
		return 0
	}
	least := int64(math.MaxInt64)
	for i := range n {
		if apart := w.squares.SquaredLength(w.squares.Between(body.On(square(i)), there)); apart < least {
			nearest, least = i, apart
		}
	}
	return nearest
}
