package grid

import (
	"slices"
	"sync/atomic"
)

// A Shape is some squares, drawn by column and row. Goroutines may share it.
type Shape struct {
	Squares  []Point
	Anchor   Point
	Anchored bool // whether it is laid with Anchor on a given square

	patterns [EvenR + 1]atomic.Pointer[Pattern]
}

// On returns the shape as it lies on a layout.
func (s *Shape) On(l Layout) *Pattern {
	if s.patterns[l].Load() == nil {
		s.patterns[l].Store(newPattern(l, s.Squares, s.Anchor, s.Anchored))
	}
	return s.patterns[l].Load()
}

// A Pattern is some squares in every way that they can be turned and mirrored. All
// its points are axial offsets, for [Layout.Shift].
type Pattern struct {
	// Turns holds each way once, sorted by Y and then X.
	Turns [][]Point
	// Span is the sorted offsets that the pattern can cover: from its anchor if it has
	// one, and otherwise from any of its squares. Radius is the most open steps of any.
	Span   []Point
	Radius int
}

func newPattern(l Layout, squares []Point, anchor Point, anchored bool) *Pattern {
	offsets := make([]Point, len(squares))
	for i, p := range squares {
		offsets[i] = l.Offset(anchor, p)
	}
	span := offsets
	if !anchored {
		span = nil
		for _, a := range offsets {
			for _, b := range offsets {
				span = append(span, a.Sub(b))
			}
		}
	}
	pattern := &Pattern{Span: sorted(slices.Concat(l.turns(sorted(slices.Clone(span)))...))}
	for _, offset := range pattern.Span {
		pattern.Radius = max(pattern.Radius, l.OpenSteps(Point{}, l.Shift(Point{}, offset)))
	}
	for _, turn := range l.turns(offsets) {
		for i := len(turn) - 1; i >= 0 && !anchored; i-- {
			turn[i] = turn[i].Sub(turn[0])
		}
		if !slices.ContainsFunc(pattern.Turns, func(other []Point) bool { return slices.Equal(turn, other) }) {
			pattern.Turns = append(pattern.Turns, turn)
		}
	}
	return pattern
}

// turns returns some offsets turned and mirrored in every way.
func (l Layout) turns(offsets []Point) (turns [][]Point) {
	sides := l.sides()
	for i, u := range sides {
		v := sides[(i+1)%len(sides)]
		for _, axes := range [2][2]Point{{u, v}, {v, u}} {
			turn := make([]Point, len(offsets))
			for j, d := range offsets {
				turn[j] = axes[0].times(d.X).Add(axes[1].times(d.Y))
			}
			turns = append(turns, sorted(turn))
		}
	}
	return turns
}

func sorted(points []Point) []Point {
	slices.SortFunc(points, Point.Compare)
	return slices.Compact(points)
}

// Holds reports whether a point is among some that are sorted.
func Holds(points []Point, p Point) bool {
	_, found := slices.BinarySearchFunc(points, p, Point.Compare)
	return found
}
