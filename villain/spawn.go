package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// A spawn is the figures of one call to Spawn that are still to be placed.
type spawn struct {
	kind, controller string
	near             monster.Position
	left             int
	begun            bool // one is placed, and near is its square
}

// Spawn queues the figures of a kind, in any phase. The next [Game.Run] places
// them one by one, before any further monster activates: the first on the free
// square nearest to near, and the others nearest to the first, under the rule of
// [monster.Planner.SpawnPositionsFor]. A tie is a decision. Where there is no room,
// the step is [MonsterSpawnFailed].
//
// A figure is named "<kind>-<n>", never an ID that the game has seen. One placed
// in the villain phase acts last in it, if its controller lets it. The controller
// is a hero's ID, or "" for none.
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
	case len(g.spawns) >= MaxQueued:
		return fmt.Errorf("%w: %d spawns are already queued", monster.ErrTooLarge, MaxQueued)
	}
	if err := g.syncWorld(); err != nil {
		return err
	}
	g.spawns = append(g.spawns, spawn{kind: kind, controller: controllerID, near: near, left: max(k.Count, 1)})
	return nil
}

// placeFigure places the next figure of the first spawn, as far as a tie allows.
func (r *run) placeFigure() error {
	s := &r.spawns[0]
	id, serial := r.freshID(s.kind)
	// Since Spawn, the host may have walled the square in, dropped the kind or
	// filled the world. Each fails the figure, so that the phase cannot lock.
	squares, _ := r.cache.planner.SpawnPositionsFor(s.kind, s.near)
	m, err := r.world.Bestiary.NewMonster(s.kind, id, s.near)
	if err != nil || len(squares) == 0 || len(r.world.Heroes)+len(r.world.Monsters) >= monster.MaxFigures {
		r.finishSpawn(Step{Type: MonsterSpawnFailed, MonsterName: r.world.Bestiary.KindName(s.kind)})
		return nil
	}

	at := squares[0]
	if len(squares) > 1 {
		i, ok, err := r.ask(spawnDecision(id, s.controller, squares), 0)
		if !ok {
			return err
		}
		at = squares[i]
	}
	m.Position, m.ControllerID = at, s.controller
	if err := r.cache.planner.Add(m); err != nil {
		return err
	}
	r.serials = r.serials.raised(s.kind, serial)
	if r.phase == PhaseVillain && r.joinsPhase(m) && len(r.queue) < MaxOrder {
		r.queue = append(r.queue, id)
	}
	if !s.begun {
		s.near, s.begun = at, true
	}
	step := r.stepBy(MonsterSpawn, m)
	step.Destination = &at
	r.finishSpawn(step)
	return nil
}

func spawnDecision(id, controller string, squares []monster.Position) *monster.Decision {
	d := &monster.Decision{Type: monster.ChooseSpawnPosition, Context: monster.ContextSpawn, MonsterID: id, ControllerID: controller}
	for _, p := range squares {
		d.Options = append(d.Options, monster.Choice{Position: p})
	}
	return d
}

func (r *run) finishSpawn(step Step) {
	r.finishFigure()
	r.steps = append(r.steps, step)
	if r.spawns[0].left--; r.spawns[0].left == 0 {
		r.spawns = r.spawns[1:]
	}
}

// freshID returns the ID and serial number for the next figure of a kind.
func (g *Game) freshID(kind string) (id string, serial uint64) {
	// The first is fresh, unless the host has used a number above maxSerial.
	for serial = g.serials.last[kind] + 1; ; serial++ {
		id = fmt.Sprintf("%s-%d", kind, serial)
		if g.cache.planner.Monster(id) == nil && g.cache.planner.Hero(id) == nil && (serial <= maxSerial || !slices.Contains(g.queue, id)) {
			return id, serial
		}
	}
}
