package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/grid"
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

// Check refuses an action of the host's that does not fit the world. It is for the first task.
func (p *Play) Check(a *Action) error {
	if err := p.check(a); err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	return nil
}

func (p *Play) check(a *Action) error {
	actor := p.ActorOf(&p.Tasks[0])
	switch {
	case actor == nil:
		return fmt.Errorf("%w: %s", ErrUnknownFigure, strict.Quote(a.MonsterID))
	case a.Type == "needs-choice":
		return fmt.Errorf("%s still needs a choice", strict.Cut(actor.ID))
	case actor.stunned && actor.Stands() && len(a.Path)+len(a.Attacks)+len(a.Aids) > 0:
		return fmt.Errorf("%s is stunned", strict.Cut(actor.ID))
	case a.On != "" && len(a.Path) > 0:
		return fmt.Errorf("%s cannot move in a reaction", strict.Cut(actor.ID))
	}
	err := cmp.Or(actor.checkStands(""), checkCondition(a.Gain), p.checkDeeds(a))
	if t := p.partOf(actor, a); a.TargetID != "" {
		err = cmp.Or(err, p.checkTarget(a.TargetID, len(a.Aids) > 0 || t != nil && t.Aid != nil))
	}
	for i := 0; i < len(a.Attacks) && err == nil; i++ {
		r := &a.Attacks[i]
		err = cmp.Or(p.checkTarget(r.TargetID, false), CheckDamage(r.TargetID, max(r.Damage, r.Collide)), checkCondition(r.Condition), CheckPush(r.Push))
	}
	for i := 0; i < len(a.Aids) && err == nil; i++ {
		r := &a.Aids[i]
		if r.Heal < 0 {
			return fmt.Errorf("the aid for %s is only a plan, and has not been rolled", strict.Cut(r.TargetID))
		}
		err = cmp.Or(p.checkTarget(r.TargetID, r.Revive), CheckDamage(r.TargetID, r.Heal), checkCondition(r.Condition))
	}
	if err != nil {
		return err
	}
	return p.checkPath(actor, a)
}

// checkDeeds checks what an action lays, opens and summons.
func (w *World) checkDeeds(a *Action) error {
	switch _, known := w.legend.symbol(a.Lay); {
	case a.Lay != "" && !known:
		return fmt.Errorf(`it lays %s, which is not "." or a key of the dungeon's terrain`, strict.Quote(a.Lay))
	case a.Opens != nil && !w.terrainAt(*a.Opens).isDoor():
		return fmt.Errorf("there is no door to open on %v", *a.Opens)
	case a.Summon != "" && w.host.Kind(a.Summon) == nil:
		return fmt.Errorf("it summons %s, which the bestiary does not have", strict.Quote(a.Summon))
	}
	return nil
}

// CheckRolled refuses an action whose attacks hold only their targets.
func CheckRolled(a *Action) error {
	if len(a.Attacks) > 0 && !slices.ContainsFunc(a.Attacks, func(r Result) bool { return r != Result{TargetID: r.TargetID} }) {
		return fmt.Errorf("%w: the attacks of %s are only a plan, and have not been rolled", ErrStaleAction, strict.Cut(a.MonsterID))
	}
	return nil
}

// CheckReach refuses a checked action that ends its move elsewhere than one that was held, and
// keeps an attack that is then out of reach.
func (p *Play) CheckReach(a, held *Action) error {
	actor := p.ActorOf(&p.Tasks[0])
	t := p.partOf(actor, held)
	if t == nil || a.Tactic != held.Tactic || len(held.Path) == 0 || slices.Equal(a.Path, held.Path) {
		return nil
	}
	reaches := func(path []grid.Point, target *Figure) bool {
		body := actor.Body
		if len(path) > 0 {
			body.At = path[len(path)-1]
		}
		return p.squares.Fits(body) && t.plan.Aim.Allows(p.Search(), body, target.Body)
	}
	for _, r := range a.Attacks {
		if target := p.byID.get(r.TargetID); !reaches(a.Path, target) && (r.TargetID == held.TargetID || reaches(held.Path, target)) {
			return fmt.Errorf("%w: with that path, %s is out of the reach of %s; drop the attack too", ErrStaleAction, strict.Cut(target.ID), strict.Cut(actor.ID))
		}
	}
	return nil
}

func (w *World) checkTarget(id string, mayBeDown bool) error {
	if f := w.Figure(id); f != nil {
		if mayBeDown && !f.Absent {
			return nil
		}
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
	err, seen := attacker.checkStands(""), map[string]bool{}
	for _, id := range targetIDs {
		if _, err := w.Find(id); err != nil {
			return err
		}
		if seen[id] {
			err = cmp.Or(err, fmt.Errorf("the target %s is named twice", strict.Cut(id)))
		}
		err, seen[id] = cmp.Or(w.checkTarget(id, false), err), true
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	return nil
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
	squares := w.squares.For(actor.Size)
	mover := route.Mover{Gait: actor.Gait}
	from := actor.At
	id := strict.Cut(actor.ID)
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

// CheckAmount is CheckDamage for damage that a host deals, which may not be below 0 either.
func CheckAmount(id string, amount int) error {
	if amount < 0 {
		return fmt.Errorf("%w: %d damage to %s is below 0; to heal it, raise its HP", ErrStaleAction, amount, strict.Cut(id))
	}
	return CheckDamage(id, amount)
}

// CheckAble refuses a figure that is downed, absent or stunned.
func (f *Figure) CheckAble() error {
	err := f.checkStands("")
	if err == nil && f.stunned {
		err = fmt.Errorf("%s is stunned", strict.Cut(f.ID))
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	return nil
}
