package grid

import (
	"slices"
	"sync/atomic"
)

// A Form is a sort of shape.
type Form uint8

// The forms. The first two are drawn, and the rest are aimed at a square.
const (
	Anchored Form = iota // turned about a given square
	Loose                // laid anywhere
	Line
	Cone
	Burst
)

// A Shape is an area to attack. Goroutines may share it.
type Shape struct {
	Form   Form
	Length int // of one that is aimed

	// Of one that is drawn, by column and row.
	Squares []Point
	Anchor  Point

	patterns [EvenR + 1]atomic.Pointer[Pattern]
}

// Holds reports whether a line or a cone that is aimed from one square at another takes a
// third, if that is seen.
func (s *Shape) Holds(l Layout, from, aim, p Point) bool {
	if l.OpenSteps(from, p) > s.Length {
		return false
	}
	a := vectorOf(l.Offset(from, aim))
	v := vectorOf(l.Offset(from, p))
	along, lengths := l.dot(a, v), l.dot(a, a)*l.dot(v, v)
	if s.Form == Line { // at most half a square from the ray
		return along > 0 && 2*(lengths-along*along) <= l.dot(a, a)
	}
	return along > 0 && 4*along*along >= 3*lengths // at most 30° off it
}

// AppendAimed appends the squares that a line or a cone takes, by Y and then X, given those
// that are seen from its start. It may stop once they are sure to sort after a rival list.
func (s *Shape) AppendAimed(squares []Point, m *Map, seen *View, from, aim Point, rival []Point) []Point {
	if s.Form == Cone {
		return s.appendCone(squares, m.Layout, seen, from, aim, rival)
	}
	// A line takes few of them, so go along it and try those close by.
	start := len(squares)
	d := m.Offset(from, aim)
	across := Point{0, 1}
	if abs(d.Y) > abs(d.X) {
		across = Point{1, 0}
	}
	longer, onMap := max(abs(d.X), abs(d.Y)), true
	for i := 0; i <= s.Length && onMap; i++ {
		onMap = false
		for j := -2; j <= 2; j++ {
			p := m.Shift(from, Point{d.X * i / longer, d.Y * i / longer}.Add(across.times(j)))
			onMap = onMap || m.Box.Contains(p)
			if seen.Has(p) && s.Holds(m.Layout, from, aim, p) {
				squares = append(squares, p)
			}
		}
	}
	slices.SortFunc(squares[start:], Point.Compare)
	return squares
}

func (s *Shape) appendCone(squares []Point, l Layout, seen *View, from, aim Point, rival []Point) []Point {
	sweep := s.Sweep(l, One(from), One(aim))
	for start, length := range seen.Runs {
		if x, y := l.Center(start.Add(Point{length / 2, 0})); !sweep.mayMeet(disc{x, y, float64(length/2 + 1)}) {
			continue
		}
		for p := start; p.X < start.X+length; p.X++ {
			if !s.Holds(l, from, aim, p) {
				continue
			}
			squares = append(squares, p)
			switch {
			case len(rival) == 0:
			case p == rival[0]:
				rival = rival[1:]
			case p.Compare(rival[0]) > 0:
				return squares
			default:
				rival = nil
			}
		}
	}
	return squares
}

// On returns a drawn shape as it lies on a layout.
func (s *Shape) On(l Layout) *Pattern {
	if s.patterns[l].Load() == nil {
		s.patterns[l].CompareAndSwap(nil, s.pattern(l))
	}
	return s.patterns[l].Load()
}

// A Pattern is some squares in every way that they can be turned and mirrored.
type Pattern struct {
	Turns []*Patch // each way once
	// Span is all that it can cover: from its anchor if it has one, and otherwise from any of
	// its squares.
	Span *Patch
}

func (s *Shape) pattern(l Layout) *Pattern {
	offsets := make([]Point, len(s.Squares))
	for i, p := range s.Squares {
		offsets[i] = l.Offset(s.Anchor, p)
	}
	span := offsets
	if s.Form == Loose {
		span = l.NewPatch(func(yield func(Point) bool) {
			for _, a := range offsets {
				for _, b := range offsets {
					yield(a.Sub(b))
				}
			}
		}).Offsets
	}
	pattern := &Pattern{Span: l.NewPatch(slices.Values(slices.Concat(l.turns(span)...)))}
	for _, turn := range l.turns(offsets) {
		for i := len(turn) - 1; i >= 0 && s.Form == Loose; i-- {
			turn[i] = turn[i].Sub(turn[0])
		}
		if !slices.ContainsFunc(pattern.Turns, func(other *Patch) bool { return slices.Equal(turn, other.Offsets) }) {
			pattern.Turns = append(pattern.Turns, l.NewPatch(slices.Values(turn)))
		}
	}
	return pattern
}

// turns returns some offsets turned and mirrored in every way, each sorted.
func (l Layout) turns(offsets []Point) (turns [][]Point) {
	sides := l.sides()
	for i, u := range sides {
		v := sides[(i+1)%len(sides)]
		for _, axes := range [2][2]Point{{u, v}, {v, u}} {
			turn := make([]Point, len(offsets))
			for j, d := range offsets {
				turn[j] = axes[0].times(d.X).Add(axes[1].times(d.Y))
			}
			slices.SortFunc(turn, Point.Compare)
			turns = append(turns, turn)
		}
	}
	return turns
}
