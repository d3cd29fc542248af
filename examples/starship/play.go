package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/pilot"
	"github.com/skirmish/skirmish/rng"
)

// A flight is what is saved. The game's phase is all it takes to go on.
type flight struct {
	Game *board.Game `json:"game"`
}

// Check has nothing to add to the checks that load a board.Game.
func (f flight) Check() error { return nil }

// A session is a game being played.
type session struct {
	console *console.Console
	game    *board.Game
	letters map[string]string // by enemy ID
	steps   pilot.StepTable
	solver  board.Solver
	hinted  bool // for this roll
}

func (f flight) Play(c *console.Console, dice *rng.Rand) (err error) {
	g, l := f.Game, f.Game.Board().Layout()
	p := session{console: c, game: g, letters: lettersOf(g), steps: pilot.New(l)}
	if _, hasRoute := p.steps[*l.Start]; !hasRoute {
		c.Say(console.Yellow.Span("No route leads to the target, so this level cannot be won."))
	}
	for err == nil {
		switch g.Phase() {
		case board.PhaseRolling:
			_, err = g.RollDice(dice)
			p.hinted = false
		case board.PhaseSelectingDirection:
			err = p.steer()
		case board.PhaseCombat:
			err = p.fight(dice)
		default:
			c.Show(drawBoard(g, p.letters))
			c.Say(describeEnd(g))
			return nil
		}
	}
	return err
}

var shortNames = [...]string{"e", "se", "sw", "w", "nw", "ne"}

// key returns the number that picks a direction, which is the same every turn.
func key(d combat.Direction) string { return strconv.Itoa(int(d) + 1) }

func (p *session) steer() error {
	c, g := p.console, p.game
	c.Show(drawBoard(g, p.letters), p.drawDirections()...)
	return c.Ask(fmt.Sprintf("Direction for a roll of %d", g.DiceValue()), func() string { return key(p.bestDirection()) }, func(answer string) error {
		switch answer {
		case "hint":
			p.hint()
			return nil
		case "retreat":
			return errors.New("there is no fight to retreat from")
		}
		for _, d := range g.Directions() {
			if answer == key(d) || answer == shortNames[d] || answer == d.String() {
				c.Say(p.reportMove(d))
				_, err := g.ExecuteMove(d)
				return err
			}
		}
		return fmt.Errorf("%.20q is not the number or name of an open direction", answer)
	})
}

// maxEnemiesToSolve is the number of enemies past which the bot does not try the solver,
// which would take a moment each turn to refuse.
const maxEnemiesToSolve = 12

func (p *session) bestDirection() combat.Direction {
	if len(p.game.Board().Layout().Enemies) <= maxEnemiesToSolve {
		if odds, err := p.solver.Odds(p.game); err == nil {
			return odds.Direction
		}
	}
	return p.steps.Steer(p.game)
}

func (p *session) hint() {
	odds, err := p.solver.Odds(p.game)
	state, inCombat := p.game.CombatState()
	var advice string
	switch {
	case inCombat:
		advice = "Fire at " + pilot.Aim(state.Engine)
	case err != nil:
		advice = "Try " + p.steps.Steer(p.game).String()
	default:
		advice, p.hinted = "Fly "+odds.Direction.String(), true
	}
	if err != nil {
		p.console.Say(console.Yellow.Span("%s. This game is too large for exact odds.", advice))
	} else {
		p.console.Say(console.Green.Span("%s. Best play reaches the target %s of the time.", advice, percent(odds.Win)))
	}
}

// fight plays one attack, or ends the fight.
func (p *session) fight(dice rng.Source) error {
	c, g := p.console, p.game
	state, _ := g.CombatState()
	e := state.Engine
	c.Show(drawFight(state, g.Config(), p.letters[state.EnemyID]), drawTargets(e)...)
	if e.CombatOver() {
		c.Say(describeResult(state, e.Result(), g.Config()))
		c.Pause(2)
		return g.ResolveCombat(e.Result())
	}

	tell := func(shot combat.AttackResult, err error) error {
		if err == nil {
			c.Say(describeShot(e, shot))
		}
		return err
	}
	if !e.IsPlayerTurn() {
		c.Pause(1)
		return tell(e.ExecuteEnemyAttack(dice))
	}
	parts := e.EnemyShip().Components
	bot := func() string {
		best := pilot.Aim(e)
		return strconv.Itoa(1 + slices.IndexFunc(parts, func(part combat.Component) bool { return part.Name == best }))
	}
	return c.Ask("Target, or retreat", bot, func(answer string) error {
		i := slices.IndexFunc(parts, func(part combat.Component) bool { return strings.EqualFold(answer, part.Name) })
		if n, err := strconv.Atoi(answer); err == nil {
			i = n - 1
		}
		switch {
		case i < 0 && answer == "hint":
			p.hint()
			return nil
		case i < 0 && answer == "retreat":
			c.Say(describeResult(state, combat.PlayerLose, g.Config()))
			return g.ResolveCombat(combat.PlayerLose)
		case i < 0 || i >= len(parts):
			return fmt.Errorf("%.20q is not the number or name of a target", answer)
		case parts[i].Destroyed():
			return fmt.Errorf(`"%s" is already destroyed`, parts[i].Name)
		}
		return tell(e.ExecutePlayerAttack(dice, parts[i].Name))
	})
}
