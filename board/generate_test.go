package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func drawBoard(t *rapid.T) (*board.Board, board.GenerateConfig) {
	cfg := board.GenerateConfig{
		Cols:       rapid.IntRange(1, 9).Draw(t, "cols"),
		Rows:       rapid.IntRange(1, 8).Draw(t, "rows"),
		Difficulty: rapid.IntRange(1, 10).Draw(t, "difficulty"),
	}
	return Must(board.Generate(rng.New(rapid.Uint64().Draw(t, "seed")), cfg)), cfg
}

// The golden file is a promise to everyone who has shared a seed. It is never
// rewritten.
func TestGoldenBoards(t *testing.T) {
	NoDiff(t, cmp.Diff(File("testdata/boards.txt"), goldenBoards()))
}

func goldenBoards() string {
	var text strings.Builder
	for seed, cfg := range []board.GenerateConfig{{}, {Cols: 5, Rows: 4, Difficulty: 2}, {Cols: 9, Rows: 8, Difficulty: 10}, {Cols: 20, Rows: 1, Difficulty: 10}} {
		dice := rng.New(uint64(seed))
		fmt.Fprintf(&text, "seed %d %s\n%s\ndice after %s\n", seed, JSON(cfg), JSON(Must(board.Generate(dice, cfg))), JSON(dice))
	}
	return text.String()
}

func TestGeneratedBoardsAreFullAndFair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, cfg := drawBoard(t)
		l, d := b.Layout(), cfg.Difficulty
		filled := (len(l.Vertices) - 2) * (d + 2) / 60
		want := [3]int{filled * 3 / 5, filled / 5, filled - filled*3/5 - filled/5}
		if d <= 2 {
			want = [3]int{filled * 4 / 5, filled - filled*4/5, 0}
		}
		Equal(t, [3]int{len(l.Obstacles), len(l.Blackholes), len(l.Enemies)}, want)
		Equal(t, len(b.EnemyZoneMap()[*l.Start]), 0)

		route := []board.Vertex{*l.Start}
		for i := 0; i < len(route); i++ {
			for d := range combat.Direction(6) {
				next := route[i].Step(d)
				if b.Contains(next) && !slices.Contains(route, next) && !slices.Contains(l.Obstacles, next) && !slices.Contains(l.Blackholes, next) {
					route = append(route, next)
				}
			}
		}
		Equal(t, slices.Contains(route, *l.Target), true)
	})
}

func TestGeneratedEnemiesSpanTheirRanges(t *testing.T) {
	for d := 3; d <= 10; d++ {
		got, want := map[[3]int]bool{}, map[[3]int]bool{}
		for _, e := range Must(board.Generate(rng.New(1), board.GenerateConfig{Cols: 80, Rows: 80, Difficulty: d})).Layout().Enemies {
			got[[3]int{int(e.Facing), e.Range, e.Radius}] = true
		}
		for facing := range 6 {
			for reach := d - 2; reach <= min(10, d+2); reach++ {
				want[[3]int{facing, reach, 1}] = true
			}
		}
		NoDiff(t, cmp.Diff(want, got))
	}
}

func TestGenerateRefuses(t *testing.T) {
	none := rng.NewScript()
	Refused(t, Err(board.Generate(none, board.GenerateConfig{Difficulty: 11})), board.ErrInvalidLayout, "11")
	Refused(t, Err(board.Generate(none, board.GenerateConfig{Difficulty: -1})), board.ErrInvalidLayout, "-1")
	Refused(t, Err(board.Generate(none, board.GenerateConfig{Rows: -2})), board.ErrInvalidLayout, "-2")

	// These dice always deal the vertices next to the target, and wall it in.
	Refused(t, Err(board.Generate(rng.Func(func() float64 { return 0 }), board.GenerateConfig{})), board.ErrNoBoard, "200 tries")
}
