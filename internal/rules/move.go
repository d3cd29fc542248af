package rules

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Steps are those that a figure has taken of its own accord since its last turn ended.
type Steps struct {
	ID    string
	Path  []grid.Point
	Moves int
}

// StepsOf returns a figure's steps. A monster's are kept only for a house rule.
func (a *Agenda) StepsOf(id string) Steps {
	if i := slices.IndexFunc(a.Steps, func(s Steps) bool { return s.ID == id }); i >= 0 {
		return a.Steps[i]
	}
	return Steps{ID: id}
}

func (a *Agenda) forgetSteps(id string) {
	if a.Steps != nil {
		a.Steps = append([]Steps(nil), slices.DeleteFunc(slices.Clone(a.Steps), func(s Steps) bool { return s.ID == id })...)
	}
}

// MovesLeft returns what a hero has left of some speed.
func (p *Play) MovesLeft(f *Figure, speed int) int {
	return max(speed+f.ExtraMove-p.StepsOf(f.ID).Moves, 0)
}

// movesFor returns what some steps cost a figure.
func (w *World) movesFor(f *Figure, path []grid.Point) (moves int) {
	for _, to := range path {
		moves++
		if f.Gait == route.Walk {
			moves += w.squares.For(f.Size).Ground(to).Cost - 1
		}
	}
	return moves
}

// move takes a figure along an action's path, and deals it the hazards on the way.
func (p *Play) move(f *Figure, a *Action) {
	if len(a.Path) == 0 {
		return
	}
	if p.Tell != nil {
		p.tell(&Event{Type: Moves, By: f, To: p.byID.get(a.TargetID), Action: a, Tactic: p.partOf(f, a), Path: a.Path})
	}
	if f.InParty || p.host.HasHouseRule() {
		steps := p.StepsOf(f.ID)
		p.forgetSteps(f.ID)
		p.Steps = append(p.Steps, Steps{f.ID, slices.Concat(steps.Path, a.Path), min(steps.Moves+p.movesFor(f, a.Path), 1<<30)})
	}
	way := way{body: f.Body, hazards: f.Hazards}
	for i, to := range a.Path {
		if f.Gait == route.Walk || f.Gait == route.Jump && i == len(a.Path)-1 {
			p.enter(&way, to)
		}
	}
	p.Place(f, a.Path[len(a.Path)-1])
	if way.damage > 0 || way.resisted != 0 {
		p.hurt(f, Sure(way.damage))
		p.tell(&Event{Type: WasHurt, By: f, Damage: Sure(way.damage), Resisted: way.resisted})
	}
	p.tellOfTerrain(f, way.sprung)
}

// A way is what the hazards of a move or a push have done so far.
type way struct {
	body             grid.Body
	hazards          *route.Hazards // the figure's as it set out, by which its route was counted
	damage, resisted int
	sprung           []grid.Point
}

// enter takes a way onto a square. It returns the damage, and springs any trap.
func (p *Play) enter(w *way, to grid.Point) (damage int) {
	if m := p.squares; m.Hazardous {
		const most = math.MaxInt32 - MaxStat
		damage = m.StepDamage(w.hazards, w.body, to)
		w.damage = min(w.damage, most) + damage
		w.resisted = min(max(w.resisted, -most), most) + m.StepDamage(nil, w.body, to) - damage
		m.EachHazard(w.body, to, func(at grid.Point) {
			if p.terrainAt(at).Becomes != "" && p.turnInto(at) {
				w.sprung = append(w.sprung, at)
			}
		})
	}
	w.body.At = to
	return damage
}

// LeadsAway reports whether a move that is about to be made flees, or is for keeping away from
// its target.
func (w *World) LeadsAway(move *Event) bool {
	f, target, t := move.By, move.To, move.Tactic
	if t == nil || t.Keep <= 1 || target == nil {
		return t != nil && t.Flee > 0
	}
	stepsFrom := func(at grid.Point) int {
		return w.Search().Distance(route.Squares, f.On(at), target.Body, route.Any).Moves()
	}
	return stepsFrom(move.Path[len(move.Path)-1]) > stepsFrom(f.At)
}
