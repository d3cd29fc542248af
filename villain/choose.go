package villain

import (
	"math"

	"github.com/skirmish/skirmish/monster"
)

// A Chooser answers for a bot, or answers only the dull questions: returning
// false leaves the game paused. It must not change the game or its world, but it
// may clone them to look ahead.
type Chooser func(monster.Decision) (monster.Choice, bool)

// FirstOption is a [Chooser] that always takes the first option.
func FirstOption(d monster.Decision) (monster.Choice, bool) {
	if len(d.Options) == 0 {
		return monster.Choice{}, false
	}
	return d.Options[0], true
}

// Straightest is a [Chooser] that makes moves look natural. Among squares it takes the
// one that is nearest to the monster's target or goal as the map is drawn, and otherwise the
// first option:
//
//	steps, err := g.RunWith(dice, g.Straightest)
func (g *Game) Straightest(d monster.Decision) (monster.Choice, bool) {
	best, ok := FirstOption(d)
	if d.Type != monster.ChooseMoveDestination || !g.built() || !g.cache.running && g.refreshPlanner() != nil {
		return best, ok
	}
	if d.TargetID == "" && !g.headsForGoal(d.MonsterID) {
		return best, ok
	}
	least := int64(math.MaxInt64)
	for _, option := range d.Options {
		if apart, known := g.cache.private.Apart(d.MonsterID, option.Position, d.TargetID); known && apart < least {
			best, least = option, apart
		}
	}
	return best, ok
}

// headsForGoal reports whether a monster that has no target is bound for its goal, and not
// fleeing.
func (g *Game) headsForGoal(id string) bool {
	m, a := g.cache.planner.Monster(id), &g.cache.planning
	if m == nil || m.Goal == nil {
		return false
	}
	if !g.cache.running {
		*a = g.cache.private.Plan(id, g.current.last, nil)
	}
	return g.cache.private.Part(id, a.Tactic, a.Part).HeadsForGoal
}
