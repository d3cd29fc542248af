package rules

import (
	"iter"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// Reaches returns a box that holds every square on which a monster's turn could attack a hero.
// The shortcut may be nil.
func (s *Shortcut) Reaches(m, hero *Figure) grid.Box {
	if s == nil || !m.Kind.isPlain() {
		return grid.Everywhere
	}
	radius := -1
	for i := range m.Kind.Tactics {
		radius = max(radius, s.reach(m, hero, &m.Kind.Tactics[i], 0))
	}
	return grid.Around(m.At, radius)
}

// reach returns the most columns or rows at which a tactic's parts, from one on, could attack a hero, or -1.
func (s *Shortcut) reach(m, hero *Figure, t *Tactic, first int) int {
	radius, moved, hasty := -1, 0, m.Figure
	hasty.ExtraMove = s.haste + m.Kind.Traits.Move
	for n := first; n <= len(t.Then); n++ {
		part := t.part(n)
		move, attack := part.plan.Extent(s.squares, &hasty)
		moved = min(moved+move, route.Farthest)
		if !part.IfHit && part.plan.MayHit(&m.Figure, &hero.Figure) {
			radius = max(radius, moved+attack)
		}
	}
	return radius
}

// Spares reports whether neither a monster's planned action nor the rest of its turn can attack a hero.
func (s *Shortcut) Spares(m, hero *Figure, a *Action) bool {
	if s == nil || a == nil || a.Tactic < 0 || !m.Kind.isPlain() || slices.ContainsFunc(a.Attacks, func(r Result) bool { return r.TargetID == hero.ID }) {
		return false
	}
	end := m.At
	if len(a.Path) > 0 {
		end = a.Path[len(a.Path)-1]
	}
	return !grid.Around(end, s.reach(m, hero, &m.Kind.Tactics[a.Tactic], a.Part+1)).Contains(hero.At)
}

// LastStrikes visits each strike that the first task, which is an actor's, could make on a hero, however
// its ties are broken. It is not ok unless that is a plain tactic's last part, so that nothing follows from it.
func (s *Shortcut) LastStrikes(actor, hero *Figure, visit func(*Strike)) (ok bool) {
	if s == nil || s.hasTraps && s.legend.HasConditions {
		return false
	}
	task := &s.Tasks[0]
	tactic, part := task.Tactic, 0
	if !actor.Kind.isPlain() {
		return false
	}
	q := s.plannerFor(actor)
	if task.Do == GoOn {
		part, _ = q.followNext(task)
	} else {
		tactic = q.followFirst(actor.Kind.Tactics)
	}
	if tactic < 0 || part < 0 {
		return true
	}
	t := s.PartOf(actor, tactic, part)
	if t.IfHit || s.PartOf(actor, tactic, part+1) != nil {
		return false
	}
	from := actor.At
	s.turn.EachPostOn(&hero.Figure, !s.legend.HasConditions, func(post grid.Point) {
		actor.At = post // only its terrain counts
		strike := s.strikeOn(hero, actor, t.Attack)
		actor.At = from
		visit(strike)
	})
	return true
}

// Ignores reports whether the plan that LastStrikes has just made, as the whole of a simple monster's
// turn, has nothing to do with a hero. If so, nor has it wherever the hero is outside the footprint.
func (s *Shortcut) Ignores(m, hero *Figure, footprint *tactics.Footprint) bool {
	return s.IsSimple(m) && s.turn.Footprint(footprint) && !footprint.Holds(&m.Figure, &hero.Figure, hero.At)
}

// strikeOn returns a strike that holds until the next call.
func (s *Shortcut) strikeOn(hero, by *Figure, a *Attack) *Strike {
	s.last = Strike{}
	s.strike(&s.last, a, by, hero, "")
	return &s.last
}

// IsSimple reports whether a monster's strikes are the same however its turn goes, and its plans ask
// nothing about HP once they have come to a tie. The shortcut may be nil.
func (s *Shortcut) IsSimple(m *Figure) bool {
	return s != nil && !s.anyEffect && !s.squares.Hazardous && m.Kind.isPlain()
}

// AllStrikes visits a simple monster's strike on a hero for each part from an action's on.
func (s *Shortcut) AllStrikes(m, hero *Figure, a *Action, visit func(*Strike)) {
	t := &m.Kind.Tactics[a.Tactic]
	for n := a.Part; n <= len(t.Then); n++ {
		if attack := t.part(n).Attack; attack != nil {
			visit(s.strikeOn(hero, m, attack))
		}
	}
}

// mostExtraSets is how many sets of extra targets Plans tries from one square.
const mostExtraSets = 16

// Plans yields the action of the first task for each way to break its ties, and must find the play as
// it was each time. Of extra targets it tries a figure first, and then some of the others.
func (p *Play) Plans(first *Figure) iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		ways := tieBreaker{first: first.ID}
		own, each := p.Ask, ways.answer
		for more := true; more; more = ways.next() {
			p.Ask = each
			a := p.Plan(&p.Tasks[0])
			p.Ask = own
			if !yield(a) {
				return
			}
		}
	}
}

// A tieBreaker counts through the ways to break the ties of one plan.
type tieBreaker struct {
	first       string
	ties        []tie
	depth, sets int
}

type tie struct {
	answer, options int
	isExtra         bool
}

func (b *tieBreaker) answer(d *Decision) (option int, ok bool) {
	if b.depth == len(b.ties) {
		b.ties = append(b.ties, tie{0, len(d.Options), d.Type == chooseExtraTarget})
	}
	start := max(slices.IndexFunc(d.Options, func(c Choice) bool { return c.TargetID == b.first }), 0)
	b.depth++
	return (start + b.ties[b.depth-1].answer) % len(d.Options), true
}

// next goes on to another way, and reports whether there is one.
func (b *tieBreaker) next() bool {
	b.depth = 0
	b.sets++
	for ; len(b.ties) > 0; b.ties = b.ties[:len(b.ties)-1] {
		last := &b.ties[len(b.ties)-1]
		if !last.isExtra {
			b.sets = 0
		}
		last.answer++
		if last.answer < last.options && b.sets < mostExtraSets {
			return true
		}
	}
	return false
}

// TakeEffort returns that of the plans since the last call.
func (w *World) TakeEffort() tactics.Effort { return w.turn.TakeEffort() }

// Changed returns how many figures a snapshot holds.
func (w *World) Changed() int { return len(w.changed) }
