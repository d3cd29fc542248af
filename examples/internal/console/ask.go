package console

import (
	"cmp"
	"errors"
	"fmt"
	"io"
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
	if err := c.file.save(); err != nil {
		return err
	}
	if c.auto {
		c.redraw()
		if err := c.prompt(prompt, ""); err != nil {
			return err
		}
		c.wait(0.5)
		answer := bot()
		c.print(Plain.Line("%s", answer))
		return c.answer(answer, accept)
	}
	var text []Line // what was asked for, to show in place of the picture
	for {
		unread, tip := c.present(text)
		typed, err := c.read(prompt, tip)
		if err != nil {
			return err
		}
		text, c.view.reply = nil, nil
		command, rest, _ := strings.Cut(typed, " ")
		switch command = strings.ToLower(command); {
		case command == "q" || command == "quit":
			return ErrQuit
		case command == "?" || command == "help":
			for line := range strings.Lines(c.help) {
				text = append(text, Plain.Line("%s", strings.TrimSuffix(line, "\n")))
			}
		case command == "save":
			if err = c.saveAs(cmp.Or(unquote(strings.TrimSpace(rest)), c.file.path, c.file.loaded)); err == nil {
				c.reply(Plain.Line("Saved to %s, as it will be at every prompt.", c.file.path))
			}
		case c.redraws && command == "more":
			text = c.view.text()
		case c.redraws && command == "look":
			err = c.view.move(strings.ToLower(strings.TrimSpace(rest)), sizeOf(c.out))
		case c.redraws && command == "": // turns the page, or redraws after a change of size
			text = unread
		default:
			if err = c.answer(strings.ToLower(typed), accept); err == nil {
				return nil
			}
		}
		if err != nil {
			c.reply(Yellow.Line("Try again, or type help: %s.", explain(err)))
		}
	}
}

// answer gives the game an answer. If it is taken, the log so far has been read.
func (c *Console) answer(answer string, accept func(string) error) error {
	read := c.view.fresh
	err := accept(answer)
	if err == nil {
		c.view.markRead(read)
	}
	return err
}

// reply responds to what was typed, until the next thing is.
func (c *Console) reply(line Line) {
	if c.redraws {
		c.view.reply = []Line{line}
	} else {
		c.print(line)
	}
}

// prompt writes a prompt and, on a screen, a tip in the row below. It fails if any
// output has.
func (c *Console) prompt(prompt, tip string) error {
	line := Plain.Line("%s", prompt)
	if c.redraws {
		width := sizeOf(c.out).X
		line = line.cut(0, width*3/4) // which leaves room to type
		fmt.Fprint(c.out, "\n", Faint.Line("%s", tip).cut(0, width).render(c.colour), lineUp)
	}
	_, err := fmt.Fprint(c.out, line.render(false), "> ")
	return err
}

// present shows a page of the text or, if there is none, the picture. It returns
// the rest of the text, and a tip on how to see what did not fit.
func (c *Console) present(text []Line) (unread []Line, tip string) {
	switch {
	case !c.redraws:
		c.print(text...)
	case len(text) > 0:
		size := sizeOf(c.out)
		text = wrap(text, size.X)
		n := min(len(text), max(size.Y-promptRows, 1))
		c.replaceScreen(text[:n])
		if n < len(text) {
			return text[n:], "Answer, or press Enter for the next page"
		}
		return nil, "Answer, or press Enter to see the picture again"
	default:
		if rest := c.redraw(); len(rest) > 0 {
			return nil, "For the rest, type: " + strings.Join(rest, ", ")
		}
	}
	return nil, ""
}

// read prompts, and returns the line that is typed.
func (c *Console) read(prompt, tip string) (string, error) {
	if err := c.prompt(prompt, tip); err != nil {
		return "", err
	}
	text, err := c.in.ReadString('\n')
	answer := strings.TrimSpace(text)
	if !c.echoed || err != nil { // the terminal has not shown the line and its end
		c.print(Plain.Line("%.80s", answer))
	}
	if c.redraws {
		fmt.Fprint(c.out, clearBelow)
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
	backup, err := c.file.backUp(path)
	if err != nil {
		return err
	}
	if backup != "" {
		c.Say(Yellow.Span("The game that was in %s is now in %s.", path, backup))
	}
	if err := c.file.saveTo(path); err != nil {
		return err
	}
	c.file.path = path
	return nil
}
