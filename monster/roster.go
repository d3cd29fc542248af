package monster

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A roster is a world's figures, by ID and by square.
type roster struct {
	dungeon  *Dungeon
	bestiary *Bestiary
	effects  map[string]Effect

	heroes, monsters []*figure // in the world's order
	byID             map[string]*figure
	byNumber         []*figure
	placed           tactics.Roster

	moved      []*figure // see catchUp
	store      []figure
	conditions []string // see terrainConditions
}

// fill checks a world, and enters its figures. It is the one validation of a world.
func (r *roster) fill(w *World) error {
	if w == nil || !w.Dungeon.built() {
		return fmt.Errorf("%w: there is no dungeon", ErrInvalidWorld)
	}
	n := len(w.Heroes) + len(w.Monsters)
	if err := cmp.Or(checkFigureCount(n), checkEffects(w.Effects)); err != nil {
		return err
	}
	r.reset(w, n)
	for i, h := range w.Heroes {
		if h == nil {
			return fmt.Errorf("%w: Heroes[%d] is nil", ErrInvalidWorld, i)
		}
		if err := r.enterHero(&r.store[i], h); err != nil {
			return err
		}
	}
	for i, m := range w.Monsters {
		if m == nil {
			return fmt.Errorf("%w: Monsters[%d] is nil", ErrInvalidWorld, i)
		}
		if err := r.enterMonster(&r.store[len(w.Heroes)+i], m); err != nil {
			return err
		}
	}
	return nil
}

// reset empties the tables for n figures. Tables that were made for many more
// are dropped, as clearing a map costs its whole size.
func (r *roster) reset(w *World, n int) {
	if r.byID == nil || n > len(r.store) || n < len(r.store)/4 {
		*r = roster{store: make([]figure, n), monsters: make([]*figure, 0, n), byNumber: make([]*figure, 0, n+1), byID: make(map[string]*figure, n)}
	}
	r.dungeon, r.bestiary, r.effects = w.Dungeon, w.Bestiary, w.Effects
	r.heroes, r.monsters, r.byNumber = r.heroes[:0], r.monsters[:0], append(r.byNumber[:0], nil)
	clear(r.byID)
	clear(r.store[n:]) // or they would keep an old world alive
	r.placed.Reset(&r.dungeon.squares.Map)
}

func (r *roster) enterHero(f *figure, h *Hero) error {
	if err := checkHero(h); err != nil {
		return err
	}
	*f = figure{id: h.ID, hero: h, absent: h.Absent}
	f.Body, f.InParty = grid.One(h.Position.point()), true
	return r.enter(f, &r.heroes)
}

func (r *roster) enterMonster(f *figure, m *Monster) error {
	kind := r.bestiary.find(m.Kind)
	if err := checkMonster(m, kind); err != nil {
		return err
	}
	*f = figure{id: m.ID, monster: m, kind: kind}
	f.Body, f.Side, f.Gait = kind.bodyOn(m.Position), kind.side, kind.Movement.gait()
	return r.enter(f, &r.monsters)
}

// enter adds a figure to a list and to the tables, if its ID and square are free.
func (r *roster) enter(f *figure, list *[]*figure) error {
	at := Position(f.At)
	if !f.absent && !r.dungeon.IsFloor(at) {
		return fmt.Errorf("%w: %s is on %v, which is a wall", ErrInvalidWorld, strict.Cut(f.id), at)
	}
	if f.Size > 1 && !r.dungeon.squares.Fits(f.Body) {
		return fmt.Errorf("%w: %s is on %v, where a wall leaves no room for its size of %d", ErrInvalidWorld, strict.Cut(f.id), at, f.Size)
	}
	if other := r.byID[f.id]; other != nil {
		return fmt.Errorf("%w: the figures on %v and %v both have the ID %s", ErrInvalidWorld, Position(other.At), at, strict.Quote(f.id))
	}
	if !f.absent {
		if other, shared := r.under(f.Body); other != nil {
			return fmt.Errorf("%w: %s and %s are both on %v", ErrInvalidWorld, strict.Cut(other.id), strict.Cut(f.id), shared)
		}
		r.placed.Add(&f.Figure)
		r.byNumber = append(r.byNumber, f)
	}
	r.readStats(f)
	r.byID[f.id], *list = f, append(*list, f)
	return nil
}

// catchUp takes in, with one quick look at each figure, a world that has the roster's dungeon,
// bestiary and IDs. Its figures may have moved, or be copies. If it is any other world, or is
// invalid, catchUp is not ok and the roster must be filled afresh.
func (r *roster) catchUp(w *World) (changed, ok bool) {
	if len(w.Heroes) != len(r.heroes) || len(w.Monsters) != len(r.monsters) || checkEffects(w.Effects) != nil {
		return true, false
	}
	r.effects, r.moved = w.Effects, r.moved[:0]
	for i, h := range w.Heroes {
		f := r.heroes[i]
		if h == nil || f.id != h.ID || f.absent != h.Absent || checkHeroStats(h) != nil || !f.textsHold(h.Name, h.Conditions) {
			return true, false
		}
		f.hero, changed = h, changed || f.hero != h
		r.look(f, h.Position)
	}
	terrainAffects := len(r.effects) > 0 && r.dungeon.legend.hasConditions
	for i, m := range w.Monsters {
		f := r.monsters[i]
		switch {
		case m == nil || f.id != m.ID || f.kind.ID != m.Kind:
			return true, false
		case !terrainAffects && f.isStill(m): // as most of a horde are
			continue
		case checkMonsterStats(m) != nil || !f.textsHold(m.ControllerID, m.Conditions):
			return true, false
		}
		f.monster, changed = m, changed || f.monster != m
		r.look(f, m.Position)
	}
	for _, f := range r.moved {
		f.At = f.own().position.point()
		if !f.absent {
			if !r.dungeon.squares.Fits(f.Body) || !r.crowd(f).IsFree(f.At) {
				return true, false
			}
			r.placed.Drop(&f.Figure)
		}
		r.readStats(f)
	}
	return changed || len(r.moved) > 0, true
}

// look takes in a figure's stats or, if it has moved, lifts it until all have been looked at.
func (r *roster) look(f *figure, at Position) {
	if f.At == at.point() {
		r.readStats(f)
		return
	}
	if r.moved = append(r.moved, f); !f.absent {
		r.placed.Lift(&f.Figure)
	}
}

// readStats takes in what may change without a figure coming or going.
func (r *roster) readStats(f *figure) {
	if h := f.hero; h != nil {
		f.Initiative, f.Gait = h.Initiative, h.Movement.gait()
		r.placed.SetHP(&f.Figure, h.HP)
	} else {
		f.HP = f.monster.HP // which is never 0
		f.Goal = (*grid.Point)(f.monster.Goal)
	}
	r.readEffects(f)
}

// move moves a figure in the roster alone.
func (r *roster) move(f *figure, to grid.Point) {
	r.placed.Move(&f.Figure, to)
	r.readEffects(f)
}

// of returns the figure that package tactics means.
func (r *roster) of(f *tactics.Figure) *figure { return r.byNumber[f.Number] }

// at returns the figure on a floor square, or nil.
func (r *roster) at(p Position) *figure {
	if f := r.placed.At(p.point()); f != nil {
		return r.of(f)
	}
	return nil
}

// under returns a figure that is on one of the squares of a body that fits, and that square.
func (r *roster) under(b grid.Body) (f *figure, at Position) {
	r.dungeon.squares.Any(b, func(p grid.Point) bool {
		f, at = r.at(Position(p)), Position(p)
		return f != nil
	})
	return f, at
}

// crowd returns the other figures, as one meets them.
func (r *roster) crowd(f *figure) *tactics.Crowd {
	return &tactics.Crowd{Roster: &r.placed, Mover: &f.Figure}
}

// remove takes out monsters, and deletes them from the world's slice of monsters.
func (r *roster) remove(gone []*tactics.Figure, monsters []*Monster) []*Monster {
	slices.SortFunc(gone, tactics.InOrder)
	r.placed.Remove(gone)
	figures, rest := r.monsters[:0], r.monsters
	left := monsters[:0]
	for _, f := range gone {
		delete(r.byID, r.of(f).id)
		i, _ := slices.BinarySearchFunc(rest, f, func(a *figure, b *tactics.Figure) int { return tactics.InOrder(&a.Figure, b) })
		figures, rest = append(figures, rest[:i]...), rest[i+1:]
		left, monsters = append(left, monsters[:i]...), monsters[i+1:]
	}
	r.monsters = append(figures, rest...)
	return append(left, monsters...)
}
