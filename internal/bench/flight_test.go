package bench_test

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

var harsh = board.Config{LineOfFire: true, Advance: true, PersistentDamage: true, Rules: combat.Rules{Vulnerable: true}}

// flights returns games on the first boards of difficulty 10. A pool of 0 is the full one.
func flights(count, cols, rows, pool int, cfg board.Config) (games []*board.Game) {
	for seed := range count {
		l := Must(board.Generate(rng.New(uint64(seed)), board.GenerateConfig{Cols: cols, Rows: rows, Difficulty: 10})).Layout()
		if pool > 0 {
			l.MovementPool = pool
		}
		games = append(games, Must(board.NewGame(Must(board.New(l)), cfg)))
	}
	return games
}

// A mapSolver is the solver that a game would write for itself, for the default
// config alone: a recursion over ComputePath and WithoutEnemy, memoised in maps.
type mapSolver struct {
	bits    map[string]uint64       // of each enemy, in a set of dead ones
	boards  map[uint64]*board.Board // by the dead
	chances map[mapState]float64
}

type mapState struct {
	at   board.Vertex
	pool int
	dead uint64
}

func solveWithMaps(g *board.Game) float64 {
	s := mapSolver{map[string]uint64{}, map[uint64]*board.Board{0: g.Board()}, map[mapState]float64{}}
	for i, e := range g.Board().Layout().Enemies {
		s.bits[e.ID] = 1 << i
	}
	return s.chance(mapState{g.Position(), g.MovementPool(), 0})
}

func (s mapSolver) chance(now mapState) float64 {
	mean, ok := s.chances[now]
	if ok || now.pool == 0 {
		return mean
	}
	for face := 1; face <= 6; face++ {
		best := 0.0
		for d := range combat.Direction(6) {
			best = max(best, s.after(now, d, min(face, now.pool)))
		}
		mean += best / 6
	}
	s.chances[now] = mean
	return mean
}

func (s mapSolver) after(now mapState, d combat.Direction, roll int) float64 {
	b := s.boards[now.dead]
	move := Must(board.ComputePath(b, now.at, d, roll))
	switch {
	case len(move.Path) == 0 || move.HitBlackhole:
		return 0
	case move.ReachedTarget:
		return 1
	case move.EngageEnemy == nil:
		return s.chance(mapState{move.Path[len(move.Path)-1], now.pool - len(move.Path), now.dead})
	}
	id, win := move.EngageEnemy.EnemyID, 31./32
	if e, _ := b.Enemy(id); e.Facing == d {
		win = 63. / 64
	}
	dead := now.dead | s.bits[id]
	if s.boards[dead] == nil {
		s.boards[dead] = Must(b.WithoutEnemy(id))
	}
	return win*s.chance(mapState{now.at, now.pool, dead}) + (1-win)*s.chance(mapState{now.at, now.pool - roll, now.dead})
}

func TestTheMapSolverGivesTheSameOdds(t *testing.T) {
	for _, g := range flights(3, 7, 6, 19, board.Config{}) {
		if ours, theirs := Must(g.Odds()).Win, solveWithMaps(g); math.Abs(ours-theirs) > 1e-12 || ours == 0 {
			t.Errorf("got %v, want %v", ours, theirs)
		}
	}
}

func BenchmarkFlightOdds(b *testing.B) {
	games := flights(10, 7, 6, 24, board.Config{})
	odds := func(i int) { Must(games[i%len(games)].Odds()) }
	b.Run("7x6-pool24", func(b *testing.B) {
		versus(b, len(games), odds, func(i int) { solveWithMaps(games[i%len(games)]) })
	})
	b.Run("further-hint", func(b *testing.B) {
		hints := recordHints(games)
		versusEach(b, len(hints), func() {
			for _, h := range hints {
				Must(h.solver.Odds(h.game))
			}
		}, len(games), odds)
	})
	generate := func(difficulty int, cfg board.Config) func(*testing.B) {
		return func(b *testing.B) {
			dice := rng.New(1)
			versus(b, 45, func(i int) { // five boards for each chance from 0.1 to 0.9
				Must(board.GenerateWithOdds(dice, board.GenerateConfig{Difficulty: difficulty}, cfg, float64(i%9+1)/10))
			}, odds)
		}
	}
	b.Run("GenerateWithOdds-5", generate(5, board.Config{}))
	b.Run("GenerateWithOdds-10", generate(10, board.Config{}))
	b.Run("GenerateWithOdds-10-harsh", generate(10, harsh))
}

// BenchmarkGenerateWithHighOdds asks for a chance that many harsh boards lack at any
// pool. The seeds count from 1 and differ a hundredfold in cost, so give it
// -benchtime 40x. The baseline is the odds of one board at its full pool.
func BenchmarkGenerateWithHighOdds(b *testing.B) {
	g, worst := flights(1, 7, 6, 0, harsh)[0], time.Duration(0)
	versus(b, 1, func(i int) {
		start := time.Now()
		Must(board.GenerateWithOdds(rng.New(uint64(i+1)), board.GenerateConfig{Difficulty: 10}, harsh, 0.95))
		worst = max(worst, time.Since(start))
	}, func(int) { Must(g.Odds()) })
	b.ReportMetric(worst.Seconds(), "worst-s")
}

// versusEach is versus for work that is far quicker than its baseline. Each call of
// work does some number of jobs.
func versusEach(b *testing.B, jobs int, work func(), batch int, baseline func(i int)) {
	var workTime, baseTime time.Duration
	const repeats = 100
	for b.Loop() {
		start := time.Now()
		for range repeats {
			work()
		}
		workTime, start = workTime+time.Since(start)/time.Duration(repeats*jobs), time.Now()
		for i := range batch {
			baseline(i)
		}
		baseTime += time.Since(start) / time.Duration(batch)
	}
	b.ReportMetric(float64(workTime)/float64(b.N), "ns/op")
	b.ReportMetric(float64(baseTime)/float64(b.N), "baseline-ns/op")
	b.ReportMetric(float64(workTime)/float64(baseTime), "×baseline")
}

type hint struct {
	solver *board.Solver
	game   *board.Game
}

// recordHints plays each game by a solver of its own, and returns every moment at
// which a direction was to be selected.
func recordHints(games []*board.Game) (hints []hint) {
	dice := rng.New(1)
	for _, g := range games {
		g, s := g.Clone(), new(board.Solver)
		for g.Phase() == board.PhaseRolling {
			Must(g.RollDice(dice))
			hints = append(hints, hint{s, g.Clone()})
			Must(g.ExecuteMove(Must(s.Odds(g)).Direction))
			if state, inCombat := g.CombatState(); inCombat {
				finish(dice, state.Engine)
				Must(g, g.ResolveCombat(state.Engine.Result()))
			}
		}
	}
	return hints
}

// Each iteration solves, or is refused, the same four boards.
func BenchmarkFullPoolOdds(b *testing.B) {
	run := func(cols, rows int, cfg board.Config, want error) func(*testing.B) {
		return func(b *testing.B) {
			games, most := flights(4, cols, rows, 0, cfg), uint64(0)
			for b.Loop() {
				for _, g := range games {
					most = max(most, BytesAllocated(func() { Equal(b, errors.Is(Err(g.Odds()), want), true) }))
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(games)), "ns/op")
			b.ReportMetric(float64(most)/1e6, "most-MB")
		}
	}
	b.Run("7x6", run(7, 6, board.Config{}, nil))
	b.Run("7x6-harsh", run(7, 6, harsh, nil))
	b.Run("9x8", run(9, 8, board.Config{}, nil))
	b.Run("12x10-refused", run(12, 10, board.Config{}, board.ErrTooLarge))
	b.Run("30x26-refused", run(30, 26, board.Config{}, board.ErrTooLarge))
}

// BenchmarkMoveEveryEnemy turns each enemy of a 70×70 board, beside a single New.
func BenchmarkMoveEveryEnemy(b *testing.B) {
	first := flights(1, 70, 70, 0, board.Config{})[0].Board()
	l := first.Layout()
	single := func(int) { Must(board.New(l)) }
	b.Run("Layout-and-New", func(b *testing.B) {
		versus(b, 1, func(int) {
			next := first.Layout()
			for i := range next.Enemies {
				next.Enemies[i].Facing = combat.East
			}
			Must(board.New(next))
		}, single)
	})
	b.Run("WithEnemy", func(b *testing.B) {
		versus(b, 1, func(int) {
			next := first
			for _, e := range l.Enemies {
				e.Facing = combat.East
				next = Must(next.WithEnemy(e))
			}
		}, single)
	})
}
