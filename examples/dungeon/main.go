// Dungeon sets heroes against monsters in a terminal. Open every lair and kill
// every monster before the party falls or the torches burn out.
//
//	go run ./examples/dungeon
//	go run ./examples/dungeon -map my.txt -bestiary my.json
//	go run ./examples/dungeon -auto
//
// The library plays the monsters. The heroes' rules are this program's own: a hero
// moves up to 5 squares and then attacks at +7 for 1 damage, or when dazed does
// only one of the two. A hero who ends a turn within a tile of a lair opens one.
//
// In a map, Q, V, T and H are heroes and X is a lair. Any other letter is a
// monster whose kind's last word starts with it: k for kobold, b for cave-bear.
// The kinds in a bestiary file join the others, replace any with the same ID, and
// are the first to come out of the lairs.
//
// With -save FILE the game is saved at every prompt, so you can quit anywhere and
// go on with -load FILE.
package main

import (
	"flag"
	"fmt"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
)

func main() { console.Program(run).Main("dungeon") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	mapPath := flags.String("map", "", "play on the map in `FILE`")
	bestiaryPath := flags.String("bestiary", "", "add the kinds of monster in `FILE`")
	turns := flags.Int("turns", 40, "turns until the torches burn out")

	return console.Host(flags, args, std, func(dice *rng.Rand) (*delve, error) {
		if *turns < 1 {
			return nil, fmt.Errorf("-turns %d must be at least 1", *turns)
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
