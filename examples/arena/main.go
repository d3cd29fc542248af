// Arena answers "is this encounter fair?". It lets the sides of a world
// fight it out many times, and charts who wins, how soon and at what cost.
//
//	go run ./examples/arena
//	go run ./examples/arena -world examples/arena/bridge.json -fights 50000
//	go run ./examples/arena -csv
//
// Run it with -h for the flags. Read fight.go first: it plays one fight.
package main

import (
	"cmp"
	_ "embed"
	"flag"
	"fmt"

	"github.com/skirmish/skirmish/examples/internal/console"
)

const help = `Lets the sides of a world fight until one is left. Heroes are the side "heroes",
and play their "tactics". To set monsters against each other, give each kind a
"faction", and its tactics "targets": "foes". A kind that has only reactions,
such as a barrel, is on no side. To write a world, start from the built-in one,
examples/arena/bridge.json, or from examples/dungeon/levels/keep.json.

The order of turns is drawn by lot for each fight, and so is every tie between
targets or squares. Only a push that falls between two hexes is not: it takes
the first by Y and then X. Events do nothing, and an inactive monster never
wakes. The figures depend on -seed, and not on how many cores work on them.

In the CSV a measure is won, drawn (outOfRounds or allFell), rounds (of a fight
that ended) or survivors (of a win). Low and high bound the share at 95%.
`

//go:embed bridge.json
var bridge []byte

const (
	maxFights = 100_000_000
	maxRounds = 100_000
)

func main() { console.Program(run).Main("arena") }

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	path := flags.String("world", "", "a world `file` (default: a troll and its goblins against a town's watch)")
	fights := flags.Int("fights", 2500, "play `N` fights")
	rounds := flags.Int("rounds", 100, "call a fight a draw after `N` rounds")
	seed := flags.Uint64("seed", 1, "the `number` that fixes all the dice")
	asCSV := flags.Bool("csv", false, "write CSV in place of charts")
	if err := console.Parse(flags, args, help); err != nil {
		return err
	}
	if err := cmp.Or(console.InRange("-fights", *fights, 1, maxFights), console.InRange("-rounds", *rounds, 1, maxRounds)); err != nil {
		return err
	}
	e, err := parseEncounter(bridge)
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "world" { // even an empty name, which must not pass for the default
			e, err = console.Read(*path, parseEncounter)
		}
	})
	if err != nil {
		return err
	}
	e.seed, e.rounds = *seed, *rounds

	r, err := e.measure(*fights, std.Err)
	if err != nil {
		return err
	}
	for _, side := range r.sides {
		if !r.attackers[side] {
			fmt.Fprintf(std.Err, "arena: note that %s never attacked a foe; see -h\n", name(side))
		}
	}
	if *asCSV {
		return r.writeCSV(std.Out)
	}
	r.writeCharts(std.Out)
	return nil
}
