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
	cols, rows, difficulty := cmp.Or(cfg.Cols, 7), cmp.Or(cfg.Rows, 6), cmp.Or(cfg.Difficulty, 5)
	if difficulty < 1 || difficulty > maxDifficulty {
		return nil, fmt.Errorf("%w: difficulty %d is outside 1 to %d", ErrInvalidLayout, difficulty, maxDifficulty)
	}
	l, err := Grid(cols, rows)
	if err != nil {
		return nil, err
	}
	free := slices.DeleteFunc(slices.Clone(l.Vertices), func(v Vertex) bool { return v == *l.Start || v == *l.Target })
	obstacles, blackholes, enemies := shares(len(free), difficulty)
	for range generateTries {
		left := free
		l.Obstacles, l.Blackholes, l.Enemies = takeRandom(dice, &left, obstacles), takeRandom(dice, &left, blackholes), nil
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

func shares(vertices, difficulty int) (obstacles, blackholes, enemies int) {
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
	shortest, longest := max(1, difficulty-2), min(10, difficulty+2)
	e := Enemy{ID: "enemy-" + strconv.Itoa(number), Vertex: v, Radius: 1}
	e.Facing = combat.Direction(rng.Roll(dice, int(directions)) - 1)
	e.Range = shortest + rng.Roll(dice, longest-shortest+1) - 1
	return e
}

// isPlayable reports whether the start is in no zone and has a route to the target.
// The route may lead through enemies, who can be destroyed.
func (b *Board) isPlayable() bool {
	if b.at(*b.layout.Start).owners[0] != 0 {
		return false
	}
	route := flood{board: b, passes: func(c content) bool { return letsZonePass(c) && c != blackhole }}
	return slices.Contains(route.spread(*b.layout.Start, MaxVertices), *b.layout.Target)
}
