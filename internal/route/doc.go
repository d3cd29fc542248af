// Package route answers plain questions about a map: how far, which stops, which way.
// It knows no figure and no rule of a turn. Ask a [Finder], which picks the search and
// keeps what it learns:
//
//	how many steps?                 the chart, or a straight walk if that gets there; else a search
//	what does it cost to a goal?    the steps, if they tell; else a search
//	what does it cost from here?    a straight walk; else a field toward the start or, for a far
//	                                post, the search toward that, which a side's flankers share
//	what is near?                   a flood
//	is it seen?                     a line of sight; a view once many are drawn to one square
//
// A search is a field or, where only steps count and the map has landmarks or the field
// is slow, a stepTable. A big body has a map of its own, so none of them knows of bodies.
//
// A small map has a chart: the steps to each square that has often been asked about.
//
// A field is A* that keeps its bounds, and a flood is Dijkstra's search. Both serve any
// mover, and take memory only for the squares that they visit. A stepTable only counts
// steps, in an array the size of the map: depth first along landmarks, or breadth first.
//
// A question with a limit gets the exact answer if that is within the limit, and
// otherwise a lower bound that is over it. [Never] means that there is no route.
package route
