package console

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/skirmish/skirmish/internal/strict"
)

// Streams are a program's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Program is a main function that a test can call.
type Program func(flags *flag.FlagSet, args []string, std Streams) error

var errUsage = errors.New("usage") // Parse has explained it

// Main runs the program and exits.
func (p Program) Main(name string) {
	stopBetweenWrites()
	os.Exit(p.Run(name, os.Args[1:], Streams{os.Stdin, os.Stdout, os.Stderr}))
}

// Run runs the program, reports an error in one line, and returns the exit code.
// Output that could not be written is an error, whether the program saw it or not.
func (p Program) Run(name string, args []string, std Streams) int {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(std.Err)
	out := &output{w: std.Out}
	err := p(flags, args, Streams{std.In, out, std.Err})
	switch err := cmp.Or(err, out.err); {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errUsage):
		return 2
	default:
		fmt.Fprintf(std.Err, "%s: %s\n", name, explain(err))
		return 1
	}
}

// Parse reads a command line that holds nothing but flags. With -h it prints the
// help above them.
func Parse(flags *flag.FlagSet, args []string, help string) error {
	out := flags.Output()
	flags.SetOutput(io.Discard) // the flag package would print all of a bad flag, as it is
	err := flags.Parse(args)
	flags.SetOutput(out)
	if err != nil {
		if !errors.Is(err, flag.ErrHelp) {
			fmt.Fprintln(out, explain(err))
		}
		fmt.Fprint(out, help, "\nFlags:\n")
		flags.PrintDefaults()
		return errors.Join(errUsage, err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%s is not a flag; -h lists them", strict.Quote(flags.Arg(0)))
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
