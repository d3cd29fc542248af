// Package grid is the geometry of a dungeon: squares and hexes, the steps between
// them, shapes and sight. It knows nothing of figures, routes or files.
//
// A [Map] holds a mask of exits for each square. Hexes need no code of their own in a
// search, as in offset coordinates a hex's six neighbours are among a square's eight.
package grid
