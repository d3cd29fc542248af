package board

import "math"

// EnemyZoneMap returns every vertex that is in an engagement zone, with the IDs
// of all the enemies that watch it. The first of them engages. No blocked vertex
// is in a zone.
func (b *Board) EnemyZoneMap() map[Vertex][]string {
	zones := map[Vertex][]string{}
	if b.built() {
		b.eachZoneVertex(func(v Vertex, owner int) {
			zones[v] = append(zones[v], b.layout.Enemies[owner].ID)
		})
	}
	return zones
}

func (b *Board) markZones() {
	b.eachZoneVertex(func(v Vertex, owner int) {
		for i, c := 0, &b.cells[b.box.index(v)]; i < len(c.owners); i++ {
			if c.owners[i] == 0 {
				c.owners[i] = int32(owner + 1)
				return
			}
		}
	})
}

// eachZoneVertex visits each enemy's zone in turn, and each vertex of it once.
func (b *Board) eachZoneVertex(visit func(v Vertex, owner int)) {
	around := flood{board: b, passes: letsZonePass}
	for i, e := range b.layout.Enemies {
		for _, v := range around.spread(e.Vertex, e.Radius) {
			if b.at(v).holds.isOpen() {
				visit(v, i)
			}
		}
		v := e.Vertex
		for ahead := 1; ahead <= e.Range; ahead++ {
			v = v.Step(e.Facing)
			holds := b.at(v).holds
			if !letsZonePass(holds) {
				break
			}
			if ahead > e.Radius && holds.isOpen() {
				visit(v, i)
			}
		}
	}
}

func letsZonePass(c content) bool { return c != offBoard && c != obstacle }

// zoneBound returns the size of the enemy's zone on an endless empty board, give
// or take the vertices that are both ahead and around.
func (e Enemy) zoneBound() int64 {
	ahead, around := int64(min(e.Range, math.MaxInt32)), int64(min(e.Radius, MaxZoneSize))
	return ahead + 3*around*(around+1)
}

// A flood finds the vertices near a point, and can be used again.
type flood struct {
	board  *Board
	passes func(content) bool
	seen   []bool
	queue  []Vertex
}

// spread returns from and all that is within some steps of it, nearest first.
// The next call overwrites the result.
func (f *flood) spread(from Vertex, steps int) []Vertex {
	box := f.board.box
	if f.seen == nil {
		f.seen = make([]bool, len(f.board.cells))
	}
	for _, v := range f.queue {
		f.seen[box.index(v)] = false
	}
	f.seen[box.index(from)] = true
	f.queue = append(f.queue[:0], from)
	for done := 0; steps > 0 && done < len(f.queue); steps-- {
		ring := f.queue[done:]
		done = len(f.queue)
		for _, v := range ring {
			for d := range directions {
				if next := v.Step(d); f.passes(f.board.at(next).holds) && !f.seen[box.index(next)] {
					f.seen[box.index(next)] = true
					f.queue = append(f.queue, next)
				}
			}
		}
	}
	return f.queue
}
