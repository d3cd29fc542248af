package board_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/rng"
)

// A whole game, on a board that is one straight lane with a guard in it.
func Example() {
	lane, err := board.Parse([]byte(`{
		"vertices": ["0,0", "1,0", "2,0", "3,0", "4,0"],
		"start": "0,0", "target": "4,0", "movementPool": 10,
		"enemies": [{"id": "guard", "vertex": "3,0", "facing": "west", "range": 1}]
	}`))
	if err != nil {
		log.Fatal(err)
	}
	game, err := board.NewGame(lane, board.Config{})
	dice := rng.New(2)
	for err == nil && game.Phase() != board.PhaseWon && game.Phase() != board.PhaseLost {
		switch state, inCombat := game.CombatState(); {
		case game.Phase() == board.PhaseRolling:
			_, err = game.RollDice(dice)
		case !inCombat:
			_, err = game.ExecuteMove(combat.East)
			fmt.Println("at", game.Position(), "in phase", game.Phase())
		case state.Engine.CombatOver():
			fmt.Println(state.Engine.Result().Message())
			err = game.ResolveCombat(state.Engine.Result())
		case state.Engine.IsPlayerTurn():
			_, err = state.Engine.ExecutePlayerAttack(dice, combat.Bridge)
		default:
			_, err = state.Engine.ExecuteEnemyAttack(dice)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// at 0,0 in phase combat
	// Victory!
	// at 4,0 in phase won
}

func ExampleGrid() {
	layout, _ := board.Grid(5, 4)
	fmt.Println(len(layout.Vertices), "vertices, from", layout.Start, "to", layout.Target)
	// Output: 78 vertices, from 3,7 to 0,-1
}

func ExampleNew() {
	layout, _ := board.Grid(5, 4)
	layout.Obstacles = []board.Vertex{{Q: 3, R: 2}}
	layout.Enemies = []board.Enemy{{ID: "picket", Vertex: board.Vertex{Q: 0, R: 2}, Facing: combat.East, Range: 4}}
	level, err := board.New(layout)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(level.EnemyZoneMap()) // the obstacle cuts it short
	// Output: map[1,2:[picket] 2,2:[picket]]
}

func ExampleParse() {
	_, err := board.Parse([]byte(`{
  "grid": {"cols": 5, "rows": 4},
  "enemies": [{"id": "picket", "vertex": "1,2", "facing": "east", "rnage": 3}]
}`))
	fmt.Println(err)
	// Output: board: invalid layout: enemies["picket"]: unknown key "rnage"; the keys here are "id", "vertex", "facing", "range", "radius", "ship" (line 3, column 67)
}

func ExampleGenerate() {
	level, err := board.Generate(rng.New(1), board.GenerateConfig{Difficulty: 4})
	if err != nil {
		log.Fatal(err)
	}
	layout := level.Layout()
	fmt.Println(len(layout.Obstacles), "obstacles,", len(layout.Blackholes), "black holes")
	for _, e := range layout.Enemies {
		fmt.Println(e.ID, "on", e.Vertex, "faces", e.Facing)
	}
	// Output:
	// 9 obstacles, 3 black holes
	// enemy-1 on -2,2 faces east
	// enemy-2 on 3,6 faces east
	// enemy-3 on 6,8 faces south-east
}

func ExampleComputePath() {
	layout, _ := board.Grid(5, 4)
	layout.Enemies = []board.Enemy{{ID: "picket", Vertex: board.Vertex{Q: 4, R: 2}, Facing: combat.West, Range: 2}}
	level, _ := board.New(layout)

	move, err := board.ComputePath(level, board.Vertex{Q: 0, R: 2}, combat.East, 6)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move.Path, "meets", move.EngageEnemy.EnemyID)
	// Output: [1,2 2,2] meets picket
}

// A game with turns of its own moves an enemy by replacing it.
func ExampleBoard_WithEnemy() {
	level, _ := board.Parse([]byte(`{"grid": {"cols": 5, "rows": 4},
		"enemies": [{"id": "patrol", "vertex": "0,2", "facing": "east", "range": 1}]}`))

	patrol, _ := level.Enemy("patrol")
	move, _ := board.ComputePath(level, patrol.Vertex, patrol.Facing, 2)
	patrol.Vertex = move.Path[len(move.Path)-1]
	later, _ := level.WithEnemy(patrol)

	fmt.Println(level.EnemyZoneMap(), later.EnemyZoneMap())
	// Output: map[1,2:[patrol]] map[3,2:[patrol]]
}

func ExampleNewGame() {
	level, _ := board.Generate(rng.New(1), board.GenerateConfig{})
	game, err := board.NewGame(level, board.Config{PersistentDamage: true, Rules: combat.Rules{MaxTurns: 8}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Phase(), "on", game.Position(), "with a pool of", game.MovementPool())
	// Output: rolling on 4,11 with a pool of 65
}

func ExampleGenerateWithOdds() {
	cfg := board.Config{Advance: true, LineOfFire: true}
	level, err := board.GenerateWithOdds(rng.New(1), board.GenerateConfig{Difficulty: 8}, cfg, 0.75)
	if err != nil {
		log.Fatal(err)
	}
	game, _ := board.NewGame(level, cfg)
	odds, _ := game.Odds()
	fmt.Printf("a pool of %d wins %.1f%% of the time\n", game.MovementPool(), 100*odds.Win)
	// Output: a pool of 16 wins 75.1% of the time
}

func ExampleGame_Odds() {
	level, _ := board.Parse([]byte(`{"grid": {"cols": 5, "rows": 4}, "movementPool": 12, "blackholes": ["3,3"]}`))
	game, _ := board.NewGame(level, board.Config{})
	game.RollDice(rng.NewScript(4))
	best, err := game.Odds()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("fly", best.Direction)
	for _, d := range game.Directions() {
		odds, _ := game.OddsFor(d)
		fmt.Printf("%v: %.1f%%\n", d, 100*odds.Win)
	}
	// Output:
	// fly west
	// west: 100.0%
	// north-west: 0.0%
	// north-east: 70.3%
}

// A bot that flies as well as can be. Only its first answer takes any time.
func ExampleSolver() {
	dice := rng.New(4)
	level, _ := board.GenerateWithOdds(dice, board.GenerateConfig{Cols: 5, Rows: 4, Difficulty: 2}, board.Config{}, 0.6)
	game, _ := board.NewGame(level, board.Config{})

	var solver board.Solver
	for game.Phase() == board.PhaseRolling { // difficulty 2 has no enemies to fight
		roll, _ := game.RollDice(dice)
		odds, err := solver.Odds(game)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%d %v: %.0f%%\n", roll, odds.Direction, 100*odds.Win)
		game.ExecuteMove(odds.Direction)
	}
	fmt.Println(game.Phase())
	// Output:
	// 5 north-west: 14%
	// 2 north-west: 39%
	// 3 west: 100%
	// 1 north-west: 100%
	// won
}

// A patrol takes a step before each roll, and turns about when its way is barred.
func ExampleGame_SetEnemy() {
	level, _ := board.Parse([]byte(`{"grid": {"cols": 5, "rows": 4}, "obstacles": ["3,2"],
		"enemies": [{"id": "patrol", "vertex": "1,2", "facing": "east", "range": 2}]}`))
	game, _ := board.NewGame(level, board.Config{})

	for range 4 {
		patrol, _ := game.Board().Enemy("patrol")
		fmt.Println(patrol.Vertex, patrol.Facing)

		moved, turned := patrol, patrol
		moved.Vertex, turned.Facing = patrol.Vertex.Step(patrol.Facing), (patrol.Facing+3)%6
		if game.SetEnemy(moved) != nil {
			game.SetEnemy(turned)
		}
	}
	// Output:
	// 1,2 east
	// 2,2 east
	// 2,2 west
	// 1,2 west
}

func ExampleGame_PreviewMove() {
	level, _ := board.Parse([]byte(`{"grid": {"cols": 5, "rows": 4}, "blackholes": ["3,5"]}`))
	game, _ := board.NewGame(level, board.Config{})
	game.RollDice(rng.NewScript(3))
	for _, d := range game.Directions() {
		move, _ := game.PreviewMove(d)
		fmt.Println(d, move.Path, "black hole:", move.HitBlackhole)
	}
	// Output:
	// west [2,7 1,7 0,7] black hole: false
	// north-west [3,6 3,5] black hole: true
	// north-east [4,6] black hole: false
}

// An ambush, which the host settles without playing the fight.
func ExampleGame_StartCombat() {
	level, _ := board.Generate(rng.New(1), board.GenerateConfig{})
	game, _ := board.NewGame(level, board.Config{})
	if err := game.StartCombat("enemy-1", combat.Advantage{Approach: combat.Front}, nil, 0); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Phase())

	game.ResolveCombat(combat.PlayerWin)
	_, stillThere := game.Board().Enemy("enemy-1")
	fmt.Println(game.Phase(), stillThere)
	// Output:
	// combat
	// rolling false
}

// To undo, keep a clone of the game and of the dice. The player then cannot undo
// a bad roll away.
func ExampleGame_Clone_undo() {
	dice := rng.New(1)
	level, _ := board.Generate(dice, board.GenerateConfig{})
	game, _ := board.NewGame(level, board.Config{})

	gameBefore, diceBefore := game.Clone(), dice.Clone()
	roll, _ := game.RollDice(dice)
	game.ExecuteMove(game.Directions()[0])
	fmt.Println("rolled", roll, "and moved to", game.Position())

	game, dice = gameBefore, diceBefore
	roll, _ = game.RollDice(dice)
	fmt.Println("back on", game.Position(), "and rolled", roll)
	// Output:
	// rolled 5 and moved to 1,11
	// back on 4,11 and rolled 5
}

// A Monte Carlo search plays clones with dice of its own, so it can neither see
// nor disturb the real ones.
func ExampleGame_Clone_monteCarlo() {
	level, _ := board.Parse([]byte(`{"grid": {"cols": 3, "rows": 3}, "blackholes": ["1,1"]}`))
	game, _ := board.NewGame(level, board.Config{})
	realDice, imagined := rng.New(1), rng.New(2)
	game.RollDice(realDice)

	for _, first := range game.Directions() {
		wins := 0
		for range 1000 {
			trial := game.Clone()
			trial.ExecuteMove(first)
			for trial.Phase() == board.PhaseRolling {
				trial.RollDice(imagined)
				open := trial.Directions()
				trial.ExecuteMove(open[imagined.IntN(len(open))])
			}
			if trial.Phase() == board.PhaseWon {
				wins++
			}
		}
		fmt.Println(first, "wins", wins, "of 1000 random games")
	}
	// Output:
	// west wins 115 of 1000 random games
	// north-west wins 0 of 1000 random games
	// north-east wins 161 of 1000 random games
}

// Save the dice beside the game, and both go on as if nothing had happened.
func ExampleGame_MarshalJSON() {
	var playing, loaded struct {
		Dice *rng.Rand
		Game *board.Game
	}
	playing.Dice = rng.New(1)
	level, _ := board.Generate(playing.Dice, board.GenerateConfig{})
	playing.Game, _ = board.NewGame(level, board.Config{})

	saved, err := json.Marshal(playing)
	if err == nil {
		err = json.Unmarshal(saved, &loaded)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(playing.Game.RollDice(playing.Dice))
	fmt.Println(loaded.Game.RollDice(loaded.Dice))
	// Output:
	// 5 <nil>
	// 5 <nil>
}

func ExampleVertex_XY() {
	for d := combat.East; d <= combat.SouthWest; d++ {
		x, y := board.Vertex{}.Step(d).XY()
		fmt.Printf("%v: %.2f, %.2f\n", d, x, y)
	}
	// Output:
	// east: 1.00, 0.00
	// south-east: 0.50, 0.87
	// south-west: -0.50, 0.87
}
