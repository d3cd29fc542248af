package main

import (
	"fmt"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// drawDirections gives the odds of the fight that each move would start.
func drawDirections(g *board.Game, letters map[string]string) (menu []console.Line) {
	for _, d := range g.Directions() {
		trial := g.Clone()
		move, _ := trial.ExecuteMove(d)
		line := console.Plain.Line("  %s) %-10v  %s", key(d), d, describePath(move))
		if state, inCombat := trial.CombatState(); inCombat {
			line = append(line, console.Red.Span(", meeting %s %s%s", letters[state.EnemyID], describeApproach(state, g.Config()), describeOdds(state.Engine.Odds())))
		}
		menu = append(menu, line)
	}
	return menu
}

// drawHints gives the chance to win the whole game by each move.
func drawHints(g *board.Game, letters map[string]string, solver *board.Solver, best combat.Direction) (menu []console.Line) {
	for _, d := range g.Directions() {
		move, _ := g.PreviewMove(d)
		odds, _ := solver.OddsFor(g, d) // it has solved the game, to find the best
		style, mark := console.Plain, ""
		if d == best {
			style, mark = console.Green, "best"
		}
		line := style.Line("  %s) %-10v  %7s %-4s  %s", key(d), d, percent(odds.Win), mark, describePath(move))
		if move.EngageEnemy != nil {
			line = append(line, console.Red.Span(", meeting %s", letters[move.EngageEnemy.EnemyID]))
		}
		menu = append(menu, line)
	}
	return menu
}

// percent shows no chance as certain or hopeless unless it is.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return "<0.01%"
	case chance > 0.9999 && chance < 1-1e-12:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}

func describePath(move board.PathResult) string {
	text := fmt.Sprintf("%d steps to %v", len(move.Path), move.Path[len(move.Path)-1])
	if len(move.Path) == 1 {
		text = fmt.Sprintf("1 step to %v", move.Path[0])
	}
	switch {
	case move.HitBlackhole:
		text += ", into a black hole"
	case move.ReachedTarget:
		text += ", the target"
	case move.StoppedByObstacle:
		text += ", where the way is blocked"
	}
	return text
}

func describeMove(d combat.Direction, move board.PathResult) console.Span {
	if move.EngageEnemy != nil {
		return console.Plain.Span("You head %v, and %s engages you", d, move.EngageEnemy.EnemyID)
	}
	return console.Plain.Span("You fly %v, %s", d, describePath(move))
}

func describeEnd(g *board.Game) console.Span {
	if g.Phase() == board.PhaseWon {
		return console.Green.Span("You win, with %d left in the pool.", g.MovementPool())
	}
	return console.Red.Span("You lose: %s.", map[board.LoseReason]string{
		board.LostToEnemy:     "your ship was destroyed",
		board.LostToBlackhole: "you flew into a black hole",
		board.LostExhausted:   "the pool ran out",
		board.LostTrapped:     "there is no way out of the start",
	}[g.LoseReason()])
}
