package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/rng"
)

// GenerateConfig describes a random board. A zero field means its default.
type GenerateConfig struct {
	_ [0]func()

	Cols       int `json:"cols,omitempty"`       // of hexes; the default is 7
	Rows       int `json:"rows,omitempty"`       // of hexes; the default is 6
	Difficulty int `json:"difficulty,omitempty"` // from 1 to 10; the default is 5
}

const (
	maxDifficulty = 10
	generateTries = 200
)

// Generate returns a random board on a [Grid]. The same dice give the same
// board on every platform and in every release.
//
// At difficulty d it fills (d+2)/60 of the vertices. Up to difficulty 2, 80% of
// those are obstacles and the rest black holes. Above it, 60% are obstacles, 20%
// black holes and the rest enemies, named "enemy-1" and so on, with a radius of
// 1 and a range within 2 of d, from 1 to 10.
//
// The start is in no zone, and some route to the target avoids every obstacle
// and black hole. If 200 tries find no such board the error is [ErrNoBoard], and
// the dice have been rolled.
func Generate(dice rng.Source, cfg GenerateConfig) (*Board, error) {
	cols := cmp.Or(cfg.Cols, 7)
	rows := cmp.Or(cfg.Rows, 6)
	difficulty := cmp.Or(cfg.Difficulty, 5)
	if difficulty < 1 || difficulty > maxDifficulty {
		return nil, fmt.Errorf("%w: difficulty %d is outside 1 to %d", ErrInvalidLayout, difficulty, maxDifficulty)
	}
	l, err := Grid(cols, rows)
	if err != nil {
		return nil, err
	}
	free := slices.DeleteFunc(slices.Clone(l.Vertices), func(v Vertex) bool { return v == *l.Start || v == *l.Target })
	obstacles, blackholes, enemies := countsToPlace(len(free), difficulty)
	for range generateTries {
		left := free
		l.Obstacles = takeRandom(dice, &left, obstacles)
		l.Blackholes = takeRandom(dice, &left, blackholes)
		l.Enemies = nil
		for i, v := range takeRandom(dice, &left, enemies) {
			l.Enemies = append(l.Enemies, randomEnemy(dice, i+1, v, difficulty))
		}
		if b, err := build(l); err != nil || b.isPlayable() {
			return b, err
		}
	}
	return nil, fmt.Errorf("%w: %d tries gave no %d×%d board of difficulty %d with a safe start and a route to the target",
		ErrNoBoard, generateTries, cols, rows, difficulty)
}

func countsToPlace(vertices, difficulty int) (obstacles, blackholes, enemies int) {
	filled := vertices * (difficulty + 2) / 60
	if difficulty <= 2 {
		obstacles = filled * 80 / 100
		return obstacles, filled - obstacles, 0
	}
	obstacles, blackholes = filled*60/100, filled*20/100
	return obstacles, blackholes, filled - obstacles - blackholes
}

// takeRandom removes n random vertices from a list, and returns them in reading
// order.
func takeRandom(dice rng.Source, from *[]Vertex, n int) []Vertex {
	list := *from
	for i := range n {
		j := i + rng.Roll(dice, len(list)-i) - 1
		list[i], list[j] = list[j], list[i]
	}
	*from = list[n:]
	return slices.SortedFunc(slices.Values(list[:n]), readingOrder)
}

func randomEnemy(dice rng.Source, number int, v Vertex, difficulty int) Enemy {
	shortest := max(1, difficulty-2)
	longest := min(10, difficulty+2)
	e := Enemy{ID: "enemy-" + strconv.Itoa(number), Vertex: v, Radius: 1}
	e.Facing = combat.Direction(rng.Roll(dice, int(directions)) - 1)
	e.Range = shortest + rng.Roll(dice, longest-shortest+1) - 1
	return e
}

// isPlayable reports whether the start is in no zone and has a route to the target.
// The route may lead through enemies, who can be destroyed.
func (b *Board) isPlayable() bool {
	start := *b.layout.Start
	return b.at(start).zones == 0 && slices.ContainsFunc(b.placesWithRoute(), func(p place) bool { return p.vertex == start })
}

const (
	// oddsTolerance is how far from the wanted chance a generated board's may be.
	oddsTolerance = 0.02
	// GenerateWithOdds gives up after this many boards, or this many states on them.
	oddsTries, oddsStates = 5000, 4 * MaxOddsStates
)

// GenerateWithOdds returns a board as [Generate] does, with a movement pool at
// which [Game.Odds] of a new game under cfg is within 0.02 of win. The same dice
// give the same board on every platform and in every release.
//
// It takes the smallest pool that gives a chance above 0 and of at least win − 0.02.
// That often leaves no step to spare, so that one bad roll can put the target out of reach.
// If that chance is too high, or the pool of [Grid] is not enough, it tries another
// board. After 5,000 boards, or fewer that are slow to solve, the error is
// [ErrNoBoard]: expect that of a low chance on a small or empty board, where even
// the smallest pool often wins. A board with too many states to solve is [ErrTooLarge]. In both
// cases the dice have been rolled. A win outside (0, 1] is [ErrInvalidLayout].
//
// A chance that few boards reach with any pool, such as 0.95 under harsh rules, can
// take seconds: each board that falls short is first solved at its full pool.
func GenerateWithOdds(dice rng.Source, gen GenerateConfig, cfg Config, win float64) (*Board, error) {
	if !(win > 0 && win <= 1) { // written so that NaN fails too
		return nil, fmt.Errorf("%w: the chance to win is %v; it must be above 0 and at most 1", ErrInvalidLayout, win)
	}
	if err := cfg.fillDefaults(); err != nil {
		return nil, err
	}
	s := search{limit: MaxOddsStates}
	tries := 0
	for states := 0; tries < oddsTries && states < oddsStates; tries++ {
		b, err := Generate(dice, gen)
		if err != nil {
			return nil, err
		}
		g := &Game{first: b, cfg: cfg}
		g.Reset()
		s.start(g)
		pool, chance, err := s.leastPoolFor(g, win-oddsTolerance)
		if err != nil {
			return nil, err
		}
		if pool > 0 && chance <= win+oddsTolerance {
			b.layout.MovementPool = pool // nobody else has the board yet
			return b, nil
		}
		states += s.states
	}
	return nil, fmt.Errorf("%w: none of %d boards has a pool with a chance to win within %v of %v", ErrNoBoard, tries, oddsTolerance, win)
}

// leastPoolFor returns the smallest pool with which a new game has at least a
// chance, and some, or 0 if its own pool is not enough. It changes the game's pool.
func (s *search) leastPoolFor(g *Game, least float64) (pool int, chance float64, err error) {
	fewest, most := s.routes.stepsFrom(g.position), g.pool
	g.pool = 0
	for pool = fewest; pool <= most; pool++ {
		// Solving a pool solves the smaller ones too, but a larger one explores again, so
		// allow half as many spare steps again each time. The states that this counts
		// decide when GenerateWithOdds gives up, so other steps would change its results.
		if pool > g.pool {
			g.pool = min(pool+(pool-fewest)/2, most)
			if err := s.solveGame(g); err != nil {
				return 0, 0, err
			}
		}
		chance = s.chanceOf(s.terms, pool)
		if chance >= least && chance > 0 {
			return pool, chance, nil
		}
	}
	return 0, 0, nil
}
