// Starship is the ship game in a terminal. Reach the target before your movement
// pool runs out.
//
//	go run ./examples/starship
//	go run ./examples/starship -difficulty 9 -hp 1 -lasting-damage
//	go run ./examples/starship -level examples/starship/gauntlet.json -lasting-damage
//	go run ./examples/starship -auto
//
// Run it with -h for the rules and the flags.
package main

import (
	"cmp"
	"flag"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
)

const help = `Fly your ship (@) to the target (T). Each turn you roll a die, and fly that
far in a straight line. Every step comes out of your pool, and at 0 you lose.

Entering an enemy's zone (!) starts a fight, and your ship stays where it was.
Destroy the enemy's Bridge before the turns run out, or your roll is spent.

Answer with an option's number or name. The default ship always survives; for
danger, try -lasting-damage with -hp 1 or -level
examples/starship/gauntlet.json.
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
		b, err := newBoard(dice, *level, size)
		if err != nil {
			return flight{}, err
		}
		g, err := board.NewGame(b, cfg)
		return flight{g}, err
	})
}

func newBoard(dice rng.Source, path string, size board.GenerateConfig) (*board.Board, error) {
	if path != "" {
		return console.Read(path, board.Parse)
	}
	return board.Generate(dice, size)
}
