package rules

import (
	"fmt"
	"math"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
)

// playerMover returns how a figure moves when a player moves it.
func (w *World) playerMover(f *Figure) route.Mover {
	return route.Mover{Gait: f.Gait, Size: f.Size, Crowd: w.crowd(f), MovesFirst: true, Hazards: f.Hazards}
}

// EachRoute visits the free squares to which a figure can go in some moves, by Y and then X.
func (w *World) EachRoute(f *Figure, moves int, visit func(to grid.Point, moves, damage int)) {
	if f.Absent {
		return
	}
	finder, mover := w.Search(), w.playerMover(f)
	for at := range finder.Reachable(f.At, mover, moves).All {
		if at != f.At && mover.Crowd.IsFree(at) {
			spent, damage := finder.Spent(at)
			visit(at, spent, int(min(damage, math.MaxInt32)))
		}
	}
}

// Path returns a figure's quickest way to a square.
func (w *World) Path(f *Figure, to grid.Point) ([]grid.Point, error) {
	if err := w.checkDestination(f, to); err != nil {
		return nil, err
	}
	routes := w.Search().RoutesFrom(f.At, w.playerMover(f))
	if routes.To(to, route.Any) == route.Never {
		return nil, fmt.Errorf("%w: walls, obstacles or foes cut %s off from %v", ErrNoPath, strict.Cut(f.ID), to)
	}
	return routes.AppendPath(nil, to), nil
}

// SafestPath returns the way with the least damage, of those that take at most some moves.
func (w *World) SafestPath(f *Figure, to grid.Point, moves int) ([]grid.Point, error) {
	if err := w.checkDestination(f, to); err != nil || to == f.At {
		return nil, err
	}
	path, err := w.Search().Safest(f.At, to, w.playerMover(f), moves)
	switch err {
	case route.ErrNoRoute:
		return nil, fmt.Errorf("%w: no way past walls, obstacles and foes takes %s to %v in %d moves or fewer", ErrNoPath, strict.Cut(f.ID), to, moves)
	case route.ErrTooManyRoutes:
		return nil, fmt.Errorf("%w: %s has more than %d ways to weigh on the walk to %v", ErrTooLarge, strict.Cut(f.ID), route.MostTried, to)
	}
	return path, nil
}

// checkDestination checks that a figure could end a move on a square, were there a route.
func (w *World) checkDestination(f *Figure, to grid.Point) error {
	switch err := w.CheckFloor(to); {
	case err != nil:
		return err
	case f.Absent:
		return fmt.Errorf("%w: %s is absent", ErrNoPath, strict.Cut(f.ID))
	case to == f.At:
		return nil
	case !w.squares.Fits(f.On(to)):
		return fmt.Errorf("%w: %s does not fit on %v", ErrNoPath, strict.Cut(f.ID), to)
	}
	if other := w.crowd(f).Blocker(to, false); other != nil {
		return fmt.Errorf("%w: %s is on %v", ErrNoPath, strict.Cut(w.of(other).ID), to)
	}
	if !w.squares.CanStop(w.playerMover(f), to) {
		return fmt.Errorf("%w: %s cannot stop on the obstacle at %v", ErrNoPath, strict.Cut(f.ID), to)
	}
	return nil
}

// CheckFloor refuses a wall.
func (w *World) CheckFloor(at grid.Point) error {
	if !w.squares.IsFloor(at) {
		return fmt.Errorf("%w: %v is a wall", ErrNoPath, at)
	}
	return nil
}
