package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/monster/internal/grid"
	"github.com/skirmish/skirmish/monster/internal/route"
)

// Extent returns the most columns or rows that a figure could move under a tactic, and how
// many beyond that it could attack.
func (t Tactic) Extent(m *route.Map, f *Figure) (move, attack int) {
	t = t.as(f)
	if move = t.Move; t.MoveTiles > 0 {
		move = m.Radius(route.Range{N: t.MoveTiles, Unit: route.Tiles})
	}
	return move, t.Aim.radius(m)
}

// MayHit reports whether one figure's tactic is of a sort that could ever hit another.
func (t *Tactic) MayHit(actor, f *Figure) bool { return t.Attacks && t.Targets.takes(actor, f) }

// An Ending is where some way of breaking a plan's ties leads.
type Ending struct {
	Target *Figure // may be nil
	Stop   grid.Point
	Damage int64 // from hazards on the way
	Hits   bool  // whether it can attack the figure that was asked about
}

// AppendEndings appends each ending of the tactic that [Turn.Follow] has accepted. If one
// that hits a figure is enough, it appends no other.
func (t *Turn) AppendEndings(list []Ending, f *Figure, oneHit bool) []Ending {
	if t.tactic.Area || len(t.targets) == 0 || t.isIdle() {
		return append(list, Ending{Stop: t.actor.At, Hits: t.tactic.Area && slices.Contains(t.inArea(), f)})
	}
	holds := func(v volley) bool { return slices.Contains(v.sure, f) || slices.Contains(v.open, f) }
	for _, target := range t.targets {
		if oneHit && target != f && !t.tactic.hitsMany() {
			continue
		}
		for _, stop := range t.destinations(target) {
			hits := t.attacksFrom(stop) && (target == f || t.tactic.hitsMany() && slices.ContainsFunc(t.bestVolleys(stop), holds))
			if hits || !oneHit {
				list = append(list, Ending{target, stop, t.routes.To(stop, route.Any).Damage(), hits})
			}
			if hits && oneHit {
				return list
			}
		}
	}
	return list
}
