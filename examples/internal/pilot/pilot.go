// Package pilot guesses at moves in the ship game, for when the exact odds would
// take too long.
package pilot

import (
	"cmp"
	"math"
	"slices"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
)

// A StepTable holds the steps to the target from each vertex that has a route to it,
// round obstacles and black holes.
type StepTable map[board.Vertex]int

// New returns the table of a layout that has a target.
func New(l board.Layout) StepTable {
	open := map[board.Vertex]bool{}
	for i, v := range slices.Concat(l.Vertices, l.Obstacles, l.Blackholes) {
		open[v] = i < len(l.Vertices)
	}
	t := StepTable{*l.Target: 0}
	for queue := []board.Vertex{*l.Target}; len(queue) > 0; queue = queue[1:] {
		for d := range combat.Direction(6) {
			next := queue[0].Step(d)
			if _, seen := t[next]; open[next] && !seen {
				t[next], queue = t[queue[0]]+1, append(queue, next)
			}
		}
	}
	return t
}

// Steer returns the direction that ends nearest the target, whoever is in the way.
func (t StepTable) Steer(g *board.Game) combat.Direction {
	stepsLeft := func(d combat.Direction) int {
		move, _ := g.PreviewMove(d)
		if move.HitBlackhole {
			return math.MaxInt
		}
		return t[move.Path[len(move.Path)-1]]
	}
	return slices.MinFunc(g.Directions(), func(a, b combat.Direction) int { return cmp.Compare(stepsLeft(a), stepsLeft(b)) })
}

// Aim returns the best target or, in a fight too large for exact odds, the bridge.
func Aim(fight *combat.CombatEngine) string {
	if odds, err := fight.Odds(); err == nil {
		return odds.Target
	}
	parts := fight.EnemyShip().Components
	return parts[slices.IndexFunc(parts, func(c combat.Component) bool { return cmp.Or(c.Role, c.Name) == combat.Bridge })].Name
}
