package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/strict"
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
	if f.absent {
		return nil, nil
	}
	finder := p.search()
	mover := p.playerMover(f)
	reached := finder.Reachable(f.At, mover, moves)
	var list []T
	for at := range reached.All {
		if at != f.At && mover.Crowd.IsFree(at) {
			if list == nil {
				list = make([]T, 0, reached.Len())
			}
			spent, damage := finder.Spent(at)
			list = append(list, entry(Route{Position(at), spent, clampInt(damage)}))
		}
	}
	return list, nil
}

// playerMover returns how a figure moves when a player moves it.
func (p *Planner) playerMover(f *figure) route.Mover {
	return route.Mover{Gait: f.Gait, Size: f.Size, Crowd: p.roster.crowd(f), MovesFirst: true}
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
	if err := p.checkDestination(f, to); err != nil {
		return nil, err
	}
	if to.point() == f.At {
		return []Position{}, nil
	}
	routes := p.search().RoutesFrom(f.At, p.playerMover(f))
	if routes.To(to.point(), route.Any) == route.Never {
		return nil, fmt.Errorf("%w: walls, obstacles or foes cut %s off from %v", ErrNoPath, strict.Cut(id), to)
	}
	return positions(routes.AppendPath(nil, to.point())), nil
}

// checkDestination checks that a figure could end a move on a square, were there a route.
func (p *Planner) checkDestination(f *figure, to Position) error {
	switch err := p.checkFloor(to); {
	case err != nil:
		return err
	case f.absent:
		return fmt.Errorf("%w: %s is absent", ErrNoPath, strict.Cut(f.id))
	case to.point() == f.At:
		return nil
	case !p.dungeon.squares.Fits(f.On(to.point())):
		return fmt.Errorf("%w: %s does not fit on %v", ErrNoPath, strict.Cut(f.id), to)
	}
	if other := p.roster.crowd(f).Blocker(to.point(), false); other != nil {
		return fmt.Errorf("%w: %s is on %v", ErrNoPath, strict.Cut(p.roster.of(other).id), to)
	}
	if !p.dungeon.squares.CanStop(p.playerMover(f), to.point()) {
		return fmt.Errorf("%w: %s cannot stop on the obstacle at %v", ErrNoPath, strict.Cut(f.id), to)
	}
	return nil
}

func (p *Planner) checkFloor(at Position) error {
	if !p.dungeon.IsFloor(at) {
		return fmt.Errorf("%w: %v is a wall", ErrNoPath, at)
	}
	return nil
}
