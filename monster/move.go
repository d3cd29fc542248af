package monster

import (
	"fmt"
	"slices"
)

// isFoe reports whether other bars the way of a mover: a standing figure of the
// other side.
func isFoe(mover, other *figure) bool {
	return (mover.hero == nil) != (other.hero == nil) && other.standing()
}

// startWalk starts a search for where a figure can walk.
func (p *Planner) startWalk(s *search, mover *figure) {
	s.start(p.dungeon.squares, mover.cell)
	others := p.heroes
	if mover.hero != nil {
		others = p.monsters
	}
	for _, f := range others {
		if isFoe(mover, f) {
			s.bar(f.cell)
		}
	}
}

func (p *Planner) isFree(c cell) bool { return p.byCell[c] == nil }

// appendFree appends the free ones of some cells, and sorts by Y and then X.
func (p *Planner) appendFree(free, cells []cell) []cell {
	for _, c := range cells {
		if p.isFree(c) {
			free = append(free, c)
		}
	}
	slices.Sort(free)
	return free
}

// approaches returns the best squares for a move toward a target that is some
// distance away: the nearest to it, all in reach counting as equal, and of those
// the ones that take the fewest steps. It returns none if none is nearer than
// where the actor stands. Afterwards fromActor holds the paths.
func (g *gauge) approaches(target *figure, distance int, t *Tactic) (best []cell, inReach bool) {
	toTarget, walk := g.searchFrom(target), &g.fromActor
	g.startWalk(walk, g.actor)
	walk.bar(target.cell)

	best, reach := g.cells[:0], t.reach()
	for distance > reach && walk.canGrow(t.Move) {
		limit, isFirst := distance-1, true // a longer walk must end nearer to count
		for _, c := range walk.grow() {
			left, ok := toTarget.distance(c, limit)
			if !ok || !g.isFree(c) {
				continue
			}
			if left = max(left, reach); left < limit || isFirst {
				best, isFirst = best[:0], false
			}
			best, limit, distance = append(best, c), left, left
		}
	}
	slices.Sort(best)
	g.cells = best
	return best, distance <= reach
}

// Reachable returns the free squares to which a hero or monster can walk in at
// most some steps, by Y and then X. It may pass its own side and downed heroes,
// but not a standing foe. Its own square is not listed.
func (w *World) Reachable(id string, steps int) ([]Position, error) {
	p, mover, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	if err := checkBounds(ErrNoPath, "a walk", bound{"a length of", steps, 0, MaxSteps}); err != nil {
		return nil, err
	}
	s := borrowScratch()
	defer s.release()
	p.startWalk(&s.fromActor, mover)
	s.cells = p.appendFree(s.cells[:0], s.fromActor.within(steps))
	return p.dungeon.squares.positions(s.cells), nil
}

// Path returns a shortest way for a hero or monster to a free square, under the
// rule of [World.Reachable] and without the starting square. The way to its own
// square is empty. If there is none the error is [ErrNoPath].
func (w *World) Path(id string, to Position) ([]Position, error) {
	p, mover, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	goal, err := p.floorCell(to)
	if err != nil {
		return nil, err
	}
	if other := p.byCell[goal]; other != nil && other != mover {
		return nil, fmt.Errorf("%w: %s is on %v", ErrNoPath, other.id, to)
	}
	if p.dungeon.connects(mover.cell, goal) {
		s := borrowScratch()
		defer s.release()
		p.startWalk(&s.fromActor, mover)
		if _, ok := s.fromActor.distance(goal, MaxSteps); ok {
			return s.fromActor.path(goal), nil
		}
	}
	return nil, fmt.Errorf("%w: walls or foes cut %s off from %v", ErrNoPath, id, to)
}

func (p *Planner) floorCell(at Position) (cell, error) {
	if !p.dungeon.IsFloor(at) {
		return 0, fmt.Errorf("%w: %v is a wall", ErrNoPath, at)
	}
	return p.dungeon.squares.cell(at), nil
}

// SpawnPositions returns the free squares at the smallest distance from a floor
// square, by Y and then X: that square alone if it is free, and none if there is
// no room. A wall is [ErrNoPath].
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
	centre, err := p.floorCell(near)
	if err != nil {
		return nil, err
	}
	s := borrowScratch()
	defer s.release()
	s.fromActor.start(p.dungeon.squares, centre)
	s.cells = p.appendFree(s.cells[:0], s.fromActor.queue)
	for len(s.cells) == 0 && s.fromActor.canGrow(MaxSquares) {
		s.cells = p.appendFree(s.cells, s.fromActor.grow())
	}
	return p.dungeon.squares.positions(s.cells), nil
}
