package monster

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
)

// A Route is what it costs a figure to move to a square.
type Route struct {
	To     Position `json:"to"`
	Moves  int      `json:"moves,omitempty"`
	Damage int      `json:"damage,omitempty"` // from hazards on the way
}

// Reachable returns the free squares to which a hero or monster can go in at most
// some moves, by Y and then X. It goes by its [Movement]; a walker may pass its own
// side and downed heroes, but not a standing foe. Its own square is not listed. For a
// big monster they are the Positions that it could have. It does not ask whether the figure is
// downed or stunned.
func (w *World) Reachable(id string, moves int) ([]Position, error) {
	return listRoutes(w, id, moves, func(r Route) Position { return r.To })
}

// Routes is [World.Reachable] with what each square costs. These are routes for a
// player: they take the fewest moves, and only then the least damage. The Move of a villain.Game
// puts damage first, and its Danger lists the squares that Move can reach.
func (w *World) Routes(id string, moves int) ([]Route, error) {
	return listRoutes(w, id, moves, func(r Route) Route { return r })
}

func listRoutes[T Position | Route](w *World, id string, moves int, entry func(Route) T) ([]T, error) {
	return about(w, id, func(h *host, f *rules.Figure) (list []T, err error) {
		if err := checkWalk(moves); err != nil {
			return nil, err
		}
		h.EachRoute(f, moves, func(to grid.Point, spent, damage int) { list = append(list, entry(Route{Position(to), spent, damage})) })
		return list, nil
	})
}

// Path returns the way for a hero or monster to a free square, under the rule of
// [World.Routes] and without the starting square. The way to its own square is
// empty. If there is none the error is [ErrNoPath].
func (w *World) Path(id string, to Position) ([]Position, error) {
	return about(w, id, func(h *host, f *rules.Figure) ([]Position, error) { return pathOf(h.Path(f, to.point())) })
}

// SafestPath is [World.Path] for a player who will spend up to some moves to avoid
// hazards. Of the ways that take no more, it returns the one with the least damage,
// and then the fewest moves. If there is none the error is [ErrNoPath].
//
// It weighs at most 2²³ ways, and past that the error is [ErrTooLarge]. That takes a
// walk of about a thousand squares thick with hazards, and too few moves for the safest.
func (w *World) SafestPath(id string, to Position, moves int) ([]Position, error) {
	return about(w, id, func(h *host, f *rules.Figure) ([]Position, error) {
		if err := checkWalk(moves); err != nil {
			return nil, err
		}
		return pathOf(h.SafestPath(f, to.point(), moves))
	})
}

func checkWalk(moves int) error {
	return checkBounds(ErrNoPath, "a walk", bound{"a length of", moves, 0, MaxSteps})
}

// pathOf converts a path, which is empty but not nil if it has no step.
func pathOf(path []grid.Point, err error) ([]Position, error) {
	if err == nil && len(path) == 0 {
		return []Position{}, nil
	}
	return positions(path), err
}
