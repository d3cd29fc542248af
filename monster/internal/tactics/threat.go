package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/route"
)

// AttackRadius returns the most columns or rows away that the actor could attack a figure
// under a tactic, or -1.
func (t *Turn) AttackRadius(tactic *Tactic, f *Figure) int {
	if !tactic.Attacks || !tactic.Targets.takes(t.actor, f) {
		return -1
	}
	move := tactic.Move
	if tactic.MoveTiles > 0 {
		move = t.finder.Radius(route.Range{N: tactic.MoveTiles, Unit: route.Tiles})
	}
	return move + tactic.Aim.radius(t.finder.Map)
}

// MayAttack reports whether some way of breaking the ties of the tactic that
// [Turn.Follow] has accepted attacks a figure.
func (t *Turn) MayAttack(f *Figure) bool {
	if !t.tactic.Attacks || t.tactic.Area {
		return t.tactic.Attacks && slices.Contains(t.targets, f)
	}
	holds := func(v volley) bool { return slices.Contains(v.sure, f) || slices.Contains(v.open, f) }
	for _, target := range t.targets {
		if target != f && !t.tactic.hitsMany() {
			continue
		}
		for _, stop := range t.destinations(target) {
			if t.attacksFrom(stop) && (target == f || slices.ContainsFunc(t.bestVolleys(stop), holds)) {
				return true
			}
		}
	}
	return false
}
