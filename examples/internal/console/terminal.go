package console

import (
	"image"
	"io"
	"os"
)

// The screen that the games are laid out for.
const (
	Rows    = 24
	Columns = 80
)

// The ANSI codes that are used, apart from a Style's.
const (
	clearScreen = "\x1b[H\x1b[2J"
	clearBelow  = "\x1b[J"
	lineUp      = "\r\x1b[A"
	wrapOff     = "\x1b[?7l"
	wrapOn      = "\x1b[?7h"
)

// A sized writer stands in for a terminal, as in a test.
type sized interface {
	Size() (columns, rows int)
}

// An output keeps the first error of a writer, and fails from then on.
type output struct {
	w   io.Writer
	err error
}

func (o *output) Write(data []byte) (n int, _ error) {
	if o.err == nil {
		n, o.err = o.w.Write(data)
	}
	return n, o.err
}

// IsTerminal reports whether w is a screen.
func IsTerminal(w io.Writer) bool {
	switch w := w.(type) {
	case *output:
		return IsTerminal(w.w)
	case sized:
		return true
	case *os.File:
		info, err := w.Stat()
		return err == nil && info.Mode()&os.ModeCharDevice != 0 && !isFile(os.DevNull, info)
	}
	return false
}

// canRedraw reports whether w is known to take ANSI codes. The consoles of Windows,
// where a program must turn them on, set no TERM.
func canRedraw(w io.Writer) bool {
	term := os.Getenv("TERM")
	return IsTerminal(w) && term != "" && term != "dumb"
}

// size returns a terminal's columns and rows, or the usual ones if it does not tell.
func (o *output) size() (size image.Point) {
	switch w := o.w.(type) {
	case sized:
		size = image.Pt(w.Size())
	case *os.File:
		size = image.Pt(windowSize(w))
	}
	if size.X < 1 || size.Y < 1 {
		return image.Pt(Columns, Rows)
	}
	return size
}
