// Balance is a designer's tool for the ship game. For the ships and rules in its
// flags it prints the exact odds of a fight from each approach and, for generated
// boards of each difficulty, the exact chance to win against the movement pool.
//
//	go run ./examples/balance
//	go run ./examples/balance -harsh
//	go run ./examples/balance -enemy Weapons=2,Engines=1,Bridge=3 -cols 5 -rows 4
//	go run ./examples/balance -boards 20 -games 10000 -csv
//
// Run it with -h for the flags.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
)

const help = `Prints the exact odds of a fight from each approach. Then, for each difficulty,
it prints the exact chance to reach the target against the movement pool, and
how a simple bot fares with the full pool: how often it wins, and how often it
loses to an empty pool, a black hole or an enemy. A - is a pool too large to
solve, as sturdy enemies soon make it: try a smaller board, or more -states.

Boards and games are numbered from -seed, so the figures do not depend on how
many cores work on them. For the fights alone, give -boards 0 -games 0.

In the CSV an outcome is a fight's result (playerLose: out of turns), or won or
the reason why the bot lost, or with -boards an exact one, as in wonWithPool20.
`

func main() { console.Program(run).Main("balance") }

// A design is what is being measured.
type design struct {
	board.Config
	enemy         combat.Ship
	size          board.GenerateConfig
	seed          uint64
	boards, games int
	states        int // the most that one board may have
}

const maxGames = 100_000_000

func run(flags *flag.FlagSet, args []string, std console.Streams) error {
	var d design
	flags.Func("player", "the player's `components` (default Weapons=2,Engines=2,Bridge=2)", shipFlag(&d.PlayerShip))
	flags.Func("enemy", "each enemy's `components` (default Weapons=1,Engines=1,Bridge=1)", shipFlag(&d.enemy))
	flags.IntVar(&d.Rules.MaxTurns, "turns", 5, "turns in a fight")
	flags.IntVar(&d.Rules.HitThreshold, "threshold", 4, "the lowest d6 roll that hits")
	flags.Func("flee", "the flee `rule`: crippled, disarmed or never (default crippled)", func(text string) error {
		return d.Rules.Flee.UnmarshalText([]byte(text))
	})
	flags.BoolVar(&d.PersistentDamage, "lasting-damage", false, "keep the player's damage from one fight to the next")
	harsh := flags.Bool("harsh", false, "turn on LineOfFire, Advance, Vulnerable and lasting damage")
	flags.IntVar(&d.size.Cols, "cols", 7, "hexes across")
	flags.IntVar(&d.size.Rows, "rows", 6, "hexes down")
	flags.IntVar(&d.boards, "boards", 4, "solve `N` boards at each difficulty; with -csv, only if this is given")
	flags.IntVar(&d.states, "states", 1_000_000, "give up on a pool that has more than `N` states")
	flags.IntVar(&d.games, "games", 1000, "let the bot play `N` games at each difficulty")
	flags.Uint64Var(&d.seed, "seed", 1, "the `number` of the first board")
	asCSV := flags.Bool("csv", false, "write CSV in place of charts")
	if err := console.Parse(flags, args, help); err != nil {
		return err
	}
	if err := cmp.Or(
		console.InRange("-cols", d.size.Cols, 1, board.MaxCoordinate),
		console.InRange("-rows", d.size.Rows, 1, board.MaxCoordinate),
		console.InRange("-turns", d.Rules.MaxTurns, 1, combat.MaxTurns),
		console.InRange("-threshold", d.Rules.HitThreshold, 1, 6),
		console.InRange("-boards", d.boards, 0, maxGames),
		console.InRange("-states", d.states, 1, board.MaxOddsStates),
		console.InRange("-games", d.games, 0, maxGames),
	); err != nil {
		return err
	}
	if *harsh {
		d.LineOfFire = true
		d.Advance = true
		d.PersistentDamage = true
		d.Rules.Vulnerable = true
	}
	wantsBoards := !*asCSV
	flags.Visit(func(f *flag.Flag) { wantsBoards = wantsBoards || f.Name == "boards" })
	if !wantsBoards {
		d.boards = 0
	}

	r, err := d.measure(std.Err)
	if err != nil {
		return err
	}
	if !r.fight.EnemyShip().CanAttack() {
		fmt.Fprintln(std.Err, "balance: note that the enemy has no Weapons, so it never fires")
	}
	if *asCSV {
		return r.writeCSV(std.Out)
	}
	r.writeCharts(std.Out)
	return nil
}

// shipFlag reads components such as "Weapons=2,Bridge=3".
func shipFlag(ship *combat.Ship) func(string) error {
	return func(text string) error {
		ship.Components = nil
		for part := range strings.SplitSeq(text, ",") {
			name, number, _ := strings.Cut(part, "=")
			hp, err := strconv.Atoi(strings.TrimSpace(number))
			if err != nil {
				return fmt.Errorf("%q is not a name and its HP, such as Bridge=2", part)
			}
			role, _ := strict.Match(name, combat.Weapons, combat.Engines, combat.Bridge)
			ship.Components = append(ship.Components, combat.Component{Name: cmp.Or(role, strings.TrimSpace(name)), MaxHP: hp})
		}
		return nil
	}
}
