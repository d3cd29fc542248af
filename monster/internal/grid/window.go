package grid

// A window is a flood that stays close to its center, where every step costs one move.
// Most moves are short, and for those its two small arrays beat any search.
type window struct {
	marks  [windowSide * windowSide]int8 // the steps plus 1, or 0 if not reached, or -1 if barred
	queue  [windowSide * windowSide]pane
	ring   int // where the outermost ring starts in the queue
	end    int // 0 until the flood starts
	radius int
}

// A pane is a place in a window, numbered as cells are.
type pane int16

const (
	windowSide        = 32
	windowRadius      = windowSide/2 - 1
	windowCenter pane = windowSide*windowSide/2 + windowSide/2
)

func paneAt(offset Point) pane { return windowCenter + pane(offset.Y*windowSide+offset.X) }

var paneSteps = func() (offsets [8]pane) {
	for i, step := range steps {
		offsets[i] = paneAt(step) - windowCenter
	}
	return offsets
}()

func (w *window) reset() { w.end = 0 }

// steps returns the steps from the center to a square within windowRadius of it. It is
// not exact, but a lower bound, if they are more than limit or than windowRadius.
func (w *window) steps(f *fare, center, p Point, limit int) (steps Cost, exact bool) {
	if w.end == 0 {
		clear(w.marks[:])
		w.marks[windowCenter], w.queue[0], w.ring, w.end, w.radius = 1, windowCenter, 0, 1, 0
	}
	mark := &w.marks[paneAt(p.Sub(center))]
	for *mark == 0 && w.ring < w.end && w.radius < min(limit, windowRadius) {
		w.grow(f, center)
	}
	switch {
	case *mark > 0:
		return Cost(*mark - 1), true
	case *mark < 0 || w.ring == w.end:
		return Never, true
	}
	return Cost(w.radius + 1), false
}

// grow reaches one step farther. Like a ripple, it does not branch on walls.
func (w *window) grow(f *fare, center Point) {
	const wrap = windowSide*windowSide - 1 // to spare the bounds checks
	corner := center.Sub(Point{windowSide / 2, windowSide / 2})
	pointOf := func(at pane) Point {
		return corner.Add(Point{int(at) & (windowSide - 1), int(uint16(at) / windowSide)})
	}
	mark, end := int8(w.radius+2), w.end
	for _, at := range w.queue[w.ring:w.end] {
		exits := pane(f.exits[f.cell(pointOf(at))])
		for _, offset := range &paneSteps {
			to := (at + offset*(exits&1)) & wrap
			exits >>= 1
			w.queue[end&wrap] = to
			old := w.marks[to]
			if old == 0 {
				old, end = mark, end+1
			}
			w.marks[to] = old
		}
	}
	ring := w.queue[w.end:end]
	w.ring, w.radius = w.end, w.radius+1
	if f.flat {
		w.end = end
		return
	}
	for _, at := range ring {
		if f.Bars.Has(pointOf(at)) {
			w.marks[at] = -1
		} else {
			w.queue[w.end], w.end = at, w.end+1
		}
	}
}
