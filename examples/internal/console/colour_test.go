package console

import (
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestInColourAPictureReplacesTheScreenAndKeepsTheLog(t *testing.T) {
	var out strings.Builder
	c := Console{out: &out, colour: true}
	for n := range 7 {
		c.Say(Plain.Span("%d", n))
	}
	show := func(picture []Line) string {
		out.Reset()
		c.Show(picture, Plain.Line("menu"))
		return strings.TrimSuffix(out.String(), "menu\n")
	}
	Equal(t, show([]Line{Red.Line("a\x1b[0m")}), "\x1b[H\x1b[2J\x1b[31ma?[0m\x1b[0m\n0\n1\n2\n3\n4\n5\n6\n")

	tall, blank := make([]Line, 19), "\x1b[H\x1b[2J"+strings.Repeat("\n", 19)
	Equal(t, show(tall), blank+"4\n5\n6\n")
	for range 4 {
		c.Say(Plain.Span("new"))
	}
	Equal(t, show(tall), blank+"new\nnew\nnew\nnew\n")
}

func TestOnATerminalTheLogWrapsBetweenWords(t *testing.T) {
	var out strings.Builder
	c, long := Console{out: &out, watched: true}, strings.Repeat("é", 76)
	c.Say(Plain.Span("%s and falls", long))
	Equal(t, out.String(), long+" and\n  falls\n")
}
