package monster

import (
	"sync"

	"github.com/skirmish/skirmish/monster/internal/grid"
)

// searches holds what has been found out about one dungeon, so that the next monster
// need not find it out again. What is kept between turns does not depend on figures.
type searches struct {
	dungeon *Dungeon

	steps, joins grid.Ruler
	joinsReady   bool
	toPosts      grid.Recent[postsKey, postsField]
	shapes       map[*Tactic]*grid.Pattern

	// For one turn or call.
	roundFigures grid.Recent[postsKey, postsField]
	routes       grid.Routes
	toSquare     grid.Field
	flood        grid.Flood
	view         grid.View
	search       grid.Search // for all but the rulers, which posts consult in mid-search
}

// The most bytes that searches hold.
const (
	mostKept   = 128 << 20 // from one turn of a planner to the next
	mostPooled = 8 << 20   // from one call without a planner to the next
)

var searchesPool = sync.Pool{New: func() any { return new(searches) }}

// borrowSearches returns searches for one call, after which the caller releases them.
func borrowSearches(d *Dungeon) *searches {
	s := searchesPool.Get().(*searches)
	s.reset(d)
	return s
}

func (s *searches) release() {
	if s.size() <= mostPooled {
		searchesPool.Put(s)
	}
}

// reset forgets all, and sets the dungeon.
func (s *searches) reset(d *Dungeon) {
	if s.dungeon != d { // or else a part that is seldom used would keep the old one alive
		s.steps.Drop()
		s.joins.Drop()
		s.routes.Drop()
		s.flood.Drop()
		s.view.Drop()
		s.toSquare.Drop()
		for f := range s.postsFields {
			f.Drop()
			f.seen.Drop()
		}
		s.dungeon, s.shapes = d, nil
	}
	s.steps.Reset(d.squares)
	s.joinsReady = false
	s.toPosts.Reset()
}

// trim starts afresh if more is kept than is allowed.
func (s *searches) trim() {
	if d := s.dungeon; s.size() > mostKept {
		*s = searches{}
		s.reset(d)
	}
}

func (s *searches) size() int {
	size := s.steps.Size() + s.joins.Size() + s.routes.Size() + s.toSquare.Size() + s.flood.Size() + s.search.Size()
	for f := range s.postsFields {
		size += f.Size() + f.seen.Size()
	}
	return size
}

func (s *searches) postsFields(yield func(*postsField) bool) {
	for _, fields := range [...][]*postsField{s.toPosts.All(), s.roundFigures.All()} {
		for _, f := range fields {
			if !yield(f) {
				return
			}
		}
	}
}

// distance returns the steps or tile joins between two floor squares. Like every
// measure that takes a limit, it may give a lower bound once that is over the limit.
func (s *searches) distance(unit Unit, from, to grid.Point, limit grid.Cost) grid.Cost {
	if unit == UnitTiles {
		return s.tileJoins(s.dungeon.tile(from), s.dungeon.tile(to), limit)
	}
	return s.steps.Steps(from, to, limit)
}

func (s *searches) tileJoins(from, to grid.Point, limit grid.Cost) grid.Cost {
	if !s.joinsReady {
		s.joins.Reset(s.dungeon.tiles())
		s.joinsReady = true
	}
	return s.joins.Steps(from, to, limit)
}

// isWithin reports whether a floor square is inside a range from another.
func (s *searches) isWithin(r Range, from, to grid.Point) bool {
	switch n := grid.Cost(r.N); r.Unit {
	case UnitSquares:
		return s.steps.Steps(from, to, n) <= n
	case UnitTiles:
		return s.distance(UnitTiles, from, to, n) <= n && s.steps.Connected(from, to) || n >= 1 && s.dungeon.squares.Adjacent(from, to)
	}
	return s.steps.Connected(from, to)
}

// shape returns a tactic's shape as it lies on the dungeon's grid, or nil.
func (s *searches) shape(t *Tactic) *grid.Pattern {
	if len(t.Shape) == 0 {
		return nil
	}
	if s.shapes[t] == nil {
		if s.shapes == nil || len(s.shapes) == grid.MostRecent {
			s.shapes = map[*Tactic]*grid.Pattern{}
		}
		drawn, _ := readShape(t.Shape)
		s.shapes[t] = grid.NewPattern(s.dungeon.squares.Layout, drawn.hit, drawn.monster, drawn.anchored)
	}
	return s.shapes[t]
}
