package console

import (
	"image"
	"slices"
)

const (
	promptRows = 2   // the prompt and its tip
	logKept    = 100 // lines of the log that are kept after they have been read
	logWanted  = 3   // rows that the log may take from the picture
)

// A view is all that a screen would show if it were large enough.
type view struct {
	Picture
	look      image.Point // how far the player has moved the picture's window
	log, menu []Line
	unread    int // lines at the end of the log that came after the last answer
}

// fit lays the view out for a screen of a size, leaving room for the prompt. It
// also returns a tip on how to see what did not fit.
func (v *view) fit(size image.Point) (lines []Line, tip string) {
	room := max(size.Y-promptRows, 0)
	take := func(lines []Line, most int) []Line {
		n := max(min(len(lines), most, room), 0)
		room -= n
		if n < len(lines) {
			tip = moreTip
		}
		return lines[:n]
	}
	head := take(wrap(v.Head, size.X), room/4+1)
	foot := take(wrap(v.Foot, size.X), room/4+1)

	// The body is whole if that leaves room for the menu and the latest line. If
	// not, it gives way to them, but keeps half of the room.
	menu := wrap(v.menu, size.X)
	rows := max(len(v.Body), len(v.Side))
	if rows+len(menu) >= room {
		rows = min(rows, max(room-len(menu)-min(v.unread+1, logWanted), room/2))
	}
	columns := size.X
	if len(v.Side) > 0 {
		columns = max(size.X-Widest(v.Side), size.X*5/8) - sideGap
	}
	body := take(beside(v.window(image.Pt(max(columns, 0), rows), &v.look), v.Side), rows)
	menu = take(menu, room-min(v.unread, 1))
	log := v.log[max(len(v.log)-room, 0):]

	if len(log) < v.unread || Widest(body) > size.X {
		tip = moreTip
	}
	if len(v.Body) > rows || Widest(v.Body) > columns {
		tip += "Type look up, down, left or right to move the picture."
	}
	for y, line := range body {
		body[y] = line.cut(0, size.X)
	}
	return slices.Concat(head, body, foot, log, menu), tip
}

const moreTip = "Type more for the rest. "
