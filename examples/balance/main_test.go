package main

import (
	"encoding/csv"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

var (
	app   = consoletest.App{Name: "balance", Program: run}
	tough = []string{"-enemy", "weapons=2, Bridge=3", "-lasting-damage", "-games", "40", "-cols", "4", "-rows", "3", "-states", "30000"}
)

func TestCharts(t *testing.T) {
	charts := app.Play(t, "", tough...)
	consoletest.Transcript(t, "charts", charts)
	Equal(t, strings.Count(charts, "\n") < console.Rows, true)
	for line := range strings.Lines(charts) {
		Equal(t, console.Width(strings.TrimSuffix(line, "\n")) <= console.Columns, true)
	}
}

func TestExactChancesAreTheMeanOverTheBoards(t *testing.T) {
	cfg, want := board.Config{LineOfFire: true, Advance: true, PersistentDamage: true, Rules: combat.Rules{Vulnerable: true}}, 0.0
	for seed := range uint64(2) {
		l := Must(board.Generate(rng.New(7+seed), board.GenerateConfig{Cols: 3, Rows: 3, Difficulty: 10})).Layout()
		l.MovementPool = 9
		want += Must(Must(board.NewGame(Must(board.New(l)), cfg)).Odds()).Win / 2
	}
	got := app.Play(t, "", strings.Fields("-csv -harsh -boards 2 -seed 7 -games 0 -cols 3 -rows 3")...)
	Mentions(t, got, "approach,difficulty,outcome,share,low,high,count,games\n", fmt.Sprintf("\n,10,wonWithPool9,%v,,,,\n", want))

	rear := combat.Advantage{FirstAttacker: combat.Player, RollBonus: 1}
	Mentions(t, got, fmt.Sprintf("rear,,playerWin,%v,", Must(Must(combat.NewCombatEngine(combat.Config{Rules: cfg.Rules, Advantage: rear})).Odds()).PlayerWin))
}

func TestOddsFollowTheFlags(t *testing.T) {
	Mentions(t, app.Play(t, "", "-games", "0", "-csv"), "side,,playerWin,0.96875,", "rear,,playerWin,0.984375,")
	Mentions(t, app.Play(t, "", "-games", "0", "-csv", "-player", "Hull=1", "-turns", "1", "-threshold", "1", "-flee", "Never"),
		"front,,playerDestroyed,1,", "side,,playerWin,1,")
}

func TestAMisspeltComponentShows(t *testing.T) {
	app.Refuses(t, `spelt "Weapons"`, "-enemy", "Wepons=3,Bridge=1")
	var out strings.Builder
	Equal(t, app.Program.Run(app.Name, []string{"-games", "0", "-boards", "0", "-enemy", "Guns=3,Bridge=1"}, console.Streams{Out: &out, Err: &out}), 0)
	Mentions(t, out.String(), "never fires", `"Guns" 3`)
}

func TestEveryGameIsCountedOnce(t *testing.T) {
	counted := map[string]int{}
	for _, row := range Must(csv.NewReader(strings.NewReader(app.Play(t, "", append(tough, "-csv")...))).ReadAll())[1:] {
		if difficulty := row[1]; difficulty != "" {
			counted[difficulty] += Must(strconv.Atoi(row[6]))
		}
	}
	for d := 1; d <= difficulties; d++ {
		Equal(t, counted[fmt.Sprint(d)], 40)
	}
}

func TestFiguresAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	onOne := app.Play(t, "", tough...)
	runtime.GOMAXPROCS(7)
	Equal(t, app.Play(t, "", tough...), onOne)
	Equal(t, app.Play(t, "", append(tough, "-seed", "900")...) == onOne, false)
}

func TestBadInputIsRefused(t *testing.T) {
	app.Refuses(t, "no working Bridge", "-enemy", "Weapons=1")
	app.Refuses(t, "-games -1", "-games", "-1")
	app.Refuses(t, "-boards -1", "-boards", "-1")
	app.Refuses(t, "-states 0", "-states", "0")
	app.Refuses(t, "-turns 0", "-turns", "0")
	app.Refuses(t, "too large", "-cols", "100000", "-rows", "100000")
	app.Refuses(t, "the odds need", "-enemy", "Weapons=900,Engines=900,Bridge=900", "-turns", "900")
	Mentions(t, shipFlag(&new(design).enemy)("Bridge").Error(), `"Bridge" is not a name and its HP`)
}

func TestNamesKeepTheirJoiners(t *testing.T) {
	Mentions(t, app.Play(t, "", "-games", "0", "-boards", "0", "-enemy", "Weapons=1,Bridge=1,a\u200db\a=1"), "\"a\u200db?\" 1")
}

func TestTheChartTellsEveryWayToLose(t *testing.T) {
	r := report{games: 10}
	r.tallies[0] = tally{won: 4, board.LostExhausted: 3, board.LostToBlackhole: 2, board.LostToEnemy: 1}
	var out strings.Builder
	r.writeFlights(&out)
	Mentions(t, out.String(), " pool hole enemy\n", " 30.0 20.0  10.0\n")
}
