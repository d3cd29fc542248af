// Package skirmish is the front page of a library of turn-based combat rules.
// It has no code: import the packages below.
//
// A dungeon fight between heroes and monsters, with exact previews:
//
//   - [github.com/skirmish/skirmish/villain] plays it, on both sides, and gives
//     its odds. Start with its first example.
//   - [github.com/skirmish/skirmish/monster] describes it: maps, monsters, powers
//     and conditions as data, and house rules as one function.
//
// A ship game on a hex board, with dice fights:
//
//   - [github.com/skirmish/skirmish/board]: levels, engagement zones, movement
//     and the game itself
//   - [github.com/skirmish/skirmish/combat]: a fight between two ships, and its
//     exact odds
//
// Both roll the dice of [github.com/skirmish/skirmish/rng].
//
// # What every package promises
//
// The library does no I/O, reads no clock and starts no goroutine. Your program
// draws the game and calls in; waiting for a player is a state, never a callback.
//
// Dice are the first argument of each call that can roll. The same state, calls
// and dice give the same game on every platform.
//
// Each game can be cloned, or saved with encoding/json, at any moment. Save the
// dice beside it. A save opens in every later release.
//
// A refused call changes nothing and rolls nothing. Its error names the value at
// fault, and wraps a sentinel for [errors.Is].
//
// In a config, a zero field means its default. Configs, rules, tactics, attacks and effects
// may gain fields, so they cannot be compared with == or written without field names.
//
// For a whole program to copy from, see examples/tour.
package skirmish
