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
		text, fight := describeMove(g, d, letters)
		line := append(console.Plain.Line("  %s) %-10v  ", key(d), d), text...)
		if fight != nil {
			line = append(line, console.Red.Span("%s", describeOdds(fight.Odds())))
		}
		menu = append(menu, line)
	}
	return menu
}

// drawHints gives the chance to win the whole game by each move.
func drawHints(g *board.Game, letters map[string]string, solver *board.Solver, best combat.Direction) (menu []console.Line) {
	for _, d := range g.Directions() {
		text, _ := describeMove(g, d, letters)
		odds, _ := solver.OddsFor(g, d) // it has solved the game, to find the best
		style, mark := console.Plain, ""
		if d == best {
			style, mark = console.Green, "best"
		}
		menu = append(menu, append(style.Line("  %s) %-10v  %7s %-4s  ", key(d), d, percent(odds.Win), mark), text...))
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

// describeMove tells where a move would end and why, and returns any fight that it
// would start.
func describeMove(g *board.Game, d combat.Direction, letters map[string]string) (console.Line, *combat.CombatEngine) {
	trial := g.Clone()
	move, _ := trial.ExecuteMove(d)
	line := console.Plain.Line("%s", describePath(g, d, move, letters))
	state, inCombat := trial.CombatState()
	if inCombat {
		line = append(line, console.Red.Span(", meeting %s %s", letters[state.EnemyID], describeApproach(state, g.Config())))
	}
	return line, state.Engine
}

// describePath tells where a move of the present roll ends and, unless a fight is
// the reason, what stops it short.
func describePath(g *board.Game, d combat.Direction, move board.PathResult, letters map[string]string) string {
	end := move.Path[len(move.Path)-1]
	text := fmt.Sprintf("%d steps to %v", len(move.Path), end)
	if len(move.Path) == 1 {
		text = fmt.Sprintf("1 step to %v", end)
	}
	switch {
	case move.HitBlackhole:
		return text + ", into a black hole"
	case move.ReachedTarget:
		return text + ", the target"
	case move.StoppedByObstacle:
		for _, e := range g.Board().Layout().Enemies {
			if e.Vertex == end.Step(d) {
				return text + ", stopped by " + letters[e.ID]
			}
		}
		return text + ", stopped by an obstacle"
	case move.EngageEnemy == nil && len(move.Path) < g.DiceValue():
		return text + ", stopped by the edge"
	}
	return text
}

// reportMove is the log's line for a move that is about to be made.
func reportMove(g *board.Game, d combat.Direction, letters map[string]string) console.Span {
	move, _ := g.PreviewMove(d)
	if move.EngageEnemy != nil {
		return console.Plain.Span("You head %v, and %s engages you", d, move.EngageEnemy.EnemyID)
	}
	return console.Plain.Span("You fly %v, %s", d, describePath(g, d, move, letters))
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
