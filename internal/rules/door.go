package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

func (t *Terrain) isDoor() bool { return t.Wall && t.Becomes != "" }

// openMap returns the map as it would be with every door open.
func (w *World) openMap() *route.Map {
	if w.open.of == w.squares {
		return w.open.is
	}
	doors := make([][]grid.Point, len(w.legend.Terrains)) // by what they become
	for p := range w.squares.Box.All {
		if t := w.terrainAt(p); t.isDoor() {
			s, _ := w.legend.symbol(t.Becomes)
			doors[s] = append(doors[s], p)
		}
	}
	w.open.of, w.open.is = w.squares, w.squares
	for s, squares := range doors {
		if squares != nil {
			w.open.is = route.NewMap(w.open.is.With(grid.Symbol(s), squares), w.squares.TileSize)
		}
	}
	return w.open.is
}

// followToDoor is step 1 for a tactic that opens a door. It picks a target as if every door were
// open, and so may ask. If it leaves that tie open, it is followed with no door.
func (q *planner) followToDoor(t *Tactic, last *Figure, noFlank bool) bool {
	open := q.openMap()
	if open == q.squares {
		return false
	}
	var turn tactics.Turn
	finder := route.NewFinder(open)
	defer finder.Release()
	turn.Begin(&q.roster, finder, &q.actor.Figure, q)
	if !turn.Follow(&t.plan, last.piece(), noFlank, false) {
		return false
	}
	targets, i, ok := turn.Targets(), 0, true
	needsDoor := func(f *tactics.Figure) bool {
		_, needed := turn.FirstDoor(f, q.squares)
		return needed
	}
	if len(targets) > 1 && slices.ContainsFunc(targets, needsDoor) {
		i, ok = q.Target(targets, true)
		if !ok {
			return true
		}
	}
	door, needed := turn.FirstDoor(targets[i], q.squares)
	if !needed || !q.turn.FollowToDoor(&t.plan, door, open, noFlank) {
		return false
	}
	q.door = &door
	return true
}

// isBefore reports whether a body could step onto a door, were that open.
func (w *World) isBefore(body grid.Body, door grid.Point) bool {
	return w.terrainAt(door).isDoor() && tactics.BeforeDoor{Open: w.openMap()}.Allows(nil, body, grid.One(door))
}
