package tactics

import (
	"github.com/skirmish/skirmish/monster/internal/grid"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// onGoal is the rule that a figure is on its goal when its body covers it.
type onGoal struct{}

func (onGoal) Allows(f *route.Finder, mover, goal grid.Body) bool { return f.Overlap(mover, goal) }

// goalPosts returns the squares on which the actor would be on its goal.
func (t *Turn) goalPosts() route.Goal {
	return route.Goal{Place: route.At(grid.One(*t.actor.Goal)), Rule: onGoal{}, Whole: true}
}

// hasWayToGoal is step 1 for a tactic whose target is the goal.
func (t *Turn) hasWayToGoal() bool {
	goal := t.actor.Goal
	if goal == nil || t.tactic.Move == 0 || !t.finder.IsFloor(*goal) || t.finder.Overlap(t.actor.Body, grid.One(*goal)) {
		return false
	}
	way := t.wayTo(t.goalPosts(), nil, t.tactic.Flank)
	return way.Leads(t.actor.At)
}

// moveToGoal is step 3 for such a tactic. The goal is its only post.
func (t *Turn) moveToGoal() {
	way := t.wayTo(t.goalPosts(), nil, t.tactic.Flank)
	t.moveToPost(t.goalPosts(), way.Cost(t.actor.At, route.Any), route.Rank{}, func(grid.Point) route.Rank { return route.Rank{} })
}
