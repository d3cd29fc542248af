package main

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/examples/internal/console"
)

func describeApproach(state board.CombatState, cfg board.Config) string {
	if cfg.LineOfFire && state.Advantage.FirstAttacker == combat.Enemy {
		return "in its line of fire"
	}
	return "from the " + string(state.Advantage.Approach)
}

func drawFight(state board.CombatState, cfg board.Config, letter string) console.Picture {
	e := state.Engine
	whose := console.Red.Span("Enemy's attack")
	switch {
	case e.CombatOver():
		whose = console.Plain.Span("Fight over")
	case e.IsBonusAttack():
		whose = console.Marked.Span("Your attack - Bonus Attack!")
	case e.IsPlayerTurn():
		whose = console.Cyan.Span("Your attack")
	}
	head := []console.Line{
		console.Bold.Line("Fight with %s (%s), %s", state.EnemyID, letter, describeApproach(state, cfg)),
		{console.Bold.Span("Turn %d/%d - ", e.CurrentTurn(), e.Rules().MaxTurns), whose},
	}
	return console.Picture{Head: head, Body: append(drawShip(e.PlayerShip(), console.Cyan), drawShip(e.EnemyShip(), console.Red)...)}
}

const barWidth = 12

func drawShip(ship combat.Ship, style console.Style) []console.Line {
	lines := []console.Line{style.Line("%s", cmp.Or(ship.Name, "Enemy"))}
	width := 10
	for _, c := range ship.Components {
		width = max(width, console.Width(c.Name))
	}
	for _, c := range ship.Components {
		full := (c.HP()*barWidth + c.MaxHP - 1) / c.MaxHP // rounded up, so only a wreck looks empty
		lines = append(lines, console.Line{
			console.Plain.Span("  %s ", console.Fit(c.Name, width)),
			style.Span("%s", chart.Bar(float64(full)/barWidth, barWidth)),
			console.Plain.Span(" %d/%d", c.HP(), c.MaxHP),
			console.Faint.Span("%s", describeRole(c)),
		})
	}
	return lines
}

// describeRole tells what a component's name does not.
func describeRole(c combat.Component) (text string) {
	if c.Role != "" && c.Role != c.Name {
		text += "  " + c.Role
	}
	if c.HitThreshold != 0 {
		text += fmt.Sprintf("  hits on %d", c.HitThreshold)
	}
	if c.Power > 1 {
		text += fmt.Sprintf("  deals %d", c.Power)
	}
	return text
}

func drawTargets(e *combat.CombatEngine) (menu []console.Line) {
	if !e.IsPlayerTurn() {
		return nil
	}
	for i, c := range e.EnemyShip().Components {
		if c.Destroyed() {
			menu = append(menu, console.Faint.Line("  -) %s (destroyed)", c.Name))
		} else {
			menu = append(menu, console.Plain.Line("  %d) %s%s", i+1, c.Name, describeOdds(e.OddsFor(c.Name))))
		}
	}
	return menu
}

func describeOdds(odds combat.Odds, err error) string {
	if err != nil {
		return " (too large a fight for odds)"
	}
	return fmt.Sprintf(" (%.1f%% to win)", 100*odds.PlayerWin)
}

func describeShot(e *combat.CombatEngine, shot combat.AttackResult) console.Span {
	style, who, whose := console.Cyan, "You fire", "the enemy's"
	if shot.Attacker == combat.Enemy {
		style, who, whose = console.Red, "The enemy fires", "your"
	}
	outcome := "MISS"
	switch {
	case shot.AutoMiss && shot.Attacker == combat.Player:
		return style.Span("You have no working Weapons: MISS")
	case shot.AutoMiss:
		return style.Span("The enemy has no working Weapons: MISS")
	case shot.Destroyed:
		outcome = "HIT, destroyed"
	case shot.IsHit:
		outcome = "HIT"
	}
	return style.Span("%s at %s %s. Roll: %d, needing %d. %s", who, whose, shot.TargetComponent, shot.Roll, needs(e, shot.Attacker), outcome)
}

// needs returns the lowest roll with which a side hits.
func needs(e *combat.CombatEngine, side combat.Attacker) int {
	ship := e.EnemyShip()
	bonus := 0
	threshold := e.Rules().HitThreshold
	if side == combat.Player {
		ship, bonus = e.PlayerShip(), e.Advantage().RollBonus
	}
	for _, c := range ship.ActiveComponents() {
		if cmp.Or(c.Role, c.Name) == combat.Weapons {
			return cmp.Or(c.HitThreshold, threshold) - bonus
		}
	}
	return threshold - bonus
}

func describeResult(state board.CombatState, result combat.Result, cfg board.Config) console.Span {
	gain, cost := "you roll again", "your roll is spent"
	if cfg.Advance {
		gain = "you hold your ground"
		cost = "the steps that you flew are spent"
	}
	text := "Your ship is lost"
	switch {
	case result == combat.PlayerWin:
		text = state.EnemyID + " is gone, and " + gain
	case result == combat.EnemyFled && cfg.Advance:
		text = "The enemy drops out of the fight, and " + gain
	case result == combat.EnemyFled:
		text = "The enemy drops out of the fight, and " + cost
	case result == combat.PlayerLose && state.Engine.CombatOver():
		text = "The turns have run out, and " + cost
	case result == combat.PlayerLose:
		text = "You break off, and " + cost
	}
	return console.Marked.Span("%s %s.", result.Message(), text)
}
