package console

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/skirmish/skirmish/rng"
)

// A Game is all that a program saves beside its dice. Each saved field has a json
// tag, and a save must hold it, and not as null, unless the tag has omitzero or
// omitempty.
type Game interface {
	// Version is the lowest version of the save format that holds the game as it
	// stands: 1, or more if it uses something that the versions before have no place for.
	Version() int
	// Check refuses a loaded game that cannot be played.
	Check() error
	// Play goes on from any prompt to the end of the game.
	Play(c *Console, dice *rng.Rand) error
}

// Host adds the flags -seed, -auto, -pause, -save and -load to those of a game,
// starts or loads the game, and plays it.
func Host[G Game](flags *flag.FlagSet, args []string, std Streams, help string, start func(dice *rng.Rand) (G, error)) error {
	c := newConsole(std.In, std.Out)
	c.help = help + commands
	seed := flags.Uint64("seed", 0, "the `number` that fixes every roll (default random)")
	flags.StringVar(&c.file.loaded, "load", "", "go on with the game saved in `FILE`")
	flags.BoolVar(&c.auto, "auto", false, "let a bot play to the end")
	flags.DurationVar(&c.pause, "pause", time.Second, "the `time` to read each step on a terminal, such as 300ms or 0")
	savePath := flags.String("save", "", "save to `FILE` at every prompt")
	if err := Parse(flags, args, c.help); err != nil {
		return err
	}
	if c.pause < 0 {
		return fmt.Errorf("-pause %v is less than 0", c.pause)
	}
	var setUp []string // the given flags that describe a new game
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains([]string{"load", "auto", "pause", "save"}, f.Name) {
			setUp = append(setUp, "-"+f.Name)
		}
	})

	s := saveFile[G]{Program: flags.Name()}
	var err error
	if c.file.loaded != "" {
		s, err = Read(c.file.loaded, func(data []byte) (saveFile[G], error) { return decodeSave[G](data, flags.Name()) })
		if err != nil {
			return err
		}
		if len(setUp) > 0 {
			c.Say(Yellow.Span("The save has its own settings, so %v made no difference.", setUp))
		}
	} else {
		if !slices.Contains(setUp, "-seed") {
			*seed = rand.Uint64N(1_000_000)
		}
		s.Dice = rng.New(*seed)
		if s.State, err = start(s.Dice); err != nil {
			return err
		}
		c.Say(Faint.Span("Seed %d. Type help for the rules, or quit.", *seed))
	}
	return s.play(c, *savePath)
}

func (s saveFile[G]) play(c *Console, savePath string) error {
	c.file.encode, c.file.recognise = s.encode, func(data []byte) error {
		_, err := decodeSave[G](data, s.Program)
		return err
	}
	if savePath != "" {
		if err := c.saveAs(savePath); err != nil {
			return err
		}
	}
	switch err := s.State.Play(c, s.Dice); {
	case err == nil:
		c.view.menu = nil
		c.redraw()
		return c.file.save()
	case !errors.Is(err, ErrQuit):
		return err
	case c.file.path != "":
		c.print(Plain.Line("Saved. Go on with -load %s -save %[1]s", quote(c.file.path)))
	}
	return nil
}
