package grid

// A quadrant is a light for true squares under centersSee. It goes by rows and not by layers,
// so the squares that stop nothing lie side by side in memory, and are taken in runs.
//
// Columns and rows count away from the origin. A square's center is the spot {2x, 2y}.
type quadrant struct {
	*Map
	view         *View
	origin, away Point // away is 1 or -1 each way
	last         Point // the last column and row within both the radius and the map
	lastSum      int   // the most that x+y can be within the radius
	near         [2]uint8
}

// fillQuadrants adds to a view each square within a radius that centersSee finds.
func (m *Map) fillQuadrants(v *View, from Point, radius int) {
	q := quadrant{Map: m, view: v, origin: from, lastSum: 2 * radius}
	box := Around(from, radius).Overlap(m.Box)
	if m.Layout == Straight {
		q.lastSum = radius
	}
	lo, hi := box.Min.Sub(from), box.Max.Sub(from)
	for _, q.away = range Steps[4:] {
		q.last = Point{max(lo.X*q.away.X, hi.X*q.away.X), max(lo.Y*q.away.Y, hi.Y*q.away.Y)}
		q.near = [2]uint8{ExitOf(Point{-q.away.X, 0}), ExitOf(Point{0, -q.away.Y})}
		q.shine(0, 0, 1, spot{0, 1}, spot{1, 0})
	}
}

// place returns a spot beside the center of a square.
func place(x, y int, across, along int64) spot { return spot{2*int64(x) + across, 2*int64(y) + along} }

// shine follows the light between two directions from square x of row y. In later rows it
// falls on no square before the first. Where a shadow splits it, the part to the left goes
// on by itself.
func (q *quadrant) shine(y, first, x int, left, right spot) {
	for ; y <= q.last.Y; y, x = y+1, first {
		last := min(q.last.X, q.lastSum-y)
		if right.along > 0 && !place(last, y, -1, 1).leftOf(right) {
			last = int((right.across*int64(2*y+1) + right.along - 1) / (2 * right.along))
		}
		row := q.Cell(Point{q.origin.X, q.origin.Y + y*q.away.Y})
		for ; x <= last; x++ {
			x = q.addClear(row, y, x, last, left, right)
			if x > last {
				break
			}
			c, center := row+Cell(x*q.away.X), place(x, y, 0, 0)
			corners := [3]spot{place(x, y, -1, 1), place(x, y, -1, -1), place(x, y, 1, -1)}
			for side := 0; side < len(q.near); side++ {
				from := corners[side]
				if q.Exits[c] == 0 {
					side++ // a wall casts one shadow with both its sides
				}
				from, to := clip(from, corners[side+1], left, right)
				if !from.leftOf(to) {
					continue
				}
				open := q.Exits[c]&q.near[side] != 0
				if open && !center.leftOf(from) && !to.leftOf(center) {
					q.add(y, x, x)
				}
				switch {
				case open && !q.GroundAt(c).Opaque:
				case !to.leftOf(right):
					right = from
				case left.leftOf(from):
					q.shine(y, first, x+1, left, from)
					fallthrough
				default:
					left, first = to, x
				}
			}
			if !left.leftOf(right) {
				return
			}
		}
		for first <= q.last.X && !left.leftOf(place(first, y+1, 1, -1)) {
			first++
		}
		if first > min(q.last.X, q.lastSum-y-1) {
			return
		}
	}
}

// addClear passes the squares of a row, from x up to last, until one stops some of the light,
// and returns its column. It adds those whose centers are in the light.
func (q *quadrant) addClear(row Cell, y, x, last int, left, right spot) int {
	end := x
	exits := q.Exits
	both := q.near[0] | q.near[1]
	step := Cell(q.away.X)
	for c := row + Cell(x)*step; end <= last && exits[c]&both == both && !(q.opaque && q.GroundAt(c).Opaque); c += step {
		end++
	}
	for last = end - 1; x <= last && place(x, y, 0, 0).leftOf(left); {
		x++
	}
	for x <= last && right.leftOf(place(last, y, 0, 0)) {
		last--
	}
	if x <= last {
		q.add(y, x, last)
	}
	return end
}

// add adds the squares of a row from first to last.
func (q *quadrant) add(y, first, last int) {
	q.view.addRun(q.origin.Add(Point{min(first*q.away.X, last*q.away.X), y * q.away.Y}), last-first+1)
}
