// Package grid is the geometry of a dungeon: squares and hexes, the steps between
// them, searches and sight. It knows nothing of figures, rules or files.
//
// A [Map] holds a mask of exits for each square, and every search follows those.
// Hexes need no search of their own, as in offset coordinates a hex's six
// neighbours are among a square's eight.
//
// A [Flood] lists all that is near a square. A [Field] tells what it costs to get from
// any square to one goal, and remembers what it learns. Both work for any mover, and take
// memory only for the squares that they visit.
//
// A [Ruler] counts steps, and [Routes] finds a mover's routes from one square. Each can
// do all with a field, but turns to something quicker where every step costs one move: a
// window close to the start, and a chart that follows landmarks or ripples over the map.
package grid
