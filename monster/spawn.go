package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
)

// SpawnPositions returns where a walker could appear near a floor square, by Y and
// then X: the free squares, obstacles aside, at the smallest distance from it. Hazards
// are left out if any of those is no hazard. With no room it returns none. A wall is
// [ErrNoPath].
func (w *World) SpawnPositions(near Position) ([]Position, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return nil, err
	}
	defer p.release()
	return p.SpawnPositions(near)
}

// SpawnPositions is [World.SpawnPositions].
func (p *Planner) SpawnPositions(near Position) ([]Position, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return p.spawnPositions(route.Mover{Gait: route.Walk, Size: 1}, near)
}

// SpawnPositionsFor is [World.SpawnPositions] for a monster of some kind. One that
// flies may appear on an obstacle, and a big one needs room for all its body.
func (p *Planner) SpawnPositionsFor(kind string, near Position) ([]Position, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	k := p.bestiary.find(kind)
	if k == nil {
		return nil, fmt.Errorf("%w: %s", ErrUnknownKind, strict.Quote(kind))
	}
	return p.spawnPositions(route.Mover{Gait: k.Movement.gait(), Size: k.bodyOn(near).Size}, near)
}

func (p *Planner) spawnPositions(mover route.Mover, near Position) ([]Position, error) {
	if err := p.checkFloor(near); err != nil {
		return nil, err
	}
	squares := p.dungeon.squares.For(mover.Size)
	nearest := p.search().Nearest(near.point(), func(at grid.Point) bool {
		if !squares.IsFloor(at) || !p.dungeon.squares.CanStop(mover, at) {
			return false
		}
		other, _ := p.roster.under(grid.Body{At: at, Size: mover.Size})
		return other == nil
	})
	isHazard := func(at grid.Point) bool { return squares.DamageAt(squares.Cell(at)) > 0 }
	if safe := slices.DeleteFunc(slices.Clone(nearest), isHazard); len(safe) > 0 {
		nearest = safe
	}
	return positions(nearest), nil
}
