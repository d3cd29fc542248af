package villain_test

import (
	"fmt"
	"runtime"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// laysOnce lays some terrain on the two squares next to the figure.
func laysOnce(symbol string) string {
	return follows(`"unless": "spent", "gain": "spent", "shape": ["line 2"], "lay": "` + symbol + `"`)
}

func TestLaidTerrain(t *testing.T) {
	under := func(symbol, keys string) string {
		return follows(`"unless": "spent", "gain": "spent", "within": "9 squares", "shape": ["x"], "lay": "` + symbol + `"` + keys)
	}
	tellStories(t, map[string]story{
		"it hurts only one who enters": {rows: "a.A.", cards: cardsOf{"a": laysOnce("^")}, script: "phase; move A 1,0", want: "[(1,0) (2,0)] become ^ | A to (1,0); A hurt 2"},
		"it needs prey":                {rows: "a.#A", cards: cardsOf{"a": laysOnce("^")}, want: "-"},
		"after the attack and its push": {rows: "aA.", cards: cardsOf{"a": follows(`"shape": ["line 2"], "lay": "^", ` + hitsWith(`"push": 1`))},
			want: "a hits A; A pushed to (2,0); [(1,0) (2,0)] become ^"},
		"no wall under a figure": {rows: "a.A", cards: cardsOf{"a": laysOnce("+")}, want: "[(1,0)] become +"},
		"nor an obstacle":        {rows: "aBA", cards: cardsOf{"a": laysOnce("0")}, script: "hp B 0; phase", want: "-"},
		"plain floor":            {rows: "a^A", cards: cardsOf{"a": laysOnce(".")}, script: "phase; move A 1,0", want: "[(1,0)] become . | A to (1,0)"},
		"it lasts for its turns": {rows: "a~A#B", cards: cardsOf{"a": laysOnce("*")}, script: "phase; phase; phase; phase; turn",
			want: "[(1,0) (2,0)] become * | - | - | [(2,0)] become .; [(1,0)] become ~ | turn 3 [A]"},
		"what was drawn stays": {rows: "A*", script: "phase; phase; phase; move A 1,0", want: "- | - | - | A to (1,0); A hurt 1"},
		"a short one on a long one": {rows: "abA", cards: cardsOf{"a": under("%", ""), "b": under("*", "")}, script: "phase; phase; phase; phase",
			want: "[(2,0)] become %; [(2,0)] become * | [(2,0)] become % | - | [(2,0)] become ."},
		"a long one on a short one": {rows: "abA", cards: cardsOf{"a": under("*", ""), "b": under("%", "")}, script: "phase; phase; phase; phase",
			want: "[(2,0)] become *; [(2,0)] become % | - | - | [(2,0)] become ."},
		"a lasting one on a short one": {rows: "abA", cards: cardsOf{"a": under("*", ""), "b": under("~", "")}, script: "phase; phase; phase",
			want: "[(2,0)] become *; [(2,0)] become ~ | - | -"},
		"laid again, it lasts from then": {rows: "abA", cards: cardsOf{"a": under("*", ""), "b": under("*", "")}, script: "sleep b; phase; wake b; phase; phase",
			want: "[(2,0)] become * | - | [(2,0)] become ."},
		"a blow announced a turn ahead": {rows: "a.AB.", cards: cardsOf{"a": follows(`"unless": "spent", "gain": "spent", "shape": ["line 3"], "lay": "?"`)}, effects: `"marked": {"hurt": 5}`,
			script: "round A B; phase; move B 4,0; phase", want: "[(1,0) (2,0) (3,0)] become ? | B to (4,0); A ends 5; [(1,0) (2,0) (3,0)] become ."},
		"a wall stops the next monster, and melts": {rows: "ba.A", cards: cardsOf{"a": laysOnce("="), "b": follows(`"move": 3, ` + hitsFor(1))}, script: "phase; phase",
			want: "[(2,0)] become =; [(2,0)] become . | b to (2,0); b hits A 1"},
		"an area":    {rows: ".aA.", cards: cardsOf{"a": follows(adjacent + `"area": true, "lay": "~"`)}, want: "[(0,0) (1,0) (2,0)] become ~"},
		"by a power": {rows: "A..", cards: cardsOf{"A": laysOnce("~")}, script: "use A 2,0; move A 2,0; moves A", want: "[(1,0) (2,0)] become ~; A to (2,0); 1 moves"},
	})
}

func TestTrapsAndDoors(t *testing.T) {
	walker := follows(`"move": 4, ` + hitsFor(1))
	guard := func(move int) string {
		return follows(fmt.Sprint(`"opens": true, "gain": "alert", "move": `, move), `"move": 4, `+hitsFor(1))
	}
	tellStories(t, map[string]story{
		"a trap works once": {rows: "A!.", script: "move A 2,0; move A 0,0", want: "A to (2,0); A hurt 3; [(1,0)] become .; A to (0,0)"},
		"under an ogre too": {rows: "a...A/..!..", cards: cardsOf{"a": both(walker, `"size": 2`)}, want: "a to (2,0); a hurt 3; [(2,1)] become .; a hits A 1"},
		"not under a flyer": {rows: "a!.A", cards: cardsOf{"a": both(walker, `"movement": "fly"`)}, want: "a to (2,0); a hits A 1"},
		"by a push":         {rows: "aA!", cards: cardsOf{"a": surely(`"push": 1`)}, want: "a hits A; A pushed to (2,0) 3; [(2,0)] become ."},
		"a sprung one spares the hero": {rows: "bA!a", cards: cardsOf{"a": follows(`"move": 1, "then": [{"move": 1, "flee": 5}]`), "b": surely(`"push": 1`)},
			want: "a to (2,0); a hurt 3; [(2,0)] become .; a to (3,0); b hits A; A pushed to (2,0)"},
		"one that becomes another": {rows: "A<.", script: "move A 2,0; move A 0,0", want: "A to (2,0); A hurt 1; [(1,0)] become >; A to (0,0); A hurt 2; [(1,0)] become ."},

		"a door that is the way":        {rows: "a.+.A", cards: cardsOf{"a": guard(4)}, script: "phase; show a; phase", want: "a to (1,0); [(2,0)] become ' | a has 10 at (1,0) [alert]; a to (3,0); a hits A 1"},
		"lets the next through":         {rows: "ba+.A", cards: cardsOf{"a": guard(4), "b": walker}, want: "[(2,0)] become '; b to (3,0); b hits A 1"},
		"is not opened from afar":       {rows: "a..+.A", cards: cardsOf{"a": guard(1)}, script: "phase; show a", want: "a to (1,0) | a has 10 at (1,0)"},
		"the first of two":              {rows: "a+.+.A", cards: cardsOf{"a": guard(4)}, script: "phase; phase", want: "[(1,0)] become ' | a to (2,0); [(3,0)] become '"},
		"side by side, by Y":            {rows: ".+../a+.A", cards: cardsOf{"a": guard(4)}, want: "[(1,0)] become '"},
		"not if another way is as good": {rows: "a+.A/...#", cards: cardsOf{"a": follows(`"opens": true, "move": 4`, `"event": "idles"`)}, want: "a idles"},
		"nor with no door":              {rows: "a..A+", cards: cardsOf{"a": guard(4)}, want: "a to (2,0); a hits A 1"},
		"a hero opens one":              {rows: "A+.", cards: cardsOf{"A": guard(1)}, script: "use A 1,0; move A 2,0", want: "[(1,0)] become '; A to (2,0)"},
	})
}

func TestADoorWaitsForATieOfTargets(t *testing.T) {
	for target, want := range map[string]string{"A": "[(2,0)] become '", "B": "a idles"} {
		p := story{rows: "A.+a..B", cards: cardsOf{"a": follows(`"opens": true, "move": 4`, `"event": "idles"`)}, script: "start; next"}.begin(t, "")
		Equal(t, fmt.Sprint(pending(p.Game).Options), "[A B]")
		pick(t, p.Game, target)
		Equal(t, p.do("run").told(), want)
	}
}

func TestAChangeOfTerrainReachesOnlyItsOwnGame(t *testing.T) {
	p := story{rows: "ba+.A", cards: cardsOf{"a": follows(`"opens": true, "move": 1`), "b": follows(`"move": 4, ` + hitsFor(1))}}.begin(t, "")
	shared, clone := p.World().Dungeon, p.Clone()
	planner, drawn := Must(monster.NewPlanner(p.World())), JSON(shared)
	Equal(t, Must(planner.PlanMonsterTurn("b")).Type, monster.ActionNone)
	Equal(t, Must(p.Odds()).Heroes[0].Attacked, 1)
	Equal(t, JSON(p.World().Dungeon), drawn)

	p.do("order a")
	Equal(t, Must(planner.PlanMonsterTurn("b")).Type, monster.ActionMoveAndAttack)
	Equal(t, Must(monster.PlanMonsterTurn(p.Clone().World(), "b")).Type, monster.ActionMoveAndAttack)
	Equal(t, Must(monster.PlanMonsterTurn(clone.World(), "b")).Type, monster.ActionNone)
	Equal(t, JSON(shared)+JSON(clone.World().Dungeon), drawn+drawn)

	// A planner that opens the door itself.
	planner = Must(monster.NewPlanner(clone.World()))
	Equal(t, Must(planner.PlanMonsterTurn("b")).Type, monster.ActionNone)
	OK(t, planner.Apply(Must(planner.ExecuteMonsterTurn(nil, "a"))))
	Equal(t, Must(planner.PlanMonsterTurn("b")).Type, monster.ActionMoveAndAttack)
	Equal(t, JSON(shared), drawn)
}

func TestTheHostsOwnTerrainOutlastsWhatWasLaid(t *testing.T) {
	p := story{rows: "a.A", cards: cardsOf{"a": laysOnce("*")}, script: "phase"}.begin(t, "")
	p.told()
	p.World().Dungeon = Must(p.World().Dungeon.WithTerrain("~", at(1, 0)))
	Equal(t, p.do("phase").told(), "[(2,0)] become .")
}

func TestLayingForEverTakesNoMoreRoom(t *testing.T) {
	everyTurn := func(symbol string) string { return follows(`"shape": ["line 3"], "lay": "` + symbol + `"`) }
	g := story{rows: "a..A..b", cards: cardsOf{"a": everyTurn("*"), "b": everyTurn("%")}}.begin(t, "").Game
	after := func(turns int) (save, heap int) {
		for range turns {
			playsAPhase(g, nil)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return len(JSON(g)), int(stats.HeapAlloc)
	}
	save, heap := after(100)
	if laterSave, laterHeap := after(10_000); laterSave > save+100 || laterHeap > heap+200_000 {
		t.Fatalf("the save grew from %d to %d bytes, and the heap from %d to %d", save, laterSave, heap, laterHeap)
	}
}
