package console

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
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
	Blue    Style = "34"
	Magenta Style = "35"
	Cyan    Style = "36"
	Marked  Style = "1;7"
)

// A Span is text in one style.
type Span struct {
	Style Style
	Text  string
	Focus Focus
}

// A Line is a row of a picture.
type Line []Span

// Span formats text in the style.
func (s Style) Span(format string, args ...any) Span {
	return Span{Style: s, Text: fmt.Sprintf(format, args...)}
}

// With returns the span with a focus.
func (s Span) With(f Focus) Span {
	s.Focus = f
	return s
}

// Line formats a whole line in the style.
func (s Style) Line(format string, args ...any) Line { return Line{s.Span(format, args...)} }

// add appends a character.
func (l *Line) add(style Style, c rune) {
	if len(*l) == 0 || (*l)[len(*l)-1].Style != style {
		*l = append(*l, Span{Style: style})
	}
	(*l)[len(*l)-1].Text += string(c)
}

func (l Line) width() (columns int) {
	for _, span := range l {
		columns += Width(span.Text)
	}
	return columns
}

func widest(lines []Line) (columns int) {
	for _, line := range lines {
		columns = max(columns, line.width())
	}
	return columns
}

// Pack sets the entries of a menu side by side, in as many columns as the usual
// screen has room for. One that is wider than half of it has a line to itself.
func Pack(entries []Line) (lines []Line) {
	const gap = 2
	column, used := min(gap+widest(entries), Columns/2), Columns
	for _, entry := range entries {
		start := (used + column - 1) / column * column
		if start+max(gap+entry.width(), column) > Columns {
			lines, start, used = append(lines, nil), 0, 0
		}
		last := &lines[len(lines)-1]
		*last = slices.Concat(*last, Plain.Line("%*s", start+gap-used, ""), entry)
		used = start + gap + entry.width()
	}
	return lines
}

// cut returns the columns from first up to end. Half a character becomes a space.
func (l Line) cut(first, end int) (part Line) {
	x, shown := 0, false
	for _, span := range l {
		for _, c := range span.Text {
			next := x + columnsOf(c)
			if next > x { // else it goes with the character before
				shown = first <= x && next <= end
			}
			if shown {
				part.add(span.Style, c)
			} else if max(x, first) < min(next, end) {
				part.add(span.Style, ' ')
			}
			x = next
		}
	}
	return part
}

// wrap breaks lines that are wider than width, at spaces where it can.
func wrap(lines []Line, width int) (wrapped []Line) {
	const indent = "  "
	for _, line := range lines {
		var row Line
		used := 0
		makeRoom := func(text string) {
			if n := Width(strings.TrimRight(text, " ")); n > 0 && used+n > width && used > len(indent) {
				wrapped, row, used = append(wrapped, row), Plain.Line(indent), len(indent)
			}
		}
		for _, span := range line {
			for word := range strings.SplitAfterSeq(span.Text, " ") {
				makeRoom(word)
				for _, c := range word {
					makeRoom(string(c))
					if c != ' ' || used < width {
						row.add(span.Style, c)
						used += columnsOf(c)
					}
				}
			}
		}
		wrapped = append(wrapped, row)
	}
	return wrapped
}

func render(lines []Line, colour bool) string {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(line.render(colour) + "\n")
	}
	return out.String()
}

// render is the one way out to the terminal, so no text can skip Clean.
func (l Line) render(colour bool) string {
	var out strings.Builder
	for _, span := range l {
		if colour && span.Style != Plain {
			fmt.Fprintf(&out, "\x1b[%sm%s\x1b[0m", span.Style, Clean(span.Text))
		} else {
			out.WriteString(Clean(span.Text))
		}
	}
	return strings.TrimRight(out.String(), " ")
}

// Clean keeps a name from a file from sending control codes to the terminal. A
// Console does it to all that it shows.
func Clean(text string) string {
	return strings.Map(func(c rune) rune {
		if isControl(c) {
			return '?'
		}
		return c
	}, text)
}

// isControl reports whether c can move the cursor or reorder a line. The joiners
// that Persian and emoji need cannot.
func isControl(c rune) bool {
	return unicode.IsControl(c) || c > unicode.MaxLatin1 && unicode.In(c, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// explain returns an error as one line. A long one, which must quote a long file
// name or flag, loses its middle, as the cause is at one of its ends.
func explain(err error) string {
	const end = 300
	text := []rune(Clean(err.Error()))
	if len(text) > 2*end {
		return string(text[:end]) + "…" + string(text[len(text)-end:])
	}
	return string(text)
}
