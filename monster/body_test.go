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
