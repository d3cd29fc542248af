package monster_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestABigSpawnMindsOnlyTheObstaclesUnderIt(t *testing.T) {
	for text, want := range map[string]string{"..%./..../....": "[(0,0)]", ".%../....": "[(2,0)]"} {
		p := Must(monster.NewPlanner(worldWith(monster.DungeonConfig{Terrain: legend}, text, monster.Kind{Size: 2})))
		Equal(t, fmt.Sprint(Must(p.SpawnPositionsFor("own", at(0, 0)))), want)
	}
}

func TestABigMonsterLaysAShapeOnFloorWhereItDoesNotFit(t *testing.T) {
	w := worldWith(monster.DungeonConfig{}, "Q.......X./####......", monster.Kind{Size: 2, Tactics: []monster.Tactic{
		{Move: 9, Reach: 2, Shape: []string{"x.x"}, Attack: strike(0)},
	}})
	Equal(t, fmt.Sprint(each(endings(w, "X"), ending)), "[(4,0) quinn]")
}

// Each of these went wrong in some other game, whose players said so.
func TestWellKnownTraps(t *testing.T) {
	charge, burst := monster.Tactic{Move: 9, Attack: strike(0)}, monster.Tactic{Within: monster.Squares(4), Shape: []string{"burst 2"}, Attack: strike(0)}
	for name, c := range map[string]struct {
		text   string
		size   int
		tactic monster.Tactic
		want   string
	}{
		"a coward takes the passage, not the dead end": {"Q..X...#######/##.###########/##............", 1, monster.Tactic{Move: 4, Flee: 10}, "[(5,2)]"},
		"a 2×2 cannot pass a gap of one":               {"X..#../.....Q/...#..", 2, charge, "[stays]"},
		"a single square can":                          {"X..#../.....Q/...#..", 1, charge, "[(4,0) quinn (4,1) quinn (4,2) quinn]"},
		"a burst rounds a corner but stops at a wall":  {"X...Q#V/####H##", 1, burst, "[stays haskan quinn stays quinn haskan]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := worldWith(monster.DungeonConfig{}, c.text, monster.Kind{Size: c.size, Tactics: []monster.Tactic{c.tactic}})
			Equal(t, fmt.Sprint(each(endings(w, "X"), ending)), c.want)
		})
	}
}

func TestADoorThatShutsOnABigMonstersWay(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: legend}, "X......Q/........", monster.Kind{Size: 2, Tactics: []monster.Tactic{{Move: 4, Attack: strike(0)}}})
	p, open := Must(monster.NewPlanner(w)), w.Dungeon
	shut := func(x int) { w.Dungeon = Must(open.WithTerrain("+", at(x, 1))) }
	charge := Must(p.PlanMonsterTurn("X"))

	shut(3) // ahead
	Refused(t, p.Apply(charge), monster.ErrStaleAction, "X", "(2,0)")
	Equal(t, summary(Must(p.PlanMonsterTurn("X"))), "none")
	shut(1) // on it
	Refused(t, Err(p.PlanMonsterTurn("X")), monster.ErrInvalidWorld, "X", "(0,0)")
	w.Dungeon = open
	OK(t, p.Apply(charge))
	shut(3) // behind
	Equal(t, ending(Must(p.PlanMonsterTurn("X"))), "(5,0) quinn")
	Refused(t, Err(w.Path("X", at(0, 0))), monster.ErrNoPath, "cut X off")
}

func TestTheHexesOfABody(t *testing.T) {
	for _, grid := range grids[1:] {
		for size, want := range map[int]int{1: 1, 2: 3, 3: 7, 4: 12, 5: 19, monster.MaxSize: 48} {
			w := worldWith(monster.DungeonConfig{Grid: grid}, "X", monster.Kind{Size: size})
			Equal(t, len(w.Body("X")), want)
		}
	}
}

// The big one's Position is within a tile, but in the fog. All that can be seen of it is farther.
func TestAShapeByTilesNeedsASquareThatIsBothNearAndSeen(t *testing.T) {
	for _, shape := range []string{"burst 1", "x"} {
		tactic := monster.Tactic{Targets: monster.TargetMonsters, Within: monster.Tiles(1), Sight: true, Shape: []string{shape}, Attack: strike(0)}
		for fog, want := range map[string]string{"*": "none", ".": "attack X+0"} {
			w := worldWith(monster.DungeonConfig{Terrain: legend}, "...X./...../..."+fog+"./...../...../...../...../...K.", monster.Kind{Size: 2})
			Equal(t, summary(Must(monster.PlanTactic(w, "K", tactic))), want)
		}
	}
}

// A 2×2 has its middle between two rows, and the step from one to the other brings nobody nearer.
func TestAPullStopsLevelWithABigPuller(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Diagonals: monster.DiagonalsNone}, "X.../..../..../...Q", monster.Kind{Size: 2})
	Equal(t, fmt.Sprint(Must(w.PreviewPush("X", "quinn", -9)).Path), "[(3,2) (3,1)]")
}
