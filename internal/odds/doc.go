// Package odds plays the rules every way that the dice can fall. It has no rule of its own, and
// knows no field of an attack or an effect.
//
//   - A table is the chance of each HP that one figure may have.
//   - A [Mix] is the joint chance of the HP of all figures.
//   - A [Counter] is the rules' chance. Where a question has several answers, it plays again for
//     each. One such pass is a way.
//   - A branch is some ways for play to have gone that differ only in HP: a snapshot, and a mix.
//   - A [Series] is many counts that share a bound on their work, past which they are sampled.
//
// Each product is rounded by itself, with float64, and nothing depends on the order of a map, so
// the digits are the same on every platform.
package odds
