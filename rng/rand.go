package rng

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"
)

// ErrInvalidSave reports text that [Rand.MarshalText] did not write.
var ErrInvalidSave = errors.New("rng: invalid save")

// Rand is a set of seeded dice that can be saved and cloned. The zero value is
// ready to use, and a nil *Rand is unseeded. A Rand is not safe for concurrent
// use: give each goroutine its own.
type Rand struct {
	pcg rand.PCG
}

// New returns dice whose sequence depends on the seed alone, and is the same on
// every platform and in every release. Neighbouring seeds are unrelated, so
// games may be numbered 1, 2, 3.
func New(seed uint64) *Rand {
	const gamma = 0x9e3779b97f4a7c15
	var r Rand
	r.pcg.Seed(scramble(seed+gamma), scramble(seed+gamma+gamma))
	return &r
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// IntN returns a number from 0 to n-1, each as likely as any other. It panics
// if n is less than 1.
func (r *Rand) IntN(n int) int {
	checkSides(n)
	if r == nil {
		return rand.IntN(n)
	}
	// Lemire's multiply-and-reject. It is spelt out here so that the sequence
	// rests on PCG alone, whatever math/rand/v2 does to bound a number.
	bound := uint64(n)
	for {
		value, rest := bits.Mul64(r.pcg.Uint64(), bound)
		if rest >= bound || rest >= -bound%bound {
			return int(value)
		}
	}
}

// Clone returns dice that will roll what r would, without advancing r.
func (r *Rand) Clone() *Rand {
	if r == nil {
		return nil
	}
	clone := *r
	return &clone
}

// prefix opens both the saved text and PCG's own binary form.
const prefix = "pcg:"

// MarshalText saves the dice as "pcg:" and 32 hexadecimal digits.
func (r Rand) MarshalText() ([]byte, error) {
	state, err := r.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode([]byte(prefix), state[len(prefix):]), nil
}

// UnmarshalText loads saved dice, which go on from where they were saved.
// After an error r is unchanged.
func (r *Rand) UnmarshalText(text []byte) error {
	if r == nil {
		return fmt.Errorf("%w: cannot load into a nil *Rand", ErrInvalidSave)
	}
	digits, ok := strings.CutPrefix(string(text), prefix)
	state, err := hex.AppendDecode([]byte(prefix), []byte(digits))
	if !ok || err != nil || r.pcg.UnmarshalBinary(state) != nil {
		return fmt.Errorf("%w: %.48q is not %q and 32 hexadecimal digits", ErrInvalidSave, text, prefix)
	}
	return nil
}
