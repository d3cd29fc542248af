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

// Parse reads a command line that holds nothing but flags. With -h it prints the
// help above them.
func Parse(flags *flag.FlagSet, args []string, help string) error {
	flags.Usage = func() {
		fmt.Fprint(flags.Output(), help, "\nFlags:\n")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return errors.Join(errUsage, err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; -h lists them", flags.Arg(0))
	}
	return nil
}

// InRange refuses a flag's value outside least to most.
func InRange(name string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s %d is outside %d to %d", name, n, least, most)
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

const commands = `
At any prompt you can type help, save, save FILE or quit. Once a game has a
file, it is saved there at every prompt.
`

// Host adds the flags -seed, -auto, -save and -load to those of a game, starts or
// loads the game, and plays it.
func Host[G Game](flags *flag.FlagSet, args []string, std Streams, help string, start func(dice *rng.Rand) (G, error)) error {
	c := newConsole(std.In, std.Out)
	c.help = help + commands
	seed := flags.Uint64("seed", 0, "the `number` that fixes every roll (default random)")
	flags.StringVar(&c.loaded, "load", "", "go on with the game saved in `FILE`")
	flags.BoolVar(&c.auto, "auto", false, "let a bot play to the end")
	savePath := flags.String("save", "", "save to `FILE` at every prompt")
	if err := Parse(flags, args, c.help); err != nil {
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
	if c.loaded != "" {
		s, err = Read(c.loaded, func(data []byte) (saveFile[G], error) { return decodeSave[G](data, flags.Name()) })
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
	c.encode, c.recognise = s.encode, func(data []byte) error {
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
		return c.save()
	case !errors.Is(err, ErrQuit):
		return err
	case c.path != "":
		c.print(Plain.Line("Saved. Go on with -load %s -save %[1]s", c.path))
	}
	return nil
}
