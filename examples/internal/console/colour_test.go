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
		c.Say(Plain.Line("%d", n))
	}
	out.Reset()
	c.Show([]Line{Red.Line("a\x1b[0m")})
	Equal(t, out.String(), "\x1b[H\x1b[2J\x1b[31ma?[0m\x1b[0m\n2\n3\n4\n5\n6\n")
}
