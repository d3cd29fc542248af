package main

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// A generated board always has a route, so no game is lost by being trapped.
var losses = []board.LoseReason{board.LostExhausted, board.LostToBlackhole, board.LostToEnemy}

const barWidth = 25

// bar draws a share, and shades the interval that it may lie in.
func bar(low, high float64) string {
	sure, unsure := int(math.Round(low*barWidth)), int(math.Round(high*barWidth))
	return strings.Repeat("█", sure) + strings.Repeat("▒", unsure-sure) + strings.Repeat("·", barWidth-unsure)
}

func describeShip(s combat.Ship) string {
	parts := make([]string, len(s.Components))
	for i, c := range s.Components {
		parts[i] = fmt.Sprintf(`"%s" %d`, console.Clean(c.Name), c.MaxHP)
	}
	return strings.Join(parts, ", ")
}

func (r report) writeCharts(out io.Writer) error {
	w := bufio.NewWriter(out)
	rules := r.fight.Rules()
	fmt.Fprintf(w, "Player: %s\nEnemy:  %s\n", describeShip(r.fight.PlayerShip()), describeShip(r.fight.EnemyShip()))
	fmt.Fprintf(w, "Rules:  %d turns, hits on %d, flee rule %s\n\n", rules.MaxTurns, rules.HitThreshold, rules.Flee)
	fmt.Fprintf(w, "Exact odds of one fight under best play, in %%\n\n")
	fmt.Fprintf(w, "%-8s %-*s %7s %12s %10s %9s\n", "approach", barWidth, "", "win", "out of turns", "enemy fled", "destroyed")
	for i, o := range r.odds {
		fmt.Fprintf(w, "%-8s %s %7.3f %12.3f %10.3f %9.3f\n", approaches[i], bar(o.PlayerWin, o.PlayerWin),
			100*o.PlayerWin, 100*o.PlayerLose, 100*o.EnemyFled, 100*o.PlayerDestroyed)
	}
	if r.games > 0 {
		fmt.Fprintf(w, "\nA bot's results over %d games at each difficulty, in %%\n\n", r.games)
		fmt.Fprintf(w, "%-*s %5s %13s %8s %10s %5s\n", barWidth+3, "difficulty", "won", "95% interval", "pool out", "black hole", "enemy")
	}
	for i, t := range r.tallies {
		percent := func(end board.LoseReason) float64 { return 100 * float64(t[end]) / float64(r.games) }
		low, high := wilson(t[won], r.games)
		fmt.Fprintf(w, "%2d %s %5.1f %13s %8.1f %10.1f %5.1f\n", i+1, bar(low, high), percent(won),
			fmt.Sprintf("%.1f to %.1f", 100*low, 100*high), percent(losses[0]), percent(losses[1]), percent(losses[2]))
	}
	return w.Flush()
}

// writeCSV gives a row for each outcome. An exact chance has no count or interval.
func (r report) writeCSV(out io.Writer) error {
	rows := [][]string{{"approach", "difficulty", "outcome", "share", "low", "high", "count", "games"}}
	for i, o := range r.odds {
		row := func(result combat.Result, chance float64) []string {
			return []string{string(approaches[i]), "", string(result), strconv.FormatFloat(chance, 'g', -1, 64), "", "", "", ""}
		}
		rows = append(rows, row(combat.PlayerWin, o.PlayerWin), row(combat.PlayerLose, o.PlayerLose),
			row(combat.EnemyFled, o.EnemyFled), row(combat.PlayerDestroyed, o.PlayerDestroyed))
	}
	share := func(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }
	for i, t := range r.tallies {
		row := func(outcome string, count int) []string {
			low, high := wilson(count, r.games)
			return []string{"", strconv.Itoa(i + 1), outcome, share(float64(count) / float64(r.games)), share(low), share(high), strconv.Itoa(count), strconv.Itoa(r.games)}
		}
		rows = append(rows, row(string(board.PhaseWon), t[won]))
		for _, why := range losses {
			rows = append(rows, row(string(why), t[why]))
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// drawProgress rewrites one line about a hundred times, and clears it at the end.
func drawProgress(w io.Writer, done, all int) {
	switch {
	case done == all:
		fmt.Fprintf(w, "\r%40s\r", "")
	case done%(all/100+1) == 0:
		fmt.Fprintf(w, "\rPlayed %d of %d games ", done, all)
	}
}
