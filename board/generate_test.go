package board_test

import (
	"fmt"
	"math"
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

// This golden file is such a promise too.
func TestGoldenBoardsWithOdds(t *testing.T) {
	NoDiff(t, cmp.Diff(File("testdata/boards-with-odds.txt"), goldenBoardsWithOdds()))
}

func goldenBoardsWithOdds() string {
	var text strings.Builder
	for seed, c := range []struct {
		gen board.GenerateConfig
		cfg board.Config
		win float64
	}{
		{board.GenerateConfig{}, board.Config{}, 0.5},
		{board.GenerateConfig{Cols: 4, Rows: 3, Difficulty: 10}, harsh, 0.3},
		{board.GenerateConfig{Cols: 5, Rows: 4, Difficulty: 2}, board.Config{}, 1},
		{board.GenerateConfig{Cols: 5, Rows: 4, Difficulty: 8}, board.Config{Advance: true}, 0.1},
	} {
		dice := rng.New(uint64(seed))
		b := Must(board.GenerateWithOdds(dice, c.gen, c.cfg, c.win))
		fmt.Fprintf(&text, "seed %d %s %v\n%s\n%s\ndice after %s\n", seed, JSON(c.gen), c.win, JSON(b), JSON(Must(Must(board.NewGame(b, c.cfg)).Odds())), JSON(dice))
	}
	return text.String()
}

func TestBoardsAreWonAsOftenAsAsked(t *testing.T) {
	const games = 1000
	dice, gen := rng.New(1), board.GenerateConfig{Cols: 5, Rows: 4, Difficulty: 10}
	for _, cfg := range []board.Config{{}, harsh} {
		for tenths := 1; tenths <= 9; tenths++ {
			asked := float64(tenths) / 10
			g, solver, wins := Must(board.NewGame(Must(board.GenerateWithOdds(dice, gen, cfg, asked)), cfg)), new(board.Solver), 0.0
			chance := Must(solver.Odds(g)).Win
			for range games {
				if g.Reset(); followOdds(g, solver, dice) == board.PhaseWon {
					wins++
				}
			}
			if deviation := math.Sqrt(chance * (1 - chance) / games); math.Abs(chance-asked) > 0.02 || math.Abs(wins/games-chance) > 3*deviation {
				t.Errorf("asked for %v under %s, the chance is %v and %v of %d games were won", asked, JSON(cfg), chance, wins, games)
			}
		}
	}
}

func TestABoardWithOddsIsAGeneratedOneWithTheSmallestPoolThatServes(t *testing.T) {
	gen := board.GenerateConfig{Cols: 4, Rows: 3, Difficulty: 9}
	for seed, win := range []float64{1e-9, 0.25, 0.5, 0.75, 1} {
		dice := rng.New(uint64(seed))
		got := Must(board.GenerateWithOdds(dice.Clone(), gen, board.Config{}, win))
		for {
			l, chance := Must(board.Generate(dice, gen)).Layout(), 0.0
			for l.MovementPool = 0; chance == 0 || chance < win-0.02; chance = Must(start(Must(board.New(l))).Odds()).Win {
				l.MovementPool++
			}
			if chance <= win+0.02 {
				NoDiff(t, cmp.Diff(l, got.Layout()))
				break
			}
		}
	}
}

func TestABoardWithOddsCanAlwaysBeWon(t *testing.T) {
	// This player wins no fight, so some boards are hopeless, and some pools on others.
	cfg := board.Config{PlayerShip: without(combat.NewPlayerShip(), combat.Weapons), Rules: combat.Rules{Vulnerable: true}}
	for seed := range uint64(3) {
		b := Must(board.GenerateWithOdds(rng.New(seed), board.GenerateConfig{Cols: 5, Rows: 4, Difficulty: 10}, cfg, 0.02))
		win := Must(Must(board.NewGame(b, cfg)).Odds()).Win
		Equal(t, win > 0 && win <= 0.04, true)
	}
}

func TestGenerateWithOddsRefuses(t *testing.T) {
	none, small := rng.NewScript(), board.GenerateConfig{Cols: 1, Rows: 1}
	for _, win := range []float64{0, -0.5, 1.0001, math.NaN(), math.Inf(1)} {
		Refused(t, Err(board.GenerateWithOdds(none, small, board.Config{}, win)), board.ErrInvalidLayout, fmt.Sprint(win))
	}
	Refused(t, Err(board.GenerateWithOdds(none, board.GenerateConfig{Difficulty: 11}, board.Config{}, 0.5)), board.ErrInvalidLayout, "11")
	Refused(t, Err(board.GenerateWithOdds(none, small, board.Config{Rules: combat.Rules{MaxTurns: -1}}, 0.5)), combat.ErrInvalidConfig)
	// A single hex is crossed for certain or not at all.
	Refused(t, Err(board.GenerateWithOdds(rng.New(1), small, board.Config{}, 0.5)), board.ErrNoBoard, "5000 boards", "0.5")
	Refused(t, Err(board.GenerateWithOdds(rng.New(1), board.GenerateConfig{Cols: 60, Rows: 60}, board.Config{}, 0.5)), board.ErrTooLarge)
}
