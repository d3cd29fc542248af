package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// Spawn queues the figures of a kind, in any phase. The next [Game.Run] places
// them one by one, before any further monster activates: the first on the free
// square nearest to near, and the others nearest to the first, under the rule of
// [monster.Planner.SpawnPositionsFor]. A tie is a decision. Where there is no room,
// the step is [MonsterSpawnFailed].
//
// A figure is named "<kind>-<n>", never an ID that the game has seen. One placed
// in the villain phase acts last in it, if its controller lets it, or after [Game.SetRound]
// last in the round. The controller is a hero's ID, or "" for none.
//
// Spawn refuses an unknown kind or controller, a wall, and a game in which a decision
// is pending. While an action is held, nothing is placed until the hold ends.
func (g *Game) Spawn(kind string, near monster.Position, controllerID string) error {
	if err := g.checkNotAsking(); err != nil {
		return err
	}
	k, known := g.world.Bestiary.Kind(kind)
	switch {
	case !known:
		return fmt.Errorf("%w: cannot spawn %s, which the world's bestiary does not have", monster.ErrUnknownKind, strict.Quote(kind))
	case controllerID != "" && g.world.Hero(controllerID) == nil:
		return fmt.Errorf("%w: the controller %s is not a hero", monster.ErrUnknownFigure, strict.Quote(controllerID))
	case g.world.Dungeon != nil && !g.world.Dungeon.IsFloor(near):
		return fmt.Errorf("%w: cannot spawn near %v, which is a wall", monster.ErrNoPath, near)
	case len(g.spawns)+min(g.placing.Left, 1) >= MaxQueued:
		return fmt.Errorf("%w: %d spawns are already queued", monster.ErrTooLarge, MaxQueued)
	}
	if err := g.syncWorld(); err != nil {
		return err
	}
	g.spawns = append(g.spawns, rules.Spawn{Kind: kind, Controller: controllerID, Near: grid.Point(near), Left: max(k.Count, 1)})
	return nil
}

func (g *Game) isSpawning() bool { return g.placing.Left > 0 || len(g.spawns) > 0 }

// allSpawns returns those that are under way or queued.
func (g *Game) allSpawns() []rules.Spawn {
	if g.placing.Left == 0 {
		return g.spawns
	}
	return slices.Concat([]rules.Spawn{g.placing}, g.spawns)
}

// placeFigure places the next figure of the first spawn, unless a tie is left open.
func (r *run) placeFigure() bool {
	r.answered = 0
	if r.placing.Left == 0 {
		r.placing, r.spawns = r.spawns[0], r.spawns[1:]
	}
	m, ok := r.play.Appear(&r.placing)
	if ok {
		r.answers, r.pending = nil, nil
	}
	if m != nil && r.phase == PhaseVillain && r.joinsPhase(m) && len(r.queue) < MaxOrder {
		r.queue = append(r.queue, m.ID)
	}
	return ok
}
