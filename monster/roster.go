package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A roster is who stands where.
type roster struct {
	squares  *grid.Map
	bestiary *Bestiary

	heroes, monsters []*figure   // in the world's order
	sides            [][]*figure // likewise, by side
	byID             map[string]*figure
	byNumber         []*figure    // nil for 0, and for those who have left
	numbers          grid.Markers // by square

	store []figure
	found []int32
}

// fill checks a world, and enters its figures. It is the one validation of a world.
func (r *roster) fill(w *World) error {
	if w == nil || !w.Dungeon.built() {
		return fmt.Errorf("%w: there is no dungeon", ErrInvalidWorld)
	}
	n := len(w.Heroes) + len(w.Monsters)
	if err := checkFigureCount(n); err != nil {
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
	r.squares, r.bestiary = w.Dungeon.squares, w.Bestiary.orDefault()
	r.heroes, r.monsters, r.byNumber = r.heroes[:0], r.monsters[:0], append(r.byNumber[:0], nil)
	for i := range r.sides {
		r.sides[i] = r.sides[i][:0]
	}
	clear(r.byID)
	r.numbers.Reset(r.squares)
}

func (r *roster) enterHero(f *figure, h *Hero) error {
	*f = figure{id: h.ID, at: h.Position.point(), hero: h, side: heroSide}
	if err := checkHero(h); err != nil {
		return err
	}
	return r.enter(f, &r.heroes)
}

func (r *roster) enterMonster(f *figure, m *Monster) error {
	known := r.bestiary.byID[m.Kind]
	*f = figure{id: m.ID, at: m.Position.point(), monster: m, kind: known.kind, side: known.side}
	if err := checkMonster(m, f.kind); err != nil {
		return err
	}
	return r.enter(f, &r.monsters)
}

// enter adds a figure to a list and to the tables, if its ID and square are free.
func (r *roster) enter(f *figure, list *[]*figure) error {
	at := Position(f.at)
	if !r.squares.IsFloor(f.at) {
		return fmt.Errorf("%w: %s is on %v, which is a wall", ErrInvalidWorld, strict.Cut(f.id), at)
	}
	if other := r.byID[f.id]; other != nil {
		return fmt.Errorf("%w: the figures on %v and %v both have the ID %s", ErrInvalidWorld, Position(other.at), at, strict.Quote(f.id))
	}
	if other := r.at(f.at); other != nil {
		return fmt.Errorf("%w: %s and %s are both on %v", ErrInvalidWorld, strict.Cut(other.id), strict.Cut(f.id), at)
	}
	for int(f.side) >= len(r.sides) {
		r.sides = append(r.sides, nil)
	}
	r.byID[f.id], *list, r.sides[f.side] = f, append(*list, f), append(r.sides[f.side], f)
	r.number(f)
	return nil
}

func (r *roster) number(f *figure) {
	f.number, r.byNumber = int32(len(r.byNumber)), append(r.byNumber, f)
	r.numbers.Set(f.at, int(f.number))
}

// matches reports whether a world is valid and has just these figures on these squares.
func (r *roster) matches(w *World) bool {
	return slices.EqualFunc(r.heroes, w.Heroes, func(f *figure, h *Hero) bool {
		return f.hero == h && same(f.id, h.ID) && f.at == h.Position.point() && checkHeroStats(h) == nil && f.textsHold(h.Name, h.Conditions)
	}) && slices.EqualFunc(r.monsters, w.Monsters, func(f *figure, m *Monster) bool {
		return f.monster == m && same(f.id, m.ID) && f.at == m.Position.point() && same(f.kind.ID, m.Kind) && monsterHP(m).holds() &&
			(m.ControllerID == "" && len(m.Conditions) == 0 || f.textsHold(m.ControllerID, m.Conditions))
	})
}

// at returns the figure on a floor square, or nil.
func (r *roster) at(p grid.Point) *figure { return r.byNumber[r.numbers.Get(p)] }

// isFreeFor reports whether a floor square has no figure on it but perhaps this one.
func (r *roster) isFreeFor(f *figure, p grid.Point) bool { return p == f.at || r.numbers.Get(p) == 0 }

func (r *roster) move(f *figure, to grid.Point) {
	r.numbers.Set(f.at, 0)
	r.numbers.Set(to, int(f.number))
	f.at = to
}

// remove takes out monsters, which must be in the world's order, and deletes them from
// the world's slice of monsters.
func (r *roster) remove(gone []*figure, monsters []*Monster) []*Monster {
	left, from := monsters[:0], 0
	for _, f := range gone {
		i, _ := slices.BinarySearchFunc(r.monsters, f, byWorldOrder)
		left, from = append(left, monsters[from:i]...), i+1
		delete(r.byID, f.id)
		r.numbers.Set(f.at, 0)
		r.byNumber[f.number] = nil
	}
	r.monsters = without(r.monsters, gone)
	for _, f := range gone {
		// The first of a side takes all the others with it.
		if _, listed := slices.BinarySearchFunc(r.sides[f.side], f, byWorldOrder); listed {
			r.sides[f.side] = without(r.sides[f.side], gone)
		}
	}
	if len(r.byNumber) > 2*len(r.byID)+1 {
		r.byNumber = r.byNumber[:1]
		for _, f := range slices.Concat(r.heroes, r.monsters) {
			r.number(f)
		}
	}
	return append(left, monsters[from:]...)
}

// without removes some figures from a list. Both are in the world's order.
func without(list, gone []*figure) []*figure {
	kept, rest := list[:0], list
	for _, f := range gone {
		if i, found := slices.BinarySearchFunc(rest, f, byWorldOrder); found {
			kept, rest = append(kept, rest[:i]...), rest[i+1:]
		}
	}
	return append(kept, rest...)
}

// bars are the squares that a walker may not pass: its standing foes' and its target's.
type bars struct {
	roster        *roster
	mover, target *figure
}

func (b *bars) Has(p grid.Point) bool {
	other := b.roster.at(p)
	return other != nil && other != b.mover && (other == b.target || other.side != b.mover.side && other.standing())
}
