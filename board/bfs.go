package board

// A bfs is a breadth-first search over a board, and can be used again.
type bfs struct {
	board  *Board
	passes func(content) bool
	seen   []bool // by box.index
	queue  []place
}

// A place is a vertex that a search has reached.
type place struct {
	vertex Vertex
	steps  int // from where the search began
}

func letsZonePass(c content) bool  { return c != offBoard && c != obstacle }
func letsRoutePass(c content) bool { return letsZonePass(c) && c != blackhole }

// walk returns from and all that is within some steps of it, nearest first. The
// next call overwrites the result.
func (s *bfs) walk(from Vertex, steps int) []place {
	box := s.board.box
	if s.seen == nil {
		s.seen = make([]bool, len(s.board.cells))
	}
	for _, p := range s.queue {
		s.seen[box.index(p.vertex)] = false
	}
	s.seen[box.index(from)] = true
	s.queue = append(s.queue[:0], place{vertex: from})
	for i := 0; i < len(s.queue) && s.queue[i].steps < steps; i++ {
		p := s.queue[i]
		for d := range directions {
			v := p.vertex.Step(d)
			if n := box.index(v); n >= 0 && !s.seen[n] && s.passes(s.board.cells[n].holds) {
				s.seen[n] = true
				s.queue = append(s.queue, place{v, p.steps + 1})
			}
		}
	}
	return s.queue
}

// placesWithRoute returns the target and then, nearest first, each vertex that has
// a route to it round obstacles and black holes, were there no enemies.
func (b *Board) placesWithRoute() []place {
	s := bfs{board: b, passes: letsRoutePass, queue: make([]place, 0, len(b.layout.Vertices))}
	return s.walk(*b.layout.Target, MaxVertices)
}
