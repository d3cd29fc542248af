package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Targets returns those that tie under the tactic that [Turn.Follow] has accepted.
func (t *Turn) Targets() []*Figure { return t.targets }

// FirstDoor is for a turn on a map whose doors are all open, and takes the same map with them shut.
// If each of the actor's best routes to a post of a target steps on a door, it returns the first,
// by Y and then X, of those that the routes come to first.
func (t *Turn) FirstDoor(target *Figure, shut *route.Map) (door grid.Point, ok bool) {
	type leg struct {
		at   grid.Point
		left route.Cost
	}
	f := t.finder
	posts := *t.postsOf(target)
	mover := t.mover(target, t.tactic.Flank)
	open := []leg{{t.actor.At, f.CostTo(t.actor.At, &posts, mover, route.Any)}}
	met := map[grid.Point]bool{}
	for ; len(open) > 0; open = open[1:] {
		here, shutOut := open[0], false
		f.Each(t.actor.On(here.at), func(p grid.Point) {
			if !shut.IsFloor(p) {
				shutOut = true
				if !ok || p.Compare(door) < 0 {
					door, ok = p, true
				}
			}
		})
		if shutOut {
			continue
		}
		if here.left.Moves() == 0 {
			return door, false
		}
		for exits := f.For(t.actor.Size).ExitsOf(here.at); exits != 0; exits &= exits - 1 {
			to := here.at.Add(grid.Steps[grid.FirstExit(exits)])
			if left := here.left - f.StepCost(*mover, here.at, to); left >= 0 && !met[to] && f.CostTo(to, &posts, mover, left) <= left {
				open, met[to] = append(open, leg{to, left}), true
			}
		}
	}
	return door, ok
}

// BeforeDoor is the rule of the squares from which a body could step onto a door, on a map where
// that is open.
type BeforeDoor struct{ Open *route.Map }

func (r BeforeDoor) Allows(_ *route.Finder, mover, door grid.Body) bool {
	for exits := r.Open.For(mover.Size).ExitsOf(mover.At); exits != 0; exits &= exits - 1 {
		if r.Open.Overlap(mover.On(mover.At.Add(grid.Steps[grid.FirstExit(exits)])), door) {
			return true
		}
	}
	return false
}

// FollowToDoor is Follow for a tactic that heads for the squares before a door, as for a goal.
func (t *Turn) FollowToDoor(tactic *Tactic, door grid.Point, open *route.Map, noFlank bool) bool {
	t.take(&Tactic{Targets: Goal, Move: tactic.Move, Flank: tactic.Flank && !noFlank, Patient: tactic.Patient, Aim: tactic.Aim})
	t.posts = route.Goal{Place: route.At(grid.One(door)), Rule: BeforeDoor{open}, Radius: 1, Steps: route.Farthest}
	return t.hasRoute(&t.posts, t.mover(nil, t.tactic.Flank))
}
