package route

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

func TestTheSearchForASaferRouteGivesUp(t *testing.T) {
	f := &Finder{Map: openMap(20)}
	for mostTried, want := range map[int]error{10: ErrTooManyRoutes, 1000: nil} {
		if _, err := f.safer(grid.Point{}, grid.Point{X: 19}, Mover{Gait: Walk}, 30, 1, mostTried); err != want {
			t.Errorf("with %d tries the error is %v, want %v", mostTried, err, want)
		}
	}
}
