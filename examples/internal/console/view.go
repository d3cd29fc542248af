package console

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	promptRows = 2   // the prompt and its tip
	logKept    = 100 // lines of the log that are kept after they have been read
	logWanted  = 3   // rows that the log may take from a picture that is cut anyway
)

// A view is all that a screen would show if it were large enough.
type view struct {
	picture          Picture
	look             image.Point // how far the player has moved the picture's window
	log, menu, reply []Line
	fresh            int // lines at the end of the log that came after the last answer
}

// fit lays the view out for a screen of a size, leaving room for the prompt. It
// also returns the commands that would show the rest.
func (v *view) fit(size image.Point) (lines []Line, rest []string) {
	head, foot, menu, reply := v.picture.Head, v.picture.Foot, wrap(v.menu, size.X), wrap(v.reply, size.X)
	if size.X < Columns || size.Y < Rows {
		head = append([]Line{Yellow.Line("Terminal too small: want %dx%d", Columns, Rows)}, head...)
	}
	room, textCut := max(size.Y-promptRows, 0), false
	take := func(lines []Line, most int) []Line {
		n := max(min(len(lines), most, room), 0)
		room, textCut = room-n, textCut || n < len(lines)
		return lines[:n]
	}
	head = take(wrap(head, size.X), room/4+1)
	foot = take(wrap(foot, size.X), room/4+1)

	// The body is whole if that leaves room for the menu and the latest line. If
	// not, it gives way to them, but keeps half of the room.
	rows := max(len(v.picture.Body), len(v.picture.Side))
	if rows+max(len(menu)+max(len(reply), 1), logWanted) > room {
		text := len(menu) + max(len(reply), min(v.fresh, logWanted), 1)
		rows = min(rows, max(room-text, room/2))
	}
	side, whole := v.picture.cutSide(image.Pt(size.X, rows))
	columns := size.X
	if len(side) > 0 {
		columns = max(columns-widest(side)-sideGap, 0)
	}
	body, rest := v.picture.window(image.Pt(columns, rows), v.look)
	room -= rows

	reply = take(reply, room)
	menu = take(menu, room-min(v.fresh, max(1-len(reply), 0)))
	log := v.log[max(len(v.log)-room, 0):]
	if textCut || !whole || len(log) < v.fresh {
		rest = append(rest, "more")
	}
	return slices.Concat(head, beside(body, side), foot, log, menu, reply), rest
}

// text returns all but the picture's body and the log that has been read.
func (v *view) text() []Line {
	return slices.Concat(v.picture.Head, v.picture.Side, v.picture.Foot, v.log[len(v.log)-v.fresh:], v.menu)
}

var directions = map[string]image.Point{"up": {0, -1}, "down": {0, 1}, "left": {-1, 0}, "right": {1, 0}}

// move moves the picture's window on a screen of a size.
func (v *view) move(direction string, size image.Point) error {
	step, known := directions[direction]
	if !known {
		return errors.New("look up, down, left or right")
	}
	if _, rest := v.fit(size); !slices.Contains(rest, "look "+direction) {
		return fmt.Errorf("the picture goes no further %s", direction)
	}
	v.look = v.look.Add(step)
	return nil
}

// markRead makes the first n of the fresh lines old.
func (v *view) markRead(n int) {
	v.fresh -= n
	v.log = v.log[max(len(v.log)-v.fresh-logKept, 0):]
}
