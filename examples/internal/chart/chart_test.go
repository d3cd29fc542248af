package chart_test

import (
	"fmt"
	"io"
	"math"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/examples/internal/console"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestWilson(t *testing.T) {
	interval := func(count, of int) string {
		low, high := chart.Wilson(count, of)
		return fmt.Sprintf("%.4f %.4f", low, high)
	}
	Equal(t, interval(50, 100), "0.4038 0.5962")
	Equal(t, interval(0, 10), "0.0000 0.2775")
	Equal(t, interval(10, 10), "0.7225 1.0000")
}

func TestFit(t *testing.T) {
	for text, want := range map[string]string{"": "    ", "orcs": "orcs", "trolls": "tro…", "竜": "竜  ", "竜の巣": "竜… "} {
		Equal(t, console.Fit(text, 4), want)
	}
}

func TestTextCell(t *testing.T) {
	for _, text := range []string{"=A1", "+A1", "-A1", "@A1", "＝A1", "007", "'a"} {
		Equal(t, chart.TextCell(text), "'"+text)
	}
	for text, want := range map[string]string{
		"": "", "竜": "竜", "a=b": "a=b", "a\x1b": "a?", "\t=A1": "'?'=A1",
		" =A1": "' '=A1", "a;=1+1": "a;'=1+1", `a,"@b|-1`: `a,"'@b|'-1`, "half-orcs": "half-orcs",
	} {
		Equal(t, chart.TextCell(text), want)
	}
}

type terminal struct{ strings.Builder }

func (*terminal) Size() (columns, rows int) { return 80, 24 }

func TestEachStopsAtAnErrorAndShowsProgressOnTerminals(t *testing.T) {
	var screen terminal
	var file strings.Builder
	var sum atomic.Int32
	job := func(n int) error { sum.Add(int32(n)); return nil }
	OK(t, chart.Each(1, 4, &screen, "%d of %d", job))
	OK(t, chart.Each(1, 4, &file, "%d of %d", job))
	Equal(t, sum.Load(), 12)
	Equal(t, chart.Each(0, math.MaxInt, &file, "", func(int) error { return io.EOF }), io.EOF)
	Mentions(t, screen.String(), "\r1 of 4 ", " of 4 \r"+strings.Repeat(" ", 40)+"\r")
	Equal(t, file.String(), "")
}
