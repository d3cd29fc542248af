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
	"slices"
	"time"
)

// A Console shows pictures and asks questions. On a terminal it redraws the
// screen whenever it waits, and fits all into it; anywhere else the output is a
// plain transcript, with nothing left out.
type Console struct {
	in   *bufio.Reader
	out  *output
	help string

	redraws bool // out is a terminal that can be cleared
	colour  bool
	echoed  bool // it shows what is typed by itself
	auto    bool
	pause   time.Duration

	view view
	file saver
}

func (c *Console) print(lines ...Line) {
	for _, line := range lines {
		fmt.Fprintln(c.out, line.render(c.colour))
	}
}

// Say adds to the log, which a screen shows between the picture and the menu.
func (c *Console) Say(text Span) {
	if !c.redraws {
		c.print(Line{text})
		return
	}
	lines := wrap([]Line{{text}}, c.out.size().X)
	c.view.log = append(c.view.log, lines...)
	c.view.unread += len(lines)
}

// Show sets the picture and its menu.
func (c *Console) Show(p Picture, menu ...Line) {
	c.view.Picture = p
	c.view.menu = menu
	c.view.look = image.Point{}
	if !c.redraws {
		c.print(slices.Concat([]Line{nil}, p.Head, beside(p.Body, p.Side), p.Foot, menu)...)
	}
}

// Pause gives a watcher time to read: that many beats, of the length that -pause sets.
func (c *Console) Pause(beats float64) {
	c.draw(nil)
	c.wait(beats)
}

func (c *Console) wait(beats float64) {
	if IsTerminal(c.out) {
		time.Sleep(time.Duration(beats * float64(c.pause)))
	}
}

// draw replaces the screen with a page of some text or, if there is none, with the view.
// It returns the rest of the text, and a tip on how to see what did not fit.
func (c *Console) draw(text []Line) (rest []Line, tip string) {
	if !c.redraws {
		c.print(text...)
		return nil, ""
	}
	size := c.out.size()
	lines, tip := c.view.fit(size)
	if len(text) > 0 {
		text = wrap(text, size.X)
		n := min(len(text), max(size.Y-promptRows, 1))
		lines = text[:n]
		rest = text[n:]
		tip = "Answer, or press Enter to go on."
	}
	// With wrapping off, a character that is wider than expected cannot scroll the screen.
	fmt.Fprint(c.out, clearScreen+wrapOff)
	c.print(lines...)
	fmt.Fprint(c.out, wrapOn)
	return rest, tip
}
