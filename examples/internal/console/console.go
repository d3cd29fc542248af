// Package console is the terminal that the example programs share: pictures, a
// log, prompts and save files. It knows nothing of the games' rules.
package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// ErrQuit is what Ask returns when the player quits or the input ends.
var ErrQuit = errors.New("quit")

const (
	rowsAboveMenu = 17 // so that a menu and a prompt fit a screen of 24
	beat          = 500 * time.Millisecond
)

// A Console shows pictures and asks questions. On a terminal each picture
// replaces the last; anywhere else the output is a plain transcript.
type Console struct {
	in    *bufio.Reader
	out   io.Writer
	log   []Line
	fresh int // lines at the end of the log that no picture has had under it

	watched, colour, typed bool
	auto                   bool
	savePath               string
	save                   func() error
}

func newConsole(in io.Reader, out io.Writer) *Console {
	c := &Console{in: bufio.NewReader(in), out: out, watched: IsTerminal(out)}
	c.colour = c.watched && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if f, ok := in.(*os.File); ok {
		c.typed = c.watched && IsTerminal(f)
	}
	return c
}

// IsTerminal reports whether w is a screen.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// Print writes lines that are no part of the log, such as a menu.
func (c *Console) Print(lines ...Line) {
	for _, line := range lines {
		fmt.Fprintln(c.out, line.render(c.colour))
	}
}

// Say adds a line to the log.
func (c *Console) Say(line Line) {
	c.log = append(c.log, line)
	c.fresh++
	c.Print(line)
}

// Show draws a picture. If that clears the screen, the log follows it: all that
// is new, and as much of the rest as fits.
func (c *Console) Show(picture []Line) {
	keep := min(max(c.fresh, rowsAboveMenu-len(picture), 2), len(c.log))
	c.log, c.fresh = c.log[len(c.log)-keep:], 0
	if !c.colour {
		c.Print(nil)
		c.Print(picture...)
		return
	}
	fmt.Fprint(c.out, "\x1b[H\x1b[2J")
	c.Print(picture...)
	c.Print(c.log...)
}

// Pause gives a watcher time to read.
func (c *Console) Pause() {
	if c.watched {
		time.Sleep(beat)
	}
}

// Ask saves the game, and then asks until accept takes an answer. The answer is
// in lower case, without outer spaces. With -auto it comes from the bot.
func (c *Console) Ask(prompt string, bot func() string, accept func(answer string) error) error {
	if err := c.save(); err != nil {
		return err
	}
	for {
		fmt.Fprint(c.out, clean(prompt), "> ")
		if c.auto {
			c.Pause()
			answer := bot()
			c.Print(Plain.Line("%s", answer))
			return accept(answer)
		}
		answer, err := c.read()
		switch {
		case err != nil:
			return err
		case answer == "q" || answer == "quit":
			return ErrQuit
		case answer == "save" && c.savePath == "":
			c.Print(Yellow.Line("There is nowhere to save: start with -save FILE."))
		case answer == "save":
			c.Print(Plain.Line("Saved to %s, as it is at every prompt.", c.savePath))
		default:
			if err = accept(answer); err == nil {
				return nil
			}
			c.Print(Yellow.Line("Try again, or type quit: %v.", err))
		}
	}
}

func (c *Console) read() (string, error) {
	text, err := c.in.ReadString('\n')
	answer := strings.ToLower(strings.TrimSpace(text))
	if !c.typed || err != nil { // the terminal has not shown the line and its end
		c.Print(Plain.Line("%.80s", answer))
	}
	switch {
	case err != nil && err != io.EOF:
		return "", err
	case text == "":
		return "", ErrQuit
	}
	return answer, nil
}
