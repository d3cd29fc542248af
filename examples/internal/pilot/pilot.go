// Package pilot is a bot for the ship game. It looks one move ahead, and never
// at the dice.
package pilot

import (
	"math"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/rng"
)

// A Pilot knows the way across one board.
type Pilot struct {
	stepsLeft map[board.Vertex]int // to the target, round obstacles and black holes
}

// New charts a board that has a target.
func New(b *board.Board) Pilot {
	l := b.Layout()
	closed := map[board.Vertex]bool{}
	for _, v := range append(l.Obstacles, l.Blackholes...) {
		closed[v] = true
	}
	steps := map[board.Vertex]int{*l.Target: 0}
	for queue := []board.Vertex{*l.Target}; len(queue) > 0; queue = queue[1:] {
		for d := combat.East; d <= combat.NorthEast; d++ {
			next := queue[0].Step(d)
			if _, seen := steps[next]; !seen && b.Contains(next) && !closed[next] {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return Pilot{steps}
}

// HasRoute reports whether the target can be reached from a vertex.
func (p Pilot) HasRoute(from board.Vertex) bool {
	_, ok := p.stepsLeft[from]
	return ok
}

// Steer returns the best open direction for the roll that waits.
func (p Pilot) Steer(g *board.Game) (best combat.Direction) {
	least := math.Inf(1)
	for _, d := range g.Directions() {
		if cost := p.cost(g, d); cost < least {
			best, least = d, cost
		}
	}
	return best
}

// What the pilot expects to pay from the pool.
const (
	perStepLeft = 2.5 // few rolls lead straight to the target
	forDying    = 20
)

func (p Pilot) cost(g *board.Game, d combat.Direction) float64 {
	move, err := g.PreviewMove(d)
	if err != nil || move.HitBlackhole {
		return math.MaxFloat64
	}
	cost := float64(len(move.Path)) + perStepLeft*float64(p.stepsLeft[move.Path[len(move.Path)-1]])
	if move.EngageEnemy != nil {
		odds, _ := FightAfter(g, d).Odds() // past the limit they are zero, so the fight counts as lost
		cost += float64((1-odds.PlayerWin)*float64(g.DiceValue())) + float64(odds.PlayerDestroyed*forDying)
	}
	return cost
}

// FightAfter returns a copy of the fight that a move would start, or nil.
func FightAfter(g *board.Game, d combat.Direction) *combat.CombatEngine {
	trial := g.Clone()
	if _, err := trial.ExecuteMove(d); err != nil {
		return nil
	}
	state, _ := trial.CombatState()
	return state.Engine
}

// Aim returns the best target or, in a fight too large for exact odds, the Bridge.
func Aim(fight *combat.CombatEngine) string {
	if odds, err := fight.Odds(); err == nil {
		return odds.Target
	}
	return combat.Bridge
}

// Fly plays a game to its end.
func Fly(dice rng.Source, g *board.Game) (err error) {
	p := New(g.Board())
	for err == nil && g.Phase() != board.PhaseWon && g.Phase() != board.PhaseLost {
		switch state, inCombat := g.CombatState(); {
		case g.Phase() == board.PhaseRolling:
			_, err = g.RollDice(dice)
		case !inCombat:
			_, err = g.ExecuteMove(p.Steer(g))
		case state.Engine.CombatOver():
			err = g.ResolveCombat(state.Engine.Result())
		case state.Engine.IsPlayerTurn():
			_, err = state.Engine.ExecutePlayerAttack(dice, Aim(state.Engine))
		default:
			_, err = state.Engine.ExecuteEnemyAttack(dice)
		}
	}
	return err
}
