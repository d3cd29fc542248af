package villain_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A whole game, both sides, in one loop. Ash makes for the gate, past a warden who strikes
// whoever steps away. Her sword leaves her tired, so she swings it once a turn. The helpers must
// and check stop on an error, and show prints steps.
func Example() {
	level := must(monster.ParseWorld([]byte(`{
		"dungeon": {"rows": [".....", "#..##"]},
		"effects": {"tired": {"turns": 1}},
		"bestiary": [{"id": "warden", "name": "Warden", "ac": 12, "hp": 5,
			"tactics": [{"move": 4, "attack": {"bonus": 4, "dice": "1d6"}}],
			"reactions": [{"on": "leave", "attack": {"bonus": 4, "damage": 2}}]}],
		"monsters": [{"id": "warden", "kind": "warden", "hp": 5, "position": {"x": 1, "y": 1}}],
		"heroes": [{"id": "Ash", "hp": 9, "maxHp": 9, "ac": 14, "position": {"x": 0, "y": 0},
			"tactics": [{"unless": "tired", "gain": "tired", "reach": 1, "attack": {"bonus": 5, "damage": 3}}]}]
	}`)))
	game, dice := must(villain.NewGame(level, villain.Config{Hold: villain.HoldAttacks})), rng.NewScript(9, 12, 3, 15)
	world, ash := game.World(), game.World().Hero("Ash")
	sword, gate := ash.Tactics[0], monster.Position{X: 4}

	for ash.HP > 0 && len(world.Monsters) > 0 {
		show(game.Run(dice)) // whatever is due, on either side
		if tie, ok := game.PendingDecision(); ok {
			check(game.Select(tie.ID, tie.Options[0])) // a player breaks a tie
		} else if id, action, ok := game.HeldAction(); ok {
			show(game.Resolve(id, action)) // or sees a roll before it lands
		} else if aims := must(world.Aims("Ash", sword)); len(aims) > 0 {
			check(game.Use("Ash", sword, aims[0]))
		} else if ash.Position != gate {
			check(game.Move("Ash", gate, 4))
		} else {
			check(game.StartVillainPhase())
		}
	}
	// Output:
	// Ash attacks Warden! Roll: 9 + 5 = 14 vs AC 12. HIT! Warden takes 3 damage
	// Ash moves to (2,1)
	// In answer to a step away: Warden attacks Ash! Roll: 12 + 4 = 16 vs AC 14. HIT! Ash takes 2 damage
	// Ash moves to (4,0)
	// Ash ends the turn and is no longer tired
	// Warden moves toward Ash
	// Warden attacks Ash! Roll: 3 + 4 = 7 vs AC 14. MISS!
	// Ash attacks Warden! Roll: 15 + 5 = 20 vs AC 12. HIT! Warden takes 3 damage
}

// corridor returns a game with a kobold halfway between Quinn and Haskan.
func corridor() *villain.Game {
	world, err := monster.ParseWorld([]byte(`{
		"dungeon": {"rows": ["........."]},
		"heroes": [
			{"id": "quinn", "name": "Quinn", "hp": 8, "maxHp": 8, "ac": 17, "position": {"x": 0, "y": 0}},
			{"id": "haskan", "name": "Haskan", "hp": 6, "maxHp": 6, "ac": 14, "position": {"x": 8, "y": 0}}
		],
		"monsters": [{"id": "kobold-1", "kind": "kobold", "hp": 1, "position": {"x": 4, "y": 0}}]
	}`))
	if err != nil {
		log.Fatal(err)
	}
	game, _ := villain.NewGame(world, villain.Config{})
	return game
}

func ExampleNewGame() {
	dungeon, marks, _ := monster.ParseDungeon("Q..", monster.DungeonConfig{})
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	game, err := villain.NewGame(&monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn}}, villain.Config{})
	if err != nil {
		log.Fatal(err)
	}
	game.World().Hero("quinn").Position.X++ // the game has a copy of the world
	fmt.Println("turn", game.Turn(), game.Phase(), game.ActiveHeroID(), game.World().Hero("quinn").Position)
	// Output: turn 1 hero quinn (1,0)
}

func ExampleGame_Run() {
	game := corridor()
	game.World().Hero("quinn").Position.X++ // no tie now
	game.StartVillainPhase()
	steps, _ := game.Run(rng.New(1))
	for _, step := range steps {
		fmt.Println(step.Type)
	}
	fmt.Println("next is", game.ActiveHeroID())
	// Output:
	// monster-activation
	// monster-move
	// monster-attack
	// phase-complete
	// next is haskan
}

// A frame loop plays one figure whenever the last animation has ended.
func ExampleGame_Next() {
	game, dice := corridor(), rng.New(1)
	game.StartVillainPhase()
	for frame := 1; game.Phase() == villain.PhaseVillain; frame++ {
		if tie, paused := game.PendingDecision(); paused {
			fmt.Println(frame, "the player clicks on", tie.Options[1])
			game.Select(tie.ID, tie.Options[1])
			continue
		}
		steps, _ := game.Next(dice)
		fmt.Printf("%d %q\n", frame, steps)
	}
	// Output:
	// 1 ["Kobold activates"]
	// 2 the player clicks on haskan
	// 3 ["Kobold moves toward Haskan" "Kobold attacks Haskan! Roll: 14 + 5 = 19 vs AC 14. HIT! Haskan takes 1 damage"]
	// 4 ["Villain phase complete"]
}

// A chooser that answers the questions about squares, and leaves targets to a player.
func ExampleGame_RunWith() {
	game := corridor()
	game.Spawn("snake", monster.Position{X: 4}, "")
	game.StartVillainPhase()
	steps, _ := game.RunWith(rng.New(1), func(d monster.Decision) (monster.Choice, bool) {
		return d.Options[0], d.Options[0].TargetID == ""
	})
	tie, _ := game.PendingDecision()
	fmt.Printf("%q, then %s\n", steps, tie.Type)
	// Output: ["Snake appears at (3,0)" "Kobold activates"], then choose-hero-target
}

func ExampleFirstOption() {
	game := corridor()
	game.StartVillainPhase()
	steps, _ := game.RunWith(rng.NewScript(20), villain.FirstOption)
	fmt.Println(steps[2])
	// Output: Kobold attacks Quinn! Roll: 20 + 5 = 25 vs AC 17. CRITICAL HIT! Quinn takes 1 damage
}

// Legion devils come in threes, and each is placed in turn.
func ExampleGame_Spawn() {
	game := corridor()
	game.StartExplorationPhase()
	if err := game.Spawn("legion-devil", monster.Position{X: 2}, "quinn"); err != nil {
		log.Fatal(err)
	}
	steps, _ := game.RunWith(nil, villain.FirstOption)
	for _, step := range steps {
		fmt.Println(step.MonsterID, step.Destination)
	}
	// Output:
	// legion-devil-1 (2,0)
	// legion-devil-2 (1,0)
	// legion-devil-3 (3,0)
}

func ExampleGame_Select() {
	game := corridor()
	game.StartVillainPhase()
	game.Run(nil)
	tie, _ := game.PendingDecision()
	fmt.Println(game.Select(tie.ID, tie.Options[0]))
	fmt.Println(game.Select(tie.ID, tie.Options[0])) // a double click
	// Output:
	// <nil>
	// villain: stale decision: "decision-1" was answered, but no decision is pending
}

func ExampleGame_CancelMonsterDecision() {
	game := corridor()
	game.StartVillainPhase()
	for range 2 {
		steps, _ := game.Run(nil)
		tie, _ := game.PendingDecision()
		fmt.Println(steps, tie.ID, tie.Options)
		game.CancelMonsterDecision()
	}
	// Output:
	// [Kobold activates] decision-1 [quinn haskan]
	// [] decision-2 [quinn haskan]
}

// A server that keeps nothing in memory saves the paused game and its dice, and
// loads them when the answer comes.
func ExampleGame_MarshalJSON() {
	var first, second struct {
		Dice *rng.Rand
		Game *villain.Game
	}
	first.Dice, first.Game = rng.New(1), corridor()
	first.Game.StartVillainPhase()
	first.Game.Run(first.Dice)
	tie, _ := first.Game.PendingDecision()
	saved, err := json.Marshal(first)
	if err != nil {
		log.Fatal(err)
	}

	if err := json.Unmarshal(saved, &second); err != nil {
		log.Fatal(err)
	}
	if err := second.Game.SelectMonsterTarget(tie.ID, "haskan"); err != nil {
		log.Fatal(err)
	}
	steps, _ := second.Game.Run(second.Dice)
	fmt.Println(steps[1])
	// Output: Kobold attacks Haskan! Roll: 14 + 5 = 19 vs AC 14. HIT! Haskan takes 1 damage
}

// A Monte Carlo search tries each answer on clones, with dice of its own, so it
// can neither see nor disturb the real ones.
func ExampleGame_Clone() {
	game, imagined := corridor(), rng.New(2)
	game.StartVillainPhase()
	game.Run(rng.New(1))

	tie, _ := game.PendingDecision()
	for _, option := range tie.Options {
		damage := 0
		for range 1000 {
			trial := game.Clone()
			trial.Select(tie.ID, option)
			steps, _ := trial.RunWith(imagined, villain.FirstOption)
			for _, step := range steps {
				if step.Type == villain.MonsterAttack {
					damage += step.Result.Damage
				}
			}
		}
		fmt.Printf("%v would take %.2f damage\n", option, float64(damage)/1000)
	}
	// Output:
	// quinn would take 0.44 damage
	// haskan would take 0.61 damage
}
