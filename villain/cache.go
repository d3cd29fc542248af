package villain

import (
	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/monster"
)

// A cache holds what can be worked out from the world. No clone or save has it.
type cache struct {
	planner  *monster.Planner
	private  privatePlanner // of the same planner
	newIDs   bool           // whether the world may have IDs that the serials have not seen
	running  bool           // whether a call is under way, so that the planner is up to date
	planning monster.Action // the action so far, while a chooser is asked about it
}

type privatePlanner = private.Planner[monster.Action, monster.Position]

// newPlanner checks a world, and returns both sides of a planner for it.
func newPlanner(w *monster.World) (*monster.Planner, privatePlanner, error) {
	p, err := monster.NewPlanner(w)
	if err != nil {
		return nil, nil, err
	}
	return p, private.Of(p), nil
}

// syncWorld takes in the host's edits to the world. It notes new IDs, which changes
// saved state, so call it after the other checks.
func (g *Game) syncWorld() error {
	err := g.refreshPlanner()
	if err == nil {
		g.noteIDs(g.currentSerials())
	}
	return err
}

func (g *Game) hasLostItsHeroes() bool { return len(g.world.Heroes) == 0 && g.active != "" }

// refreshPlanner checks the world, and changes no saved state.
func (g *Game) refreshPlanner() (err error) {
	if !g.built() {
		return errNotBuilt
	}
	if g.hasLostItsHeroes() {
		return errNoHeroes
	}
	changed := true
	if g.cache.planner == nil {
		g.cache.planner, g.cache.private, err = newPlanner(g.world)
	} else {
		changed, err = g.cache.planner.Refresh()
	}
	g.cache.newIDs = g.cache.newIDs || changed
	return err
}

// releasePlanner lets the planner serve another game, such as the next of many clones. Within
// a villain phase the game keeps it, for its searches.
func (g *Game) releasePlanner() {
	if c := &g.cache; c.planner != nil {
		c.private.Release()
		c.planner, c.private = nil, nil
	}
}

func (g *Game) currentSerials() *serials {
	if g.cache.newIDs {
		return g.serials.withIDsFrom(g.world)
	}
	return g.serials
}

// noteIDs keeps what currentSerials gave.
func (g *Game) noteIDs(s *serials) { g.serials, g.cache.newIDs = s, false }
