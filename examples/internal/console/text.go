package console

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Style is how text looks on a terminal with colour.
type Style string

// The styles, as ANSI codes.
const (
	Plain   Style = ""
	Bold    Style = "1"
	Faint   Style = "2"
	Red     Style = "31"
	Green   Style = "32"
	Yellow  Style = "33"
	Magenta Style = "35"
	Cyan    Style = "36"
	Marked  Style = "1;7"
)

// A Span is text in one style.
type Span struct {
	Style Style
	Text  string
}

// A Line is a row of a picture.
type Line []Span

// Span formats text in the style.
func (s Style) Span(format string, args ...any) Span { return Span{s, fmt.Sprintf(format, args...)} }

// Line formats a whole line in the style.
func (s Style) Line(format string, args ...any) Line { return Line{s.Span(format, args...)} }

// wrap breaks the text at spaces into lines of at most width characters.
func (s Span) wrap(width int) (lines []Line) {
	var text string
	for i, word := range strings.Split(s.Text, " ") {
		switch {
		case i == 0:
			text = word
		case utf8.RuneCountInString(text+word) >= width:
			lines, text = append(lines, Line{{s.Style, text}}), "  "+word
		default:
			text += " " + word
		}
	}
	return append(lines, Line{{s.Style, text}})
}

// render is the one way out to the terminal, so no text can skip clean.
func (l Line) render(colour bool) string {
	var out strings.Builder
	for _, span := range l {
		if colour && span.Style != Plain {
			fmt.Fprintf(&out, "\x1b[%sm%s\x1b[0m", span.Style, clean(span.Text))
		} else {
			out.WriteString(clean(span.Text))
		}
	}
	return strings.TrimRight(out.String(), " ")
}

// clean keeps a name from a file from sending control codes to the terminal.
func clean(text string) string {
	return strings.Map(func(c rune) rune {
		if !unicode.IsGraphic(c) {
			return '?'
		}
		return c
	}, text)
}
