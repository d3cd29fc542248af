package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// SpawnPositions returns where a walker could appear near a floor square, by Y and
// then X: the free squares, obstacles aside, at the smallest distance from it. Hazards
// are left out if any of those is no hazard. With no room it returns none. A wall is
// [ErrNoPath].
func (w *World) SpawnPositions(near Position) ([]Position, error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return nil, err
	}
	defer p.release()
	return p.SpawnPositions(near)
}

// SpawnPositions is [World.SpawnPositions].
func (p *Planner) SpawnPositions(near Position) ([]Position, error) {
	if !p.ready() {
		return nil, errNoPlanner
	}
	return p.spawnPositions(Walk, near)
}

// SpawnPositionsFor is [World.SpawnPositions] for a monster of some kind. One that
// flies may appear on an obstacle.
func (p *Planner) SpawnPositionsFor(kind string, near Position) ([]Position, error) {
	if !p.ready() {
		return nil, errNoPlanner
	}
	k := p.bestiary.find(kind)
	if k == nil {
		return nil, fmt.Errorf("%w: %s", ErrUnknownKind, strict.Quote(kind))
	}
	return p.spawnPositions(k.Movement, near)
}

func (p *Planner) spawnPositions(m Movement, near Position) ([]Position, error) {
	if err := p.checkFloor(near); err != nil {
		return nil, err
	}
	squares, flood := p.dungeon.squares, &p.search().flood
	flood.Start(squares, grid.Mover{}, near.point())
	var nearest []Position
	for limit := MaxSteps; ; {
		at, steps, ok := flood.Next(limit)
		if !ok {
			break
		}
		if p.roster.at(at) == nil && squares.CanStop(grid.Mover{Gait: m.gait()}, at) {
			nearest, limit = append(nearest, Position(at)), steps
		}
	}
	isSafe := func(at Position) bool { return squares.Ground(at.point()).Damage == 0 }
	if slices.ContainsFunc(nearest, isSafe) {
		nearest = slices.DeleteFunc(nearest, func(at Position) bool { return !isSafe(at) })
	}
	slices.SortFunc(nearest, comparePositions)
	return nearest, nil
}
