package rules

import (
	"iter"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Host is the world as the user has it, of which a [World] is the working copy.
type Host interface {
	Effect(condition string) Effect
	Effects() iter.Seq[Effect]
	Kind(id string) *Kind // nil if there is none

	// HouseRule returns an attack as the user's rule has it, if HasHouseRule. CheckHouseRule is an
	// error for a world that has lost its rule.
	HouseRule(p *Play, a *Attack, attacker, target *Figure, path []grid.Point) (*Attack, error)
	HasHouseRule() bool
	CheckHouseRule() error
	// CheckNames refuses a likely slip in a name. CheckTactic refuses a tactic that is no card's, if
	// it does not fit the world as that is now.
	CheckNames() error
	CheckTactic(*Tactic) error
	// Claim tells the world that a game plays it, and whose turns that is yet to end.
	Claim(isInTurn func(id string) bool)

	// IsCurrent reports whether the working copy holds, if nobody has edited the world itself.
	IsCurrent() bool
	// Store writes back a figure that has changed or appeared.
	Store(f *Figure)
	// Remove takes out monsters that have fallen, which are in the world's order.
	Remove(gone []*Figure)
	// StoreMap writes back the map.
	StoreMap(*route.Map)
	// Release gives up the working copy, for its memory to serve another world.
	Release()
}

// A World is the figures and the map. A monster.Planner is one.
type World struct {
	host        Host
	squares     *route.Map
	legend      *Legend
	hasEffects  bool
	reacts      bool                        // whether any figure may have reactions
	watchRadius int                         // the most from which any can react to a step; 0 if none can
	hazards     map[string]*route.Hazards   // see hazardsOf
	open        struct{ of, is *route.Map } // see openMap

	figures []*Figure // by Number; nil for 0, and for those who have left
	byID    index
	roster  tactics.Roster

	changed       []*Figure  // since the last commit
	keptMap       *route.Map // as the host has it
	edits         []edit     // to that
	arrivals      map[arrival]*Figure
	newest        *Figure // of those that have appeared since then
	hasConditions bool    // whether any that has changed may have one

	finder *route.Finder // nil until the first search
	turn   tactics.Turn
	result Result   // of the last attack
	told   Event    // last
	tie    Decision // that was asked last

	spare    spare
	statuses []Status // the latest that have been set, so that each needs no allocation
}

// spare is the memory of the last action, for the next to use unless a snapshot has kept it.
type spare struct {
	action  *Action
	strikes []Strike
}

// Reset empties a world, for a host to enter some number of figures.
func (w *World) Reset(host Host, squares *route.Map, legend *Legend, figures int) {
	if w.byID.all == nil || figures > cap(w.figures) || figures < cap(w.figures)/4-1 { // clearing a map costs its whole size
		w.Rest()
		*w = World{figures: make([]*Figure, 0, figures+1), byID: index{all: make(map[string]*Figure, figures)}}
	}
	w.byID.clear()
	clear(w.figures)
	w.host = host
	w.squares = squares
	w.legend = legend
	w.figures = append(w.figures[:0], nil)
	w.changed = nil
	w.arrivals = nil
	w.newest = nil
	w.keptMap = squares
	w.edits = nil
	w.reacts, w.watchRadius, w.hazards = false, 0, nil
	w.roster.Reset(&squares.Map)
}

// SetHasEffects tells the world whether the host has any effects, before its figures are read.
func (w *World) SetHasEffects(has bool) { w.hasEffects = has }

// Enter adds a figure, last in the order. Unless it is absent, its squares must be free.
func (w *World) Enter(f *Figure, s Status) {
	f.Size, f.Side = max(f.Kind.Size, 1), f.Kind.side
	w.roster.Add(&f.Figure)
	w.figures = append(w.figures, f)
	w.byID.add(f)
	w.Read(f, s)
	w.Drop(f)
}

// Read takes in the host's edits to a figure. One that has moved must be lifted first.
func (w *World) Read(f *Figure, s Status) {
	f.kept, f.now, f.Gait, f.MaxHP = s, &f.kept, Gait(f.Kind.Movement), f.Kind.HP
	w.noteReactions(f.Kind)
	w.derive(f)
}

// derive works out all that plans need to know of a figure from its status.
func (w *World) derive(f *Figure) {
	f.At = f.now.At
	w.roster.SetDown(&f.Figure, f.now.HP == 0 || f.Absent)
	f.ExtraMove = 0
	f.Hidden = false
	f.stunned = false
	f.resists = false
	f.Hazards = nil
	w.eachEffect(f, func(e Effect) {
		f.ExtraMove += e.Move
		f.Hidden = f.Hidden || e.Hidden
		f.stunned = f.stunned || e.Stunned
		f.resists = f.resists || len(e.Takes)+len(e.Immune) > 0
	})
	if f.resists && w.squares.Hazardous {
		f.Hazards = w.hazardsOf(f)
	}
}

// Lift frees the squares of a figure, if it has any.
func (w *World) Lift(f *Figure) {
	if !f.Absent && f.isThere(f.now) {
		w.roster.Lift(&f.Figure)
	}
}

// Drop undoes Lift, on the squares that the figure has now.
func (w *World) Drop(f *Figure) {
	if !f.Absent && f.isThere(f.now) {
		w.roster.Drop(&f.Figure)
	}
}

// Host returns the world's host, which is nil until the first Reset.
func (w *World) Host() Host { return w.host }

// Figure returns the figure with an ID, or nil if there is none or it has left the world.
func (w *World) Figure(id string) *Figure {
	if f := w.byID.get(id); f != nil && f.isThere(f.now) {
		return f
	}
	return nil
}

// Figures yields all that are in the world, in its order.
func (w *World) Figures(yield func(*Figure) bool) {
	for _, f := range w.figures {
		if f != nil && f.isThere(f.now) && !yield(f) {
			return
		}
	}
}

// of returns the figure that package tactics means. It may be nil.
func (w *World) of(f *tactics.Figure) *Figure {
	if f == nil {
		return nil
	}
	return w.figures[f.Number]
}

// piece undoes of.
func (f *Figure) piece() *tactics.Figure {
	if f == nil {
		return nil
	}
	return &f.Figure
}

// Under returns a figure that is on one of the squares of a body that fits, and that square.
func (w *World) Under(b grid.Body) (f *Figure, at grid.Point) {
	w.squares.Any(b, func(p grid.Point) bool {
		f, at = w.of(w.roster.At(p)), p
		return f != nil
	})
	return f, at
}

// crowd returns the other figures, as one meets them.
func (w *World) crowd(f *Figure) *tactics.Crowd {
	return &tactics.Crowd{Roster: &w.roster, Mover: &f.Figure}
}

// Search returns a finder for the map as it is now.
func (w *World) Search() *route.Finder {
	if w.finder == nil || w.finder.Map != w.squares {
		w.Rest()
		w.finder = route.NewFinder(w.squares)
	}
	return w.finder
}

// Rest lets go of what searches have learnt.
func (w *World) Rest() {
	if w.finder != nil {
		w.turn.End()
		w.finder.Release()
		w.finder = nil
	}
}

// Numbered returns how many figures have been entered since the last Reset.
func (w *World) Numbered() int { return len(w.figures) }

// Squares returns the map as it is now.
func (w *World) Squares() *route.Map { return w.squares }

// Distance returns the fewest steps between two figures, or else route.Farthest.
func (w *World) Distance(a, b *Figure) int {
	return int(min(w.Search().Distance(route.Squares, a.Body, b.Body, route.Any), route.Farthest))
}
