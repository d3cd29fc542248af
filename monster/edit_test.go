package monster_test

import (
	"fmt"
	"sync"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// survey asks a world enough long questions for its dungeon to place or mend landmarks.
func survey(w *monster.World, seed uint64) (log string) {
	d, floor := dealer{rng.New(seed)}, w.Dungeon.Floor()
	for range 12 {
		a, b := oneOf(d, floor...), oneOf(d, floor...)
		log += fmt.Sprintln(orNone(w.Dungeon.Distance(a, b)), orNone(w.Dungeon.TileDistance(a, b)), fmt.Sprint(w.Path(w.Heroes[0].ID, b)))
	}
	for _, m := range w.Monsters {
		log += JSON(decide(d, w, m.ID))
	}
	return log
}

// An edited dungeon inherits what searches found out about the old one, even while they run.
func TestALargeEditedDungeonAnswersAsAFreshOneDoes(t *testing.T) {
	checkRarely(t, 8, func(t *rapid.T, d dealer) {
		w := d.world(oneOf(d, d.cave, d.maze)(50+d.IntN(20)), d.bestiary(4), 4)
		taken := map[position]bool{}
		for _, f := range newObviousMap(w.Dungeon).with(w).figures {
			taken[w.Dungeon.Floor()[f.square]] = true
		}
		doors := keep(each(make([]int, 8), func(int) position { return oneOf(d, box(oneOf(d, w.Dungeon.Floor()...), 1)...) }), func(p position) bool { return !taken[p] })
		for seed := range uint64(10) {
			old, want := w.Clone(), survey(Reload(w), seed)
			var got string
			var group sync.WaitGroup
			group.Add(1)
			go func() {
				defer group.Done()
				got = survey(old, seed)
			}()
			if d.oneIn(2) {
				group.Wait()
			}
			for range 1 + d.IntN(3) {
				switch d.IntN(6) {
				case 0:
					w.Dungeon = Must(w.Dungeon.WithThinWalls(d.edges(w.Dungeon, 2)...))
				case 1:
					w.Dungeon = Must(w.Dungeon.WithoutThinWalls(keep(w.Dungeon.ThinWalls(), func(monster.Edge) bool { return d.oneIn(9) })...))
				default:
					w.Dungeon = Must(w.Dungeon.WithTerrain(oneOf(d, ".", "~", "+", "#"), keep(doors, func(position) bool { return d.oneIn(6) })...))
				}
			}
			group.Wait()
			Equal(t, got, want)
		}
	})
}
