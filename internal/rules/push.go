package rules

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Push mirrors monster.PushResult.
type Push struct {
	Path      []grid.Point
	Damage    int
	Blocked   bool
	BlockerID string
}

// Push drives a figure some squares away from another or, if they are negative, pulls it.
func (p *Play) Push(pusher, target *Figure, squares int) (push Push) {
	if pusher == target {
		return push
	}
	m, at := p.squares.For(target.Size), target.At
	pulls, line := squares < 0, m.Between(pusher.Body, target.Body)
	if pulls {
		line, squares = line.Times(-1), -squares
	}
	apart := func(at grid.Point) int64 { return m.SquaredLength(m.Between(pusher.Body, target.On(at))) }

	step, flies := m.NearestStep(at, line), target.Gait == route.Fly
	for len(push.Path) < squares && target.Stands() {
		next := m.Shift(at, step)
		if pulls && apart(next) >= apart(at) {
			break
		}
		if !m.Adjacent(at, next) {
			push.Blocked = true
			break
		}
		if blocker := p.of(p.crowd(target).Blocker(next, false)); blocker != nil {
			push.Blocked, push.BlockerID = true, blocker.ID
			break
		}
		if !flies && m.Ground(next).Obstacle {
			push.Blocked = true
			break
		}
		damage := p.squares.StepDamage(target.On(at), next)
		at, push.Path = next, append(push.Path, next)
		p.Place(target, at)
		if !flies {
			p.hurt(target, Sure(damage))
			push.Damage += damage
		}
	}
	if len(push.Path) > 0 {
		p.tell(Event{Type: Pushed, By: pusher, To: target, Path: push.Path, Damage: Sure(push.Damage)})
	}
	return push
}
