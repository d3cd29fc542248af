package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// Bounds are the most that a figure's turn can do, and what it can depend on. Their lengths are
// in columns or rows.
type Bounds struct {
	move, attack, push int
	hunts, hits        []Targets
	flees              bool
	goesRound          bool // whether it plans routes round figures beyond its stops
}

// A Part is one of those of a turn.
type Part struct {
	*Tactic
	Push  int // squares, either way
	IfHit bool
}

// Allow widens the bounds to hold a turn of some parts.
func (s *Bounds) Allow(m *route.Map, f *Figure, parts []Part) {
	moved, pushed := 0, 0
	for _, p := range parts {
		pushed = capped(pushed + p.Push)
		if p.IfHit {
			continue
		}
		move, attack := p.Extent(m, f)
		moved = capped(moved + move)
		if p.Attacks || p.moves() {
			s.attack = max(s.attack, attack)
		}
		s.flees = s.flees || p.Flee > 0
		s.goesRound = s.goesRound || p.Flank || p.MoveTiles > 0 || slices.Contains(p.Prefer, Easiest)
		s.hunts = including(s.hunts, p.Targets)
		if p.Attacks {
			s.hits = including(s.hits, p.hittable())
		}
	}
	s.move, s.push = max(s.move, moved), max(s.push, pushed)
}

func capped(length int) int { return min(length, route.Farthest) }

func including(sorts []Targets, sort Targets) []Targets {
	if slices.Contains(sorts, sort) {
		return sorts
	}
	return append(sorts, sort)
}

// An Activation is a turn that is still to come.
type Activation struct {
	Actor *Figure
	*Bounds
	Matters bool // see MarkThoseThatMatter

	strikes grid.Box // holds all that it could stand on, hit or push a figure onto
}

// MarkThoseThatMatter marks those of some turns that could change what happens to the figures that
// are needed, by Number. It may mark more than that, but never fewer.
func (r *Roster) MarkThoseThatMatter(turns []Activation, needed []bool) {
	w := &r.drifts
	w.Roster = r
	w.lengths = append(w.lengths[:0], make([]int, len(r.byNumber))...)
	w.farthest, w.likeliest = 0, nil
	for i := range turns {
		t := &turns[i]
		w.add(t.Actor, t.move)
		t.strikes = w.around(t.Actor, t.attack+t.push)
		if t.push > 0 {
			w.each(t.strikes, t.Actor, t.hits, func(f *Figure) { w.add(f, t.push) })
		}
	}

	need := func(f *Figure) { needed[f.Number] = true }
	everyone := false
	unread := len(turns) // what a turn depends on is added only when it could tell; those from here on have been
	for i := len(turns) - 1; i >= 0; i-- {
		t := &turns[i]
		for {
			t.Matters = everyone || needed[t.Actor.Number] || w.mayHit(t, needed)
			if t.Matters || unread == i+1 {
				break
			}
			unread--
			everyone = turns[unread].Matters && !w.eachRead(&turns[unread], need)
		}
		if t.Matters {
			need(t.Actor)
		}
	}
}

// mayHit reports whether a turn could hit one of some figures, by Number. It tries the likeliest first.
func (w *drifts) mayHit(t *Activation, figures []bool) (may bool) {
	if f := w.likeliest; f != nil && !w.around(f, 0).Overlap(t.strikes).IsEmpty() &&
		slices.ContainsFunc(t.hits, func(sort Targets) bool { return sort.takes(t.Actor, f) }) {
		return true
	}
	w.each(t.strikes, t.Actor, t.hits, func(f *Figure) {
		if figures[f.Number] {
			w.likeliest, may = f, true
		}
	})
	return may
}

// drifts bound how far each figure may move or be pushed.
type drifts struct {
	*Roster
	lengths   []int   // by Number, how far
	likeliest *Figure // of the needed, to be hit
	farthest  int
	list, far []*Figure
}

func (w *drifts) add(f *Figure, length int) {
	w.lengths[f.Number] = capped(w.lengths[f.Number] + length)
	w.farthest = max(w.farthest, w.lengths[f.Number])
}

// around returns the squares that may come to be within some length of a figure.
func (w *drifts) around(f *Figure, length int) grid.Box {
	return grid.Around(f.At, f.Spread()+w.lengths[f.Number]+length)
}

// each visits the figures of some sorts that may come to be in a box.
func (w *drifts) each(box grid.Box, hunter *Figure, sorts []Targets, visit func(*Figure)) {
	for _, sort := range sorts {
		w.list, _ = w.appendIn(w.list[:0], box.Grown(w.farthest), hunter, sort)
		for _, f := range w.list {
			if !w.around(f, 0).Overlap(box).IsEmpty() {
				visit(f)
			}
		}
	}
}

// eachRead visits the figures that a turn's plans could depend on, unless they are too many to
// be worth telling from the rest.
func (w *drifts) eachRead(t *Activation, visit func(*Figure)) (few bool) {
	const most = 256
	anybody := []Targets{anyone}
	if t.flees {
		return false // the first free refuge may be any distance off
	}
	near := t.strikes
	if t.push > 0 {
		near = near.Grown(w.spread) // a body is stopped at its far side
	}
	w.each(near, t.Actor, anybody, visit)
	sorts := t.hunts
	if t.goesRound {
		sorts = append([]Targets{Foes}, sorts...)
	}
	far := w.far[:0]
	for _, sort := range sorts {
		if _, count := w.sidesOf(t.Actor, sort); sort != Goal && count > most {
			return false
		}
		far, _ = w.appendIn(far, w.box, t.Actor, sort)
	}
	w.far = far
	for _, f := range far {
		visit(f)
		if t.goesRound { // whoever takes a post counts
			w.each(w.around(f, t.attack+t.Actor.Spread()), t.Actor, anybody, visit)
		}
	}
	if goal := t.Actor.Goal; goal != nil && t.goesRound {
		w.each(grid.Around(*goal, 2*t.Actor.Spread()), t.Actor, anybody, visit)
	}
	return true
}
