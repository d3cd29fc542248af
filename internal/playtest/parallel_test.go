package playtest_test

import (
	"sync"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// The games share one Board, Dungeon and Bestiary, and clones share whatever
// else their original lets them. The race detector watches.
func TestGamesRunInParallel(t *testing.T) {
	ships := shipGames(Must(board.Generate(rng.New(1), board.GenerateConfig{Difficulty: 10})), board.Config{PersistentDamage: true})
	w := randomWorld(rng.New(4))
	dungeons := dungeonGames(w, villain.Config{})
	inFight, paused := ships.start(), dungeons.start()
	OK(t, inFight.StartCombat("enemy-1", combat.Advantage{}, nil, 0))
	OK(t, paused.Spawn("legion-devil", w.Heroes[0].Position, ""))
	Must(paused.Run(nil))
	Equal(t, paused.Paused(), true)

	play := func(seed int) string {
		dice := rng.New(uint64(seed))
		closest, _, _ := monster.FindClosestHeroes(w, w.Monsters[0].ID)
		danger := Must(dungeons.start().Danger(w.Heroes[0].ID, 2))
		return JSON(closest) + JSON(danger) + ships.finish(ships.start(), dice) + ships.finish(inFight.Clone(), dice) +
			dungeons.finish(dungeons.start(), dice) + dungeons.finish(paused.Clone(), dice)
	}
	var got [32]string
	var wg sync.WaitGroup
	for seed := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			got[seed] = play(seed)
		}()
	}
	wg.Wait()
	for seed := range got {
		Equal(t, got[seed], play(seed))
	}
}
