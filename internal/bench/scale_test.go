package bench_test

import (
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// grows times building, saving and loading a game at ten times its usual size,
// with the usual size as the baseline.
func grows[G any](b *testing.B, builder func(scale int) func() *G) {
	build, buildUsual := builder(10), builder(1)
	large, usual := build(), buildUsual()
	saved, savedUsual := JSON(large), JSON(usual)
	b.Run("build", func(b *testing.B) { versus(b, 5, func(int) { build() }, func(int) { buildUsual() }) })
	b.Run("save", func(b *testing.B) { versus(b, 5, func(int) { JSON(large) }, func(int) { JSON(usual) }) })
	b.Run("load", func(b *testing.B) {
		versus(b, 5, func(int) { Load[G](saved) }, func(int) { Load[G](savedUsual) })
		b.ReportMetric(float64(len(saved)), "bytes")
		b.ReportMetric(float64(len(savedUsual)), "baseline-bytes")
	})
}

func BenchmarkTenTimesTheTurns(b *testing.B) {
	grows(b, func(scale int) func() *combat.CombatEngine {
		cfg := duel{1000, 1000, 5 * scale}.config()
		return func() *combat.CombatEngine {
			e := Must(combat.NewCombatEngine(cfg))
			finish(rng.New(1), e)
			return e
		}
	})
}

func BenchmarkTenTimesTheBoard(b *testing.B) {
	grows(b, func(scale int) func() *board.Game {
		size := map[int]board.GenerateConfig{1: {Cols: 9, Rows: 8}, 10: {Cols: 30, Rows: 26}}[scale] // 250 and 2,452 vertices
		l := Must(board.Generate(rng.New(1), size)).Layout()
		return func() *board.Game { return Must(board.NewGame(Must(board.New(l)), board.Config{})) }
	})
}

func BenchmarkTenTimesTheDungeon(b *testing.B) {
	grows(b, func(scale int) func() *villain.Game {
		floor := tiled(rng.New(1), 40*scale)
		w := populate(rng.New(1), floor, 20*scale)
		return func() *villain.Game {
			w.Dungeon = Must(monster.NewDungeon(floor, monster.DungeonConfig{}))
			return Must(villain.NewGame(w, villain.Config{}))
		}
	})
}
