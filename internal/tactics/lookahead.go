package tactics

import "github.com/skirmish/skirmish/internal/grid"

// LookAhead makes step 3 favour the posts from which later parts could attack the target too.
// Call it once [Turn.Follow] has accepted a tactic. It asks isMet whether the conditions of a part
// hold now, by its index in Then, and only where that could change the choice.
func (t *Turn) LookAhead(isMet func(part int) bool) {
	if t.tactic.Move == 0 || len(t.targets) == 0 {
		return
	}
	for i, part := range t.tactic.Then {
		if part.moves() {
			break
		}
		// One with no range attacks those who were just hit, wherever they are.
		picksInRange := part.Attacks && part.Within != anywhere && part.Aim.Shape == nil && !part.Area
		if picksInRange && *part.Aim != *t.tactic.Aim && isMet(i) {
			t.later = append(t.later, part)
			clear(t.tolls) // their stops may no longer be the best
		}
	}
}

// partsOutOfReach counts the later parts that could attack a target, but not from some square.
func (t *Turn) partsOutOfReach(p grid.Point, target *Figure) (n int64) {
	for _, part := range t.later {
		if part.Targets.takes(t.actor, target) && !part.Aim.reaches(t.finder, t.actor.On(p), target.Body) {
			n++
		}
	}
	return n
}
