package bench_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// BenchmarkSlipsAtTheLimit starts a game in which each of the most figures has a condition of its
// own. All lead nowhere, and each is two edits from many. The baseline has a tenth as many, so to
// compare each with each would give a ratio of 100.
func BenchmarkSlipsAtTheLimit(b *testing.B) {
	start := func(figures int) func(int) {
		w := &monster.World{Dungeon: Must(monster.NewDungeon([]monster.Position{{}}, monster.DungeonConfig{}))}
		for i := range figures {
			id := fmt.Sprintf("%05d", i)
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, MaxHP: 1, Absent: true, Conditions: []string{id + "-" + id}})
		}
		return func(int) { Must(villain.NewGame(w, villain.Config{})) }
	}
	versus(b, 1, start(monster.MaxFigures), start(monster.MaxFigures/10))
}
