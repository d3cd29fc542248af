package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// SpawnPositions returns where a walker could appear near a floor square, by Y and
// then X: the free squares, obstacles aside, at the smallest distance from it. Hazards
// are left out if any of those is no hazard. With no room it returns none. A wall is
// [ErrNoPath].
func (w *World) SpawnPositions(near Position) ([]Position, error) {
	return planning(w, func(p *Planner) ([]Position, error) { return p.SpawnPositions(near) })
}

// SpawnPositions is [World.SpawnPositions].
func (p *Planner) SpawnPositions(near Position) ([]Position, error) {
	h, err := p.check()
	if err != nil {
		return nil, err
	}
	return h.spawnPositions(new(rules.Kind), near)
}

// SpawnPositionsFor is [World.SpawnPositions] for a monster of some kind. One that
// flies may appear on an obstacle, and a big one needs room for all its body.
func (p *Planner) SpawnPositionsFor(kind string, near Position) ([]Position, error) {
	h, err := p.check()
	if err != nil {
		return nil, err
	}
	k := h.Kind(kind)
	if k == nil {
		return nil, fmt.Errorf("%w: %s", ErrUnknownKind, strict.Quote(kind))
	}
	return h.spawnPositions(k, near)
}

func (h *host) spawnPositions(k *rules.Kind, near Position) ([]Position, error) {
	if err := h.CheckFloor(near.point()); err != nil {
		return nil, err
	}
	return positions(h.SpawnSquares(k, near.point())), nil
}
