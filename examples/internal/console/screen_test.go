package console_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A scene is a game of one prompt. Its map is a square, with @ in the middle.
type scene struct{ side, log, menu int }

func (scene) Check() error { return nil }

func (s scene) Play(c *console.Console, _ *rng.Rand) error {
	p := console.Picture{Head: []console.Line{console.Bold.Line("Head")}, Foot: []console.Line{console.Plain.Line("Foot")}, FixedRows: 1, FixedColumns: 4}
	for y := range s.side {
		half := console.Plain.Span("%s", strings.Repeat("竜", s.side/2))
		middle := console.Plain.Span(".")
		if y == s.side/2 {
			middle = console.Span{Text: "@", Focus: true}
		}
		p.Body = append(p.Body, console.Line{console.Plain.Span("%3d|", y), half, middle, half, console.Plain.Span("$")})
	}
	for n := range s.log {
		c.Say(console.Plain.Span("event %d.", n+1))
	}
	var menu []console.Line
	for n := range s.menu {
		menu = append(menu, console.Plain.Line("%d) %s", n+1, strings.Repeat("option ", n%20)))
	}
	c.Show(p, menu...)
	return c.Ask("Choice", nil, func(answer string) error { return fmt.Errorf("%s is no option", answer) })
}

func (s scene) app() consoletest.App {
	return consoletest.App{Name: "scene", Program: func(flags *flag.FlagSet, args []string, std console.Streams) error {
		return console.Host(flags, args, std, strings.Repeat("A rule.\n", 30), func(*rng.Rand) (scene, error) { return s, nil })
	}}
}

func TestNoColorStopsOnlyColour(t *testing.T) {
	t.Setenv("NO_COLOR", "")
	coloured := app.OnTerminal(t, 80, 24, "go", "-seed", "0")
	Mentions(t, coloured, "\x1b[2J", "\x1b[0;31mRolled 694\x1b[0;0m")
	t.Setenv("NO_COLOR", "1")
	Equal(t, app.OnTerminal(t, 80, 24, "go", "-seed", "0"), strings.NewReplacer("\x1b[0;31m", "", "\x1b[0;2m", "", "\x1b[0;0m", "").Replace(coloured))
}

type screen struct{ strings.Builder }

func (*screen) Size() (columns, rows int) { return 80, 24 }

func TestAnUnknownTerminalGetsNoCodes(t *testing.T) {
	for _, term := range []string{"", "dumb"} {
		t.Setenv("TERM", term)
		var out screen
		Equal(t, app.Program.Run("rolls", []string{"-seed", "0"}, console.Streams{In: strings.NewReader("go"), Out: &out, Err: &out}), 0)
		Equal(t, out.String(), app.Play(t, "go", "-seed", "0"))
	}
}

func TestWhatFitsIsShownWhole(t *testing.T) {
	Equal(t, scene{side: 2, log: 1, menu: 2}.app().Screens(t, 80, 24, "", "-seed", "1")[0], `Head
  0|竜.竜$
  1|竜@竜$
Foot
Seed 1. Type help for the rules, or quit.
event 1.
1)
2) option
Choice> 
`)
}

func TestEverySceneFitsEveryTerminal(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {79, 24}, {80, 23}, {120, 50}, {45, 10}} {
		for _, s := range []scene{{3, 1, 1}, {17, 2, 3}, {101, 1, 1}, {3, 99, 1}, {3, 1, 99}, {101, 99, 99}} {
			screens := s.app().Screens(t, size[0], size[1], "x\nmore\n\nhelp\n\nlook up\n")
			Mentions(t, screens[0], "Head", "@", "Foot", fmt.Sprintf("event %d.", s.log), "Choice>")
			Mentions(t, screens[1], "x is no option")
		}
	}
}

func TestTheWindowMovesToEveryEdge(t *testing.T) {
	screens := scene{side: 61}.app().Screens(t, 80, 24, strings.Repeat("look down\n", 4)+strings.Repeat("Look Right\n", 2)+"look up\n")
	Mentions(t, screens[0], "\n  0|", "\n 30|", "Type look up, down, left or right")
	Mentions(t, screens[len(screens)-2], "\n  0|", "\n 60|", "竜$\n")
	Mentions(t, screens[len(screens)-1], "\n 52|", "$\nFoot")
	Equal(t, strings.Contains(screens[len(screens)-1], " 53|"), false)
}

func TestMoreShowsAllTheTextAPageAtATime(t *testing.T) {
	screens := scene{side: 3, log: 30, menu: 30}.app().Screens(t, 80, 24, "more\n\n\n\n\n")
	Mentions(t, screens[0], "Type more")
	Mentions(t, screens[1], "press Enter")
	for n := range 30 {
		Mentions(t, strings.Join(screens[1:], ""), fmt.Sprintf("event %d.\n", n+1), fmt.Sprintf("%d)", n+1))
	}
	Mentions(t, screens[len(screens)-1], "@")
}

func TestATranscriptLeavesNothingOut(t *testing.T) {
	Mentions(t, scene{101, 99, 99}.app().Play(t, ""), "event 1.", "\n100|", "$\n", "\n99) ")
}

func TestTheLogWrapsBetweenWords(t *testing.T) {
	Mentions(t, app.Screens(t, 30, 24, "", "-seed", "1")[0], "Seed 1. Type help for the\n  rules, or quit.\n")
}

func TestOnlyATerminalWaitsForThePause(t *testing.T) {
	app.Play(t, "", "-auto", "-pause", "24h")
	start := time.Now()
	app.OnTerminal(t, 80, 24, "", "-auto", "-pause", "40ms") // the bot takes half a pause for each of three answers
	Equal(t, time.Since(start) >= 60*time.Millisecond, true)
}

// A still is a game that shows a picture and asks once.
type still struct{ picture console.Picture }

func (still) Check() error { return nil }

func (s still) Play(c *console.Console, _ *rng.Rand) error {
	c.Show(s.picture)
	return c.Ask("Choice", nil, func(string) error { return nil })
}

func TestASideGivesWayToTheBody(t *testing.T) {
	show := func(bodyColumns int) consoletest.App {
		s := still{console.Picture{
			Body: []console.Line{console.Plain.Line("%s", strings.Repeat("#", bodyColumns)), console.Plain.Line("竜")},
			Side: []console.Line{console.Plain.Line("%-39s$", "one"), console.Plain.Line("two"), console.Plain.Line("three")},
		}}
		return consoletest.App{Name: "still", Program: func(flags *flag.FlagSet, args []string, std console.Streams) error {
			return console.Host(flags, args, std, "", func(*rng.Rand) (still, error) { return s, nil })
		}}
	}
	Mentions(t, show(3).Play(t, ""), "###  one", "$\n竜   two\n     three\n")
	Mentions(t, show(3).Screens(t, 80, 24, "")[0], "###  one", "$\n竜   two\n     three\n")

	cut := show(48).Screens(t, 80, 24, "more\n")
	Mentions(t, cut[0], strings.Repeat("#", 48)+"  one\n", "Type more")
	Mentions(t, cut[1], "$\ntwo\nthree")
	Mentions(t, show(100).Screens(t, 80, 24, "")[0], strings.Repeat("#", 48)+"  one\n", "Type more", "look")
}

func TestPackFillsColumns(t *testing.T) {
	pack := func(entries ...string) (text string) {
		var lines []console.Line
		for _, entry := range entries {
			lines = append(lines, console.Plain.Line("%s", entry))
		}
		for _, line := range console.Pack(lines) {
			for _, span := range line {
				text += span.Text
			}
			text += "\n"
		}
		return text
	}
	Equal(t, pack(), "")
	Equal(t, pack("a", "竜竜", "c"), "  a     竜竜  c\n")
	long := strings.Repeat("x", 39)
	Equal(t, pack("a", long, "b", "c", "d"), fmt.Sprintf("  a\n  %s\n  %-40sc\n  d\n", long, "b"))
}
