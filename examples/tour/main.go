// Tour plays both games with seeded dice and no input. Copy from it.
package main

import (
	"fmt"
	"log"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func main() {
	fly(rng.New(70))
	say("\n")
	hunt(rng.New(2))
}

// fly plays a ship game to its end, always by the best move.
func fly(dice rng.Source) {
	level := must(board.Generate(dice, board.GenerateConfig{Cols: 5, Rows: 4}))
	game := must(board.NewGame(level, board.Config{}))
	say("A ship flies from %v to %v, with %d steps in its pool\n", game.Position(), *level.Layout().Target, game.MovementPool())

	for {
		switch game.Phase() {
		case board.PhaseRolling:
			must(game.RollDice(dice))
		case board.PhaseSelectingDirection:
			roll, d := game.DiceValue(), must(game.Odds()).Direction
			move := must(game.ExecuteMove(d))
			say("Rolls %d and flies %v to %v\n", roll, d, move.Path[len(move.Path)-1])
		case board.PhaseCombat:
			state, _ := game.CombatState()
			say("  Meets %s from the %s\n", state.EnemyID, state.Advantage.Approach)
			check(game.ResolveCombat(fight(dice, state.Engine)))
			say("  %s Back to %v\n", state.Engine.Result().Message(), game.Position())
		case board.PhaseWon:
			say("Won, with %d steps to spare\n", game.MovementPool())
			return
		case board.PhaseLost:
			say("Lost: %v\n", game.LoseReason())
			return
		}
	}
}

// fight plays a fight to its end, always at the best target.
func fight(dice rng.Source, e *combat.CombatEngine) combat.Result {
	for !e.CombatOver() {
		var shot combat.AttackResult
		if e.IsPlayerTurn() {
			shot = must(e.ExecutePlayerAttack(dice, must(e.Odds()).Target))
		} else {
			shot = must(e.ExecuteEnemyAttack(dice))
		}
		say("  The %s fires at %s: roll %d, hit %t\n", shot.Attacker, shot.TargetComponent, shot.Roll, shot.IsHit)
	}
	return e.Result()
}

// hunt plays a hero's turn, and the villain phase that follows.
func hunt(dice rng.Source) {
	dungeon, marks, err := monster.ParseDungeon("Q......K....V", monster.DungeonConfig{})
	check(err)
	world := &monster.World{
		Dungeon:  dungeon,
		Heroes:   []*monster.Hero{must(monster.NewHero("quinn", marks["Q"][0])), must(monster.NewHero("vistra", marks["V"][0]))},
		Monsters: []*monster.Monster{must(monster.DefaultBestiary().NewMonster("kobold", "kobold-1", marks["K"][0]))},
	}
	game := must(villain.NewGame(world, villain.Config{}))
	say("A kobold stands between Quinn and Vistra\n")

	check(game.Move("quinn", monster.Position{X: 2}, 5))
	run(dice, game)
	sling := monster.Tactic{Within: monster.Squares(6), Attack: &monster.Attack{Damage: 1}}
	aim := must(game.World().Aims("quinn", sling))[0]
	say("  A sling fells it with a chance of %.2f\n", must(game.UseOdds("quinn", sling, aim))[0].Downed)
	check(game.Use("quinn", sling, aim))
	run(dice, game)

	check(game.StartVillainPhase())
	run(dice, game)
}

// run plays all that is due, for heroes and monsters alike.
func run(dice rng.Source, game *villain.Game) {
	for {
		for _, step := range must(game.Run(dice)) {
			say("%v\n", step)
		}
		tie, paused := game.PendingDecision()
		if !paused {
			return
		}
		answer := tie.Options[0] // your game would ask a player
		say("  %s: %v\n  Answer: %v\n", tie.Prompt(), tie.Options, answer)
		check(game.Select(tie.ID, answer))
	}
}

func say(format string, args ...any) { must(fmt.Printf(format, args...)) }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
