package monster

import (
	"fmt"
	"sync"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Planner plays many turns in one world. It checks the world once, finds
// figures in constant time, and lets the monsters share what their searches find.
// Its results are those of the functions and [World] methods of the same names.
//
// It notices a new dungeon or bestiary. After any other change that you make to the
// world, its effects included, call [Planner.Refresh]. It is not safe for concurrent use.
type Planner struct {
	world  *World
	roster roster
	err    error // why the world was invalid when it was last read

	dungeon  *Dungeon // the world's, when it was last read
	bestiary *Bestiary
	edition  edition
	reread   bool // since the last Refresh

	finder *route.Finder // nil until the first search
	turn   tactics.Turn
	asker  asker

	changes              []change          // made by the last call that changed the world
	fallen               []*tactics.Figure // that are still to be removed
	outcomes             map[blow]*private.Outcomes
	leased, ownsMonsters bool // see private.Planner
	door
}

// planners holds those that have been released. Each still has its last world's roster, which
// saves most of the work if it is next given that world again, or a clone.
var planners = sync.Pool{New: func() any {
	p := new(Planner)
	p.door = private.NewDoor[Action, Position](privatePlanner{p})
	return p
}}

// NewPlanner checks a world and returns a planner for it. The world is not
// copied: the planner changes it.
func NewPlanner(w *World) (*Planner, error) {
	p := planners.Get().(*Planner)
	if _, err := p.sync(w); err != nil {
		p.release()
		return nil, err
	}
	p.reread = false
	return p, nil
}

// borrowPlannerFor is NewPlanner for one call about a hero or monster, after which the caller
// releases it.
func borrowPlannerFor(w *World, id string) (*Planner, *figure, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return nil, nil, err
	}
	f, err := p.find(id)
	if err != nil {
		p.release()
		return nil, nil, err
	}
	return p, f, nil
}

func (p *Planner) release() {
	p.releaseFinder()
	p.outcomes, p.asker = nil, asker{options: p.asker.options}
	p.turn.Watch(false)
	planners.Put(p)
}

func (p *Planner) releaseFinder() {
	if p.finder != nil {
		p.turn.End()
		p.finder.Release()
		p.finder = nil
	}
}

// Refresh checks the world again after you have edited it, and keeps the searches that
// still hold. It reports whether a figure has come, gone or moved, or the dungeon or
// bestiary is another. If figures have only moved or changed, it costs one quick look at
// each. After an error the planner refuses every call until it has read a valid world.
func (p *Planner) Refresh() (changed bool, err error) {
	if p == nil || p.world == nil {
		return false, errNoPlanner
	}
	changed, err = p.sync(p.world)
	changed, p.reread = changed || p.reread, false
	return changed, err
}

// sync takes in a world, as quickly as what the planner already knows allows.
func (p *Planner) sync(w *World) (changed bool, err error) {
	if p.world = w; w != nil && p.dungeon != nil && p.err == nil && !p.isStale() && p.fallen == nil {
		if changed, ok := p.roster.catchUp(w); ok {
			return changed, nil
		}
	}
	return true, p.read(w)
}

func (p *Planner) read(w *World) error {
	if p.world = w; w != nil {
		p.dungeon, p.bestiary, p.edition = w.Dungeon, w.Bestiary, w.edition()
	}
	store := len(p.roster.store)
	p.fallen = nil
	if p.err = p.roster.fill(w); len(p.roster.store) != store {
		p.turn, p.asker = tactics.Turn{}, asker{} // or their lists would keep the old figures alive
	}
	return p.err
}

// An edition tells dungeons and bestiaries apart by what they hold, as a host may assign one over another.
type edition struct {
	squares *route.Map
	kinds   *Kind
}

func (w *World) edition() (e edition) {
	if w.Dungeon != nil {
		e.squares = w.Dungeon.squares
	}
	if kinds := w.Bestiary.orDefault().kinds; len(kinds) > 0 {
		e.kinds = &kinds[0]
	}
	return e
}

func (p *Planner) isStale() bool {
	return p.dungeon != p.world.Dungeon || p.bestiary != p.world.Bestiary || p.edition != p.world.edition()
}

var errNoPlanner = fmt.Errorf("%w: the planner was not made by NewPlanner", ErrInvalidWorld)

// check begins every call. It takes in a new dungeon or bestiary.
func (p *Planner) check() error {
	switch {
	case p == nil || p.world == nil:
		return errNoPlanner
	case p.isStale():
		p.reread = true
		return p.read(p.world)
	}
	return p.err
}

// search returns a finder for the dungeon as it is now.
func (p *Planner) search() *route.Finder {
	if p.finder == nil || p.finder.Map != p.dungeon.squares {
		p.releaseFinder()
		p.finder = route.NewFinder(p.dungeon.squares)
	}
	return p.finder
}

// begin starts a figure's turn, which holds until the next call.
func (p *Planner) begin(actor *figure) *tactics.Turn {
	p.turn.Begin(&p.roster.placed, p.search(), &actor.Figure)
	return &p.turn
}

// Hero is [World.Hero] in constant time.
func (p *Planner) Hero(id string) *Hero { return p.lookUp(id).hero }

// Monster is [World.Monster] in constant time.
func (p *Planner) Monster(id string) *Monster { return p.lookUp(id).monster }

// lookUp returns the figure with an ID, or one that is neither hero nor monster.
func (p *Planner) lookUp(id string) *figure {
	if p.check() == nil {
		if f := p.roster.byID[id]; f != nil {
			return f
		}
	}
	return &nobody
}

var nobody figure

// find checks the planner, and returns the hero or monster with an ID.
func (p *Planner) find(id string) (*figure, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	if f := p.roster.byID[id]; f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("%w: %s", ErrUnknownFigure, strict.Quote(id))
}

func (p *Planner) findMonster(id string) (*figure, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	if f := p.roster.byID[id]; f != nil && f.monster != nil {
		return f, nil
	}
	return nil, fmt.Errorf("%w: there is no monster %s", ErrUnknownFigure, strict.Quote(id))
}

// Add appends m itself to the world's monsters, unless that would make the world
// invalid.
func (p *Planner) Add(m *Monster) error {
	if err := p.check(); err != nil {
		return err
	}
	if m == nil {
		return fmt.Errorf("%w: the monster to add is nil", ErrInvalidWorld)
	}
	if err := checkFigureCount(len(p.roster.byID) + 1); err != nil {
		return err
	}
	if len(p.roster.byNumber) > 2*len(p.roster.byID)+16 { // most numbers are of those who have left
		if err := p.read(p.world); err != nil {
			return err
		}
	}
	if err := p.roster.enterMonster(new(figure), m); err != nil {
		return err
	}
	p.world.Monsters = append(p.world.Monsters, m)
	return nil
}
