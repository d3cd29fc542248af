package main

import (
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

func (f flight) Version() int { return 1 }

// Check has nothing to add to the checks that load a board.Game.
func (f flight) Check() error { return nil }

func (f flight) Play(c *console.Console, dice *rng.Rand) (err error) {
	g, bot := f.Game, pilot.New(f.Game.Board())
	if !bot.HasRoute(*g.Board().Layout().Start) {
		c.Say(console.Yellow.Span("No route leads to the target, so this level cannot be won."))
	}
	for err == nil {
		switch g.Phase() {
		case board.PhaseRolling:
			_, err = g.RollDice(dice)
		case board.PhaseSelectingDirection:
			err = steer(c, g, bot)
		case board.PhaseCombat:
			err = fight(c, g, dice)
		default:
			c.Show(drawBoard(g))
			c.Say(describeEnd(g))
			return nil
		}
	}
	return err
}

var shortNames = [...]string{"e", "se", "sw", "w", "nw", "ne"}

// key returns the number that picks a direction, which is the same every turn.
func key(d combat.Direction) string { return strconv.Itoa(int(d) + 1) }

func steer(c *console.Console, g *board.Game, bot pilot.Pilot) error {
	c.Show(drawBoard(g), drawDirections(g)...)
	prompt := fmt.Sprintf("Direction for a roll of %d", g.DiceValue())
	return c.Ask(prompt, func() string { return key(bot.Steer(g)) }, func(answer string) error {
		for _, d := range g.Directions() {
			if answer == key(d) || answer == shortNames[d] || answer == d.String() {
				move, err := g.ExecuteMove(d)
				if err == nil {
					c.Say(describeMove(d, move))
				}
				return err
			}
		}
		return fmt.Errorf("%.20q is not the number or name of an open direction", answer)
	})
}

// fight plays one attack, or ends the fight.
func fight(c *console.Console, g *board.Game, dice rng.Source) error {
	state, _ := g.CombatState()
	e := state.Engine
	c.Show(drawFight(state), drawTargets(e)...)
	if e.CombatOver() {
		c.Say(describeResult(state))
		c.Pause(2)
		return g.ResolveCombat(e.Result())
	}

	tell := func(shot combat.AttackResult, err error) error {
		if err == nil {
			c.Say(describeShot(shot, e.Rules()))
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
	return c.Ask("Target", bot, func(answer string) error {
		i := slices.IndexFunc(parts, func(part combat.Component) bool { return strings.EqualFold(answer, part.Name) })
		if n, err := strconv.Atoi(answer); err == nil {
			i = n - 1
		}
		switch {
		case i < 0 || i >= len(parts):
			return fmt.Errorf("%.20q is not the number or name of a target", answer)
		case parts[i].Destroyed():
			return fmt.Errorf(`"%s" is already destroyed`, parts[i].Name)
		}
		return tell(e.ExecutePlayerAttack(dice, parts[i].Name))
	})
}
