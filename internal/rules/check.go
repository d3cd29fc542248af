package rules

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
)

// The errors and limits of package monster that the rules need.
var (
	ErrInvalidKind   = errors.New("monster: invalid kind")
	ErrTooLarge      = errors.New("monster: too large")
	ErrUnknownFigure = errors.New("monster: unknown figure")
	ErrNoPath        = errors.New("monster: no path")
	ErrStaleAction   = errors.New("monster: stale action")
)

const (
	MaxStat    = 1_000_000
	MaxFigures = 100_000
	MaxSquares = 1 << 22
)

// Find returns the figure with an ID, which must be in the world.
func (w *World) Find(id string) (*Figure, error) {
	if f := w.Figure(id); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("%w: %s", ErrUnknownFigure, strict.Quote(id))
}

// Check refuses an action of the host's that does not fit the world.
func (w *World) Check(a *Action) error {
	if err := w.check(a); err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	return nil
}

func (w *World) check(a *Action) error {
	actor, err := w.Find(a.MonsterID)
	switch {
	case err != nil:
		return err
	case a.Type == "needs-choice":
		return fmt.Errorf("%s still needs a choice", strict.Cut(actor.ID))
	}
	err = cmp.Or(actor.checkStands(""), checkCondition(a.Gain))
	if a.TargetID != "" {
		err = cmp.Or(err, w.checkTarget(a.TargetID))
	}
	for i := 0; i < len(a.Attacks) && err == nil; i++ {
		r := &a.Attacks[i]
		err = cmp.Or(w.checkTarget(r.TargetID), CheckDamage(r.TargetID, r.Damage), checkCondition(r.Condition), CheckPush(r.Push))
	}
	if err != nil {
		return err
	}
	return w.checkPath(actor, a)
}

func (w *World) checkTarget(id string) error {
	if f := w.Figure(id); f != nil {
		return f.checkStands("the target ")
	}
	return fmt.Errorf("%w: there is no target %s", ErrUnknownFigure, strict.Quote(id))
}

func (f *Figure) checkStands(role string) error {
	switch {
	case f.Absent:
		return fmt.Errorf("%s%s is absent", role, strict.Cut(f.ID))
	case !f.Stands():
		return fmt.Errorf("%s%s is down", role, strict.Cut(f.ID))
	}
	return nil
}

// CheckFighters checks that a figure can attack, and that others can be attacked.
func (w *World) CheckFighters(attacker *Figure, targetIDs ...string) error {
	for _, id := range targetIDs {
		if _, err := w.Find(id); err != nil {
			return err
		}
	}
	return w.Check(AttackOn(attacker, nil, targetIDs...))
}

// CheckDamage refuses an amount of damage that is past the limit.
func CheckDamage(id string, amount int) error {
	if amount > MaxStat {
		return fmt.Errorf("%w: %d damage to %s is more than %d", ErrTooLarge, amount, strict.Cut(id), MaxStat)
	}
	return nil
}

// CheckPush refuses a push that is past the limit.
func CheckPush(squares int) error {
	if squares < -MaxStat || squares > MaxStat {
		return fmt.Errorf("%w: a push has a length of %d, outside %d to %d%.0w", ErrTooLarge, squares, -MaxStat, MaxStat, ErrInvalidKind)
	}
	return nil
}

func checkCondition(condition string) error {
	if !utf8.ValidString(condition) {
		return fmt.Errorf("the condition %s is not UTF-8", strict.Quote(condition))
	}
	return nil
}

func (w *World) checkPath(actor *Figure, a *Action) error {
	squares, mover, from, id := w.squares.For(actor.Size), route.Mover{Gait: actor.Gait}, actor.At, strict.Cut(actor.ID)
	crowd := w.crowd(actor)
	crowd.Target = w.Figure(a.TargetID).piece()
	for i, to := range a.Path {
		switch stops := i == len(a.Path)-1; {
		case i == 0 && from == to:
			return fmt.Errorf("%s cannot step from %v to %v: a path leaves out its starting square", id, from, to)
		case squares.OpenSteps(from, to) > 1:
			return fmt.Errorf("%s cannot step from %v to %v: a path has every square of the way, as from World.Path", id, from, to)
		case !squares.Adjacent(from, to):
			return fmt.Errorf("%s cannot step from %v to %v", id, from, to)
		case stops && !crowd.IsFree(to) || mover.Gait == route.Walk && crowd.Bars(to):
			return fmt.Errorf("%s is in the way of %s, on %v", strict.Cut(w.of(crowd.Blocker(to, !stops)).ID), id, to)
		case squares.Rough && (stops && !squares.CanStop(mover, to) || !squares.CanEnter(mover, to)):
			return fmt.Errorf("an obstacle is in the way of %s, on %v", id, to)
		}
		from = to
	}
	return nil
}
