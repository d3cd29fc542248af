package villain

import (
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// syncWorld takes in the host's edits to the world. It notes new IDs, which changes
// saved state, so call it after the other checks.
func (g *Game) syncWorld() error {
	err := g.refresh()
	if err == nil {
		g.noteIDs(g.currentSerials())
	}
	return err
}

func (g *Game) hasLostItsHeroes() bool { return len(g.world.Heroes) == 0 && g.active != "" }

// refresh checks the world, and brings the rules' copy of it up to date. It changes no saved state.
func (g *Game) refresh() (err error) {
	if !g.built() {
		return errNotBuilt
	}
	if g.hasLostItsHeroes() {
		return errNoHeroes
	}
	if g.play.World != nil && !g.isShared && g.play.Host().IsCurrent() {
		return nil
	}
	changed, planner := true, (*monster.Planner)(g.play.World)
	if planner == nil {
		planner, err = monster.NewPlanner(g.world)
	} else {
		changed, err = planner.Refresh()
	}
	g.play.World = (*rules.World)(planner)
	g.newIDs = g.newIDs || changed
	if d := g.play.Deed; err == nil && d != nil && d.Tactic != nil { // the dungeon or the bestiary may be another
		err = g.play.Host().CheckTactic(d.Tactic)
	}
	return err
}

// release lets the rules' copy of the world serve another game, such as the next of many clones.
// Within a villain phase the game keeps it, for its searches.
func (g *Game) release() {
	if g.play.World != nil {
		g.play.Host().Release()
		g.play.World = nil
	}
}

// hero and monster return a figure that is in the world, if it is of that sort.
func (g *Game) hero(id string) *rules.Figure    { return g.figure(id, true) }
func (g *Game) monster(id string) *rules.Figure { return g.figure(id, false) }

func (g *Game) figure(id string, isHero bool) *rules.Figure {
	if f := g.play.Figure(id); f != nil && f.InParty == isHero {
		return f
	}
	return nil
}

func (g *Game) currentSerials() *serials {
	if g.newIDs {
		return g.serials.withIDsFrom(g.world)
	}
	return g.serials
}

// noteIDs keeps what currentSerials gave.
func (g *Game) noteIDs(s *serials) { g.serials, g.newIDs = s, false }

// claim tells the world that this game starts and ends the turns of those who are in one.
func (g *Game) claim() {
	g.claimed = true
	g.play.Host().Claim(func(id string) bool {
		return slices.Contains(g.party(), id) || slices.ContainsFunc(g.play.Tasks, func(t rules.Task) bool { return t.Do == rules.EndTurn && t.ID == id })
	})
}
