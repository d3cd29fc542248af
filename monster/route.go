package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A Route is what it costs a figure to move to a square.
type Route struct {
	To     Position `json:"to"`
	Moves  int      `json:"moves,omitempty"`
	Damage int      `json:"damage,omitempty"` // from hazards on the way
}

// Reachable returns the free squares to which a hero or monster can go in at most
// some moves, by Y and then X. It goes by its [Movement]; a walker may pass its own
// side and downed heroes, but not a standing foe. Its own square is not listed.
func (w *World) Reachable(id string, moves int) ([]Position, error) {
	return listRoutes(w, id, moves, func(r Route) Position { return r.To })
}

// Routes is [World.Reachable] with what each square costs. These are routes for a
// player: they take the fewest moves, and only then the least damage.
func (w *World) Routes(id string, moves int) ([]Route, error) {
	return listRoutes(w, id, moves, func(r Route) Route { return r })
}

func listRoutes[T Position | Route](w *World, id string, moves int, entry func(Route) T) ([]T, error) {
	p, f, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	if err := checkBounds(ErrNoPath, "a walk", bound{"a length of", moves, 0, MaxSteps}); err != nil {
		return nil, err
	}
	t := p.begin(f)
	s := t.searches
	s.flood.Start(t.squares, t.playerMover(), f.at)
	s.view.Reset(t.squares, f.at, moves)
	s.flood.Fill(moves, &s.view)
	var list []T
	for at := range s.view.All {
		if p.roster.at(at) == nil {
			if list == nil {
				list = make([]T, 0, s.view.Len())
			}
			spent, damage := s.flood.CostTo(at)
			list = append(list, entry(Route{Position(at), spent, clampInt(damage)}))
		}
	}
	return list, nil
}

// playerMover returns how the actor moves when a player moves it.
func (t *turn) playerMover() grid.Mover {
	t.bars = bars{roster: t.roster, mover: t.actor}
	return grid.Mover{Gait: t.actor.movement().gait(), Bars: &t.bars, Hurried: true}
}

// Path returns the way for a hero or monster to a free square, under the rule of
// [World.Routes] and without the starting square. The way to its own square is
// empty. If there is none the error is [ErrNoPath].
func (w *World) Path(id string, to Position) ([]Position, error) {
	p, f, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	if err := p.checkFloor(to); err != nil {
		return nil, err
	}
	if to.point() == f.at {
		return []Position{}, nil
	}
	if other := p.roster.at(to.point()); other != nil {
		return nil, fmt.Errorf("%w: %s is on %v", ErrNoPath, strict.Cut(other.id), to)
	}
	t := p.begin(f)
	mover, routes := t.playerMover(), &t.searches.routes
	if !t.squares.CanStop(mover, to.point()) {
		return nil, fmt.Errorf("%w: %s cannot stop on the obstacle at %v", ErrNoPath, strict.Cut(id), to)
	}
	routes.Start(t.squares, mover, f.at, &t.searches.search)
	if routes.To(to.point(), grid.Any) == grid.Never {
		return nil, fmt.Errorf("%w: walls, obstacles or foes cut %s off from %v", ErrNoPath, strict.Cut(id), to)
	}
	return pathTo(routes, f.at, to.point()), nil
}

// pathTo returns the squares of a route, without its start.
func pathTo(routes *grid.Routes, from, to grid.Point) []Position {
	if from == to {
		return nil
	}
	path := make([]Position, 0, routes.Moves(to))
	routes.Path(to, func(p grid.Point) { path = append(path, Position(p)) })
	slices.Reverse(path)
	return slices.Clip(path)
}

func (p *Planner) checkFloor(at Position) error {
	if !p.dungeon.IsFloor(at) {
		return fmt.Errorf("%w: %v is a wall", ErrNoPath, at)
	}
	return nil
}
