package monster

import (
	"fmt"
	"sync"

	"github.com/skirmish/skirmish/internal/lease"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Planner plays many turns in one world. It checks the world once, finds
// figures in constant time, and lets the monsters share what their searches find.
// Its results are those of the functions and [World] methods of the same names.
//
// It holds only while the world changes through the planner alone. After any
// other change, call [Planner.Refresh]. It is not safe for concurrent use.
type Planner struct {
	world    *World
	dungeon  *Dungeon // nil while the world is invalid
	bestiary *Bestiary
	borrowed bool // for one call

	roster   roster
	searches *searches // nil until the first search
	turn     *turn     // the latest, kept for its memory

	// asking is the monster whose turn stopped at a tie, if nothing has happened since.
	// An answer then goes on from what that turn had worked out.
	asking *figure

	leaseState
}

type leaseState = lease.State

// NewPlanner checks a world and returns a planner for it. The world is not
// copied: the planner changes it.
func NewPlanner(w *World) (*Planner, error) {
	p := &Planner{world: w}
	if err := p.read(); err != nil {
		return nil, err
	}
	return p, nil
}

var plannerPool = sync.Pool{New: func() any { return &Planner{borrowed: true} }}

// borrowPlanner is NewPlanner for one call, after which the caller releases it.
func borrowPlanner(w *World) (*Planner, error) {
	p := plannerPool.Get().(*Planner)
	p.world = w
	if err := p.read(); err != nil {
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
	f := p.roster.byID[id]
	if f == nil {
		p.release()
		return nil, nil, fmt.Errorf("%w: %s", ErrUnknownFigure, strict.Quote(id))
	}
	return p, f, nil
}

func (p *Planner) release() {
	if p.searches != nil {
		p.searches.release()
		p.searches = nil
	}
	plannerPool.Put(p)
}

// Refresh checks the world again after you have edited it, and keeps the searches
// that still hold. It reports whether a figure has come, gone or moved, or the
// dungeon or bestiary is another; if not, it costs one quick look at each figure.
// After an error the planner refuses every call until a Refresh succeeds.
func (p *Planner) Refresh() (changed bool, err error) {
	if p == nil {
		return false, errNoPlanner
	}
	p.asking = nil
	if w := p.world; p.ready() && p.dungeon == w.Dungeon && p.bestiary == w.Bestiary && p.roster.matches(w) {
		return false, nil
	}
	return true, p.read()
}

func (p *Planner) read() error {
	p.dungeon, p.asking = nil, nil
	if err := p.roster.fill(p.world); err != nil {
		return err
	}
	p.dungeon, p.bestiary = p.world.Dungeon, p.world.Bestiary
	return nil
}

// search returns the planner's searches, for its dungeon as it is now.
func (p *Planner) search() *searches {
	p.asking = nil
	switch {
	case p.searches == nil:
		p.searches = borrowSearches(p.dungeon)
	case p.searches.dungeon != p.dungeon:
		p.searches.reset(p.dungeon)
	default:
		p.searches.trim()
	}
	return p.searches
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
		if f := p.roster.byID[id]; f != nil {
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
		return nil, fmt.Errorf("%w: there is no monster %s", ErrUnknownFigure, strict.Quote(id))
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
	if err := checkFigureCount(len(p.roster.byID) + 1); err != nil {
		return err
	}
	if err := p.roster.enterMonster(new(figure), m); err != nil {
		return err
	}
	p.world.Monsters, p.asking = append(p.world.Monsters, m), nil
	return nil
}
