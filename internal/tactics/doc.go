// Package tactics decides whom a figure attacks, and from where. It plans for any
// [Figure] under any [Tactic], both given as plain numbers that the caller has checked. It
// knows no ID, condition, file or dice, and leaves every search to package route.
//
// Its words are these:
//
//   - Prey are the figures that a tactic could go after. Its target is the one that it picks.
//   - A body is the squares that a figure covers.
//   - A post is a square from which a figure can be attacked.
//   - A stop is a free square on which this turn's move can end.
//   - A laying is one way to put a shape on the map.
//   - A candidate is a figure that an attack could hit.
//   - A volley is the figures that one attack takes together.
//
// A [Turn] follows the manual, docs/monsters.md, with a file for each step:
//
//	post.go     from where a figure can be attacked
//	prey.go     1. whether the tactic has prey, and so is followed
//	target.go   2. which of them it prefers; friendlyfire.go, which it holds back from
//	square.go   3. where it moves; goal.go and flee.go, where it has no target;
//	               lookahead.go, with its later parts in mind; wary.go, past foes that react;
//	               door.go, to a door
//	volley.go   4. whom else it attacks; laying.go, how its shape lies
//
// ranking.go ranks the posts of step 3 by branch and bound; pool.go and group.go hold what they share.
// aims.go lists a player's choices. threat.go, bounds.go, footprint.go and effort.go serve previews.
//
// Read turn.go first: it takes those steps, and asks about their ties.
package tactics
