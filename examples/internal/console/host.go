package console

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/skirmish/skirmish/rng"
)

// A Game is all that a program saves beside its dice. Each saved field has a json
// tag, and a save must hold it, and not as null, unless the tag has omitzero or
// omitempty.
type Game interface {
	// Check refuses a loaded game that cannot be played.
	Check() error
	// Play goes on from any prompt to the end of the game.
	Play(c *Console, dice *rng.Rand) error
}

// Host adds the flags -seed, -auto, -pause, -save and -load to those of a game,
// starts or loads the game, and plays it. The streams are those that [Program.Run] gives.
func Host[G Game](flags *flag.FlagSet, args []string, std Streams, help string, start func(dice *rng.Rand) (G, error)) error {
	c := &Console{in: bufio.NewReader(std.In), out: std.Out.(*output), help: help + commands, redraws: canRedraw(std.Out)}
	c.colour = c.redraws && os.Getenv("NO_COLOR") == ""
	keyboard, _ := std.In.(*os.File)
	c.echoed = IsTerminal(c.out) && IsTerminal(keyboard)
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
	decode := func(data []byte) (saveFile[G], error) { return decodeSave[G](data, flags.Name()) }
	var err error
	if c.file.loaded != "" {
		s, err = Read(c.file.loaded, decode)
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
		s.State, err = start(s.Dice)
		if err != nil {
			return err
		}
		c.Say(Faint.Span("Seed %d. Type help for the rules, or quit.", *seed))
	}

	s.Version = saveVersion
	c.file.encode = func() ([]byte, error) { return json.MarshalIndent(s, "", "\t") }
	c.file.recognise = func(data []byte) ([]byte, error) {
		_, err := decode(data)
		return data, err
	}
	if *savePath != "" {
		if err := c.saveAs(*savePath); err != nil {
			return err
		}
	}
	switch err := s.State.Play(c, s.Dice); {
	case err == nil:
		c.view.menu = nil
		c.draw(nil)
		return c.file.save(c.file.path)
	case !errors.Is(err, ErrQuit):
		return err
	case c.file.path != "":
		c.print(Plain.Line("Saved. Go on with -load %s -save %[1]s", quote(c.file.path)))
	}
	return nil
}
