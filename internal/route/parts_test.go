package route

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

// The searches as a whole are checked against obvious ones in package monster.

func TestAQueueGivesCellsInOrderOfCost(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var q queue
	var costs, waiting []Cost // by cell, and sorted
	for range 20_000 {
		if len(waiting) == 0 || dice.IntN(2) == 0 {
			cost := q.floor + Cost(dice.IntN(1<<dice.IntN(8)))
			q.push(cost, grid.Cell(len(costs)))
			costs, waiting = append(costs, cost), append(waiting, cost)
			slices.Sort(waiting)
			continue
		}
		if least, popped := q.least(), costs[q.pop()]; least != waiting[0] || popped != least {
			t.Fatalf("least is %d and the cell's cost %d, want %d", least, popped, waiting[0])
		}
		waiting = waiting[1:]
	}
}

func TestATableHoldsWhatAMapDoes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var got grid.Table[int]
	for _, cells := range []int{1 << 22, 100, 1 << 16} {
		got.Reset()
		want := map[grid.Cell]int{}
		for i := range 5000 {
			c := grid.Cell(dice.IntN(cells))
			if got.Get(c) != want[c] {
				t.Fatalf("cell %d holds %d, want %d", c, got.Get(c), want[c])
			}
			*got.At(c), want[c] = i, i
		}
	}
}

func TestPackedLandmarkDistancesCompareAsPlainOnesDo(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var a, b landmarkDistances
		want, spread := 0, 1<<dice.IntN(16)
		for i := range 4 * len(a) {
			x := dice.IntN(2 * mostDistance)
			y := max(x+dice.IntN(spread)-spread/2, 0)
			a.set(i, x)
			b.set(i, y)
			apart := min(x, mostDistance) - min(y, mostDistance)
			want = max(want, apart, -apart)
		}
		if a.apart(&b, &b) != want || !a.within(&b, &b, want) || !a.within(&b, &b, MostMoves) || want > 0 && a.within(&b, &b, want-1) {
			t.Fatalf("%x and %x are %d apart, want %d; within that: %t", a, b, a.apart(&b, &b), want, a.within(&b, &b, want))
		}
	}
}
