// Starship is the ship game in a terminal. Reach the target before your movement
// pool runs out.
//
//	go run ./examples/starship
//	go run ./examples/starship -difficulty 9 -hp 1 -lasting-damage
//	go run ./examples/starship -level examples/starship/gauntlet.json -lasting-damage
//	go run ./examples/starship -auto
//
// Answer with an option's number or name. With -save FILE the game is saved at
// every prompt, so you can quit anywhere and go on with -load FILE.
package main

import (
	"flag"
	"fmt"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
)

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

	return console.Host(flags, args, std, func(dice *rng.Rand) (f flight, err error) {
		if min(size.Cols, size.Rows, size.Difficulty, cfg.Rules.MaxTurns, *hp) < 1 {
			return f, fmt.Errorf("-cols %d, -rows %d, -difficulty %d, -turns %d and -hp %d must each be at least 1",
				size.Cols, size.Rows, size.Difficulty, cfg.Rules.MaxTurns, *hp)
		}
		cfg.PlayerShip = combat.NewPlayerShip()
		for i := range cfg.PlayerShip.Components {
			cfg.PlayerShip.Components[i].MaxHP = *hp
		}
		start := func(b *board.Board, err error) (flight, error) {
			if err == nil {
				f.Game, err = board.NewGame(b, cfg)
			}
			return f, err
		}
		if *level == "" {
			return start(board.Generate(dice, size))
		}
		return console.Read(*level, func(data []byte) (flight, error) { return start(board.Parse(data)) })
	})
}
