package monster

import (
	"fmt"
	"slices"
	"sync"
)

// A Planner plays many turns in one world. It checks the world once, finds
// figures in constant time, and lets all the monsters share one search from each
// hero. Its results are those of the functions and [World] methods of the same
// names.
//
// It holds only while the world changes through the planner alone. After any
// other change, call [Planner.Refresh]. It is not safe for concurrent use.
type Planner struct {
	world    *World
	dungeon  *Dungeon // nil while the world is invalid
	bestiary *Bestiary

	heroes, monsters []*figure // in the world's order
	byID             map[string]*figure
	byCell           map[cell]*figure
	store            []figure

	floods []search // see shareFloods
	work   int      // cells searched that floods would have saved
}

// NewPlanner checks a world and returns a planner for it. The world is not
// copied: the planner changes it.
func NewPlanner(w *World) (*Planner, error) {
	p := &Planner{world: w}
	if err := p.index(); err != nil {
		return nil, err
	}
	return p, nil
}

var plannerPool = sync.Pool{New: func() any { return new(Planner) }}

// borrowPlanner is NewPlanner for one call, after which the caller releases it.
func borrowPlanner(w *World) (*Planner, error) {
	p := plannerPool.Get().(*Planner)
	p.world, p.work = w, 0
	if err := p.index(); err != nil {
		p.release()
		return nil, err
	}
	return p, nil
}

// borrowPlannerFor is borrowPlanner for a call about one hero or monster.
func borrowPlannerFor(w *World, id string) (*Planner, *figure, error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return nil, nil, err
	}
	f := p.byID[id]
	if f == nil {
		p.release()
		return nil, nil, fmt.Errorf("%w: %q", ErrUnknownFigure, id)
	}
	return p, f, nil
}

func (p *Planner) release() { plannerPool.Put(p) }

// Refresh checks the world again after you have edited it, and keeps the searches
// that still hold. It reports whether a figure has come, gone or moved, or the
// dungeon or bestiary is another; if not, it costs one quick look at each figure.
// After an error the planner refuses every call until a Refresh succeeds.
func (p *Planner) Refresh() (changed bool, err error) {
	if p == nil {
		return false, errNoPlanner
	}
	if p.isCurrent() {
		return false, nil
	}
	return true, p.index()
}

func (p *Planner) isCurrent() bool {
	w := p.world
	if p.dungeon == nil || p.dungeon != w.Dungeon || p.bestiary != w.Bestiary {
		return false
	}
	return slices.EqualFunc(p.heroes, w.Heroes, func(f *figure, h *Hero) bool {
		return f.hero == h && f.id == h.ID && f.at == h.Position && h.checkStats() == nil
	}) && slices.EqualFunc(p.monsters, w.Monsters, func(f *figure, m *Monster) bool {
		return f.monster == m && f.id == m.ID && f.at == m.Position && f.kind.ID == m.Kind && m.checkStats() == nil
	})
}

// index is the one validation of a world. It builds the planner's tables as it goes.
func (p *Planner) index() error {
	w := p.world
	p.dungeon = nil
	if w == nil || !w.Dungeon.built() {
		return fmt.Errorf("%w: there is no dungeon", ErrInvalidWorld)
	}
	n := len(w.Heroes) + len(w.Monsters)
	if err := checkFigureCount(n); err != nil {
		return err
	}
	p.reset(n)
	for i, h := range w.Heroes {
		if h == nil {
			return fmt.Errorf("%w: Heroes[%d] is nil", ErrInvalidWorld, i)
		}
		if err := p.enterHero(&p.store[i], h); err != nil {
			return err
		}
	}
	for i, m := range w.Monsters {
		if m == nil {
			return fmt.Errorf("%w: Monsters[%d] is nil", ErrInvalidWorld, i)
		}
		if err := p.enterMonster(&p.store[len(w.Heroes)+i], m); err != nil {
			return err
		}
	}
	p.dungeon, p.bestiary = w.Dungeon, w.Bestiary
	return nil
}

func checkFigureCount(n int) error {
	return checkBounds(ErrInvalidWorld, "the world", bound{"a number of figures of", n, 0, MaxFigures})
}

// reset empties the tables for n figures. Tables that were made for many more
// are dropped, as clearing a map costs its whole size.
func (p *Planner) reset(n int) {
	if p.byID == nil || n > len(p.store) || n < len(p.store)/4 {
		p.store = make([]figure, n)
		p.heroes, p.monsters = nil, make([]*figure, 0, n)
		p.byID, p.byCell = make(map[string]*figure, n), make(map[cell]*figure, n)
		return
	}
	p.heroes, p.monsters = p.heroes[:0], p.monsters[:0]
	clear(p.byID)
	clear(p.byCell)
}

func (p *Planner) enterHero(f *figure, h *Hero) error {
	*f = figure{id: h.ID, at: h.Position, hero: h}
	if err := checkID("hero", h.ID, h.Position); err != nil {
		return err
	}
	if err := h.checkStats(); err != nil {
		return err
	}
	return p.enter(f, &p.heroes)
}

func (p *Planner) enterMonster(f *figure, m *Monster) error {
	*f = figure{id: m.ID, at: m.Position, monster: m, kind: p.world.Bestiary.find(m.Kind)}
	if err := checkID("monster", m.ID, m.Position); err != nil {
		return err
	}
	if f.kind == nil {
		return fmt.Errorf("%w: %s, on %v: %w: %q", ErrInvalidWorld, m.ID, m.Position, ErrUnknownKind, m.Kind)
	}
	if err := m.checkStats(); err != nil {
		return err
	}
	return p.enter(f, &p.monsters)
}

// enter adds a figure to a list and to the tables, if its ID and square are free.
func (p *Planner) enter(f *figure, list *[]*figure) error {
	d := p.world.Dungeon
	if !d.IsFloor(f.at) {
		return fmt.Errorf("%w: %s is on %v, which is a wall", ErrInvalidWorld, f.id, f.at)
	}
	f.cell = d.squares.cell(f.at)
	if other := p.byID[f.id]; other != nil {
		return fmt.Errorf("%w: the figures on %v and %v both have the ID %q", ErrInvalidWorld, other.at, f.at, f.id)
	}
	if other := p.byCell[f.cell]; other != nil {
		return fmt.Errorf("%w: %s and %s are both on %v", ErrInvalidWorld, other.id, f.id, f.at)
	}
	p.byID[f.id], p.byCell[f.cell] = f, f
	*list = append(*list, f)
	return nil
}

var errNoPlanner = fmt.Errorf("%w: the planner was not made by NewPlanner, or its last Refresh failed", ErrInvalidWorld)

func (p *Planner) ready() bool { return p != nil && p.dungeon != nil }

// Hero is [World.Hero] in constant time.
func (p *Planner) Hero(id string) *Hero { return p.lookUp(id).hero }

// Monster is [World.Monster] in constant time.
func (p *Planner) Monster(id string) *Monster { return p.lookUp(id).monster }

// lookUp returns the figure with an ID, or one that is neither hero nor monster.
func (p *Planner) lookUp(id string) *figure {
	if p.ready() {
		if f := p.byID[id]; f != nil {
			return f
		}
	}
	return &nobody
}

var nobody figure

func (p *Planner) findMonster(id string) (*figure, error) {
	f := p.lookUp(id)
	switch {
	case !p.ready():
		return nil, errNoPlanner
	case f.monster == nil:
		return nil, fmt.Errorf("%w: there is no monster %q", ErrUnknownFigure, id)
	}
	return f, nil
}

// Add appends m itself to the world's monsters, unless that would make the world
// invalid.
func (p *Planner) Add(m *Monster) error {
	switch {
	case !p.ready():
		return errNoPlanner
	case m == nil:
		return fmt.Errorf("%w: the monster to add is nil", ErrInvalidWorld)
	}
	if err := checkFigureCount(len(p.byID) + 1); err != nil {
		return err
	}
	if err := p.enterMonster(new(figure), m); err != nil {
		return err
	}
	p.world.Monsters = append(p.world.Monsters, m)
	return nil
}
