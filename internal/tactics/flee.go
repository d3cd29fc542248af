package tactics

import "github.com/skirmish/skirmish/internal/grid"

// flee is step 3 for a tactic with Flee.
//
// A square's safety is its distance from the nearest prey. The actor's refuges are its own
// square, and the free ones whose route takes no damage, and no more moves than their safety
// or than Move. It heads for those of the greatest safety, counted up to Flee, and then of the
// fewest moves.
func (t *Turn) flee() {
	for sure := max(t.tactic.Flee, t.tactic.Move); ; {
		moves := t.findRefuges(sure)
		if moves <= sure {
			break
		}
		sure = moves // figures or terrain made the way longer
	}
	t.moveToGoals()
}

// findRefuges makes the best refuges the goals, and returns their moves. It leaves out prey
// that are too far to matter to a route of some moves, and so may be wrong about a longer one.
func (t *Turn) findRefuges(sure int) (fewest int) {
	wanted, move := t.tactic.Flee, t.tactic.Move
	prey := t.finder.NearnessTo()
	near, _ := t.figuresNear(2 * sure)
	for _, f := range near {
		if !f.hiddenFrom(t.actor) {
			prey.Add(f.Body)
		}
	}

	mover, best := t.round, -1
	t.finder.Explore(t.actor.At, mover, func(p grid.Point, moves int, canStop bool) bool {
		if best == wanted && moves > fewest {
			return false
		}
		safety := prey.Steps(t.actor.On(p), max(wanted, moves))
		if moves > max(safety, move) {
			return false // and each step onward adds a move, but no more than 1 to the safety
		}
		safety = min(safety, wanted)
		if canStop && t.foes.IsFree(p) {
			if safety > best {
				t.goals, best, fewest = t.goals[:0], safety, moves
			}
			if safety == best && moves == fewest {
				t.goals = append(t.goals, p)
			}
		}
		return true
	})
	return fewest
}
