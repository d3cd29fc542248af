package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
)

// SafestPath is [World.Path] for a player who will spend up to some moves to avoid
// hazards. Of the ways that take no more, it returns the one with the least damage,
// and then the fewest moves. If there is none the error is [ErrNoPath].
//
// It weighs at most 2²³ ways, and past that the error is [ErrTooLarge]. That takes a
// walk of about a thousand squares thick with hazards, and too few moves for the safest.
func (w *World) SafestPath(id string, to Position, moves int) ([]Position, error) {
	p, f, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	if err := checkBounds(ErrNoPath, "a walk", bound{"a length of", moves, 0, MaxSteps}); err != nil {
		return nil, err
	}
	if err := p.checkDestination(f, to); err != nil {
		return nil, err
	}
	if to.point() == f.At {
		return []Position{}, nil
	}
	path, err := p.search().Safest(f.At, to.point(), p.playerMover(f), moves)
	switch err {
	case route.ErrNoRoute:
		return nil, fmt.Errorf("%w: no way past walls, obstacles and foes takes %s to %v in %d moves or fewer", ErrNoPath, strict.Cut(id), to, moves)
	case route.ErrTooManyRoutes:
		return nil, fmt.Errorf("%w: %s has more than %d ways to weigh on the walk to %v", ErrTooLarge, strict.Cut(id), route.MostTried, to)
	}
	return positions(path), nil
}
