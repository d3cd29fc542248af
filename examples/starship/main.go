// Starship is the ship game in a terminal. Reach the target before your movement
// pool runs out.
//
//	go run ./examples/starship
//	go run ./examples/starship -chance 0.7 -harsh -difficulty 9
//	go run ./examples/starship -level examples/starship/gauntlet.json -harsh
//	go run ./examples/starship -auto
//
// Run it with -h for the rules and the flags.
package main

import (
	"cmp"
	"errors"
	"flag"
	"strconv"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
)

const help = `Fly your ship (@) to the target (T). Each turn you roll a die, and fly that
far in a straight line. Every step comes out of your pool, and at 0 you lose.
The point 4,9 is in row 9, on the diagonal that runs up and left from \4.

Entering an enemy's zone starts a fight, and your ship stays where it was. The
zone lies round the enemy (!) and straight ahead of it (a for enemy A, b for B).
Destroy the enemy's Bridge before the turns run out, or your roll is spent.

Answer with an option's number or name. Type hint for your exact chances, or
retreat to give up a fight. The default game is easy: try -chance 0.7 -harsh.

With -harsh, damage lasts. Without Weapons you miss, without Engines you fly 1
or 2 steps, and without a Bridge you lose. In its line of fire (a, b) an
enemy shoots first; elsewhere you do, with +1 from the rear. A fight costs the
steps flown to it, and you keep that ground if you win or the enemy flees.
`

func main() { console.Program(run).Main("starship") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	var size board.GenerateConfig
	var cfg board.Config
	flags.IntVar(&size.Cols, "cols", 7, "hexes across")
	flags.IntVar(&size.Rows, "rows", 6, "hexes down")
	flags.IntVar(&size.Difficulty, "difficulty", 5, "from 1 to 10")
	level := flags.String("level", "", "play the level in `FILE`, not one made from -cols, -rows and -difficulty")
	flags.BoolVar(&cfg.PersistentDamage, "lasting-damage", false, "keep your damage from one fight to the next")
	flags.IntVar(&cfg.Rules.MaxTurns, "turns", 5, "turns in a fight")
	harsh := flags.Bool("harsh", false, "play by the harsher rules above")
	var chance *float64
	flags.Func("chance", "size the pool so that best play wins this `share` of games, such as 0.7", func(text string) error {
		win, err := strconv.ParseFloat(text, 64)
		chance = &win
		if err != nil || !(win > 0 && win <= 1) {
			return errors.New("want a number above 0 and at most 1, such as 0.7")
		}
		return nil
	})
	hp := flags.Int("hp", 2, "hit points of each of your components")

	return console.Host(flags, args, std, help, func(dice *rng.Rand) (flight, error) {
		if err := cmp.Or(
			console.InRange("-cols", size.Cols, 1, board.MaxCoordinate),
			console.InRange("-rows", size.Rows, 1, board.MaxCoordinate),
			console.InRange("-difficulty", size.Difficulty, 1, 10),
			console.InRange("-turns", cfg.Rules.MaxTurns, 1, combat.MaxTurns),
			console.InRange("-hp", *hp, 1, combat.MaxComponentHP),
		); err != nil {
			return flight{}, err
		}
		cfg.PlayerShip = combat.NewPlayerShip()
		for i := range cfg.PlayerShip.Components {
			cfg.PlayerShip.Components[i].MaxHP = *hp
		}
		if *harsh {
			cfg.LineOfFire = true
			cfg.Advance = true
			cfg.PersistentDamage = true
			cfg.Rules.Vulnerable = true
		}
		b, err := newBoard(dice, *level, size, cfg, chance)
		if err != nil {
			return flight{}, err
		}
		g, err := board.NewGame(b, cfg)
		return flight{g}, err
	})
}

func newBoard(dice rng.Source, path string, size board.GenerateConfig, cfg board.Config, chance *float64) (*board.Board, error) {
	switch {
	case path != "" && chance != nil:
		return nil, errors.New("-chance makes a board of its own, so leave it or -level out")
	case path != "":
		return console.Read(path, board.Parse)
	case chance != nil:
		return board.GenerateWithOdds(dice, size, cfg, *chance)
	}
	return board.Generate(dice, size)
}
