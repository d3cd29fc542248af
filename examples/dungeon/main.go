// Dungeon sets heroes against monsters in a terminal. Kill every foe before the party
// falls or the torches burn out.
//
//	go run ./examples/dungeon -level crypt
//	go run ./examples/dungeon -level caverns -auto
//	go run ./examples/dungeon -level my.json
//	go run ./examples/dungeon -map my.txt -bestiary my.json
//
// The library plays the monsters; the heroes' rules are this program's own. Run it
// with -h for those rules and the flags. docs/formats.md says how to write a level.
//
// The bot, which takes the top of every menu, wins the crypt in 60% of games and the
// caverns in 49%, over the seeds 0 to 499:
//
//	go test ./examples/dungeon -run WinRates -v -seeds 500
//
// To copy from it, start with the loop in play.go. Then react.go edits a held action,
// preview.go finds intents and danger, and level.go and event.go change the world.
package main

import (
	"errors"
	"flag"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const help = `Kill every foe before the party falls or the torches burn out. A hero spends
up to 5 moves and then attacks; a dazed hero does only one of the two. You
break the monsters' ties. A downed hero has a small letter.

In a level (-level crypt or caverns) the monsters act once all the heroes have.
The list by the map says what each would do now: "Bow → Q" is an attack on Q.
A sleeper wakes when a hero sees it within 6 squares. A door opens for free,
and a trap springs once. The heroes take these roles in turn:

  Mace +7 for 2                Shield: stop a hit on the hero or a neighbour
  Axe +6 for 3                 Riposte: deal 2 first to a neighbour that hits
  Bow +6 for 2, up to 5 away   Jinx: have a hit on any hero rolled again

A reaction that has been used is ready again after a turn with no attack.

Beside a square, ' is a move you can make, ! one that a monster now threatens,
!! more than one, and * a move over a hazard. In the villain phase * is a figure
under attack, ? the monster that asks, and a number one of its options. The
caverns' odd rows lie half a hex to the right of their column numbers.

With no level, a hero attacks at +7 for 1, and every lair (X) must be opened,
by ending a turn within a tile of it. After each hero's turn that hero's
monsters act, with those that were there from the start.

In a map file . is floor, # wall and X a lair. Q, V, T and H are heroes.
Monsters: k kobold, s snake, c cultist, b cave bear, m gibbering mouther, d
legion devil, a bone archer, w grave worm. Kinds in a bestiary file join
these, or replace those with their IDs, and leave the lairs first. Each takes
the first free letter of the last word of its ID.
`

func main() { console.Program(run).Main("dungeon") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	levelName := flags.String("level", "", "play the level `NAME`: crypt, caverns or the path of a world file")
	askSquares := flags.Bool("ask-squares", false, "in a level, break the monsters' ties between squares yourself")
	mapPath := flags.String("map", "", "play on the map in `FILE`")
	bestiaryPath := flags.String("bestiary", "", "add the kinds of monster in `FILE`")
	turns := flags.Int("turns", 40, "turns until the torches burn out")

	return console.Host(flags, args, std, help, func(dice *rng.Rand) (*delve, error) {
		if err := console.InRange("-turns", *turns, 1, villain.MaxTurns-1); err != nil {
			return nil, err
		}
		if *levelName != "" {
			if *mapPath != "" || *bestiaryPath != "" {
				return nil, errors.New("a level has its own map and monsters, so -level takes no -map or -bestiary")
			}
			return readLevel(*levelName, level{AskSquares: *askSquares}, *turns)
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
