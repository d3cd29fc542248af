package monster_test

import (
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestRefreshRefusesABigBodyMovedAgainstAWall(t *testing.T) {
	w := worldWith(monster.DungeonConfig{}, "X...Q/...#.", monster.Kind{Size: 2})
	p := Must(monster.NewPlanner(w))
	w.Monster("X").Position = at(2, 0)
	Refused(t, Err(p.Refresh()), monster.ErrInvalidWorld, "no room")
}

func TestRefreshTellsOfAFigureReplacedByACopy(t *testing.T) {
	w := world("K.Q")
	p := Must(monster.NewPlanner(w))
	w.Heroes = w.Clone().Heroes
	Equal(t, Must(p.Refresh()), true)
	w.Monsters = w.Clone().Monsters
	Equal(t, Must(p.Refresh()), true)
	Equal(t, Must(p.Refresh()), false)
}

var flanksTheStrongest = []monster.Tactic{{Move: 1, Flank: true, Prefer: []monster.Preference{monster.PreferStrongest}, Attack: strike(0)}}

// corridorToQuinn goes on from some squares, far enough for a flanker to keep its search. A
// longer way leaves it at the first square.
func corridorToQuinn(start string) string {
	side := "/." + strings.Repeat("#", 38) + ".##"
	return start + strings.Repeat(".", 41-len(start)) + "Q" + side + side + "/" + strings.Repeat(".", 40) + "##"
}

func TestAFlankerSeesAHeroFallAndRise(t *testing.T) {
	w := world(corridorToQuinn("X...V"), flanksTheStrongest...)
	p := Must(monster.NewPlanner(w))
	for _, c := range []struct {
		hp   int
		want string
	}{{1, "(0,1)"}, {0, "(1,0)"}, {1, "(0,1)"}} {
		w.Hero("vistra").HP = c.hp
		Must(p.Refresh())
		Equal(t, ending(Must(p.PlanMonsterTurn("X"))), c.want)
	}
}

func TestAFlankerGivesUpPreyWhenItsOnlyWayIsShut(t *testing.T) {
	w := world("Xq...V", flanksTheStrongest...)
	p := Must(monster.NewPlanner(w))
	Equal(t, ending(Must(p.PlanMonsterTurn("X"))), "stays")
	w.Hero("quinn").HP = 1
	Must(p.Refresh())
	Equal(t, ending(Must(p.PlanMonsterTurn("X"))), "stays quinn")
}
