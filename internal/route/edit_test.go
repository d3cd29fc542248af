package route

import (
	"slices"
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
)

func (m *Map) with(s grid.Symbol, squares ...grid.Point) *Map {
	return m.Edited(m.With(s, squares), squares)
}

func TestAnEditKeepsLandmarksUnlessItOpensAShortCut(t *testing.T) {
	const floor = 1
	door, gap := grid.Point{X: 20, Y: 1}, grid.Point{X: 20, Y: 38}
	wall := slices.Collect(grid.Box{Min: grid.Point{X: 20}, Max: grid.Point{X: 20, Y: 39}}.All)
	m := openMap(40).with(grid.Rock, wall...).with(floor, door)
	m.noteWork(1<<20, 0)
	placed := m.index.landmarks.Load()

	for name, c := range map[string]struct {
		edited *Map
		want   *landmarks
	}{
		"a door shuts":           {m.with(grid.Rock, door), placed},
		"it opens again":         {m.with(grid.Rock, door).with(floor, door), placed},
		"a gap is dug elsewhere": {m.with(floor, gap), nil},
		"the map grows":          {m.with(floor, grid.Point{X: -1}), nil},
	} {
		if got := c.edited.index.landmarks.Load(); got != c.want || placed == nil {
			t.Errorf("when %s the landmarks are %p, want %p", name, got, c.want)
		}
	}
}
