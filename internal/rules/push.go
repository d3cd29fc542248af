package rules

import (
	"slices"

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

// Push drives a figure some squares away from another or, if they are negative, pulls it. A push
// that is cut short deals some damage to it, and to those in its way.
func (p *Play) Push(pusher, target *Figure, squares, collide int) (push Push) {
	if pusher == target {
		return push
	}
	pulls := squares < 0
	line := p.squares.Between(pusher.Body, target.Body)
	if pulls {
		line, squares = line.Times(-1), -squares
	}
	apart := func(at grid.Point) int64 {
		return p.squares.SquaredLength(p.squares.Between(pusher.Body, target.On(at)))
	}

	step := p.squares.NearestStep(target.At, line)
	flies := target.Gait == route.Fly
	way := way{body: target.Body, hazards: target.Hazards}
	var blockers []*Figure
	for len(push.Path) < squares && target.Stands() {
		m := p.squares.For(target.Size)
		next := m.Shift(target.At, step)
		if pulls && apart(next) >= apart(target.At) {
			break
		}
		push.Blocked = !m.Adjacent(target.At, next)
		if push.Blocked {
			break
		}
		blockers = p.inTheWay(target, next)
		push.Blocked = blockers != nil || !flies && m.Ground(next).Obstacle
		if push.Blocked {
			break
		}
		push.Path = append(push.Path, next)
		p.Place(target, next)
		if !flies {
			p.hurt(target, Sure(p.enter(&way, next)))
		}
	}
	push.Damage = way.damage
	if blockers != nil {
		push.BlockerID = blockers[0].ID
	}
	if len(push.Path) > 0 {
		p.tell(&Event{Type: Pushed, By: pusher, To: target, Path: push.Path, Damage: Sure(way.damage), Resisted: way.resisted})
	}
	p.tellOfTerrain(pusher, way.sprung)

	if push.Blocked && !pulls && collide > 0 {
		slices.SortFunc(blockers, inOrder)
		for _, f := range append([]*Figure{target}, blockers...) {
			p.collide(pusher, f, collide)
		}
	}
	return push
}

// inTheWay returns the other figures that a figure would cover on a square where it fits.
func (w *World) inTheWay(f *Figure, at grid.Point) (others []*Figure) {
	w.squares.Each(f.On(at), func(p grid.Point) {
		if other := w.of(w.roster.At(p)); other != nil && other != f && !slices.Contains(others, other) {
			others = append(others, other)
		}
	})
	return others
}

func (p *Play) collide(pusher, f *Figure, amount int) {
	if f.Stands() {
		damage := p.scaleOf(f, "").of(amount)
		p.hurt(f, Sure(damage))
		p.tell(&Event{Type: Collided, By: pusher, To: f, Damage: Sure(damage), Resisted: amount - damage})
	}
}
