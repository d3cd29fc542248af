package route

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/rng"
)

func TestAChartHasTheStepsThatASearchFinds(t *testing.T) {
	dice, m := rng.New(1), openMap(12)
	for range 60 { // enough to shut some squares off
		m = m.with(grid.Rock, grid.Point{X: 1 + dice.IntN(11), Y: 1 + dice.IntN(10)})
	}
	f, apart := &Finder{Map: m}, 0
	for to := range m.Box.All {
		if !m.IsFloor(to) {
			continue
		}
		if f.steps.row(m, to, 1) != nil {
			t.Fatalf("%v is charted at the first question", to)
		}
		row := f.steps.row(m, to, rowWorth)
		for from := range m.Box.All {
			if !m.IsFloor(from) {
				continue
			}
			plain := &Finder{Map: NewMap(&m.Map, m.TileSize)}
			if got, want := row.steps(m.Cell(from)), plain.Distance(Squares, grid.One(from), grid.One(to), Any); got != want {
				t.Fatalf("%v is %d steps from %v, want %d", from, got, to, want)
			} else if want == Never {
				apart++
			}
		}
	}
	if apart == 0 {
		t.Fatal("no square is shut off")
	}
}

func TestSharedHoldsEachSquareOfEnoughBoxes(t *testing.T) {
	dice := rng.New(1)
	for range 500 {
		boxes := make([]grid.Box, dice.IntN(5))
		for i := range boxes {
			boxes[i] = grid.Around(grid.Point{X: dice.IntN(8), Y: dice.IntN(8)}, dice.IntN(4))
		}
		n := dice.IntN(len(boxes) + 2)
		shared, all := grid.Shared(boxes, n), grid.Everywhere
		for p := range grid.Around(grid.Point{}, 11).All {
			count := 0
			for _, box := range boxes {
				all = all.Overlap(box)
				if box.Contains(p) {
					count++
				}
			}
			if count >= n && !shared.Contains(p) || n == len(boxes) && shared != all {
				t.Fatalf("%v is in %d of %v, and %d of them share %v", p, count, boxes, n, shared)
			}
		}
	}
}
