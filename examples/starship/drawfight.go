package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

func drawFight(state board.CombatState) console.Picture {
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
		console.Bold.Line("Fight with %s, from the %s", state.EnemyID, state.Advantage.Approach),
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
			console.Plain.Span("  %s%*s ", c.Name, width-console.Width(c.Name), ""),
			style.Span("%s", strings.Repeat("█", full)),
			console.Faint.Span("%s", strings.Repeat("░", barWidth-full)),
			console.Plain.Span(" %d/%d", c.HP(), c.MaxHP),
		})
	}
	return lines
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

func describeShot(shot combat.AttackResult, rules combat.Rules) console.Span {
	style, who, whose := console.Cyan, "You fire", "the enemy's"
	if shot.Attacker == combat.Enemy {
		style, who, whose = console.Red, "The enemy fires", "your"
	}
	outcome := "MISS"
	switch {
	case shot.AutoMiss:
		return style.Span("The enemy has no working Weapons: MISS")
	case shot.Destroyed:
		outcome = "HIT, destroyed"
	case shot.IsHit:
		outcome = "HIT"
	}
	return style.Span("%s at %s %s. Roll: %d, needing %d. %s", who, whose, shot.TargetComponent, shot.Roll, rules.HitThreshold, outcome)
}

func describeResult(state board.CombatState) console.Span {
	result := state.Engine.Result()
	return console.Marked.Span("%s %s", result.Message(), map[combat.Result]string{
		combat.PlayerWin:       state.EnemyID + " is gone, and you roll again.",
		combat.PlayerLose:      "The turns have run out, and your roll is spent.",
		combat.EnemyFled:       "The enemy drops out of the fight, and your roll is spent.",
		combat.PlayerDestroyed: "Nothing of your ship is left.",
	}[result])
}
