package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// Histograms stand side by side, so that two or three sides fit one screen.
const (
	maxBars      = 8
	chartsAcross = 3
	chartWidth   = console.Columns/chartsAcross - 1
)

func (r *report) writeCharts(w io.Writer) {
	fmt.Fprintf(w, "%s from seed %d. Each ± is the margin of error at 95%%.\n"+
		"Lots decide each fight's order of turns, and every tie of targets or squares.\n\n", count(r.fights, "fight"), r.seed)
	row := func(n int, label string) {
		share := float64(n) / float64(r.fights)
		low, high := chart.Wilson(n, r.fights)
		fmt.Fprintf(w, "%s %5.1f%% ± %4.1f  %s\n", chart.Bar(share, 25), 100*share, 100*max(share-low, high-share), label)
	}
	charts := [][]string{r.bars("Rounds", "of a fight that ended", r.lengths)}
	for _, side := range r.sides {
		row(r.wins[side], "won by "+name(side))
		charts = append(charts, r.bars("Survivors", "of a win by "+name(side), r.survivors[side]))
	}
	row(r.outOfRounds, "drawn: no end after "+count(r.rounds, "round"))
	row(r.allFell, "drawn: all fell")
	fmt.Fprintf(w, "\n%s\n", r.verdict())

	for group := range slices.Chunk(charts, chartsAcross) {
		var lines [2 + maxBars]string
		for x, c := range group {
			for y, line := range c {
				lines[y] = strings.TrimRight(console.Fit(lines[y], 1+x*(chartWidth+2))+console.Fit(line, chartWidth), " ")
			}
		}
		fmt.Fprintf(w, "\n%s\n", strings.TrimRight(strings.Join(lines[:], "\n"), "\n"))
	}
}

// verdict says whether the best side beats the next best by more than luck would.
func (r *report) verdict() string {
	ranked := slices.SortedStableFunc(slices.Values(r.sides), func(a, b string) int { return r.wins[b] - r.wins[a] })
	best, next := r.wins[ranked[0]], r.wins[ranked[1]]
	if best == 0 {
		return "No side ever won."
	}
	lead := 100 * float64(best-next) / float64(r.fights)
	if low, _ := chart.Wilson(best, best+next); low <= 0.5 {
		return fmt.Sprintf("Too close to call: a lead of %.1f points may be luck.", lead)
	}
	return fmt.Sprintf("It favours %s, by %.1f points over %s.", name(ranked[0]), lead, name(ranked[1]))
}

// bars draws a histogram, scaled to its longest bar, with each bar's share of all fights.
func (r *report) bars(title, subtitle string, h histogram) []string {
	lines := []string{title, subtitle}
	values := slices.Sorted(maps.Keys(h))
	if len(h) == 0 {
		return append(lines, "(none)")
	}
	least, most := values[0], values[len(values)-1]
	step := (most-least)/maxBars + 1
	sums, labels := make([]int, (most-least)/step+1), []string{}
	for value, n := range h {
		sums[(value-least)/step] += n
	}
	for from := least; from <= most; from += step {
		label := fmt.Sprint(from)
		if to := min(from+step-1, most); to > from {
			label += fmt.Sprint("-", to)
		}
		labels = append(labels, label)
	}
	labelWidth := len(slices.MaxFunc(labels, func(a, b string) int { return len(a) - len(b) }))
	for i, n := range sums {
		bar := chart.Bar(float64(n)/float64(slices.Max(sums)), chartWidth-labelWidth-len("  100.0%"))
		lines = append(lines, fmt.Sprintf("%*s %s %5.1f%%", labelWidth, labels[i], bar, 100*float64(n)/float64(r.fights)))
	}
	return lines
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
