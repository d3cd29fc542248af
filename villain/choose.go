package villain

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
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
	if d.Type != monster.ChooseMoveDestination || len(d.Options) == 0 || !g.built() || g.running == nil && g.refresh() != nil {
		return FirstOption(d)
	}
	squares := func(i int) grid.Point { return grid.Point(d.Options[i].Position) }
	return d.Options[g.play.Nearest(d.MonsterID, d.TargetID, d.TargetID == "" && g.headsForGoal(), len(d.Options), squares)], true
}

// headsForGoal reports whether the monster in mid-turn is bound for its goal, and not fleeing.
func (g *Game) headsForGoal() bool {
	if g.running != nil {
		return g.running.asked != nil && g.running.asked.ForGoal
	}
	if !g.play.Busy() {
		return false
	}
	play := rules.Play{World: g.play.World, Chance: rules.Dice{}}
	a := play.Plan(&g.play.Tasks[0])
	return a != nil && a.Decision != nil && a.Decision.ForGoal
}
