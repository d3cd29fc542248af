package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// Apply carries out the action of a monster or, with a hero's ID as its MonsterID, of a hero:
//
//	world.Apply(monster.Action{MonsterID: "quinn", Path: path})
//
// It moves the figure to the end of its path, and deals it all the hazards on the way. If those
// bring it to 0 HP it makes no attack, and a monster leaves the world. Then it takes each attack
// in turn: it deals the damage as [World.Damage] does, gives the condition and,
// if IsHit, pushes a target that still stands. Last it gives the action's Gain.
//
// It takes the action as given, so you may change it first for a shield or a parry.
// It does not check that a target is in reach, so drop the attacks yourself if you
// cut the path short. It does not notice an attack that is applied twice, or one
// that was only planned, which deals nothing. A stunned figure's action is applied like any other.
//
// It returns [ErrStaleAction] unless the figure and its targets are standing and not absent,
// and it can follow its path (at any length) and stop at the end of it. An action that needs
// a choice is refused in the same way.
func (w *World) Apply(a Action) error {
	p, err := NewPlanner(w)
	if err != nil {
		return err
	}
	defer p.release()
	return p.Apply(a)
}

// Apply is [World.Apply].
func (p *Planner) Apply(a Action) error {
	if err := p.check(); err != nil {
		return err
	}
	p.changes = p.changes[:0]
	actor, err := p.find(a.MonsterID)
	if err == nil {
		err = p.checkAction(actor, &a)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	if len(a.Path) > 0 {
		p.place(actor, a.Path[len(a.Path)-1])
		if damage := pathDamage(p.dungeon.squares.For(actor.Size), actor.Gait, a.Path); damage > 0 {
			p.hurt(actor, damage, change{Cause: private.Hazards})
		}
	}
	if actor.Stands() {
		for _, r := range a.Attacks {
			p.deal(actor, r)
		}
	}
	p.gain(actor, a.Gain)
	p.removeFallen()
	return nil
}

// deal carries out one attack.
func (p *Planner) deal(attacker *figure, r AttackResult) {
	target := p.roster.byID[r.TargetID]
	p.hurt(target, max(r.Damage, 0), change{Cause: private.Attacked})
	p.gain(target, r.Condition)
	if !r.IsHit || r.Push == 0 || !target.Stands() || !attacker.Stands() {
		return
	}
	if pushed := p.push(attacker, target, r.Push); len(pushed.Path) > 0 {
		p.place(target, pushed.Path[len(pushed.Path)-1])
		p.hurt(target, pushed.Damage, change{Cause: private.Pushed, Path: pushed.Path})
	}
}

func (p *Planner) place(f *figure, to Position) {
	*f.own().position = to
	p.roster.move(f, to.point())
}

// hurt deals a figure damage, or heals it, and notes the change.
func (p *Planner) hurt(f *figure, damage int, c change) {
	stood := f.Stands()
	p.roster.placed.SetHP(&f.Figure, f.hpAfter(f.HP, damage))
	if *f.own().hp = f.HP; stood && !f.Stands() && f.monster != nil {
		p.roster.placed.Lift(&f.Figure)
		p.fallen = append(p.fallen, &f.Figure)
	}
	c.ID, c.Name, c.Damage, c.HP = f.id, f.name(), damage, f.HP
	p.changes = append(p.changes, c)
}

// removeFallen takes the monsters that hurt has killed out of the world.
func (p *Planner) removeFallen() {
	if len(p.fallen) == 0 {
		return
	}
	if !p.ownsMonsters {
		p.world.Monsters, p.ownsMonsters = slices.Clone(p.world.Monsters), p.leased
	}
	p.world.Monsters, p.fallen = p.roster.remove(p.fallen, p.world.Monsters), nil
}

func (p *Planner) checkAction(actor *figure, a *Action) error {
	if a.Type == ActionNeedsChoice {
		return fmt.Errorf("%s still needs a choice", strict.Cut(actor.id))
	}
	if err := actor.checkStands(""); err != nil {
		return err
	}
	if a.TargetID != "" {
		if err := p.checkTarget(a.TargetID); err != nil {
			return err
		}
	}
	for _, r := range a.Attacks {
		if err := p.checkTarget(r.TargetID); err != nil {
			return err
		}
		if err := checkDamage(r.TargetID, r.Damage); err != nil {
			return err
		}
		if !utf8.ValidString(r.Condition) {
			return fmt.Errorf("the condition %s is not UTF-8", strict.Quote(r.Condition))
		}
		if err := checkPush(r.Push); err != nil {
			return err
		}
	}
	if !utf8.ValidString(a.Gain) {
		return fmt.Errorf("the condition %s is not UTF-8", strict.Quote(a.Gain))
	}
	return p.checkPath(actor, a)
}

func (p *Planner) checkTarget(id string) error {
	if f := p.roster.byID[id]; f != nil {
		return f.checkStands("the target ")
	}
	return fmt.Errorf("%w: there is no target %s", ErrUnknownFigure, strict.Quote(id))
}

func (f *figure) checkStands(role string) error {
	switch {
	case f.absent:
		return fmt.Errorf("%s%s is absent", role, strict.Cut(f.id))
	case !f.Stands():
		return fmt.Errorf("%s%s is down", role, strict.Cut(f.id))
	}
	return nil
}

func (p *Planner) checkPath(actor *figure, a *Action) error {
	squares, mover, from := p.dungeon.squares.For(actor.Size), route.Mover{Gait: actor.Gait}, actor.At
	crowd := tactics.Crowd{Roster: &p.roster.placed, Mover: &actor.Figure, Target: &p.lookUp(a.TargetID).Figure}
	for i, step := range a.Path {
		to, stops := step.point(), i == len(a.Path)-1
		switch {
		case i == 0 && from == to:
			return fmt.Errorf("%s cannot step from %v to %v: a path leaves out its starting square", strict.Cut(actor.id), step, step)
		case squares.OpenSteps(from, to) > 1:
			return fmt.Errorf("%s cannot step from %v to %v: a path has every square of the way, as from World.Path", strict.Cut(actor.id), Position(from), step)
		case !squares.Adjacent(from, to):
			return fmt.Errorf("%s cannot step from %v to %v", strict.Cut(actor.id), Position(from), step)
		case stops && !crowd.IsFree(to) || mover.Gait == route.Walk && crowd.Bars(to):
			return fmt.Errorf("%s is in the way of %s, on %v", strict.Cut(p.roster.of(crowd.Blocker(to, !stops)).id), strict.Cut(actor.id), step)
		case squares.Rough && (stops && !squares.CanStop(mover, to) || !squares.CanEnter(mover, to)):
			return fmt.Errorf("an obstacle is in the way of %s, on %v", strict.Cut(actor.id), step)
		}
		from = to
	}
	return nil
}
