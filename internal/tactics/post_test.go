package tactics

import (
	"testing"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/rng"
)

// Searches rely on this only once a large map has landmarks, where few other tests go.
func TestEachPostOfALineIsWithinTheStepsThatItsGoalPromises(t *testing.T) {
	box, dice := grid.Box{Max: grid.Point{X: 11, Y: 11}}, rng.New(1)
	for layout := range grid.EvenR + 1 {
		for _, anyPoint := range []bool{false, true} {
			f := route.NewFinder(route.NewMap(grid.New(layout, anyPoint, []grid.Ground{{Wall: true}, {Cost: 1}}, box, func(yield func(grid.Point, grid.Symbol) bool) {
				box.All(func(p grid.Point) bool { return yield(p, grid.Symbol(min(dice.IntN(4), 1))) })
			}), 4))
			for length := 1; length <= 3; length++ {
				aim := &Aim{Shape: &grid.Shape{Form: grid.Line, Length: length}, ShapeOnly: true}
				var posts route.Goal
				aim.setPosts(&posts, f)
				most := posts.Steps
				for target := range box.All {
					for post := range grid.Around(target, length).Overlap(box).All {
						if !f.IsFloor(post) || !f.IsFloor(target) || !aim.Allows(f, grid.One(post), grid.One(target)) {
							continue
						}
						if steps := f.Distance(route.Squares, grid.One(post), grid.One(target), route.Any); steps > route.Cost(most) {
							t.Fatalf("on layout %d, %v is a post for %v but %d steps from it, more than %d", layout, post, target, steps, most)
						}
					}
				}
			}
		}
	}
}
