package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/lease"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// Apply carries out an action. It moves the monster and deals it the hazards on its
// path; if those bring it to 0 HP it leaves the world and makes no attack. Then it
// applies the damage and condition of each attack as [World.Damage] does.
//
// It takes the action as given, so you may change it first for a shield or a parry.
// It does not check that a target is in reach, so drop the attacks yourself if you
// cut the path short. It does not notice an attack that is applied twice.
//
// It returns [ErrStaleAction] unless the monster is there, can follow its path (at
// any length) and stop at the end of it, and its targets are standing. An action
// that needs a choice is refused in the same way.
func (w *World) Apply(a Action) error {
	p, err := borrowPlanner(w)
	if err != nil {
		return err
	}
	defer p.release()
	return p.Apply(a)
}

// Apply is [World.Apply].
func (p *Planner) Apply(a Action) error {
	if !p.ready() {
		return errNoPlanner
	}
	actor, err := p.findMonster(a.MonsterID)
	if err == nil {
		err = p.checkAction(actor, &a)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrStaleAction, err)
	}
	p.asking = nil
	if len(a.Path) > 0 {
		actor.monster.Position = a.Path[len(a.Path)-1]
		p.roster.move(actor, actor.monster.Position.point())
		if damage := p.dungeon.PathDamage(actor.movement(), a.Path); damage > 0 {
			p.strike(AttackResult{TargetID: actor.id, Damage: damage})
		}
	}
	if actor.monster.HP > 0 {
		p.strike(a.Attacks...)
	}
	return nil
}

func (p *Planner) checkAction(actor *figure, a *Action) error {
	if a.Type == ActionNeedsChoice {
		return fmt.Errorf("%s still needs a choice", strict.Cut(actor.id))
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
	}
	return p.checkPath(actor, a)
}

func (p *Planner) checkTarget(id string) error {
	switch f := p.roster.byID[id]; {
	case f == nil:
		return fmt.Errorf("%w: there is no target %s", ErrUnknownFigure, strict.Quote(id))
	case !f.standing():
		return fmt.Errorf("the target %s is down", strict.Cut(id))
	}
	return nil
}

func (p *Planner) checkPath(actor *figure, a *Action) error {
	squares, mover, from := p.dungeon.squares, grid.Mover{Gait: actor.movement().gait()}, actor.at
	bars := bars{&p.roster, actor, p.roster.byID[a.TargetID]}
	for i, step := range a.Path {
		to, stops := step.point(), i == len(a.Path)-1
		switch {
		case !squares.Adjacent(from, to):
			return fmt.Errorf("%s cannot step from %v to %v", strict.Cut(actor.id), Position(from), step)
		case stops && !p.roster.isFreeFor(actor, to) || mover.Gait == grid.Walk && bars.Has(to):
			return fmt.Errorf("%s is in the way of %s, on %v", strict.Cut(p.roster.at(to).id), strict.Cut(actor.id), step)
		case squares.Rough() && (stops && !squares.CanStop(mover, to) || !squares.CanEnter(mover, to)):
			return fmt.Errorf("an obstacle is in the way of %s, on %v", strict.Cut(actor.id), step)
		}
		from = to
	}
	return nil
}

// strike applies attacks on known figures, and removes the monsters they kill.
func (p *Planner) strike(attacks ...AttackResult) {
	var killed []*figure
	for _, r := range attacks {
		f := p.roster.byID[r.TargetID]
		stood := *f.hp() > 0
		if f.hurt(r.Damage, r.Condition); stood && f.monster != nil && f.monster.HP == 0 {
			killed = append(killed, f)
		}
	}
	if killed != nil {
		slices.SortFunc(killed, byWorldOrder)
		if lease.MustCopy(&p.leaseState) {
			p.world.Monsters = slices.Clone(p.world.Monsters)
		}
		p.world.Monsters = p.roster.remove(killed, p.world.Monsters)
	}
}
