package board

import (
	"math"
	"slices"
)

// routes numbers the places that have a route to the target, which is place 0. No
// pool that is smaller than a place's steps can win from there.
type routes struct {
	box     box
	placeOf []int32 // by box.index; -1 if there is no route
	places  []place
}

func (b *Board) routesToTarget() routes {
	r := routes{b.box, slices.Repeat([]int32{-1}, len(b.cells)), b.placesWithRoute()}
	for i, p := range r.places {
		r.placeOf[b.box.index(p.vertex)] = int32(i)
	}
	return r
}

// placeAt returns the number of a vertex of the board, or -1.
func (r *routes) placeAt(v Vertex) int32 { return r.placeOf[r.box.index(v)] }

// stepsFrom returns the steps to the target, or math.MaxInt if there is no route.
func (r *routes) stepsFrom(v Vertex) int {
	if p := r.placeAt(v); p >= 0 {
		return r.places[p].steps
	}
	return math.MaxInt
}
