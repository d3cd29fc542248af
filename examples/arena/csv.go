package main

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/examples/internal/chart"
)

// writeCSV gives a row for each outcome, and for each number of rounds or survivors that came up.
func (r *report) writeCSV(out io.Writer) error {
	rows := [][]string{{"measure", "faction", "value", "share", "low", "high", "count", "fights"}}
	add := func(measure, side, value string, n int) {
		rows = append(rows, append([]string{measure, chart.TextCell(side), value}, chart.ShareCells(n, r.fights)...))
	}
	addAll := func(measure, side string, h histogram) {
		for _, value := range slices.Sorted(maps.Keys(h)) {
			add(measure, side, strconv.Itoa(value), h[value])
		}
	}
	for _, side := range r.sides {
		add("won", side, "", r.wins[side])
	}
	add("drawn", "", "outOfRounds", r.outOfRounds)
	add("drawn", "", "allFell", r.allFell)
	addAll("rounds", "", r.lengths)
	for _, side := range r.sides {
		addAll("survivors", side, r.survivors[side])
	}
	return csv.NewWriter(out).WriteAll(rows)
}
