package console

import (
	"maps"
	"slices"
)

// A Canvas holds text by row and then column.
type Canvas map[int]map[int]Span

// Put sets the text that starts at a place.
func (c Canvas) Put(x, y int, text Span) {
	if c[y] == nil {
		c[y] = map[int]Span{}
	}
	c[y][x] = text
}

// Lines returns the rows that hold any text, from a column on. Text that is too long
// pushes the next along.
func (c Canvas) Lines(first int) (lines []Line) {
	for _, y := range slices.Sorted(maps.Keys(c)) {
		line, end := Line{}, first
		for _, x := range slices.Sorted(maps.Keys(c[y])) {
			line = append(line, Plain.Span("%*s", max(x-end, 0), ""), c[y][x])
			end = max(x, end) + Width(c[y][x].Text)
		}
		lines = append(lines, line)
	}
	return lines
}
