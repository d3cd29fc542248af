package monster

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// field returns open floor with a hero in one corner, and kobolds along the far side.
func field(side, kobolds int) *World {
	var floor []Position
	for p := range (grid.Box{Max: grid.Point{X: side - 1, Y: side - 1}}).All {
		floor = append(floor, Position(p))
	}
	w := &World{Dungeon: Must(NewDungeon(floor, DungeonConfig{})), Heroes: []*Hero{Must(NewHero("quinn", Position{}))}}
	for i := range kobolds {
		w.Monsters = append(w.Monsters, &Monster{ID: fmt.Sprint(i), Kind: "kobold", HP: 1, Position: Position{i, side - 1}})
	}
	return w
}

// Sharing changes no result, so only this test and the benchmarks would miss it.
func TestMonstersShareTheSearchForAHero(t *testing.T) {
	w := field(200, 200)
	p := Must(NewPlanner(w))
	p.searches = new(searches) // not from the pool, where another test may have left a chart
	for _, m := range w.Monsters {
		Must(p.PlanMonsterTurn(m.ID))
		m.Position.Y--
		Must(p.Refresh())
	}
	// No one monster's search is long enough to pay for a count from every square.
	if chart := 4 * 200 * 200; p.searches.steps.Size() < chart {
		t.Fatalf("the planner keeps %d bytes of searches, too few for the steps from each square", p.searches.steps.Size())
	}
}

// Any call that searches may drop what an open question had worked out.
func TestAQuestionOutlastsItsSearches(t *testing.T) {
	p := Must(NewPlanner(field(3, 3)))
	answer := Must(p.PlanMonsterTurn("1")).Decision.Options[0]
	*p.searches = searches{} // as trim leaves them, without the memory that it takes
	Must(p.SpawnPositions(Position{}))
	Equal(t, fmt.Sprint(Must(p.PlanMonsterTurn("1", answer)).Path), "[(0,1)]")
}

func TestOversizedSearchesAreNotKept(t *testing.T) {
	w := field(1100, 1)
	for range 3 { // under the race detector a pool drops some of what it is given
		Equal(t, len(Must(w.Reachable("0", MaxSteps))), 1100*1100-2)
		if s := searchesPool.Get().(*searches); s.size() > mostPooled {
			t.Fatalf("the pool holds %d bytes", s.size())
		}
	}
}
