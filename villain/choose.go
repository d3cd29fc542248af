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
	return d.Options[g.play.Nearest(d.MonsterID, d.TargetID, g.heading(), len(d.Options), squares)], true
}

// heading returns the goal or the door that the figure in mid-turn is bound for, or nil.
func (g *Game) heading() *grid.Point {
	if g.running != nil && g.running.asked != nil {
		return g.running.asked.Toward
	}
	if g.running != nil || !g.play.Busy() {
		return nil
	}
	r := run{Game: g.copy()} // for its answers so far
	r.play.World, r.play.Chance = g.play.World, rules.Dice{}
	r.play.Ask = func(d *rules.Decision) (int, bool) { return r.recall(publicDecision(d)) }
	if a := r.play.Plan(&r.play.Tasks[0]); a != nil && a.Decision != nil {
		return a.Decision.Toward
	}
	return nil
}
