// Package console is the terminal that the example programs share: pictures, a
// log, prompts and save files. It knows nothing of the games' rules.
//
// A game implements [Game] and hands itself to [Host]. It then plays through a
// [Console], with Show, Say, Pause and Ask.
package console

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"time"
)

// A Console shows pictures and asks questions. On a terminal it redraws the
// screen whenever it waits, and fits all into it; anywhere else the output is a
// plain transcript, with nothing left out.
type Console struct {
	in   *bufio.Reader
	out  io.Writer
	help string

	watched bool // out is a terminal
	redraws bool // one that can be cleared
	colour  bool
	echoed  bool // it shows what is typed by itself
	auto    bool
	pause   time.Duration

	view view
	file saver
}

func newConsole(in io.Reader, out io.Writer) *Console {
	c := &Console{in: bufio.NewReader(in), out: out, watched: IsTerminal(out), redraws: canRedraw(out)}
	c.colour = c.redraws && os.Getenv("NO_COLOR") == ""
	if f, ok := in.(*os.File); ok {
		c.echoed = c.watched && IsTerminal(f)
	}
	return c
}

func (c *Console) print(lines ...Line) {
	fmt.Fprint(c.out, render(lines, c.colour))
}

// Say adds to the log, which a screen shows between the picture and the menu.
func (c *Console) Say(text Span) {
	lines := []Line{{text}}
	if c.watched {
		lines = wrap(lines, sizeOf(c.out).X)
	}
	if c.redraws {
		c.view.log = append(c.view.log, lines...)
		c.view.fresh += len(lines)
	} else {
		c.print(lines...)
	}
}

// Show sets the picture and its menu.
func (c *Console) Show(p Picture, menu ...Line) {
	if c.redraws {
		c.view.picture, c.view.menu, c.view.look = p, menu, image.Point{}
	} else {
		c.print(slices.Concat([]Line{nil}, p.Head, beside(p.Body, p.Side), p.Foot, menu)...)
	}
}

// Pause gives a watcher time to read: that many beats, of the length that -pause sets.
func (c *Console) Pause(beats float64) {
	c.redraw()
	c.wait(beats)
}

func (c *Console) wait(beats float64) {
	if c.watched {
		time.Sleep(time.Duration(beats * float64(c.pause)))
	}
}

// redraw replaces the screen, if there is one, and returns the commands that
// would show what did not fit.
func (c *Console) redraw() (rest []string) {
	if !c.redraws {
		return nil
	}
	lines, rest := c.view.fit(sizeOf(c.out))
	c.replaceScreen(lines)
	return rest
}

func (c *Console) replaceScreen(lines []Line) {
	// With wrapping off, a character that is wider than expected cannot scroll the screen.
	fmt.Fprint(c.out, clearScreen+wrapOff+render(lines, c.colour)+wrapOn)
}
