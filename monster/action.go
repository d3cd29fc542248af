package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// An ActionType sums up an [Action].
type ActionType string

// The types of action.
const (
	ActionNone          ActionType = "none"
	ActionMove          ActionType = "move"
	ActionAttack        ActionType = "attack"
	ActionMoveAndAttack ActionType = "move-and-attack"
	ActionAreaAttack    ActionType = "area-attack"
	ActionNeedsChoice   ActionType = "needs-choice"
)

// An Action is a monster's turn, worked out and rolled but not yet carried out.
type Action struct {
	Type      ActionType     `json:"type"`
	MonsterID string         `json:"monsterId"`
	Tactic    int            `json:"tactic"`             // index of the tactic followed; -1 if none
	TargetID  string         `json:"targetId,omitempty"` // "" for an area attack
	Path      []Position     `json:"path,omitempty"`     // without the starting square; the last is the destination
	Attacks   []AttackResult `json:"attacks,omitempty"`
	Decision  *Decision      `json:"decision,omitempty"` // for ActionNeedsChoice
}

// Apply carries out an action: it moves the monster, and applies the damage and
// condition of each attack as [World.Damage] does. It takes them as given, so you
// may change them first for a shield or a parry. It does not notice an attack that
// is applied twice.
//
// It returns [ErrStaleAction] unless the monster is there, its path can be walked
// (at any length) and ends on a free square, and its targets are standing. An
// action that needs a choice is refused in the same way.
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
	if len(a.Path) > 0 {
		delete(p.byCell, actor.cell)
		actor.at = a.Path[len(a.Path)-1]
		actor.cell, actor.monster.Position = p.dungeon.squares.cell(actor.at), actor.at
		p.byCell[actor.cell] = actor
	}
	p.strike(a.Attacks)
	return nil
}

func (p *Planner) checkAction(actor *figure, a *Action) error {
	if a.Type == ActionNeedsChoice {
		return fmt.Errorf("%s still needs a choice", actor.id)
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
			return fmt.Errorf("the condition %q is not UTF-8", r.Condition)
		}
	}
	return p.checkPath(actor, a)
}

func (p *Planner) checkTarget(id string) error {
	switch f := p.byID[id]; {
	case f == nil:
		return fmt.Errorf("%w: there is no target %q", ErrUnknownFigure, id)
	case !f.standing():
		return fmt.Errorf("the target %s is down", id)
	}
	return nil
}

func (p *Planner) checkPath(actor *figure, a *Action) error {
	from := actor.at
	for i, to := range a.Path {
		if !p.dungeon.Adjacent(from, to) {
			return fmt.Errorf("%s cannot step from %v to %v", actor.id, from, to)
		}
		other := p.byCell[p.dungeon.squares.cell(to)]
		if other != nil && other != actor && (i == len(a.Path)-1 || isFoe(actor, other) || other.id == a.TargetID) {
			return fmt.Errorf("%s is in the way of %s, on %v", other.id, actor.id, to)
		}
		from = to
	}
	return nil
}

// strike applies attacks on known figures, and removes the monsters they kill.
func (p *Planner) strike(attacks []AttackResult) {
	killed := false
	for _, r := range attacks {
		f := p.byID[r.TargetID]
		f.hurt(r.Damage, r.Condition)
		killed = killed || f.monster != nil && f.monster.HP == 0
	}
	if !killed {
		return
	}
	p.monsters = slices.DeleteFunc(p.monsters, func(f *figure) bool {
		if f.monster.HP > 0 {
			return false
		}
		delete(p.byID, f.id)
		delete(p.byCell, f.cell)
		return true
	})
	p.world.Monsters = slices.DeleteFunc(slices.Clone(p.world.Monsters), func(m *Monster) bool { return m != nil && m.HP == 0 })
}
