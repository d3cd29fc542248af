package board

import "math"

// routes numbers the places of a board: the vertices that have a route to the
// target round obstacles and black holes, were there no enemies. The target is
// place 0, and the others follow nearest first.
type routes struct {
	box     box
	placeOf []int32 // by box.index; -1 if there is no route
	places  []place
}

type place struct {
	vertex Vertex
	steps  int // to the target. No smaller pool can win from here.
}

func (b *Board) routesToTarget() routes {
	r := routes{b.box, make([]int32, len(b.cells)), make([]place, 1, len(b.layout.Vertices))}
	for i := range r.placeOf {
		r.placeOf[i] = -1
	}
	r.places[0].vertex, r.placeOf[b.box.index(*b.layout.Target)] = *b.layout.Target, 0
	for i := 0; i < len(r.places); i++ {
		for d := range directions {
			if v := r.places[i].vertex.Step(d); letsRoutePass(b.at(v).holds) && r.placeAt(v) < 0 {
				r.placeOf[b.box.index(v)] = int32(len(r.places))
				r.places = append(r.places, place{v, r.places[i].steps + 1})
			}
		}
	}
	return r
}

func letsRoutePass(c content) bool { return letsZonePass(c) && c != blackhole }

// placeAt returns the number of a vertex of the board, or -1.
func (r *routes) placeAt(v Vertex) int32 { return r.placeOf[r.box.index(v)] }

// stepsFrom returns the steps to the target, or math.MaxInt if there is no route.
func (r *routes) stepsFrom(v Vertex) int {
	if p := r.placeAt(v); p >= 0 {
		return r.places[p].steps
	}
	return math.MaxInt
}
