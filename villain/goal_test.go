package villain_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestStraightestHeadsForAGoalButNotWhileFleeing(t *testing.T) {
	goal, flee := monster.Tactic{Targets: monster.TargetGoal, Move: 2}, monster.Tactic{Move: 2, Flee: 4}
	then := func(first, part monster.Tactic) monster.Tactic {
		first.Then = []monster.Tactic{part}
		return first
	}
	outside := func(g *villain.Game, reload func(*villain.Game) *villain.Game) *villain.Game {
		for Must(g.Run(misses)); g.Paused(); Must(g.Run(misses)) {
			g = reload(g)
			c, _ := g.Straightest(pending(g))
			OK(t, g.Select(pending(g).ID, c))
		}
		return g
	}
	ways := map[string]func(*villain.Game) *villain.Game{
		"in RunWith": func(g *villain.Game) *villain.Game { return Must(g, Err(g.RunWith(misses, g.Straightest))) },
		"outside it": func(g *villain.Game) *villain.Game {
			return outside(g, func(g *villain.Game) *villain.Game { return g })
		},
		"in a clone":     func(g *villain.Game) *villain.Game { return outside(g, (*villain.Game).Clone) },
		"after a reload": func(g *villain.Game) *villain.Game { return outside(g, Reload) },
	}
	for name, c := range map[string]struct {
		tactic monster.Tactic
		want   monster.Position
	}{
		"a goal":               {goal, at(4, 4)},
		"fleeing":              {flee, at(4, 0)},
		"a goal as a part":     {then(monster.Tactic{Event: "howl"}, goal), at(4, 4)},
		"fleeing, then a goal": {then(flee, goal), at(6, 2)},
		"a goal, then fleeing": {then(goal, monster.Tactic{Move: 2, Flee: 6}), at(6, 2)},
	} {
		for way, play := range ways {
			t.Run(name+"/"+way, func(t *testing.T) {
				row := strings.Repeat(".", 12) + "\n"
				g := started(row+row+"Q.X.........\n"+row+row, c.tactic)
				g.World().Monster("X").Goal = &monster.Position{X: 11, Y: 4}
				Equal(t, play(g).World().Monster("X").Position, c.want)
			})
		}
	}
}

// A held action's squares are not saved, as version 2 has no key for them.
func TestAHeldActionOfVersion2GetsItsSquaresBack(t *testing.T) {
	for want, c := range map[string]struct {
		text   string
		tactic monster.Tactic
	}{
		"[(3,0) (4,0)]":       {"X..QV", monster.Tactic{Move: 3, Shape: []string{"@xx"}}},
		"[(3,0) (3,1)]":       {"X..Q.\n...V.", monster.Tactic{Within: monster.Squares(3), Shape: []string{"xx"}}},
		"[(1,0) (2,0)]":       {"XQ.\n...", monster.Tactic{Shape: []string{"@xxx"}}}, // a part of it is off the map
		"[(2,0) (3,0) (4,0)]": {"V.Q.H\nX####", monster.Tactic{Within: monster.Squares(2), Prefer: []monster.Preference{"farthest"}, Shape: []string{"xxx"}, ExtraTargets: 1}},
		"[]":                  {"X.Q", monster.Tactic{Within: monster.Squares(2), Shape: []string{"@x"}, ExtraTargets: 1}},
	} {
		c.tactic.Attack = &monster.Attack{Damage: 1}
		g := holding(villain.HoldAttacks, world(c.text, c.tactic))
		Must(g.RunWith(misses, villain.FirstOption))
		_, before := held(g)
		old := Replace(JSON(g), `"tasks":[{"do":"act","id":"X"},{"do":"end-turn","id":"X"}]`, `"actingMonster":"X"`)
		old = regexp.MustCompile(`,"squares":\[.*?]`).ReplaceAllString(strings.ReplaceAll(old, `"version":4`, `"version":2`), "")
		_, after := held(Load[villain.Game](old))
		Equal(t, fmt.Sprint(len(before.Attacks) > 0, before.Squares), "true "+want)
		Equal(t, JSON(after), JSON(before))
	}
}

func TestAWallAcrossABigMonsterStopsThePhaseUntilItIsGone(t *testing.T) {
	w := world("X....Q\n......", monster.Tactic{})
	ogre := monster.Kind{ID: "own", HP: 3, Size: 2, Tactics: []monster.Tactic{{Move: 3, Attack: &monster.Attack{Damage: 1}}}}
	w.Bestiary = Must(monster.NewBestiary(ogre))
	g := holding("", w)
	open := g.World().Dungeon
	g.World().Dungeon = Must(open.WithThinWalls(monster.Edge{at(0, 1), at(1, 1)}))
	Refused(t, Err(g.Run(misses)), monster.ErrInvalidWorld, "X", "(0,0)")
	g.World().Dungeon = open
	Equal(t, brief(Must(g.Run(misses))), "X; to (3,0); quinn+0=8; end")
}
