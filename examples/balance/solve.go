package main

import (
	"errors"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/rng"
)

// spareSteps gives the pools that are solved, as steps beyond a straight flight.
var spareSteps = []int{0, 1, 2, 3, 4, 6, 8, 10, 13}

func (d design) pools() (pools []int, err error) {
	l, err := board.Grid(d.size.Cols, d.size.Rows)
	if err != nil {
		return nil, err
	}
	for _, spare := range spareSteps {
		pools = append(pools, l.Start.Distance(*l.Target)+spare)
	}
	return pools, nil
}

// solveAll returns the exact chance to win with each pool, as a mean over the first
// boards of one difficulty. It stops at a pool that is too large to solve on any of them.
func (d design) solveAll(pools []int) ([]float64, error) {
	if d.boards == 0 {
		return nil, nil
	}
	means := make([]float64, len(pools))
	for n := range d.boards {
		l, err := d.layout(rng.New(d.seed + uint64(n)))
		if err != nil {
			return nil, err
		}
		solver := board.Solver{MaxStates: d.states} // a larger pool reuses its work on the fights
		for i := 0; i < len(means); i++ {
			l.MovementPool = pools[i]
			g, err := d.start(l)
			if err != nil {
				return nil, err
			}
			switch odds, err := solver.Odds(g); {
			case errors.Is(err, board.ErrTooLarge):
				means = means[:i]
			case err != nil:
				return nil, err
			default:
				means[i] += odds.Win / float64(d.boards)
			}
		}
	}
	return means, nil
}
