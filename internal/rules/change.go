package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// set is the one way in which play changes a figure.
func (w *World) set(f *Figure, s Status) {
	if !f.changed {
		f.changed, w.changed = true, append(w.changed, f)
	}
	w.hasConditions = w.hasConditions || len(s.Conditions) > 0
	moves := f.moves(&s)
	if moves {
		w.Lift(f)
	}
	if len(w.statuses) == cap(w.statuses) {
		w.statuses = make([]Status, 0, min(2*cap(w.statuses)+16, 512))
	}
	w.statuses = append(w.statuses, s)
	f.now = &w.statuses[len(w.statuses)-1]
	w.derive(f)
	if moves {
		w.Drop(f)
	}
}

// moves reports whether a figure would take other squares with another status.
func (f *Figure) moves(s *Status) bool { return s.At != f.At || f.isThere(s) != f.isThere(f.now) }

// Place puts a figure on a square that is free for it.
func (w *World) Place(f *Figure, at grid.Point) {
	s := *f.now
	s.At = at
	w.set(f, s)
}

// Commit writes all changes back to the host. No earlier snapshot may be used again.
func (w *World) Commit() {
	if w.squares != w.keptMap {
		w.keptMap, w.edits = w.squares, nil
		w.host.StoreMap(w.squares)
	}
	var gone []*Figure
	for _, f := range w.changed {
		f.kept, f.now, f.changed = *f.now, &f.kept, false
		w.host.Store(f)
		if !f.isThere(f.now) {
			gone = append(gone, f)
		}
	}
	w.forgetChanges()
	if gone != nil {
		slices.SortFunc(gone, inOrder)
		w.host.Remove(gone)
		w.remove(gone)
	}
}

// Undo takes back all changes since the last commit. No earlier snapshot may be used again.
func (w *World) Undo() {
	if len(w.changed) == 0 && w.squares == w.keptMap {
		return
	}
	w.restore(&Snapshot{squares: w.keptMap})
	var unborn []*Figure
	for _, f := range w.changed {
		f.changed = false
		if f.now.unborn {
			unborn = append(unborn, f)
		}
	}
	w.forgetChanges()
	w.remove(unborn)
}

// forgetChanges is for once each figure is as the host has it.
func (w *World) forgetChanges() {
	w.changed = w.changed[:0]
	w.statuses = w.statuses[:0]
	w.arrivals = nil
	w.newest = nil
	w.hasConditions = false
}

// remove forgets figures that have no squares. They must be in the world's order.
func (w *World) remove(gone []*Figure) {
	pieces := make([]*tactics.Figure, len(gone))
	for i, f := range gone {
		pieces[i], w.figures[f.Number] = &f.Figure, nil
		w.byID.remove(f.ID)
	}
	w.roster.Remove(pieces)
}

// A Snapshot is a moment of a play. It costs only as much as has changed since the last commit.
type Snapshot struct {
	statuses []*Status // of the world's changed figures, as far as that list went
	newest   *Figure
	squares  *route.Map
	edits    []edit
	agenda   Agenda
}

// Snapshot returns the present moment.
func (p *Play) Snapshot() (s Snapshot) {
	p.Keep(&s)
	return s
}

// Keep is Snapshot, in the memory of one that is no longer needed.
func (p *Play) Keep(s *Snapshot) {
	s.statuses = slices.Grow(s.statuses[:0], len(p.changed))
	s.newest = p.newest
	s.squares = p.squares
	s.edits = p.edits
	for _, f := range p.changed {
		s.statuses = append(s.statuses, f.now)
	}
	s.agenda.become(&p.Agenda)
	if p.Acting() {
		p.spare = spare{}
	}
}

func (w *World) statusIn(s *Snapshot, i int) *Status {
	if i < len(s.statuses) {
		return s.statuses[i]
	}
	return &w.changed[i].kept
}

// Restore goes back, or forward, to a snapshot.
func (p *Play) Restore(s *Snapshot) {
	p.become(&s.agenda)
	p.restore(s)
}

func (w *World) restore(s *Snapshot) {
	edited := w.edits
	if w.squares == s.squares {
		edited = nil
	} else {
		edited = slices.Concat(edited, s.edits)
	}
	w.newest, w.squares, w.edits = s.newest, s.squares, s.edits
	for i, f := range w.changed { // lift all first, as one may take the squares of another
		if then := w.statusIn(s, i); then != f.now && f.moves(then) {
			w.Lift(f)
		}
		if w.statusIn(s, i).unborn && w.byID.get(f.ID) == f {
			w.byID.remove(f.ID)
		}
	}
	for i, f := range w.changed {
		then := w.statusIn(s, i)
		if then != f.now {
			moves := f.moves(then)
			f.now = then
			w.derive(f)
			if moves {
				w.Drop(f)
			}
		}
		if f.kept.unborn && !then.unborn {
			w.byID.add(f)
		}
	}
	for _, e := range edited {
		w.deriveOn(e.at)
	}
}

// IsAt reports whether a play is as it was at a snapshot. It compares all fields, known or not.
func (p *Play) IsAt(s *Snapshot) bool {
	for i, f := range p.changed {
		if then := p.statusIn(s, i); then != f.now && !mirror.Equal(then, f.now) {
			return false
		}
	}
	return slices.Equal(p.edits, s.edits) && mirror.Equal(&p.Agenda, &s.agenda)
}

// Hash returns a number that is the same whenever IsAt would be true.
func (p *Play) Hash() (hash uint64) {
	for _, f := range p.changed {
		hash += f.now.hash(f.Number) - f.kept.hash(f.Number)
	}
	return hash + uint64(len(p.Tasks)<<20+p.doing.landed)
}

func (s *Status) hash(number int32) uint64 {
	hash := uint64(number)<<48 + uint64(s.At.X)<<32 + uint64(s.At.Y)<<16 + uint64(s.HP)
	for _, c := range s.Conditions {
		hash = 31*hash + uint64(len(c)<<8+int(c[0]))
	}
	hash *= 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}
