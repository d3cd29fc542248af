package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/skirmish/skirmish/rng"
)

// Streams are a program's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Program is a main function that a test can call.
type Program func(flags *flag.FlagSet, args []string, std Streams) error

var errUsage = errors.New("usage") // the flag package has explained it

// Main runs the program and exits.
func (p Program) Main(name string) {
	os.Exit(p.Run(name, os.Args[1:], Streams{os.Stdin, os.Stdout, os.Stderr}))
}

// Run runs the program, reports an error in one line, and returns the exit code.
func (p Program) Run(name string, args []string, std Streams) int {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(std.Err)
	switch err := p(flags, args, std); {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errUsage):
		return 2
	default:
		fmt.Fprintf(std.Err, "%s: %s\n", name, clean(err.Error()))
		return 1
	}
}

// Parse reads a command line that holds nothing but flags.
func Parse(flags *flag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return errors.Join(errUsage, err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; -h lists them", flags.Arg(0))
	}
	return nil
}

// A Game is all that a program saves beside its dice.
type Game interface {
	// Check refuses a loaded game that cannot be played.
	Check() error
	// Play goes on from any prompt to the end of the game.
	Play(c *Console, dice *rng.Rand) error
}

// Host adds the flags -seed, -auto, -save and -load to those of a game, starts or
// loads the game, and plays it.
func Host[G Game](flags *flag.FlagSet, args []string, std Streams, start func(dice *rng.Rand) (G, error)) error {
	c := newConsole(std.In, std.Out)
	seed := flags.Uint64("seed", 0, "the `number` that fixes every roll (default random)")
	load := flags.String("load", "", "go on with the game saved in `FILE`")
	flags.BoolVar(&c.auto, "auto", false, "let a bot play to the end")
	flags.StringVar(&c.savePath, "save", "", "save to `FILE` at every prompt")
	if err := Parse(flags, args); err != nil {
		return err
	}
	var setUp []string // the given flags that describe a new game
	flags.Visit(func(f *flag.Flag) {
		if f.Name != "load" && f.Name != "auto" && f.Name != "save" {
			setUp = append(setUp, "-"+f.Name)
		}
	})

	s := saveFile[G]{Program: flags.Name(), Version: saveVersion}
	var err error
	if *load != "" {
		if s, err = readSave[G](*load, s.Program); err != nil {
			return err
		}
		if len(setUp) > 0 {
			c.Say(Yellow.Line("The save has its own settings, so %v made no difference.", setUp))
		}
	} else {
		if !slices.Contains(setUp, "-seed") {
			*seed = rand.Uint64N(1_000_000)
		}
		s.Dice = rng.New(*seed)
		if s.State, err = start(s.Dice); err != nil {
			return err
		}
		c.Say(Faint.Line("Seed %d. Type quit to stop.", *seed))
	}
	return s.play(c)
}

func (s saveFile[G]) play(c *Console) error {
	c.save = func() error { return nil }
	if c.savePath != "" {
		if err := checkReplaceable[G](c.savePath, s.Program); err != nil {
			return err
		}
		c.save = func() error { return s.write(c.savePath) }
	}
	switch err := s.State.Play(c, s.Dice); {
	case err == nil:
		return c.save()
	case !errors.Is(err, ErrQuit):
		return err
	case c.savePath != "":
		c.Print(Plain.Line("Saved. Go on with -load %s", c.savePath))
	}
	return nil
}
