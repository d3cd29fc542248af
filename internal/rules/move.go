package rules

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// move takes a figure along an action's path, and deals it the hazards on the way.
func (p *Play) move(f *Figure, a *Action) {
	if len(a.Path) == 0 {
		return
	}
	p.tell(Event{Type: Moves, By: f, To: p.byID[a.TargetID], Action: a, Path: a.Path})
	damage := p.squares.PathDamage(f.Gait, f.Body, a.Path)
	p.Place(f, a.Path[len(a.Path)-1])
	if damage > 0 {
		p.hurt(f, Sure(damage))
		p.tell(Event{Type: WasHurt, By: f, Action: a, Damage: Sure(damage)})
	}
}

// LeadsAway reports whether a move that is about to be made flees, or is for keeping away from
// its target.
func (w *World) LeadsAway(move *Event) bool {
	f, target := move.By, move.To
	t := f.PartOf(move.Action.Tactic, move.Action.Part)
	if t == nil || t.Keep <= 1 || target == nil {
		return t != nil && t.Flee > 0
	}
	stepsFrom := func(at grid.Point) int {
		return w.Search().Distance(route.Squares, f.On(at), target.Body, route.Any).Moves()
	}
	return stepsFrom(move.Path[len(move.Path)-1]) > stepsFrom(f.At)
}
