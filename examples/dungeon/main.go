// Dungeon sets heroes against monsters in a terminal. Open every lair and kill
// every monster before the party falls or the torches burn out.
//
//	go run ./examples/dungeon
//	go run ./examples/dungeon -map my.txt -bestiary my.json
//	go run ./examples/dungeon -auto
//
// The library plays the monsters; the heroes' rules are this program's own. Run it
// with -h for those rules, the letters of a map and the flags.
package main

import (
	"flag"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const help = `Open every lair (X) and kill every monster before the party falls or the
torches burn out. A hero moves up to 5 squares and then attacks at +7 for 1
damage; a dazed hero does only one of the two. Ending a turn within a tile of
a lair opens it. Then that hero's monsters act, with those that were there
from the start. You break ties.

Beside a square, ' is a move you can make, ? the monster that asks, a number
one of its options, and * a figure just attacked. A downed hero has a small
letter.

In a map file . is floor, # wall and X a lair. Q, V, T and H are heroes.
Monsters: k kobold, s snake, c cultist, b cave bear, m gibbering mouther, d
legion devil, a bone archer, w grave worm. Kinds in a bestiary file join
these, or replace those with their IDs, and leave the lairs first. Each takes
the first free letter of the last word of its ID.
`

func main() { console.Program(run).Main("dungeon") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	mapPath := flags.String("map", "", "play on the map in `FILE`")
	bestiaryPath := flags.String("bestiary", "", "add the kinds of monster in `FILE`")
	turns := flags.Int("turns", 40, "turns until the torches burn out")

	return console.Host(flags, args, std, help, func(dice *rng.Rand) (*delve, error) {
		if err := console.InRange("-turns", *turns, 1, villain.MaxTurns-1); err != nil {
			return nil, err
		}
		bestiary, err := readBestiary(*bestiaryPath, dice)
		if err != nil {
			return nil, err
		}
		start := func(text []byte) (*delve, error) { return newDelve(string(text), bestiary, *turns) }
		if *mapPath == "" {
			return start(defaultMap)
		}
		return console.Read(*mapPath, start)
	})
}
