// Package tactics decides whom a figure attacks, and from where. It plans for any
// [Figure] under any [Tactic], both given as plain numbers that the caller has checked. It
// knows no ID, condition, file or dice, and leaves every search to package route.
//
// A [Turn] follows the manual, docs/monsters.md, with a file for each step:
//
//	post.go     from where a figure can be attacked
//	prey.go     1. whether the tactic has prey, and so is followed
//	target.go   2. which of them it prefers
//	square.go   3. where it moves; goal.go and flee.go, where it has no target
//	volley.go   4. whom else it attacks; laying.go, how its shape lies
//	push.go     what a push then does
//
// aims.go lists a player's choices. threat.go, doubt.go and sway.go serve previews and odds.
//
// Read turn.go first: it takes those steps, and asks about their ties.
package tactics
