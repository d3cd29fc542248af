package rng

import (
	"fmt"
	"slices"
)

// A Script is a set of loaded dice that shows given faces in order.
type Script struct {
	faces  []int
	played int
}

// NewScript returns dice that show the faces, counted from 1: with
// NewScript(6, 20) the first die shows 6 and the second 20. Every draw takes a
// face, so an enemy ship's attack takes two: its target, then its roll.
func NewScript(faces ...int) *Script {
	return &Script{faces: slices.Clone(faces)}
}

// IntN returns the next face minus 1. It panics if no face is left, or if the
// next is not on a die of n sides.
func (s *Script) IntN(n int) int {
	checkSides(n)
	if s.Remaining() == 0 {
		panic(fmt.Sprintf("rng: the script has run out, and a d%d is wanted", n))
	}
	face := s.faces[s.played]
	if face < 1 || face > n {
		panic(fmt.Sprintf("rng: face %d of the script is %d, which does not fit a d%d", s.played+1, face, n))
	}
	s.played++
	return face - 1
}

// Remaining returns the number of faces not yet shown.
func (s *Script) Remaining() int {
	if s == nil {
		return 0
	}
	return len(s.faces) - s.played
}
