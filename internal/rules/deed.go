package rules

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Deed is something that a player has told a hero to do.
type Deed struct {
	ID      string
	Tactic  *Tactic // one to use, as an action's Tactic of -1; nil for a move or its own tactics
	At      grid.Point
	Squares []grid.Point // with At, these tell the aim
}

// AddDeed adds a deed, and its first task.
func (a *Agenda) AddDeed(d *Deed, first Task) {
	a.Deed, first.ID = d, d.ID
	a.Tasks = append(a.Tasks, first, Task{Do: EndDeed, ID: d.ID})
}

// MoveTask returns the task of a hero's move to a square, by the way that does it the least harm.
func (p *Play) MoveTask(f *Figure, to grid.Point, speed int) (Task, error) {
	if err := p.CheckFloor(to); err != nil {
		return Task{}, err
	}
	var path []grid.Point
	moves := p.MovesLeft(f, speed)
	mover := p.playerMover(f)
	err := p.checkDestination(f, to)
	watch := p.watchOver(f, moves, func(by *Figure, _ int) bool { return !by.Hidden })
	switch {
	case err != nil || to == f.At:
	case watch == nil:
		path, err = p.Search().Safest(f.At, to, mover, moves)
	default:
		path, err = p.Search().Wariest(f.At, to, mover, moves, watch)
	}
	switch {
	case err == route.ErrTooManyRoutes:
		return Task{}, fmt.Errorf("%w: %s has too many ways to weigh on the walk to %v", ErrTooLarge, strict.Cut(f.ID), to)
	case err != nil: // it names no figure, as a player may not know of the one that is in the way
		return Task{}, fmt.Errorf("%w: %s cannot get to %v and stop there with %d moves left", ErrNoPath, strict.Cut(f.ID), to, moves)
	}
	return Task{Do: WalkOn, Tactic: -1, Walk: &Walk{From: f.At, Path: path, IsDeed: true, Speed: speed}}, nil
}

// aimOf returns the one of a hero's aims that a deed means, if it still has it.
func (p *Play) aimOf(f *Figure, d *Deed) (aim Aim, ok bool) {
	aims, _ := p.Aims(f, d.Tactic) // too many are as good as none
	i := slices.IndexFunc(aims, func(a Aim) bool { return a.At == d.At && slices.Equal(a.Squares, d.Squares) })
	if i < 0 {
		return aim, false
	}
	return aims[i], true
}

// planUse returns the first action of a deed that uses a tactic, or nil if its aim is gone.
func (q *planner) planUse(d *Deed) *Action {
	f, t := q.actor, d.Tactic
	aim, ok := q.aimOf(f, d) // which leaves this planner following t
	if !ok {
		return nil
	}
	plan := tactics.Plan{Squares: aim.Squares, Acts: t.plan.Attacks}
	for _, id := range aim.TargetIDs {
		plan.Victims = append(plan.Victims, q.byID.get(id).piece())
	}
	if t.Opens {
		q.door = &aim.At
	}
	if len(plan.Victims) > 0 && !t.Area {
		first := max(slices.Index(plan.Victims, q.roster.At(aim.At)), 0)
		plan.Target = plan.Victims[first]
		others := slices.Delete(plan.Victims, first, first+1)
		others = append(others, q.extraTargets(t, plan, others)...)
		slices.SortFunc(others, tactics.InOrder)
		plan.Victims = slices.Insert(others, 0, plan.Target)
	}
	a := q.actionOf(t, &plan)
	a.Tactic, a.More = -1, len(t.Then) > 0
	return a
}

// extraTargets returns as many more prey in reach as a tactic may take, and asks if there are more.
func (q *planner) extraTargets(t *Tactic, plan tactics.Plan, hit []*tactics.Figure) (extra []*tactics.Figure) {
	if t.ExtraTargets == 0 {
		return nil
	}
	open := slices.DeleteFunc(q.begin().InReach(&t.plan), func(f *tactics.Figure) bool { return f == plan.Target || slices.Contains(hit, f) })
	if len(open) <= t.ExtraTargets {
		return open
	}
	for len(extra) < t.ExtraTargets {
		i, ok := q.ExtraTarget(plan, open)
		if !ok {
			break
		}
		extra = append(extra, open[i])
		open = slices.Delete(open, i, i+1)
	}
	return extra
}
