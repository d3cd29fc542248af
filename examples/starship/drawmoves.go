package main

import (
	"fmt"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// drawDirections tells where each move would end, and gives the odds of any fight that
// it would start or, after a hint, those of the whole game.
func (p *session) drawDirections() (menu []console.Line) {
	for _, d := range p.game.Directions() {
		line := console.Plain.Line("  %s) %-10v  ", key(d), d)
		if p.hinted {
			odds, _ := p.solver.OddsFor(p.game, d) // the hint has solved the game
			style, mark := console.Plain, ""
			if best, _ := p.solver.Odds(p.game); d == best.Direction {
				style, mark = console.Green, "best"
			}
			line = append(line, style.Span("%7s %-4s  ", percent(odds.Win), mark))
		}
		trial := p.game.Clone()
		move, _ := trial.ExecuteMove(d)
		line = append(line, console.Plain.Span("%s", p.describePath(d, move)))
		if state, inCombat := trial.CombatState(); inCombat {
			line = append(line, console.Red.Span(", meeting %s %s", p.letters[state.EnemyID], describeApproach(state, trial.Config())))
			if !p.hinted {
				line = append(line, console.Red.Span("%s", describeOdds(state.Engine.Odds())))
			}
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

// describePath tells where a move of the present roll ends and, unless a fight is
// the reason, what stops it short.
func (p *session) describePath(d combat.Direction, move board.PathResult) string {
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
		for _, e := range p.game.Board().Layout().Enemies {
			if e.Vertex == end.Step(d) {
				return text + ", stopped by " + p.letters[e.ID]
			}
		}
		return text + ", stopped by an obstacle"
	case move.EngageEnemy == nil && len(move.Path) < p.game.DiceValue():
		return text + ", stopped by the edge"
	}
	return text
}

// reportMove is the log's line for a move that is about to be made.
func (p *session) reportMove(d combat.Direction) console.Span {
	move, _ := p.game.PreviewMove(d)
	if move.EngageEnemy != nil {
		return console.Plain.Span("You head %v, and %s engages you", d, move.EngageEnemy.EnemyID)
	}
	return console.Plain.Span("You fly %v, %s", d, p.describePath(d, move))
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
