package board

import (
	"math"
	"slices"
)

// EnemyZoneMap returns every vertex that is in an engagement zone, with the IDs
// of all the enemies that watch it. The first of them engages. No blocked vertex
// is in a zone.
func (b *Board) EnemyZoneMap() map[Vertex][]string {
	zones := map[Vertex][]string{}
	if !b.built() {
		return zones
	}
	for i, c := range b.cells {
		for w := c.watches; w != 0 && c.holds.isOpen(); w = b.watches[w].next {
			v := b.box.vertex(i)
			zones[v] = append(zones[v], b.layout.Enemies[b.watches[w].enemy].ID)
		}
	}
	return zones
}

// A watch says that an enemy's zone covers a vertex. A vertex with another enemy
// on it has watches too, which count once that enemy is gone.
type watch struct {
	enemy            int32
	next             int32 // in Board.watches
	inLine, inRadius bool
}

func (b *Board) markZones() {
	var size int64
	for _, e := range b.layout.Enemies {
		size += min(e.zoneBound(), int64(len(b.layout.Vertices)))
	}
	b.watches = make([]watch, 1, 1+size)
	around := flood{board: b, passes: letsZonePass}
	for i, e := range slices.Backward(b.layout.Enemies) { // each goes to the front of its lists
		for _, v := range around.spread(e.Vertex, e.Radius)[1:] {
			b.watchOf(i, v).inRadius = true
		}
		v := e.Vertex
		for range e.Range {
			if v = v.Step(e.Facing); !letsZonePass(b.at(v).holds) {
				break
			}
			b.watchOf(i, v).inLine = true
		}
	}
}

// watchOf returns the watch of the enemy being marked, which it adds if need be.
func (b *Board) watchOf(enemy int, v Vertex) *watch {
	c := &b.cells[b.box.index(v)]
	if c.watches == 0 || b.watches[c.watches].enemy != int32(enemy) {
		b.watches = append(b.watches, watch{enemy: int32(enemy), next: c.watches})
		c.watches = int32(len(b.watches) - 1)
	}
	return &b.watches[c.watches]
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
