package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/examples/internal/console"
)

const barWidth = 25

func describeShip(s combat.Ship) string {
	var parts []string
	for _, c := range s.Components {
		parts = append(parts, fmt.Sprintf(`"%s" %d`, console.Clean(c.Name), c.MaxHP))
	}
	return strings.Join(parts, ", ")
}

func (r report) writeCharts(w io.Writer) {
	rules := r.fight.Rules()
	fmt.Fprintf(w, "Player: %s\nEnemy:  %s\n", describeShip(r.fight.PlayerShip()), describeShip(r.fight.EnemyShip()))
	fmt.Fprintf(w, "Rules:  %d turns, hits on %d, flee rule %s\n\n", rules.MaxTurns, rules.HitThreshold, rules.Flee)
	fmt.Fprintln(w, "Exact odds of one fight under best play, in %")
	fmt.Fprintf(w, "approach %*s     win out of turns enemy fled destroyed\n", barWidth, "")
	for i, o := range r.odds {
		fmt.Fprintf(w, "%-8s %s %7.3f %12.3f %10.3f %9.3f\n", approaches[i], chart.Bar(o.PlayerWin, barWidth),
			100*o.PlayerWin, 100*o.PlayerLose, 100*o.EnemyFled, 100*o.PlayerDestroyed)
	}
	if r.boards > 0 || r.games > 0 {
		r.writeFlights(w)
	}
}

// writeFlights gives a row for each difficulty: exact chances, and the bot's results.
func (r report) writeFlights(w io.Writer) {
	titles := ""
	heads := "difficulty"
	rows := [difficulties]string{}
	for n := range rows {
		rows[n] = fmt.Sprintf("%10d", n+1)
	}
	if r.boards > 0 {
		titles = fmt.Sprintf("%% won by best play, by pool (mean of %d boards)", r.boards)
		for i, pool := range r.pools {
			heads += fmt.Sprintf("%4d", pool)
			for n, chances := range r.chances {
				if i < len(chances) {
					rows[n] += fmt.Sprintf("%4.0f", 100*chances[i])
				} else {
					rows[n] += "   -"
				}
			}
		}
	}
	if r.games > 0 {
		titles = fmt.Sprintf("%-*s  A simple bot, %d games, in %%", len(heads), titles, r.games)
		heads += "   won  95% range  pool hole enemy"
		for n, t := range r.tallies {
			percent := func(end board.LoseReason) float64 { return 100 * float64(t[end]) / float64(r.games) }
			low, high := chart.Wilson(t[won], r.games)
			rows[n] += fmt.Sprintf(" %5.1f %10s %5.1f %4.1f %5.1f", percent(won),
				fmt.Sprintf("%.1f-%.1f", 100*low, 100*high), percent(board.LostExhausted), percent(board.LostToBlackhole), percent(board.LostToEnemy))
		}
	}
	fmt.Fprintf(w, "\n%s\n%s\n%s\n", titles, heads, strings.Join(rows[:], "\n"))
}

// writeCSV gives a row for each outcome. An exact chance has no count or interval.
func (r report) writeCSV(out io.Writer) error {
	rows := [][]string{{"approach", "difficulty", "outcome", "share", "low", "high", "count", "games"}}
	for i, o := range r.odds {
		row := func(result combat.Result, chance float64) []string {
			return []string{string(approaches[i]), "", string(result), fmt.Sprint(chance), "", "", "", ""}
		}
		rows = append(rows, row(combat.PlayerWin, o.PlayerWin), row(combat.PlayerLose, o.PlayerLose),
			row(combat.EnemyFled, o.EnemyFled), row(combat.PlayerDestroyed, o.PlayerDestroyed))
	}
	for i, t := range r.tallies {
		for j, chance := range r.chances[i] {
			rows = append(rows, []string{"", strconv.Itoa(i + 1), fmt.Sprint("wonWithPool", r.pools[j]), fmt.Sprint(chance), "", "", "", ""})
		}
		if r.games == 0 {
			continue
		}
		// A generated board always has a route, so no game is lost by being trapped.
		for _, end := range []board.LoseReason{won, board.LostExhausted, board.LostToBlackhole, board.LostToEnemy} {
			rows = append(rows, append([]string{"", strconv.Itoa(i + 1), cmp.Or(string(end), "won")}, chart.ShareCells(t[end], r.games)...))
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}
