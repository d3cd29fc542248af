// Package rng provides the dice for every other package.
//
// No game holds dice of its own. Each call that can roll takes a [Source] as
// its first argument, and the source decides what sort of game it is:
//
//   - [New] gives seeded dice: the same seed plays the same game on every
//     platform and in every release. Save the [Rand] beside the game.
//   - [NewScript] gives the faces that you list, for tests and tutorials.
//   - [Func] and *math/rand/v2.Rand plug in a generator that you already have.
//   - nil gives unseeded dice.
//
// [Roll] rolls one die. A [Formula], such as "2d6+1" or "2d20kh1", rolls several,
// and knows its mean and the chance of each total.
//
// This is the only package of the module that panics, and it does so only on a
// programmer's mistake, such as a die with no sides. The dice are for games,
// not for secrets.
package rng

import (
	"fmt"
	"math/rand/v2"
)

// A Source draws random numbers. A *math/rand/v2.Rand is one.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// Roll rolls one die with a single draw and returns a face from 1 to sides.
// Nil dice are unseeded. It panics if sides is less than 1, or if the dice
// return a number that they were not asked for.
func Roll(dice Source, sides int) int {
	checkSides(sides)
	if dice == nil {
		return rand.IntN(sides) + 1
	}
	n := dice.IntN(sides)
	if n < 0 || n >= sides {
		panic(fmt.Sprintf("rng: %T.IntN(%d) returned %d", dice, sides, n))
	}
	return n + 1
}

func checkSides(sides int) {
	if sides < 1 {
		panic(fmt.Sprintf("rng: a die needs at least one side, not %d", sides))
	}
}

// Func makes a [Source] of a function that returns numbers in [0, 1).
// A nil Func is unseeded.
type Func func() float64

// IntN returns floor(f() * n). It panics if n is less than 1 or f returns a
// number outside [0, 1).
func (f Func) IntN(n int) int {
	checkSides(n)
	if f == nil {
		return rand.IntN(n)
	}
	x := f()
	if !(x >= 0 && x < 1) { // written so that NaN fails too
		panic(fmt.Sprintf("rng: Func returned %v, outside [0, 1)", x))
	}
	return int(x * float64(n))
}
