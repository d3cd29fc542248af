// Package chart is what the examples that measure games share: bars, intervals,
// CSV cells and work on every core.
package chart

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"unicode"

	"github.com/skirmish/skirmish/examples/internal/console"
)

// Bar draws a share from 0 to 1 in some columns.
func Bar(share float64, columns int) string {
	full := int(math.Round(share * float64(columns)))
	return strings.Repeat("█", full) + strings.Repeat("·", columns-full)
}

// Wilson returns the 95% Wilson score interval of a share, which unlike the normal
// approximation holds up near 0 and 1.
func Wilson(count, of int) (low, high float64) {
	const z = 1.959964
	k, n := float64(count), float64(of)
	centre := (k + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	return max(centre-spread, 0), min(centre+spread, 1)
}

// ShareCells returns five CSV cells: a share, the ends of its interval, count and of.
func ShareCells(count, of int) []string {
	cell := func(x float64) string { return fmt.Sprintf("%.6f", x) }
	low, high := Wilson(count, of)
	return []string{cell(float64(count) / float64(of)), cell(low), cell(high), strconv.Itoa(count), strconv.Itoa(of)}
}

// TextCell returns a user's text as a CSV cell that no spreadsheet takes for a formula,
// whatever it splits cells at. An apostrophe goes before text that does not start with a
// letter, and before each sign that could start a formula after a separator, which
// is anything but a letter or a digit.
func TextCell(text string) string {
	var cell []rune
	for i, c := range console.Clean(text) {
		if i == 0 && !unicode.IsLetter(c) || strings.ContainsRune("=+-@＝＋－＠", c) && !unicode.In(cell[len(cell)-1], unicode.L, unicode.M, unicode.N) {
			cell = append(cell, '\'')
		}
		cell = append(cell, c)
	}
	return string(cell)
}

// Each calls a job with each number from first up to end, on every core, and stops at an error.
// On a terminal it rewrites one line of up to 40 columns, whose format takes the number reached and end.
func Each(first, end int, w io.Writer, format string, job func(n int) error) error {
	if !console.IsTerminal(w) {
		w = io.Discard
	}
	defer fmt.Fprintf(w, "\r%40s\r", "")
	results := make(chan error)
	var failure error
	for next, running := first, 0; running > 0 || next < end && failure == nil; {
		if running < runtime.GOMAXPROCS(0) && next < end && failure == nil {
			if next%(end/1000+1) == 0 {
				fmt.Fprintf(w, "\r"+format+" ", next-running, end)
			}
			go func(n int) { results <- job(n) }(next)
			next, running = next+1, running+1
		} else {
			failure, running = cmp.Or(failure, <-results), running-1
		}
	}
	return failure
}
