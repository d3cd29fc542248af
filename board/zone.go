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
		for w := c.zones; w != 0 && c.holds.isOpen(); w = b.zones[w].next {
			v := b.box.vertex(i)
			zones[v] = append(zones[v], b.layout.Enemies[b.zones[w].enemy].ID)
		}
	}
	return zones
}

// A zoneEntry says that an enemy's zone covers a vertex. A vertex with another enemy
// on it has entries too, which count once that enemy is gone.
type zoneEntry struct {
	enemy            int32
	next             int32 // in Board.zones
	inLine, inRadius bool
}

func (b *Board) markZones() {
	var size int64
	for _, e := range b.layout.Enemies {
		size += min(e.zoneBound(), int64(len(b.layout.Vertices)))
	}
	b.zones = make([]zoneEntry, 1, 1+size)
	around := bfs{board: b, passes: letsZonePass}
	for i, e := range slices.Backward(b.layout.Enemies) { // each goes to the front of its lists
		for _, p := range around.walk(e.Vertex, e.Radius)[1:] {
			b.zoneEntryOf(i, p.vertex).inRadius = true
		}
		v := e.Vertex
		for range e.Range {
			v = v.Step(e.Facing)
			if !letsZonePass(b.at(v).holds) {
				break
			}
			b.zoneEntryOf(i, v).inLine = true
		}
	}
}

// zoneEntryOf returns the entry of the enemy being marked, which it adds if need be.
func (b *Board) zoneEntryOf(enemy int, v Vertex) *zoneEntry {
	c := &b.cells[b.box.index(v)]
	if c.zones == 0 || b.zones[c.zones].enemy != int32(enemy) {
		b.zones = append(b.zones, zoneEntry{enemy: int32(enemy), next: c.zones})
		c.zones = int32(len(b.zones) - 1)
	}
	return &b.zones[c.zones]
}

// zoneBound returns the size of the enemy's zone on an endless empty board, give
// or take the vertices that are both ahead and around.
func (e Enemy) zoneBound() int64 {
	ahead := int64(min(e.Range, math.MaxInt32))
	around := int64(min(e.Radius, MaxZoneSize))
	return ahead + 3*around*(around+1)
}
