// Dungeon sets heroes against monsters in a terminal. Run it with -h for the rules and
// the flags. docs/levels.md says how to write a level.
//
//	go run ./examples/dungeon -level keep
//	go run ./examples/dungeon -map my.txt -bestiary my.json -auto
//
// To copy from it, read play.go first: it is the loop, and a guide to the other files.
//
// Over the seeds 0 to 199 the bot wins the keep in 80% of games, the crypt in 79%, the
// caverns in 42% and the lair in 71%:
//
//	go test ./examples/dungeon -run WinRates -v -seeds 200
package main

import (
	_ "embed"
	"errors"
	"flag"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

//go:embed help.txt
var help string

func main() { console.Program(run).Main("dungeon") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	levelName := flags.String("level", "", "play the level `NAME`: crypt, caverns, lair, keep or the path of a world file")
	askSquares := flags.Bool("ask-squares", false, "in a level, break the monsters' ties between squares yourself")
	mapPath := flags.String("map", "", "play on the map in `FILE`")
	bestiaryPath := flags.String("bestiary", "", "add the kinds of monster in `FILE`")
	turns := flags.Int("turns", 40, "turns until the torches burn out")

	return console.Host(flags, args, std, help, func(dice *rng.Rand) (*delve, error) {
		if err := console.InRange("-turns", *turns, 1, villain.MaxTurns-1); err != nil {
			return nil, err
		}
		d := &delve{Turns: *turns}
		if *levelName != "" {
			if *mapPath != "" || *bestiaryPath != "" {
				return nil, errors.New("a level has its own map and monsters, so -level takes no -map or -bestiary")
			}
			d.Level = &level{AskSquares: *askSquares, Homes: map[string]monster.Position{}}
			return d.readLevel(*levelName)
		}
		bestiary, err := readBestiary(*bestiaryPath, dice)
		if err != nil {
			return nil, err
		}
		start := func(text []byte) (*delve, error) { return d.startMap(text, bestiary) }
		if *mapPath == "" {
			return start(defaultMap)
		}
		return console.Read(*mapPath, start)
	})
}
