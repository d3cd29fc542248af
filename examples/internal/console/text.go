package console

import (
	"cmp"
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
	Focus bool // it is the part of a Picture's Body that must stay in view
}

// A Line is a row of a picture.
type Line []Span

// Span formats text in the style.
func (s Style) Span(format string, args ...any) Span {
	return Span{Style: s, Text: fmt.Sprintf(format, args...)}
}

// Line formats a whole line in the style.
func (s Style) Line(format string, args ...any) Line { return Line{s.Span(format, args...)} }

// Widest returns the columns that the widest of some lines takes.
func Widest(lines []Line) (columns int) {
	for _, line := range lines {
		columns = max(columns, len(line.cells()))
	}
	return columns
}

// Pack sets the entries of a menu side by side, in as many columns as the usual
// screen has room for. One that is wider than half of it has a line to itself.
func Pack(entries []Line) (lines []Line) {
	const gap = 2
	column, used := min(gap+Widest(entries), Columns/2), Columns
	for _, entry := range entries {
		start := (used + column - 1) / column * column
		if start+max(gap+len(entry.cells()), column) > Columns {
			lines, start, used = append(lines, nil), 0, 0
		}
		last := &lines[len(lines)-1]
		*last = slices.Concat(*last, Plain.Line("%*s", start+gap-used, ""), entry)
		used = start + gap + len(entry.cells())
	}
	return lines
}

// cut returns the columns from first up to end. Half a character becomes a space.
func (l Line) cut(first, end int) Line {
	cells := l.cells()
	for _, edge := range []int{first, end} {
		if edge < len(cells) && cells[edge].Text == "" {
			cells[edge-1].Text, cells[edge].Text = " ", " "
		}
	}
	end = min(end, len(cells))
	return cells[min(first, end):end]
}

// wrap breaks lines that are wider than width, at spaces where it can.
func wrap(lines []Line, width int) (wrapped []Line) {
	const indent, narrowest = "  ", 8
	width = max(width, narrowest)
	for _, line := range lines {
		line = line.cells()
		for len(line) > width {
			end := width
			if line[end].Text == "" {
				end--
			}
			next := end
			for i := len(indent) + 1; i <= width; i++ {
				if line[i].Text == " " {
					end, next = i, i+1
				}
			}
			wrapped = append(wrapped, line[:end])
			line = append(Plain.Line(indent).cells(), line[next:]...)
		}
		wrapped = append(wrapped, line)
	}
	return wrapped
}

// render is the one way out to the terminal, so no text can skip Clean.
func (l Line) render(colour bool) string {
	var out strings.Builder
	style := Plain
	for _, span := range append(slices.Clip(l), Span{}) {
		if colour && span.Style != style {
			style = span.Style
			fmt.Fprintf(&out, "\x1b[0;%sm", cmp.Or(style, "0"))
		}
		out.WriteString(Clean(span.Text))
	}
	return strings.TrimRight(out.String(), " ")
}

// Clean keeps a name from a file from moving the cursor or reordering a line. It leaves
// the joiners that Persian and emoji need. A Console does it to all that it shows.
func Clean(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return c
	}, text)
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
