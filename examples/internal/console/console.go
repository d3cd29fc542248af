// Package console is the terminal that the example programs share: pictures, a
// log, prompts and save files. It knows nothing of the games' rules.
package console

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"
)

// ErrQuit is what Ask returns when the player quits or the input ends.
var ErrQuit = errors.New("quit")

// The screen that the default games are laid out for.
const (
	Rows    = 24
	Columns = 80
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
	help                   string
	saver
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

func (c *Console) print(lines ...Line) {
	for _, line := range lines {
		fmt.Fprintln(c.out, line.render(c.colour))
	}
}

// Say adds to the log.
func (c *Console) Say(text Span) {
	lines := []Line{{text}}
	if c.watched {
		lines = text.wrap(Columns)
	}
	c.log = append(c.log, lines...)
	c.fresh += len(lines)
	c.print(lines...)
}

// Show draws a picture and its menu. If that clears the screen, the log goes
// between them: all that is new, and as much of the rest as fits.
func (c *Console) Show(picture []Line, menu ...Line) {
	keep := min(max(c.fresh, Rows-len(picture)-len(menu)-1), len(c.log))
	c.log, c.fresh = c.log[len(c.log)-keep:], 0
	if c.colour {
		fmt.Fprint(c.out, "\x1b[H\x1b[2J")
		c.print(slices.Concat(picture, c.log, menu)...)
	} else {
		c.print(slices.Concat([]Line{nil}, picture, menu)...)
	}
}

// Pause gives a watcher time to read.
func (c *Console) Pause(d time.Duration) {
	if c.watched {
		time.Sleep(d)
	}
}

// Ask saves the game, if there is a file for that, and then asks until accept
// takes an answer. The answer is in lower case, without outer spaces. With -auto
// it comes from the bot.
func (c *Console) Ask(prompt string, bot func() string, accept func(answer string) error) error {
	if err := c.save(); err != nil {
		return err
	}
	for {
		fmt.Fprint(c.out, clean(prompt), "> ")
		if c.auto {
			c.Pause(time.Second / 2)
			answer := bot()
			c.print(Plain.Line("%s", answer))
			return accept(answer)
		}
		typed, err := c.read()
		if err != nil {
			return err
		}
		switch command, path, _ := strings.Cut(typed, " "); strings.ToLower(command) {
		case "q", "quit":
			return ErrQuit
		case "?", "help":
			fmt.Fprint(c.out, c.help)
		case "save":
			if err = c.saveAs(cmp.Or(strings.TrimSpace(path), c.path, c.loaded)); err == nil {
				c.print(Plain.Line("Saved to %s, as it will be at every prompt.", c.path))
			}
		default:
			if err = accept(strings.ToLower(typed)); err == nil {
				return nil
			}
		}
		if err != nil {
			c.print(Yellow.Line("Try again, or type help: %v.", err))
		}
	}
}

func (c *Console) read() (string, error) {
	text, err := c.in.ReadString('\n')
	answer := strings.TrimSpace(text)
	if !c.typed || err != nil { // the terminal has not shown the line and its end
		c.print(Plain.Line("%.80s", answer))
	}
	switch {
	case err != nil && err != io.EOF:
		return "", err
	case text == "":
		return "", ErrQuit
	}
	return answer, nil
}

// saveAs makes path the file to save to, unless saving there fails.
func (c *Console) saveAs(path string) error {
	if path == "" {
		return errors.New("name a file, as in: save game.json")
	}
	backup, err := c.backUp(path)
	if err != nil {
		return err
	}
	if backup != "" {
		c.Say(Yellow.Span("The game that was in %s is now in %s.", path, backup))
	}
	if err := c.saveTo(path); err != nil {
		return err
	}
	c.path = path
	return nil
}
