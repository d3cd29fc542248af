package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Push is what becomes of a figure that is pushed or pulled.
type Push struct {
	Path    []grid.Point // without the starting square
	Damage  int64
	Blocked bool    // whether it stopped short, against something
	Blocker *Figure // if that was a figure
}

// Push works out a push of some squares or, if they are negative, a pull. It moves nobody.
func (r *Roster) Push(m *route.Map, pusher, target *Figure, squares int) (p Push) {
	m, crowd := m.For(target.Size), Crowd{Roster: r, Mover: target}
	pulls, at := squares < 0, target.At
	line := m.Between(pusher.Body, target.Body)
	if pulls {
		line, squares = line.Times(-1), -squares
	}
	if pusher == target {
		return p
	}
	step := m.NearestStep(at, line)
	for len(p.Path) < squares && target.Survives(p.Damage) {
		next := m.Shift(at, step)
		if pulls && m.SquaredLength(m.Between(pusher.Body, target.On(next))) >= m.SquaredLength(m.Between(pusher.Body, target.On(at))) {
			break
		}
		if p.Blocked = !m.Adjacent(at, next); p.Blocked {
			break
		}
		p.Blocker = crowd.Blocker(next, false)
		if p.Blocked = p.Blocker != nil || target.Gait != route.Fly && m.Ground(next).Obstacle; p.Blocked {
			break
		}
		if at, p.Path = next, append(p.Path, next); target.Gait != route.Fly {
			p.Damage += int64(m.DamageAt(m.Cell(at)))
		}
	}
	return p
}
