package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// onGoal is the rule that a figure is on its goal when its body covers it.
type onGoal struct{}

func (onGoal) Allows(f *route.Finder, mover, goal grid.Body) bool { return f.Overlap(mover, goal) }

// hasWayToGoal is step 1 for a tactic whose target is the goal. That is its only post.
func (t *Turn) hasWayToGoal() bool {
	goal := t.actor.Goal
	if goal == nil || t.tactic.Move == 0 || !t.finder.IsFloor(*goal) || t.finder.Overlap(t.actor.Body, grid.One(*goal)) {
		return false
	}
	t.posts = route.Goal{Place: route.At(grid.One(*goal)), Rule: onGoal{}, Whole: true}
	return t.hasRoute(&t.posts, t.mover(nil, t.tactic.Flank))
}

// moveToGoal is step 3 for such a tactic.
func (t *Turn) moveToGoal() {
	cheapest := t.finder.CostTo(t.actor.At, &t.posts, t.mover(nil, t.tactic.Flank), route.Any)
	t.moveToPost(&t.posts, cheapest, byKeep{t})
}
