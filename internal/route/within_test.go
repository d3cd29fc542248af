package route

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

// A second visit would only waste time, so no other test would notice it.
func TestAFloodVisitsEachSquareOnce(t *testing.T) {
	var view grid.View
	for steps := range 9 {
		openMap(20).FillWithin(&view, grid.Point{X: 10, Y: 10}, steps)
		if got, want := view.Len(), (2*steps+1)*(2*steps+1); got != want {
			t.Errorf("%d squares are within %d steps, want %d", got, steps, want)
		}
	}
}
