package console

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

// ErrQuit is what Ask returns when the player quits or the input ends.
var ErrQuit = errors.New("quit")

const commands = `
At any prompt you can type help, save, save FILE or quit. Once a game has a
file, it is saved there at every prompt. On a full screen, more shows all the
text, and look up, down, left or right moves the picture. For no colour, set
NO_COLOR=1 in the environment.
`

// Ask saves the game, if there is a file for that, and then asks until accept
// takes an answer. The answer is in lower case, without outer spaces. With -auto
// it comes from the bot.
func (c *Console) Ask(prompt string, bot func() string, accept func(answer string) error) error {
	if err := c.file.save(c.file.path); err != nil {
		return err
	}
	var text []Line // what was asked for, to show in place of the picture
	for v := &c.view; ; {
		rest, tip := c.draw(text)
		typed, err := c.read(prompt, tip, bot)
		if err != nil {
			return err
		}
		text = nil
		answer := strings.ToLower(typed)
		// The console's commands are whole words, as every letter may be a game's answer.
		switch command, _, _ := strings.Cut(answer, " "); {
		case answer == "quit":
			return ErrQuit
		case answer == "help" || answer == "?":
			for line := range strings.Lines(c.help) {
				text = append(text, Plain.Line("%s", strings.TrimSuffix(line, "\n")))
			}
		case command == "save":
			_, name, _ := strings.Cut(typed, " ")
			err = c.saveAs(cmp.Or(strings.Trim(name, ` "'“”‘’`), c.file.path, c.file.loaded))
			if err == nil {
				c.Say(Plain.Span("Saved to %s, as it will be at every prompt.", c.file.path))
			}
		case c.redraws && answer == "more":
			text = slices.Concat(v.Head, v.Side, v.Foot, v.log[len(v.log)-v.unread:], v.menu)
		case c.redraws && looks[answer] != image.Point{}:
			v.look = v.look.Add(looks[answer])
		case c.redraws && answer == "": // turns the page, or redraws after a change of size
			text = rest
		default:
			read := v.unread
			err = accept(answer)
			if err == nil {
				v.unread -= read
				v.log = v.log[max(len(v.log)-v.unread-logKept, 0):]
			}
			if err == nil || c.auto {
				return err
			}
		}
		if err != nil {
			c.Say(Yellow.Span("Try again, or type help: %s.", explain(err)))
		}
	}
}

var looks = map[string]image.Point{"look up": {0, -8}, "look down": {0, 8}, "look left": {-32, 0}, "look right": {32, 0}}

// read writes a prompt and, on a screen, a tip in the row below. It returns the line
// that is typed, and fails if any output has.
func (c *Console) read(prompt, tip string, bot func() string) (typed string, err error) {
	line := Plain.Line("%s", prompt)
	if c.redraws {
		width := c.out.size().X
		line = line.cut(0, width*3/4) // which leaves room to type
		fmt.Fprint(c.out, "\n", Faint.Line("%s", tip).cut(0, width).render(c.colour), lineUp)
		defer fmt.Fprint(c.out, clearBelow)
	}
	if _, err := fmt.Fprint(c.out, line.render(false), "> "); err != nil {
		return "", err
	}
	if c.auto {
		c.wait(0.5)
		typed = bot()
	} else {
		typed, err = c.in.ReadString('\n')
	}
	if c.auto || !c.echoed || err != nil { // the terminal has not shown the line and its end
		c.print(Plain.Line("%.80s", strings.TrimSpace(typed)))
	}
	if err == io.EOF {
		err = nil
		if typed == "" {
			err = ErrQuit
		}
	}
	return strings.TrimSpace(typed), err
}
