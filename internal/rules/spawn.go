package rules

import (
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Spawn is some monsters of one kind that are still to appear.
type Spawn struct {
	Kind, Controller string
	Near             grid.Point
	Left             int
	Begun            bool // one has appeared, and Near is its square
	AtMost           int  // of the kind in the world; 0 for no limit
}

// SpawnSquares returns where a monster could appear near a floor square: the nearest that are
// free, less any hazards if others are none.
func (w *World) SpawnSquares(k *Kind, near grid.Point) []grid.Point {
	mover := route.Mover{Gait: Gait(k.Movement), Size: max(k.Size, 1)}
	squares := w.squares.For(mover.Size)
	nearest := w.Search().Nearest(near, func(at grid.Point) bool {
		if !squares.IsFloor(at) || !w.squares.CanStop(mover, at) {
			return false
		}
		other, _ := w.Under(grid.Body{At: at, Size: mover.Size})
		return other == nil
	})
	isHazard := func(at grid.Point) bool { return squares.DamageAt(squares.Cell(at)) > 0 }
	if safe := slices.DeleteFunc(slices.Clone(nearest), isHazard); len(safe) > 0 {
		return safe
	}
	return nearest
}

// RoomFor is SpawnSquares for a spawn's next monster. Since the spawn was made, the host may have
// walled its square in, dropped its kind or filled the world. Each leaves no room.
func (w *World) RoomFor(s *Spawn) []grid.Point {
	if k := w.host.Kind(s.Kind); k != nil && w.squares.IsFloor(s.Near) && len(w.byID.all) < MaxFigures {
		return w.SpawnSquares(k, s.Near)
	}
	return nil
}

// Appear places a spawn's next monster, and returns it, or nil if it has no room. It is not ok
// if a tie is left open.
func (p *Play) Appear(s *Spawn) (f *Figure, ok bool) {
	squares, option := p.RoomFor(s), 0
	id := p.freshID(s.Kind)
	if len(squares) > 1 {
		option, ok = p.Ask(&Decision{Type: "choose-spawn-position", Context: "spawn", MonsterID: id, ControllerID: s.Controller, Options: p.squareOptions(squares)})
		if !ok {
			return nil, false
		}
	}
	s.Left--
	if len(squares) == 0 {
		p.tell(&Event{Type: HadNoRoom, Kind: s.Kind})
		return nil, true
	}
	f = p.arrive(arrival{id, s.Kind, s.Controller, p.newest})
	p.set(f, Status{At: squares[option], HP: f.Kind.HP})
	if !s.Begun {
		s.Near, s.Begun = f.At, true
	}
	p.tell(&Event{Type: Appeared, By: f})
	return f, true
}

// An arrival is a monster that appears, and the one that did so before it. Branches of the odds
// that have the same arrivals have the same figures, and so can be joined.
type arrival struct {
	id, kind, controller string
	after                *Figure
}

func (w *World) arrive(a arrival) *Figure {
	f := w.arrivals[a]
	if f == nil {
		f = &Figure{ID: a.id, Controller: a.controller, Kind: w.host.Kind(a.kind)}
		w.Enter(f, Status{At: w.squares.Box.Min, unborn: true})
		if w.arrivals == nil {
			w.arrivals = map[arrival]*Figure{}
		}
		w.arrivals[a] = f
	}
	w.byID.add(f)
	w.newest = f
	return f
}

// freshID returns the ID for the next monster of a kind.
func (p *Play) freshID(kind string) string {
	serial := uint64(1)
	if p.LastSerial != nil {
		serial += p.LastSerial(kind)
	}
	for ; ; serial++ {
		if id := kind + "-" + strconv.FormatUint(serial, 10); p.byID.get(id) == nil {
			return id
		}
	}
}

// summons returns the task of an action's summons.
func (p *Play) summons(by *Figure, a *Action) Task {
	s := &Spawn{Kind: a.Summon, Controller: by.Controller, Near: by.At, Left: max(p.host.Kind(a.Summon).Count, 1)}
	if t := p.partOf(by, a); t != nil && t.Summon == a.Summon {
		s.AtMost = t.AtMost
	}
	return Task{Do: Summon, ID: by.ID, On: a.On, Spawn: s}
}

// canSummon reports whether a tactic's summons, if it has one, would bring anyone.
func (w *World) canSummon(by *Figure, t *Tactic) bool {
	if t.Summon == "" {
		return true
	}
	s := Spawn{Kind: t.Summon, Near: by.At, AtMost: t.AtMost}
	return !w.hasEnough(&s) && len(w.RoomFor(&s)) > 0
}

func (w *World) hasEnough(s *Spawn) bool {
	if s.AtMost == 0 {
		return false
	}
	n := 0
	for f := range w.Figures {
		if f.Kind.ID == s.Kind {
			n++
		}
	}
	return n >= s.AtMost
}

// summon places the next monster of the first task. It is not ok if a tie is left open.
func (p *Play) summon(t *Task) (ok bool) {
	s := *t.Spawn
	if p.hasEnough(&s) {
		s.Left = 0
	} else if _, ok := p.Appear(&s); !ok {
		return false
	}
	t.Spawn = &s
	if s.Left == 0 {
		p.pop()
	}
	return true
}
