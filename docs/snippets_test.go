package docs_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func Example_fight() {
	dice := rng.New(3)
	fight, _ := combat.NewCombatEngine(combat.Config{
		Advantage: combat.GetApproachAdvantage(combat.East, combat.East), // from the rear
	})
	odds, _ := fight.Odds()
	fmt.Printf("%.1f%% to win, by shooting the %s\n", 100*odds.PlayerWin, odds.Target)

	for !fight.CombatOver() {
		if fight.IsPlayerTurn() {
			fight.ExecutePlayerAttack(dice, combat.Bridge)
		} else {
			fight.ExecuteEnemyAttack(dice)
		}
	}
	fmt.Println(fight.Result().Message())
	// Output:
	// 98.4% to win, by shooting the Bridge
	// Victory!
}

func Example_villainPhase() {
	dungeon, marks, _ := monster.ParseDungeon("Q....K....V", monster.DungeonConfig{})
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	vistra, _ := monster.NewHero("vistra", marks["V"][0])
	game, _ := villain.NewGame(&monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn, vistra}}, villain.Config{})
	game.Spawn("kobold", marks["K"][0], "")

	dice := rng.New(1)
	game.StartVillainPhase()
	for {
		steps, _ := game.Run(dice)
		for _, step := range steps {
			fmt.Println(step)
		}
		tie, paused := game.PendingDecision()
		if !paused {
			break
		}
		fmt.Println(tie.Prompt(), tie.Options)
		game.Select(tie.ID, tie.Options[0]) // or save, and let a player answer tomorrow
	}
	// Output:
	// Kobold appears at (5,0)
	// Kobold activates
	// Select which hero the monster should target [quinn vistra]
	// Kobold moves toward Quinn
	// Kobold attacks Quinn! Roll: 14 + 5 = 19 vs AC 17. HIT! Quinn takes 1 damage
	// Villain phase complete
}

// between returns a game at the start of a villain phase, with a kobold between
// two heroes.
func between() *villain.Game {
	dungeon, marks, _ := monster.ParseDungeon("QKV", monster.DungeonConfig{})
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	vistra, _ := monster.NewHero("vistra", marks["V"][0])
	kobold, _ := monster.DefaultBestiary().NewMonster("kobold", "kobold-1", marks["K"][0])
	world := &monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn, vistra}, Monsters: []*monster.Monster{kobold}}
	game, _ := villain.NewGame(world, villain.Config{})
	check(game.StartVillainPhase())
	return game
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A screen has a player who always clicks on the first option.
type screen struct{}

func (screen) Busy() bool                                        { return false }
func (screen) Animate(steps []villain.Step)                      { fmt.Println(len(steps), "steps") }
func (screen) Clicked(d monster.Decision) (monster.Choice, bool) { return d.Options[0], true }

func update(game *villain.Game, dice rng.Source, ui screen) error {
	if ui.Busy() {
		return nil
	}
	steps, err := game.Next(dice) // in a pause, this takes in your edits to the world
	if err != nil {
		return err
	}
	ui.Animate(steps)
	if tie, paused := game.PendingDecision(); paused {
		if choice, ok := ui.Clicked(tie); ok {
			return game.Select(tie.ID, choice)
		}
	}
	return nil
}

func Example_frameLoop() {
	for game := between(); game.Phase() == villain.PhaseVillain; {
		check(update(game, rng.New(1), screen{}))
	}
	// Output:
	// 1 steps
	// 1 steps
	// 1 steps
}

type session struct {
	Game *villain.Game `json:"game"`
	Dice *rng.Rand     `json:"dice"`
}

func answer(stored []byte, decisionID string, option int) (updated []byte, steps []villain.Step, err error) {
	var s session
	if err := json.Unmarshal(stored, &s); err != nil {
		return nil, nil, err
	}
	tie, _ := s.Game.PendingDecision()
	if option < 0 || option >= len(tie.Options) {
		return nil, nil, fmt.Errorf("there is no option %d to choose", option)
	}
	if err := s.Game.Select(decisionID, tie.Options[option]); err != nil {
		return nil, nil, err
	}
	if steps, err = s.Game.Run(s.Dice); err != nil {
		return nil, nil, err
	}
	updated, err = json.Marshal(s)
	return updated, steps, err
}

func Example_server() {
	game := between()
	game.Run(nil)
	stored, err := json.Marshal(session{game, rng.New(1)})
	check(err)
	for _, id := range []string{"decision-0", "decision-1"} {
		_, steps, err := answer(stored, id, 0)
		fmt.Println(len(steps), err)
	}
	// Output:
	// 0 villain: stale decision: "decision-0" was answered, but "decision-1" is pending
	// 2 <nil>
}

func Example_bot() {
	game, dice := between(), rng.New(1)
	steps, err := game.RunWith(dice, func(tie monster.Decision) (monster.Choice, bool) {
		isAboutSquares := tie.Options[0].TargetID == ""
		return tie.Options[0], isAboutSquares
	})
	fmt.Println(steps, err, game.Paused())
	// Output: [Kobold activates] <nil> true
}

func Example_shield() {
	world, dice := between().World(), rng.New(1)
	world.Heroes = world.Heroes[:1]

	action, err := monster.ExecuteMonsterTurn(dice, world, "kobold-1")
	check(err)
	for i, attack := range action.Attacks {
		if attack.TargetID == "quinn" { // a shield takes 1 damage
			action.Attacks[i].Damage = max(attack.Damage-1, 0)
		}
	}
	check(world.Apply(action))

	fmt.Println(action.Attacks[0].IsHit, world.Hero("quinn").HP)
	// Output: true 8
}

func Example_parry() {
	game, dice := between(), rng.New(1)
	game.Run(dice)
	check(game.SelectMonsterTarget("decision-1", "quinn"))
	wantsToParry := func(villain.Step) bool { return true }

	foreseen, _ := game.Clone().Next(dice.Clone())
	for _, step := range foreseen {
		hero := game.World().Hero(step.TargetID)
		if hero != nil && step.Type == villain.MonsterAttack && wantsToParry(step) {
			hero.AC += 4 // yours to take off again
		}
	}
	steps, _ := game.Next(dice) // the same roll, against the new AC

	fmt.Println(steps[0])
	// Output: Kobold attacks Quinn! Roll: 14 + 5 = 19 vs AC 21. MISS!
}
