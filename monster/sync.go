package monster

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// sync takes in a world, as quickly as what is already known allows.
func (h *host) sync(w *World) (changed bool, err error) {
	h.ownsList = false
	if w != nil && w.needsRule && w.HouseRule != nil {
		w.needsRule = false
	}
	h.world = w
	if w != nil && h.Host() != nil && h.IsCurrent() {
		h.Undo() // of what a panic has left
		if changed, ok := h.catchUp(); ok {
			return changed, nil
		}
	}
	h.err = h.read()
	return true, h.err
}

func (h *host) IsCurrent() bool {
	return h.err == nil && h.edition == h.world.edition() && !h.isSparse()
}

// isSparse reports whether most figures' numbers are of those who have left.
func (h *host) isSparse() bool { return h.Numbered() > 2*(len(h.heroes)+len(h.monsters))+16 }

// read checks the world, and enters its figures. It is the one validation of a world.
func (h *host) read() error {
	w := h.world
	if w == nil || !w.Dungeon.built() {
		return fmt.Errorf("%w: there is no dungeon", ErrInvalidWorld)
	}
	h.edition = w.edition()
	n := len(w.Heroes) + len(w.Monsters)
	if err := cmp.Or(checkFigureCount(n), checkEffects(w.Effects), w.checkLays()); err != nil {
		return err
	}
	h.Reset(h, w.Dungeon.squares, w.Dungeon.legend.Legend, n)
	h.SetHasEffects(len(w.Effects) > 0)
	h.heroes = emptied(h.heroes, len(w.Heroes))
	h.store = emptied(h.store, len(w.Monsters))
	h.monsters = emptied(h.monsters, len(w.Monsters))[:0]
	for i, hero := range w.Heroes {
		if hero == nil {
			return fmt.Errorf("%w: Heroes[%d] is nil", ErrInvalidWorld, i)
		}
		if err := checkHero(hero); err != nil {
			return err
		}
		e := &h.heroes[i]
		e.ID, e.InParty, e.Absent = hero.ID, true, hero.Absent
		if err := e.readCard(hero, w); err != nil {
			return err
		}
		if err := h.enter(&e.Figure, e.read(hero)); err != nil {
			return err
		}
	}
	for i, m := range w.Monsters {
		if m == nil {
			return fmt.Errorf("%w: Monsters[%d] is nil", ErrInvalidWorld, i)
		}
		if err := h.enterMonster(&h.store[i], m); err != nil {
			return err
		}
	}
	return nil
}

// emptied returns n zero values, in a list's own memory unless that is far too much.
func emptied[T any](list []T, n int) []T {
	if n > cap(list) || n < cap(list)/4 {
		return make([]T, n)
	}
	clear(list[:cap(list)])
	return list[:n]
}

// hasCard reports whether a hero's card is the one that has been read.
func (e *heroEntry) hasCard(h *Hero) bool {
	if e.kind.IsBlank() && len(h.Tactics)+len(h.Reactions) == 0 {
		return (*rules.Effect)(&h.Traits).IsZero()
	}
	return reflect.DeepEqual(e.card, h.card())
}

func (e *heroEntry) readCard(h *Hero, w *World) error {
	if e.hasCard(h) {
		return nil
	}
	if err := w.checker(errInWorld).card("hero "+strict.Quote(h.ID), h.card()); err != nil {
		return err
	}
	e.card = mirror.To[card](h.card())
	e.kind = mirror.To[rules.Kind](Kind{Tactics: h.Tactics, Reactions: h.Reactions, Traits: h.Traits})
	e.kind.Compile(0)
	return nil
}

func (e *heroEntry) read(h *Hero) rules.Status {
	e.hero = h
	e.Kind = &e.kind
	e.Controller = h.ID
	e.Initiative = h.Initiative
	e.kind.Name = h.Name
	e.kind.AC = h.AC
	e.kind.HP = h.MaxHP
	e.kind.Saves = h.Saves
	e.kind.Movement = string(h.Movement)
	e.kind.Faction = FactionHeroes
	return rules.Status{At: h.Position.point(), HP: h.HP, Conditions: h.Conditions, Elapsed: h.Elapsed}
}

// countAsRead returns how many of the first monsters are bare and have not changed, as most of a horde are.
func countAsRead(monsters []*Monster, entries []monsterEntry) int {
	for i, m := range monsters {
		b := &entries[i].bare
		if m != entries[i].monster || b.hp == 0 || m.HP != int(b.hp) || m.Position != (Position{int(b.x), int(b.y)}) || m.Inactive != b.inactive || !m.isBare() ||
			m.ID != b.id || m.Kind != b.kind.ID || len(m.ControllerID)+len(b.controller) > 0 && m.ControllerID != b.controller {
			return i
		}
	}
	return len(monsters)
}

func (m *Monster) isBare() bool { return len(m.Conditions) == 0 && m.Elapsed == nil && m.Goal == nil }

// note keeps what countAsRead needs.
func (e *monsterEntry) note(m *Monster) {
	e.bare = bareMonster{}
	if m.isBare() {
		e.bare = bareMonster{m.ID, m.ControllerID, e.Kind, int32(m.Position.X), int32(m.Position.Y), int32(m.HP), m.Inactive}
	}
}

func (e *monsterEntry) read(m *Monster) rules.Status {
	e.note(m)
	e.monster = m
	e.Controller = m.ControllerID
	e.Inactive = m.Inactive
	e.Goal = (*grid.Point)(m.Goal)
	return rules.Status{At: m.Position.point(), HP: m.HP, Conditions: m.Conditions, Elapsed: m.Elapsed}
}

func (h *host) enterMonster(f *rules.Figure, m *Monster) error {
	kind := h.Kind(m.Kind)
	if err := checkMonster(m, kind); err != nil {
		return err
	}
	e := monsterEntry{Figure: f}
	e.ID, e.Kind = m.ID, kind
	err := h.enter(e.Figure, e.read(m))
	if err == nil {
		h.monsters = append(h.monsters, e)
	}
	return err
}

// enter adds a figure, if its ID and its squares are free.
func (h *host) enter(f *rules.Figure, s rules.Status) error {
	if other := h.Figure(f.ID); other != nil {
		return fmt.Errorf("%w: the figures on %v and %v both have the ID %s", ErrInvalidWorld, other.At, s.At, strict.Quote(f.ID))
	}
	err := h.checkSquares(f, s.At)
	if err == nil {
		h.Enter(f, s)
	}
	return err
}

// checkSquares checks that a figure that has no squares could take some.
func (h *host) checkSquares(f *rules.Figure, at grid.Point) error {
	switch squares, body := h.edition.squares, bodyOn(f.Kind, Position(at)); {
	case f.Absent:
	case !squares.IsFloor(at):
		return fmt.Errorf("%w: %s is on %v, which is a wall", ErrInvalidWorld, strict.Cut(f.ID), at)
	case !squares.Fits(body):
		return fmt.Errorf("%w: %s is on %v, where a wall leaves no room for its size of %d", ErrInvalidWorld, strict.Cut(f.ID), at, body.Size)
	default:
		if other, shared := h.Under(body); other != nil {
			return fmt.Errorf("%w: %s and %s are both on %v", ErrInvalidWorld, strict.Cut(other.ID), strict.Cut(f.ID), shared)
		}
	}
	return nil
}

// catchUp takes in, with one quick look at each figure, a world that has the same dungeon,
// bestiary and IDs as before. Its figures may have moved, or be copies. If it is any other world,
// or is invalid, catchUp is not ok and the world must be read afresh.
func (h *host) catchUp() (changed, ok bool) {
	w := h.world
	if len(w.Heroes) != len(h.heroes) || len(w.Monsters) != len(h.monsters) || checkEffects(w.Effects) != nil {
		return true, false
	}
	h.SetHasEffects(len(w.Effects) > 0)
	h.moved = h.moved[:0]
	for i, hero := range w.Heroes {
		e := &h.heroes[i]
		if hero == nil || e.ID != hero.ID || e.Absent != hero.Absent || !e.hasCard(hero) || checkHeroStats(hero) != nil || !textsHold(&e.checked, hero.Name, hero.Conditions) {
			return true, false
		}
		changed = changed || e.hero != hero
		h.look(&e.Figure, e.read(hero))
	}
	for i := 0; i < len(w.Monsters); i++ {
		if !w.Dungeon.legend.HasConditions { // or else their effects may have changed
			i += countAsRead(w.Monsters[i:len(w.Monsters)-1], h.monsters[i:])
		}
		m, e := w.Monsters[i], &h.monsters[i]
		if m == nil || e.ID != m.ID || e.Kind.ID != m.Kind || checkMonsterStats(m) != nil || !textsHold(&e.checked, m.ControllerID, m.Conditions) {
			return true, false
		}
		changed = changed || e.monster != m
		h.look(e.Figure, e.read(m))
	}
	for _, f := range h.moved {
		if h.checkSquares(f, f.At) != nil {
			return true, false
		}
		h.Drop(f)
	}
	return changed || len(h.moved) > 0, true
}

// look takes in a figure's status. One that has moved stays lifted until all have been looked at.
func (h *host) look(f *rules.Figure, s rules.Status) {
	if f.At != s.At {
		h.moved = append(h.moved, f)
		h.Lift(f)
	}
	h.Read(f, s)
}
