package monster_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// On open ground the light goes far, and passes many corners.
func TestAWideViewIsWhatSeesSees(t *testing.T) {
	checkRarely(t, 2, func(t *rapid.T, d dealer) {
		floor := box(d.anywhere(50), oneOf(d, 6, 20, 40))
		dungeon := Must(monster.NewDungeon(floor, d.config()))
		dungeon = Must(dungeon.WithThinWalls(d.edges(dungeon, len(floor)/oneOf(d, far, 100, 20, 5))...))
		for _, symbol := range []string{"#", "*"} {
			rarity := oneOf(d, far, 300, 60, 15)
			dungeon = Must(dungeon.WithTerrain(symbol, keep(floor, func(position) bool { return d.oneIn(rarity) })...))
		}
		o := obviousMap{DungeonConfig: dungeon.Config()}
		for range 3 {
			from, radius := oneOf(d, floor...), oneOf(d, d.IntN(50), math.MaxInt)
			want := keep(floor, func(p position) bool { return o.openSteps(from, p) <= radius && dungeon.Sees(from, p) })
			if got := dungeon.Visible(from, radius); !slices.Equal(got, want) {
				t.Fatalf("from %v within %d, got %v, want %v, in %s", from, radius, got, want, JSON(dungeon))
			}
		}
	})
}

func TestAViewAlongTheLongestCorridor(t *testing.T) {
	const length = monster.MaxCoordinate
	for _, text := range []string{strings.Repeat(".", length), strings.Repeat(".\n", length)} {
		for _, sight := range []monster.Sight{monster.SightCenters, monster.SightAnyPoint} {
			d := dungeon(text, monster.DungeonConfig{Sight: sight})
			Equal(t, fmt.Sprint(len(d.Visible(at(0, 0), math.MaxInt)), len(d.VisibleWalls(at(0, 0), math.MaxInt))), fmt.Sprint(length, 2*length+6))
		}
	}
}
