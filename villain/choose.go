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
// one that is nearest to the monster's target as the map is drawn, and otherwise the
// first option:
//
//	steps, err := g.RunWith(dice, g.Straightest)
func (g *Game) Straightest(d monster.Decision) (monster.Choice, bool) {
	best, ok := FirstOption(d)
	if d.Type != monster.ChooseMoveDestination || !g.built() {
		return best, ok
	}
	target, found := g.positionOf(d.TargetID)
	if !found {
		return best, ok
	}
	least := math.Inf(1)
	x, y := g.world.Dungeon.XY(target)
	for _, option := range d.Options {
		ox, oy := g.world.Dungeon.XY(option.Position)
		// On every grid this is a whole number, so rounding makes ties exact.
		if squared := math.Round((ox-x)*(ox-x) + (oy-y)*(oy-y)); squared < least {
			best, least = option, squared
		}
	}
	return best, ok
}

// figures finds heroes and monsters, as a world or a planner does.
type figures interface {
	Hero(id string) *monster.Hero
	Monster(id string) *monster.Monster
}

func (g *Game) positionOf(id string) (at monster.Position, found bool) {
	var among figures = g.world
	if g.cache.running {
		among = g.cache.planner
	}
	if h := among.Hero(id); h != nil {
		return h.Position, true
	}
	if m := among.Monster(id); m != nil {
		return m.Position, true
	}
	return at, false
}
